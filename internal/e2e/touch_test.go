//go:build !js

package e2e

import (
	"image/color"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// finger sends touches by a clock of its own, so that a slow machine does not turn a tap or a swipe into a hold.
type finger struct {
	page  *tab
	x, y  float64
	clock time.Time
}

func touchAt(p *tab, x, y float64) *finger {
	f := &finger{page: p, x: x, y: y, clock: time.Now()}
	f.send("touchStart", &input.TouchPoint{X: x, Y: y})
	return f
}

func (f *finger) send(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	_, err := chromedp.Call(f.page.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type:        kind,
		TouchPoints: append([]*input.TouchPoint{}, points...),
		Timestamp:   input.TimeSinceEpoch(float64(f.clock.UnixMicro()) / 1e6),
	})
	check(f.page.t, err)
}

func (f *finger) rest(duration time.Duration) *finger {
	time.Sleep(duration)
	f.clock = time.Now()
	return f
}

func (f *finger) slide(dx, dy float64) *finger {
	const moves = 5
	for range moves {
		f.x += dx / moves
		f.y += dy / moves
		f.clock = f.clock.Add(time.Millisecond)
		f.send("touchMove", &input.TouchPoint{X: f.x, Y: f.y})
	}
	return f
}

// lift stops the finger first, so that the page does not fly on.
func (f *finger) lift() { f.rest(150 * time.Millisecond).send("touchEnd") }

// post is a phone that shows one paused figure from another origin, with room to scroll both ways.
type post struct{ *tab }

// boxReporter lets a post ask its figure where a control is.
const boxReporter = `<script>addEventListener("message", ({ data, ports }) => {
	const r = document.querySelector('[data-id="' + data + '"]')?.getBoundingClientRect() ?? new DOMRect();
	ports[0].postMessage({ X: r.x, Y: r.y, Width: r.width, Height: r.height });
})</script>`

const postScrolledTo = 300

func visitPostOnPhone(t *testing.T, attributes string) post {
	p := post{tab: newTab(t, 390, 664, true)}
	s := serveSite(t)
	s.replaced.Store("embed.html", readFile(t, filepath.Join(built, "web", "embed.html"))+boxReporter)
	visitPost(p.tab, s, `<div style="height:300px"></div><glass-net `+attributes+`></glass-net>`, nil)
	p.run(`await figures[0].pause();
		window.boxOf = (id) => new Promise((resolve) => {
			const frame = figures[0].shadowRoot.querySelector("iframe");
			const { x, y } = frame.getBoundingClientRect();
			const { port1, port2 } = new MessageChannel();
			port1.onmessage = ({ data }) => resolve({ ...data, X: data.X + x, Y: data.Y + y });
			frame.contentWindow.postMessage(id, "*", [port2]);
		})`)
	p.scrollBack()
	return p
}

// scrollBack also waits for frames, since touches are aimed by what was last drawn.
func (p post) scrollBack() {
	p.run(`scrollTo(0, %d); for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame)`, postScrolledTo)
}

func (p post) scrolled() float64 { return eval[float64](p.tab, "return scrollY - %d", postScrolledTo) }

func (p post) find(id string) box {
	p.t.Helper()
	p.until("(await boxOf(%q)).Width", id)
	return eval[box](p.tab, "return boxOf(%q)", id)
}

func (p post) weights() string {
	return eval[string](p.tab, "return (await figures[0].status()).weights_sha256")
}

// oneConnection is a network whose one connection runs level through the middle of its diagram.
const oneConnection = `data="curve" layers="" features="x" `

func TestASwipeOverAFiguresNetworkScrollsThePostAndChangesNothing(t *testing.T) {
	t.Parallel()
	p := visitPostOnPhone(t, oneConnection+`show="network" height="400"`)
	before := eval[string](p.tab, "return JSON.stringify(await figures[0].scene())")
	x, y := p.find("network").centre()
	for _, swipe := range []struct{ dx, dy float64 }{{dy: -100}, {dy: 100}, {dx: 60, dy: -70}, {dx: -90, dy: 60}} {
		touchAt(p.tab, x, y).slide(swipe.dx, swipe.dy).lift()
		// The browser keeps a sideways swipe to that direction, in which the post has no room.
		if math.Abs(swipe.dy) > math.Abs(swipe.dx) {
			p.until("Math.abs(scrollY - %d) > 20", postScrolledTo)
		}
		p.scrollBack()
	}
	want(t, "the scene", eval[string](p.tab, "return JSON.stringify(await figures[0].scene())"), before)
	want(t, "a change was announced", eval[bool](p.tab, "return heard.has('change')"), false)
}

func TestAConnectionThatWasHeldOrTappedFollowsTheFingerUnlessThatIsCancelled(t *testing.T) {
	t.Parallel()
	p := visitPostOnPhone(t, oneConnection+`show="network" height="400"`)
	x, y := p.find("network").centre()
	changesFrom := func(weights string) { p.until("(await figures[0].status()).weights_sha256 !== %q", weights) }

	start := p.weights()
	held := touchAt(p.tab, x, y).rest(2*ui.HoldTime).slide(0, -100)
	changesFrom(start)
	held.send("touchCancel")
	p.until("(await figures[0].status()).weights_sha256 === %q", start)

	touchAt(p.tab, x, y).send("touchEnd")
	p.find("weight")
	touchAt(p.tab, x, y).slide(0, -100).lift()
	changesFrom(start)
	want(t, "how far the post scrolled", p.scrolled(), 0)
}

func TestAPanelInAFigureFollowsTheFingerAndHandsOverAtItsEnds(t *testing.T) {
	t.Parallel()
	p := visitPostOnPhone(t, `data="xor" show="settings" height="230"`)
	p.pressAt(p.find("tab-learning").centre())
	figure := p.box("figures[0]")
	x, y := figure.at(0.2, 0.5)
	top := p.find("optimizer").Y

	touchAt(p.tab, x, y).slide(0, -100).lift()
	touchAt(p.tab, x, y).slide(0, 75).lift()
	want(t, "how far the panel has moved", math.Round(top-p.find("optimizer").Y), 25)
	want(t, "how far the post has", p.scrolled(), 0)

	touchAt(p.tab, x, y).slide(0, 150).lift()
	p.until("scrollY < %d", postScrolledTo)
	p.scrollBack()
	want(t, "the panel's first control", p.find("optimizer").Y, top)

	for swipes := 0; p.scrolled() == 0; swipes++ {
		if swipes == 20 {
			t.Fatal("the post never scrolled")
		}
		touchAt(p.tab, x, y).slide(0, -150).lift()
	}
	want(t, "the panel's last control is in sight", p.find("more-settings").Height > 0, true)
	want(t, "a change was announced", eval[bool](p.tab, "return heard.has('change')"), false)
}

func TestInALessonASwipeScrollsAndTheBallOnceTappedIsDragged(t *testing.T) {
	t.Parallel()
	p := newTab(t, 390, 664, true).open(serveSite(t).address + "#lesson=8&lesson-step=5")
	p.activate("fold")
	p.says("lesson-task", "tap or hold the ball")
	p.says("landscape-facts", "slope")
	weights := func() string { return eval[string](p, "return (await glassnet.status()).weights_sha256") }
	start := weights()
	plot := p.box(control("landscape"))
	x, y := plot.at(0.4, 0.4)
	touchAt(p, x, y).slide(0, -30).lift()
	want(t, "how far the plot has scrolled", plot.Y-p.box(control("landscape")).Y, 30)
	want(t, "the weights after a swipe", weights(), start)

	// A tap brings the ball to the finger's column.
	plot = p.box(control("landscape"))
	p.pressAt(plot.at(0.4, 0.4))
	p.says("ball-hint", "Now drag")
	tapped := weights()
	x, y = ballOn(p, plot)
	touchAt(p, x, y).slide(20, -50).lift()
	want(t, "the plot's place after the drag", p.box(control("landscape")), plot)
	want(t, "the weights changed", weights() != tapped, true)
}

// ballOn looks for a blot of the accent colour, which no line or text is thick enough to make.
func ballOn(p *tab, plot box) (x, y float64) {
	const reach = 3
	eventually(p.t, "the ball", func() bool {
		picture := p.screenshot()
		isAccent := func(x, y float64) bool {
			return color.RGBAModel.Convert(picture.At(int(x), int(y))) == color.RGBA(paint.Light.Accent)
		}
		x, _ = plot.at(0.4, 0)
		for y = plot.Y; y < plot.Y+plot.Height; y++ {
			if isAccent(x-reach, y) && isAccent(x+reach, y) && isAccent(x, y-reach) && isAccent(x, y+reach) {
				return true
			}
		}
		return false
	})
	return x, y
}

func TestANarrowFieldShowsAllOfItsNumber(t *testing.T) {
	t.Parallel()
	p := newTab(t, 390, 664, true).open(serveSite(t).address + "#autoplay=false&layers=64,64,64,64,64,64")
	p.press("shape", "width-1")
	p.until("document.activeElement === %s", control("width-1"))
	want(t, "the text", eval[string](p, "return document.activeElement.value"), "64")
	want(t, "hidden pixels", eval[int](p, "const f = document.activeElement; return f.scrollWidth - f.clientWidth"), 0)
}

func settingOf(p *tab, name string) string {
	return eval[string](p, "return String((await glassnet.scene()).settings[%q])", name)
}

func TestLettersAreShortcutsAfterADropdownAndInCapitals(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1366, 657, false).open(serveSite(t).address + "#autoplay=false&activation=tanh")
	p.press("activation", "activation-linear")
	p.until("document.activeElement === %s", control("activation"))
	for _, key := range []struct{ text, outcome string }{
		{text: "s", outcome: "status.epoch === 1"},
		{text: "r", outcome: "status.epoch === 0"},
		{text: "P", outcome: "status.playing"},
		{text: "p", outcome: "!status.playing"},
	} {
		p.do(chromedp.KeyEvent(key.text))
		p.until("await glassnet.status().then((status) => %s)", key.outcome)
		want(t, "the activation after "+key.text, settingOf(p, "activation"), "linear")
	}
	p.do(chromedp.KeyEvent(kb.ArrowUp))
	p.until("(await glassnet.scene()).settings.activation !== 'linear'")
}

func TestInAFieldEscapeCancelsAndControlSSaves(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1366, 657, false).open(serveSite(t).address + "#autoplay=false&rate=0.03")
	p.press("rate-text")
	p.do(chromedp.KeyEvent("0.7" + kb.Escape))
	p.until("%s.value === '0.03'", control("rate-text"))
	p.do(chromedp.KeyEvent(kb.Tab))
	want(t, "the rate after Escape", settingOf(p, "rate"), "0.03")

	p.catchDownloads()
	p.press("rate-text")
	p.do(chromedp.KeyEvent("0,3"), chromedp.KeyEvent("s", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	p.until("window.saved")
	want(t, "the saved rate", eval[float64](p, "return JSON.parse(await saved.text()).settings.rate"), 0.3)
}

func TestTheMicroscopeOpensWithTheFocusInNoField(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1366, 657, false).open(serveSite(t).address + "#autoplay=false")
	p.press("microscope")
	p.box(control("signals"))
	if focused := eval[string](p, "return document.activeElement.outerHTML"); strings.Contains(focused, `type="text"`) {
		t.Fatalf("the focus is on %s", focused)
	}
	p.do(chromedp.KeyEvent("s"))
	p.until("(await glassnet.status()).epoch === 1")
}
