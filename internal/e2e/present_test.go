//go:build !js

package e2e

import (
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPresentingTakesTheFullScreenAndAClickersKeys(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := newTab(t, 1200, 640, false).open(s.address + "#autoplay=false&show=plane,controls,settings")
	p.press("present")
	p.until("document.fullscreenElement && %s", control("present-leave"))
	p.audit("presenting")

	// A list that has the focus would take these keys for itself, and the browser would reload on F5.
	p.run("window.stayed = true; %s.focus()", control("data"))
	p.do(chromedp.KeyEvent(kb.F5), chromedp.KeyEvent(kb.PageDown))
	p.until("(await glassnet.status()).playing")
	p.until("(await glassnet.status()).epoch > 0") // An untrained scene would fit the code whole.
	p.do(chromedp.KeyEvent(kb.PageDown), chromedp.KeyEvent("b"))
	p.until("%s", control("present-blank"))
	p.audit("a blank screen")
	p.do(chromedp.KeyEvent("."))
	want(t, "the data, on the same page", eval[string](p, "return stayed && (await glassnet.scene()).settings.data"), "pinwheel")

	p.activate("present-code")
	p.says("present-code-holds", "untrained")
	p.audit("the code")
	eventually(t, "a code that scans", func() bool { return strings.HasPrefix(p.scan(), s.address+"#v=1") })

	p.run("await document.exitFullscreen()")
	p.until("%s && !%s", control("present"), control("present-code-dialog"))
}

// scan returns what a QR code on the screen says, or "".
func (p *tab) scan() string {
	path := filepath.Join(p.t.TempDir(), "screen.png")
	file, err := os.Create(path)
	check(p.t, err)
	check(p.t, png.Encode(file, p.screenshot()))
	check(p.t, file.Close())
	text, _ := execute(nil, "zbarimg", "--nodbus", "--quiet", "--raw", path) // It fails where it finds none.
	return text
}

func TestAPhoneWithoutAFullScreenPresentsInThePage(t *testing.T) {
	t.Parallel()
	p := newTab(t, 390, 664, true)
	p.beforeEachPage("delete Element.prototype.requestFullscreen; delete Document.prototype.fullscreenEnabled")
	p.open(serveSite(t).address + "#autoplay=false")
	p.press("menu", "present", "present-leave")
	p.box(control("share"))
}

func TestAtTwiceTheTextSizeAClickLandsWhereItIsSeen(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1200, 800, false).open(serveSite(t).address + "#data=points&autoplay=false&text-size=200")
	share := p.box(control("share"))
	want(t, "the height of Share", share.Height, 64)
	x, y := share.at(0.1, 0.5)
	eventually(t, "Share to be drawn there", func() bool { return colourName(p.screenshot().At(int(x), int(y))) == "blue" })

	p.pressAt(p.box(control("plane")).centre())
	point := eval[[]float64](p, "return (await glassnet.scene()).points[0].slice(0, 2)")
	want(t, "the point is in the middle of the plane", math.Hypot(point[0], point[1]) < 0.2, true)

	p.press("share")
	p.until("%s", control("share-address"))
	p.run("%s.focus()", control("share-address"))
	want(t, "a field's own text", eval[string](p, "return getComputedStyle(%s).fontSize", control("share-address")), "26px")
}
