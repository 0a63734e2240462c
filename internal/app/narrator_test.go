package app_test

import (
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab"
	"glassnet/internal/lab/run"
)

func TestAScreenReaderIsNotToldOfTheRunBefore(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.Do("train", "3")
	u.WantText("progress", "epoch 3")
	u.Click("tile-xor")
	apptest.Want(t, "what is said", u.Node("progress").Label, "")
}

func TestAScreenReaderIsNotToldThatAPlayingRunIsPaused(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "#autoplay=false")
	u.Do("train", "3")
	u.WantText("progress", "Paused at epoch 3")
	u.Click("play")
	apptest.Want(t, "what is said", u.Node("progress").Label, "")
}

func TestAScreenReaderIsNotToldOldScoresWhileNewOnesArePending(t *testing.T) {
	host := apptest.NewHost()
	host.Workers = crew.Workers(1, new(crew.Rehearsal).Open)
	link := "#samples=2500&layers=64,64,64&batch=32&autoplay=false"
	u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte(link)})
	u.Do("train", "1")
	u.Wait()
	u.WantText("progress", "Paused at epoch 1")
	_ = u.Lab().Apply(lab.SetWeight{Value: 3})
	u.Paint()
	apptest.Want(t, "the scores' certainty", run.CertaintyOf(u.Lab().Run(), false), run.Pending)
	apptest.Want(t, "what is said", u.Node("progress").Label, "")
	u.Wait()
	u.WantText("progress", "Paused at epoch 1")
}
