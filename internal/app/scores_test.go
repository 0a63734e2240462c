package app_test

import (
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab"
)

func TestAHeavyRunsFiguresAreMarkedUntilTheyAreThoseOfItsWeights(t *testing.T) {
	host := apptest.NewHost()
	host.Workers = crew.Workers(1, new(crew.Rehearsal).Open)
	link := "#samples=2500&layers=64,64,64&batch=32&speed=max&autoplay=false"
	u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte(link)})
	u.Click("play")
	for u.Lab().Run().Epoch() == 0 {
		u.Work()
	}
	u.Paint()
	u.WantText("test-score", "~")

	_ = u.Lab().Apply(lab.SetTo("activation", "relu"))
	_ = u.Lab().Apply(lab.Pause{})
	u.Paint()
	u.WantText("test-score", "still being measured")
	answered := ""
	u.Call("status", "null", func(result string, _ error) { answered = result })
	apptest.Want(t, "the status, before any work", answered, "")
	for answered == "" {
		u.Work()
	}
	if label := u.Node("test-score").Label; strings.ContainsAny(label, "~;") || !u.Lab().Run().Measured() {
		t.Errorf("at rest the figure is %q", label)
	}
}
