//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestWorkSurvivesAReloadAndALostContext(t *testing.T) {
	p := newTab(t, 500, 600, false).open(serveSite(t).address + "#data=points")
	p.press("plane")
	p.reload()
	want(t, "points after a reload", p.pointCount(), 1)
	p.press("plane")
	p.restart(`document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
	want(t, "points after a lost context", p.pointCount(), 2)
}

func TestBlockedStorageCostsOnlyTheAutosave(t *testing.T) {
	p := newTab(t, 500, 600, false)
	p.beforeEachPage(`for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
		Object.defineProperty(window, name, { get() { throw new Error("denied"); } });
	}`)
	p.open(serveSite(t).address).says("message", "not being autosaved")
	p.until("(await glassnet.status()).epoch > 3")
}

func TestTheFirstReleasesAutosaveOpens(t *testing.T) {
	p := newTab(t, 500, 600, false)
	s := serveSite(t)
	p.do(chromedp.Navigate(s.address + "LICENSE.txt"))
	points := eval[string](p, `const stored = %s;
		Object.assign(localStorage, stored);
		return JSON.stringify(JSON.parse(Object.values(stored)[0]).points)`,
		readFile(t, root, "internal/released/testdata/e89e0b8/local-storage.json"))
	p.open(s.address)
	want(t, "the points", eval[string](p, "return JSON.stringify((await glassnet.scene()).points)"), points)
}
