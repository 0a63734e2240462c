package widget_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

func TestTheLargePlotGivesTheRunsValuesUnderThePointerAndAsCSV(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=moons&samples=100&validation=20")
		u.Do("train", "20")
		u.Do("set", `{"rate":0.5}`)
		u.Do("train", "20")
		if !u.Has("loss-open") {
			u.OpenView("loss")
		}
		u.Click("loss-open")
		u.Inspect()
		best, _ := u.Lab().Run().BestEpoch()
		for _, text := range []string{"validation", "Learning rate", fmt.Sprint("best epoch ", best), "epoch 40"} {
			apptest.Want(t, text, u.Draws(text), true)
		}
		metrics := u.Lab().Run().Metrics()
		u.Drag(u.At("loss-plot", 0.95, 0.5))
		apptest.Want(t, "the test loss", u.Draws("test: "+strconv.FormatFloat(metrics.Test.Loss, 'g', 4, 64)), true)

		u.Click("loss-log", "large-accuracy")
		u.Drag(u.At("loss-plot", 0.95, 0.5))
		apptest.Want(t, "the test accuracy", u.Draws(fmt.Sprintf("test: %.1f%%", 100*metrics.Test.Accuracy)), true)
		apptest.Want(t, "the epoch, which reading leaves alone", u.Lab().Run().Epoch(), 40)

		u.Click("loss-csv")
		rows := strings.Split(strings.TrimSpace(string(u.Host.Saved["moons-loss.csv"])), "\n")
		last := fmt.Sprintf("40,%v,%v,%v,", metrics.Train.Loss, metrics.Test.Loss, metrics.Validation.Loss)
		if len(rows) <= len(u.Lab().History()) || !strings.HasPrefix(rows[len(rows)-1], last) {
			t.Errorf("the file ends with %s, not %s", rows[len(rows)-1], last)
		}

		u = apptest.Launch(t, display, app.Start{Source: u.Document()})
		u.Click("loss-open")
		apptest.Want(t, "the accuracy, after a reload", u.Node("large-accuracy").On, true)
		u.Click("large-loss")
		apptest.Want(t, "the log scale, after a reload", u.Node("loss-log").On, false)
	})
}

func TestAfterAnEarlyStopTheBestEpochHasTheScoresOfTheEnd(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&samples=80&noise=25&validation=30&patience=10")
	u.Do("train", "400")
	best, _ := u.Lab().Run().BestEpoch()
	end := u.Lab().Run().Epoch()
	apptest.Want(t, "the run has stopped early", end, best+10)
	u.Click("loss-open", "loss-plot")
	u.Keys("Home")
	for range end {
		if strings.HasPrefix(u.Node("loss-plot-values").Label, fmt.Sprintf("Epoch %d\n", best)) {
			break
		}
		u.Keys("ArrowRight")
	}
	test := strconv.FormatFloat(u.Lab().Run().Metrics().Test.Loss, 'g', 4, 64)
	u.WantText("loss-plot-values", fmt.Sprintf("Epoch %d\n", best), "test: "+test+"\n")
}
