package app

import (
	"testing"
	"time"
)

// shareOfFrames trains in slices from a moment on, draws whenever allowed, and returns the frames' share of the span.
func shareOfFrames(g *governor, from, span, frameCost time.Duration, rushing bool) float64 {
	var drawing time.Duration
	now := from
	for now < from+span {
		g.worked(now, now+workSlice, true)
		now += workSlice
		if g.allowsFrame(now, rushing, time.Second) {
			g.frame(now)
			now += frameCost
			drawing += frameCost
		}
	}
	g.worked(now, now, false)
	return drawing.Seconds() / (now - from).Seconds()
}

func TestSlowFramesLeaveTrainingItsShare(t *testing.T) {
	const slow = 80 * time.Millisecond
	if share := shareOfFrames(&governor{}, 0, time.Minute, slow, false); share < 0.45 || share > 0.55 {
		t.Errorf("frames took %.2f of play, want half", share)
	}
	var g governor
	if share := shareOfFrames(&g, 0, time.Minute, slow, true); share < 0.04 || share > 0.06 {
		t.Errorf("frames took %.2f of a script's run, want a twentieth", share)
	}
	for range 10 {
		g.frame(2 * time.Minute)
	}
	if share := shareOfFrames(&g, 3*time.Minute, time.Second, slow, true); share > 0.05 {
		t.Errorf("frames took %.2f of a short run after a rest", share)
	}
}

func TestCheapFramesKeepTheirDistanceWhileAScriptWaits(t *testing.T) {
	if share := shareOfFrames(&governor{}, 0, time.Minute, time.Millisecond, true); share < 0.0009 || share > 0.001 {
		t.Errorf("frames of a millisecond took %.4f of a script's run, want one a second", share)
	}
}
