package app_test

import (
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/lab"
	"glassnet/internal/lab/run"
)

func TestAResultThatIsBehindTheRunNamesItsEpoch(t *testing.T) {
	const digits = "data=digits&layers=8&show=pad,"
	for _, c := range []struct{ settings, id string }{
		{"show=landscape", "landscape-facts"},
		{"show=gradients", "gradients-sentence"},
		{"show=results", "results-reliance"},
		{"show=results&data=curve", "results-epoch"},
		{"show=plane&plane-view=rows&sort-rows=wrong", "rows-epoch"},
		{"show=plane&plane-view=hidden", "plane-note"},
		{digits + "confusion", "digits-note"},
		{digits + "neurons", "digits-note"},
		{digits + "move", "digits-note"},
		{digits + "fool", "digits-note"},
	} {
		t.Run(c.settings, func(t *testing.T) {
			host := apptest.NewHost()
			host.Files = apptest.SmallMNIST()
			u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte("#autoplay=false&" + c.settings)})
			if u.Has("pad") {
				u.Workspace().Reader().Choose("yours")
				u.Drag(u.At("pad", 0.5, 0.2), u.At("pad", 0.5, 0.8))
			}
			isDated := func() bool { return u.Has(c.id) && strings.HasPrefix(u.Node(c.id).Label, "Epoch ") }
			u.Do("train", "2")
			apptest.Want(t, "a current result is dated", isDated(), false)

			apptest.Want(t, "the refusal to reset", u.Lab().Apply(lab.Reset{}), nil)
			u.Paint()
			apptest.Want(t, "a result of epoch 2 is dated or gone", !u.Has(c.id) || u.Node(c.id).Label == "" || isDated(), true)
			u.Do("train", "3")

			apptest.Want(t, "the refusal to play", u.Lab().Apply(lab.Play{}), nil)
			u.Lab().Run().Train(u.Lab().Run().TrainingSize(), run.Never)
			u.Paint()
			u.WantText(c.id, "Epoch 3")
		})
	}
}
