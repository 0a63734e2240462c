//go:build !js

package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// screens are reached by opening a link, and pressing a control.
var screens = []string{
	"#seed=1",
	"#seed=1 more-settings",
	"#seed=1 help help-tour",
	"#gallery=all",
	"#gallery=xor",
	"#seed=1 share",
	"#seed=1 open",
	"#seed=1 export",
	"#seed=1 help",
	"#seed=1 classes",
	"#seed=1 lessons",
	"#seed=1 make-task",
	"assignment",
	"assignment lesson-menu mark",
	"#seed=1 view-microscope",
	"#seed=1 view-landscape",
	"#seed=1 view-hidden-space",
	"#seed=1 view-gradients",
	"#seed=1 view-results",
	"#seed=1 view-runs",
	"#seed=1 view-compare",
	"#lesson=1",
	"#lesson=2&lesson-step=3",
	"#lesson=3",
	"#lesson=5",
	"#lesson=6&lang=zh",
	"#data=digits",
	"#data=digits view-weights",
	"#data=digits view-mistakes",
	"#data=digits view-backwards",
	"table",
}

// goTo shows one of the screens, whatever was open before.
func (p *tab) goTo(screen string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(kb.Escape + kb.Escape))
	link, presses, _ := strings.Cut(screen, " ")
	if link == "table" {
		p.drop("t.csv", `"a,b,c,kind\n1,2,3,u\n4,5,6,v\n7,,9,u"`)
		p.box(control("import-label"))
		return
	}
	switch {
	case link == "assignment":
		link = readFile(p.t, root, "assets/assignments/en/overfitting.md")
	case strings.Contains(link, "lang="):
		link += "&autoplay=false"
	default:
		link += "&lang=en&autoplay=false"
	}
	p.run("await glassnet.load(%q)", link)
	if view, isView := strings.CutPrefix(presses, "view-"); isView {
		p.openView(view)
	} else {
		p.activate(strings.Fields(presses)...)
	}
}

// audit reports what axe finds wrong with the page's accessibility.
func (p *tab) audit(what string) {
	p.t.Helper()
	if !eval[bool](p, "return Boolean(window.axe)") {
		p.run("window.eval(%q)", readFile(p.t, root, "node_modules/axe-core/axe.min.js"))
	}
	violations := eval[string](p, `const { violations } = await axe.run({ resultTypes: ["violations"] });
		return violations.map(({ id, nodes }) => id + ": " + nodes[0].html.slice(0, 200)).join("\n")`)
	if violations != "" {
		p.t.Errorf("%s:\n%s", what, violations)
	}
}

func TestAxeFindsNoViolationInTheApp(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := newTab(t, 1100, 640, false).open(s.address + "#autoplay=false")
	for _, screen := range screens {
		p.goTo(screen)
		p.audit(screen)
	}
	p.touch = true
	p.resize(360, 740)
	for _, screen := range []string{"#seed=1", "#seed=1 tab-data", "#seed=1 menu", "#lesson=7", "#data=digits"} {
		p.goTo(screen)
		p.audit("phone " + screen)
	}
	p.open(s.address + "embed.html?autoplay#show=plane,tools,network").audit("an embed")
}

func TestAxeFindsNoViolationInTheArticles(t *testing.T) {
	t.Parallel()
	const lessons = 19
	s := serveSite(t)
	p := newTab(t, 360, 740, true)
	audit := func(scheme string, names ...string) {
		p.prefer("prefers-color-scheme", scheme)
		for _, name := range names {
			p.do(chromedp.Navigate(s.address + name))
			p.audit(name)
		}
	}
	audit("light", "example.html", "embed.html")
	audit("dark", "course/en/", "course/zh/")
	for lesson := 1; lesson <= lessons; lesson++ {
		scheme := "light"
		if lesson%2 == 0 {
			scheme = "dark"
		}
		audit(scheme, fmt.Sprintf("course/en/%d.html", lesson), fmt.Sprintf("course/zh/%d.html", lesson))
	}
}

func TestARandomClickerCausesNoError(t *testing.T) {
	t.Parallel()
	const (
		clicksPerScreen = 8
		visibleControls = `[...document.querySelectorAll("#mirror :is(button, input, select, [role=application]):not([inert])")]
			.map((element) => element.getBoundingClientRect())
			.filter((r) => r.width)
			.map((r) => ({ X: r.x, Y: r.y, Width: r.width, Height: r.height }))`
	)
	random := rand.New(rand.NewPCG(1, 1))
	p := newTab(t, 1100, 640, false)
	// No click may open a file picker or leave the page.
	p.beforeEachPage(`HTMLInputElement.prototype.click = () => {};
		HTMLAnchorElement.prototype.click = () => {};
		addEventListener("click", (event) => {
			if (event.target.href) event.preventDefault();
		})`)
	p.open(serveSite(t).address + "#autoplay=false")
	for _, screen := range screens {
		p.goTo(screen)
		for range clicksPerScreen {
			var boxes []box
			eventually(t, "a control", func() bool {
				boxes = eval[[]box](p, "return %s", visibleControls)
				return len(boxes) > 0
			})
			x, y := boxes[random.IntN(len(boxes))].at(random.Float64(), random.Float64())
			if random.IntN(4) == 0 {
				p.stroke(x, y, x+40, y)
			} else {
				p.stroke(x, y)
			}
		}
		p.run("await glassnet.pause(); await glassnet.load(await glassnet.scene())")
	}
}

func TestTheMainJobByKeyboardAlone(t *testing.T) {
	t.Parallel()
	const mostControls = 200
	p := newTab(t, 1100, 640, false).open(serveSite(t).address + "#autoplay=false")
	focus := func() string { return eval[string](p, "return document.activeElement.dataset.id ?? ''") }
	keys := func(keys string) {
		p.do(chromedp.KeyEvent(keys))
		want(t, fmt.Sprintf("the focus is lost after %q", keys), focus() == "", false)
	}
	tabTo := func(id string) {
		for presses := 0; focus() != id; presses++ {
			want(t, "Tab never reaches "+id, presses > mostControls, false)
			p.do(chromedp.KeyEvent(kb.Tab))
		}
	}
	tabTo("tile-points")
	keys(kb.Enter)
	tabTo("plane")
	keys("1" + strings.Repeat(kb.ArrowLeft, 5) + kb.Enter)
	keys("2" + strings.Repeat(kb.ArrowRight, 10) + kb.Enter)
	tabTo("add-neuron-0")
	keys(kb.Enter)
	tabTo("network")
	keys(kb.ArrowRight + kb.Enter)
	tabTo("weight")
	keys("1.25" + kb.Enter)
	made := eval[string](p, `const { points, settings, network } = await glassnet.scene();
		return [points.length, settings.layers, network[0].weights[0][0]].join(" ")`)
	want(t, "the scene", made, "2 7,6 1.25")
	keys(kb.Escape)
	tabTo("play")
	keys(kb.Enter)
	p.until("(await glassnet.status()).train_loss < 0.05")
	keys(kb.Enter)
	p.says("progress", "Train 100.0%")
	tabTo("share")
	keys(kb.Enter)
	tabTo("share-link")
	want(t, "the link", eval[string](p, "return document.activeElement.value"), eval[string](p, "return glassnet.link()"))
	keys(kb.Escape)
	want(t, "the focus after the dialog", focus(), "share")
}

func TestAtDoubleZoomTheCanvasIsSharpAndTheControlsFit(t *testing.T) {
	t.Parallel()
	const width, height, smallestTarget = 640, 400, 24
	p := newTab(t, 2*width, 2*height, false).open(serveSite(t).address + "#autoplay=false")
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(2)))
	p.until(`document.querySelector("canvas").width === %d && %s`, 2*width, control("menu"))
	for _, id := range []string{"plane", "play", "class-0", "share", "tab-data"} {
		b := p.box(control(id))
		fits := b.X >= 0 && b.X+b.Width <= width && b.Y+b.Height <= height
		want(t, id+" fits", fits && b.Height >= smallestTarget, true)
	}
}
