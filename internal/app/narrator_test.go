package app_test

import (
	"testing"

	"glassnet/internal/app/apptest"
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
