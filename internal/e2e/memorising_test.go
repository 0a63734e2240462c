//go:build !js

package e2e

import "testing"

func TestAWorkerDropsOutAndStopsEarlyAsTheCommandLineDoesWhileGradientsAreWatched(t *testing.T) {
	const link = heavyScene + "&dropout=20&validation=20&patience=2&learn-bias=false&noise=40"
	p := newTab(t, 1366, 657, false)
	p.open(serveSite(t).address + link)
	p.press("view-gradients")
	got := eval[status](p, "return glassnet.train(500)")
	wanted := trainNatively(t, link, "--epochs", "500")
	wanted.Kernel = "simd128"
	want(t, "the status", got, wanted)
	p.says("message", "Stopped early")
	p.says("gradients-sentence", "reaches the first layer")
}
