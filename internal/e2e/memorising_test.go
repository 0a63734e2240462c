//go:build !js

package e2e

import "testing"

func TestAWorkerDropsOutAndStopsEarlyAsTheCommandLineDoesWhileGradientsAreWatched(t *testing.T) {
	t.Parallel()
	const link = heavyScene + "&dropout=20&validation=20&patience=2&learn-bias=false&noise=40"
	p := newTab(t, 400, 500, false)
	p.open(serveSite(t).address + link + "&show=gradients")
	got := eval[status](p, "return glassnet.train(500)")
	wanted := trainNatively(t, link, "--epochs", "500")
	wanted.Kernel = "simd128"
	want(t, "the status", got, wanted)
	want(t, "whether it stopped early", got.Epoch < 500, true)
	p.says("gradients-sentence", "reaches the first layer")
}
