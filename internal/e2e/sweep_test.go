//go:build !js

package e2e

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestThePagesSweepIsTheCommandLinesAndIsKept(t *testing.T) {
	t.Parallel()
	type report struct {
		Runs []struct {
			Weights  string  `json:"weights_sha256"`
			TestLoss float64 `json:"test_loss"`
			Repeat   int
		}
		Sentence string
	}
	const link = "#data=moons&samples=100&autoplay=false"
	var wanted report
	output := glassnet(t, "sweep", link, "--vary", "rate=0.0001/0.3", "--vary", "layers=none/4,4", "--repeats", "3", "--epochs", "200", "--json")
	check(t, json.Unmarshal([]byte(output), &wanted))

	s := serveSite(t)
	p := newTab(t, 1366, 657, false)
	p.beforeEachPage(countPackets)
	p.open(s.address + link)
	got := eval[report](p, "return glassnet.sweep({vary: {rate: [0.0001, 0.3], layers: [[], [4, 4]]}, repeats: 3, epochs: 200})")
	want(t, "the runs are the same", len(got.Runs) == 12 && slices.Equal(got.Runs, wanted.Runs), true)
	want(t, "workers made them", eval[int](p, "return packets") >= len(got.Runs), true)

	p.press("view-runs")
	p.saved()
	p.reload()
	p.says("sweep-sentence", wanted.Sentence)

	// Typing, and then pressing Run without Enter, counts.
	p.press("sweep-epochs")
	p.run("document.activeElement.select()")
	p.do(chromedp.KeyEvent("7"))
	p.press("sweep-run")
	p.says("sweep-description", "Epochs 7.")
	p.until("%s !== null", control("run-12"))
	p.press("run-12")
	p.until("(await glassnet.status()).epoch === 7")
}
