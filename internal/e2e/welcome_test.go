//go:build !js

package e2e

import "testing"

func TestAFirstVisitIsWelcomedAndLeadsToTheGallery(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := newTab(t, 1366, 657, false).open(s.address)
	p.says("welcome-title", "three kinds of point")
	p.run("await glassnet.pause()")
	p.audit("the welcome")

	// A script of the first release finds its control in the closed fold.
	want(t, "the folded control is hidden", eval[bool](p, "return %s.checkVisibility()", control("rule")), false)
	p.run(`const list = %s; list.value = "transpose"; list.dispatchEvent(new Event("change", { bubbles: true }))`, control("rule"))
	p.says("more-settings", "Error rule")

	p.press("tour")
	p.says("tour-text", "add a blue point")
	p.press("plane")
	p.says("tour-text", "your point")
	p.press("tour-close", "gallery")
	p.press("gallery-xor")
	p.says("gallery-title", "XOR")
	p.until("(await glassnet.status()).test_accuracy > 0.95")
	p.press("playground")
	p.says("more-settings", "Error rule")
	want(t, "the welcome is back", eval[bool](p, "return Boolean(%s)", control("welcome-title")), false)
}
