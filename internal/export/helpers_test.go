//go:build !js

package export

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

var hostile = []string{"=1+1", "</script>", "say \"hi\"\n\\ 你好 '''"}

// do applies each command, and finishes the work that it begins.
func do(t *testing.T, l *lab.Lab, commands ...lab.Command) {
	t.Helper()
	for _, command := range commands {
		if err := l.Apply(command); err != nil {
			t.Fatal(err)
		}
		for idle := false; !idle; {
			_, idle = l.Work(time.Now(), time.Second)
		}
	}
}

func trained(t *testing.T, source string, epochs int) *lab.Lab {
	t.Helper()
	s, _, err := scene.Parse([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	l := lab.New(s)
	do(t, l, lab.TrainFor{Epochs: epochs})
	return l
}

func withHostileNames(t *testing.T) *scene.Scene {
	names, _ := json.Marshal(hostile)
	file := fmt.Sprintf(`{"glassnet": 1, "classes": %s, "columns": %[1]s, "bounds": [[1000, 1010], [0, 0.01], [-5, 5]],
		"points": [[1001, 0.002, 1, 0], [1009, 0.008, -2, 1], [1005, 0.001, 4, 2]]}`, names)
	return trained(t, file, 5).Scene()
}
