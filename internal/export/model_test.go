//go:build !js

package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/format"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

// scenes has every activation with every output, and each other thing that an exported model must hold.
func scenes(t *testing.T) (all []*scene.Scene) {
	extras := []string{"features=x,y,x2,y2,xy,sinx,siny", "scale=unit&bias=false", "features=siny&layers=", "layers=3"}
	for i, activation := range scene.Lookup("activation").Choices {
		for j, output := range []string{"data=pinwheel", "data=penguins&output=sigmoid", "data=xor&output=tanh", "data=bumps"} {
			more := extras[(i+j)%len(extras)]
			all = append(all, trained(t, "#samples=30&rate=0.01&activation="+activation+"&"+output+"&"+more, 3).Scene())
		}
	}
	return append(all, withHostileNames(t), trained(t, "#data=curve&features=x,sinx", 3).Scene(),
		trained(t, `{"glassnet": 1, "classes": [], "value-bounds": [0, 3], "points": [[1, 0.5], [2, 1.5], [3, 2.5]]}`, 3).Scene())
}

func execute(t *testing.T, command ...string) []byte {
	t.Helper()
	if testing.Short() {
		t.Skip("other languages are slow to start")
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v", command[0], err)
	}
	return output
}

func write(t *testing.T, s *scene.Scene, format, name string) string {
	content, err := Model(s, format)
	path := filepath.Join(t.TempDir(), name)
	if err != nil || os.WriteFile(path, content, 0o600) != nil || format != "onnx" && bytes.Contains(content, []byte("</script")) {
		t.Fatalf("%s: %v", format, err)
	}
	return path
}

// trial is a model with raw inputs for it, and answer what a script makes of that.
type trial struct {
	Path   string
	Inputs []float32
}

type answer struct {
	Classes []string
	Outputs []float64
}

func (a answer) check(t *testing.T, s *scene.Scene) {
	t.Helper()
	inputs, encoder := make([]float32, s.Shape()[0]), s.Encoder()
	encoder.Encode(inputs, s.Data.Point(1))
	near := func(got float64, wanted float32) bool { return math.Abs(got-float64(encoder.Value(wanted))) < 1e-5 }
	if !slices.Equal(a.Classes, s.Data.Classes) || !slices.EqualFunc(a.Outputs, s.NewNetwork().Predict(inputs), near) {
		t.Errorf("%v: got %v, want %v", s.Readable(), a, s.NewNetwork().Predict(inputs))
	}
}

func TestScriptsAndONNXRuntimeAgreeWithSim(t *testing.T) {
	all := scenes(t)
	for format, runner := range map[string][]string{
		"onnx":  {"model.onnx", "node", "testdata/run.js"},
		"js":    {"model.mjs", "node", "testdata/run.js"},
		"numpy": {"model.py", "/usr/bin/python3", "-B", "testdata/run.py"},
	} {
		t.Run(format, func(t *testing.T) {
			var trials []trial
			for _, s := range all {
				trials = append(trials, trial{write(t, s, format, runner[0]), s.Data.Point(1)})
			}
			list, _ := json.Marshal(trials)
			var answers []answer
			if err := json.Unmarshal(execute(t, append(runner[1:], string(list))...), &answers); err != nil {
				t.Fatal(err)
			}
			for i, s := range all {
				answers[i].check(t, s)
			}
		})
	}
}

func TestGoProgramsAreTidyAndAgreeWithSim(t *testing.T) {
	for i, s := range scenes(t) {
		source, _ := Model(s, "go")
		if tidy, err := format.Source(source); err != nil || !bytes.Equal(tidy, source) {
			t.Fatalf("gofmt would change it (%v):\n%s", err, source)
		}
		// Linking is slow, so each activation and each output runs, but not each pair.
		if i < 28 && i%4 != i/4%4 {
			continue
		}
		command := []string{"go", "run", write(t, s, "go", "model.go")}
		for _, v := range s.Data.Point(1) {
			command = append(command, fmt.Sprint(float64(v)))
		}
		classes, outputs, _ := strings.Cut(string(execute(t, command...)), "\n")
		a := answer{Classes: s.Data.Classes}
		for _, text := range strings.Fields(strings.Trim(outputs, "[]\n")) {
			v, _ := strconv.ParseFloat(text, 64)
			a.Outputs = append(a.Outputs, v)
		}
		a.check(t, s)
		names := s.Data.Classes
		if s.Data.Regression() {
			names = []string{"value"}
		}
		if classes != fmt.Sprintf("%q", names) {
			t.Errorf("the classes are %s", classes)
		}
	}
}

func TestNumPyTrainsAsSimDoes(t *testing.T) {
	for _, settings := range []string{
		"preset=classic",
		"dropout=30&seed=-7&optimizer=adam&rate=0.01&learn-bias=false&init=uniform",
		"dropout=20&rule=transpose&layers=5&batch=7&validation=30",
		"validation=30&patience=1&data=moons&noise=100&rate=3",
		"optimizer=adam&rate=0.01&penalty=l1&penalty-rate=0.003",
		"optimizer=momentum&rate=0.01&penalty=l1&penalty-rate=0.01",
		"optimizer=momentum&rate=0.01&penalty=l2&penalty-rate=0.1&activation=sine",
		"optimizer=adam&rate=0.01&decay-epochs=3&data=curve",
		"rule=proportional&init=constant&penalty=l1&penalty-rate=0.01&output=tanh&data=moons&activation=leaky-relu&rate=0.01",
	} {
		l := trained(t, "#samples=40&shuffle=false&"+settings, 0)
		if err := l.Apply(lab.Cut{To: 1}); err != nil {
			t.Fatal(err)
		}
		path, later := write(t, l.Scene(), "numpy", "model.py"), trained(t, string(l.Scene().Encode()), 3).Scene()
		list, _ := json.Marshal([]trial{{path, later.Data.Point(1)}})
		var answers []answer
		if err := json.Unmarshal(execute(t, "/usr/bin/python3", "-B", "testdata/run.py", string(list), "3"), &answers); err != nil {
			t.Fatal(err)
		}
		answers[0].check(t, later)
		if report := execute(t, "/usr/bin/python3", path); !bytes.Contains(report, []byte(": ")) {
			t.Errorf("run alone, it says %s", report)
		}
	}
}

func TestAProgramForValuesPrintsTheirName(t *testing.T) {
	s := trained(t, "#data=curve", 0).Scene()
	for format, want := range map[string]string{"go": `[]string{"value"}, `, "numpy": `print(["value"], `, "torch": `print(["value"], `} {
		if source, err := Model(s, format); err != nil || !bytes.Contains(source, []byte(want)) {
			t.Errorf("%s lacks %s (%v)", format, want, err)
		}
	}
}
