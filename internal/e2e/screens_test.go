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

// screens are reached by opening a link, and pressing some controls.
var screens = []string{
	"#seed=1", "#seed=1 more-settings", "#seed=1 share", "#seed=1 open", "#seed=1 export", "#seed=1 help", "#seed=1 class-menu", "#seed=1 lessons",
	"#seed=1 microscope", "#seed=1 microscope view-landscape", "#seed=1 microscope view-hidden-space", "#seed=1 microscope view-confusion", "#seed=1 microscope view-compare",
	"#lesson=1", "#lesson=2&lesson-step=3", "#lesson=3", "#lesson=5", "#lesson=6&lang=zh",
	"#data=digits", "#data=digits tab-weights", "#data=digits tab-mistakes", "#data=digits tab-backwards", "table",
}

func (p *tab) drop(name, content string) {
	p.run(`const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([%s], %q)); dispatchEvent(new DragEvent("drop", { dataTransfer }))`, content, name)
}

// goTo shows a screen. Loading a scene leaves a view open, so that is closed first.
func (p *tab) goTo(screen string) {
	p.do(chromedp.KeyEvent(kb.Escape + kb.Escape))
	link, presses, _ := strings.Cut(screen, " ")
	if link == "table" {
		p.drop("t.csv", `"a,b,c,kind\n1,2,3,u\n4,5,6,v\n7,,9,u"`)
		p.box(control("import-label"))
		return
	}
	p.run("await glassnet.load(%q); %s?.click()", link+"&autoplay=false&lang="+map[bool]string{true: "zh", false: "en"}[strings.Contains(link, "zh")], control("leave-inside"))
	for id := range strings.FieldsSeq(presses) {
		p.until("%s", control(id))
		p.run("%s.click()", control(id))
	}
}

func (p *tab) audit(what string) {
	p.t.Helper()
	if !eval[bool](p, "return Boolean(window.axe)") {
		p.run("(0, eval)(%q)", readFile(p.t, root, "node_modules/axe-core/axe.min.js"))
	}
	if violations := eval[string](p, `return (await axe.run()).violations.map((v) => v.id + ": " + v.nodes[0].html.slice(0, 200)).join("\n")`); violations != "" {
		p.t.Errorf("%s:\n%s", what, violations)
	}
}

func TestAxeFindsNoViolation(t *testing.T) {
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
	pages := []string{"example.html", "embed.html", "course/en/", "course/zh/"}
	for lesson := range 11 {
		pages = append(pages, fmt.Sprintf("course/en/%d.html", lesson+1), fmt.Sprintf("course/zh/%d.html", lesson+1))
	}
	for i, name := range pages {
		p.prefer("prefers-color-scheme", []string{"light", "dark"}[i/2%2])
		p.do(chromedp.Navigate(s.address + name))
		p.audit(name)
	}
}

func TestARandomClickerCausesNoError(t *testing.T) {
	p, r := newTab(t, 1100, 640, false), rand.New(rand.NewPCG(1, 1))
	p.beforeEachPage("HTMLInputElement.prototype.click = HTMLAnchorElement.prototype.click = () => {}; addEventListener('click', (e) => e.target.href && e.preventDefault())")
	p.open(serveSite(t).address + "#autoplay=false")
	for _, screen := range screens {
		p.goTo(screen)
		for range 8 {
			const visible = `[...document.querySelectorAll("#mirror :is(button, input, select, [role=application]):not([inert])")]
				.map((e) => e.getBoundingClientRect()).filter((r) => r.width).map((r) => ({ X: r.x, Y: r.y, Width: r.width, Height: r.height }))`
			p.until("(window.boxes = %s).length", visible)
			boxes := eval[[]box](p, "return boxes")
			x, y := boxes[r.IntN(len(boxes))].at(r.Float64(), r.Float64())
			p.stroke(x, y, x+float64(r.IntN(4)/3*40), y)
		}
		p.run("await glassnet.pause(); await glassnet.load(await glassnet.scene())")
	}
}

func TestTheMainJobByKeyboardAlone(t *testing.T) {
	p := newTab(t, 1100, 640, false).open(serveSite(t).address + "#autoplay=false")
	focus := func() string { return eval[string](p, "return document.activeElement.dataset.id ?? ''") }
	keys := func(keys string) {
		p.do(chromedp.KeyEvent(keys))
		want(t, fmt.Sprintf("the focus is lost after %q", keys), focus() == "", false)
	}
	tabTo := func(id string) {
		for presses := 0; focus() != id; presses++ {
			want(t, "Tab never reaches "+id, presses > 200, false)
			p.do(chromedp.KeyEvent("\t"))
		}
	}
	tabTo("tile-points")
	keys("\r")
	tabTo("plane")
	keys("1" + strings.Repeat(kb.ArrowLeft, 5) + "\r2" + strings.Repeat(kb.ArrowRight, 10) + "\r")
	tabTo("add-neuron-0")
	keys("\r")
	tabTo("network")
	keys(kb.ArrowRight + "\r")
	tabTo("weight")
	keys("1.25\r")
	want(t, "the scene", eval[string](p, "const s = await glassnet.scene(); return [s.points.length, s.settings.layers, s.network[0].weights[0][0]].join(' ')"), "2 7,6 1.25")
	keys(kb.Escape)
	tabTo("play")
	keys("\r")
	p.until("(await glassnet.status()).train_loss < 0.05")
	keys("\r")
	p.says("progress", "Train 100.0%")
	tabTo("share")
	keys("\r")
	tabTo("share-link")
	want(t, "the link", eval[string](p, "return document.activeElement.value"), eval[string](p, "return glassnet.link()"))
	keys(kb.Escape)
	want(t, "the focus after the dialog", focus(), "share")
}

func TestAtDoubleZoomTheCanvasIsSharpAndTheControlsFit(t *testing.T) {
	p := newTab(t, 1280, 800, false).open(serveSite(t).address + "#autoplay=false")
	p.do(chromedp.EmulateViewport(640, 400, chromedp.EmulateScale(2)))
	p.until(`document.querySelector("canvas").width === 1280 && %s`, control("menu"))
	for _, id := range []string{"plane", "play", "class-0", "share", "tab-data"} {
		b := p.box(control(id))
		want(t, id+" fits", b.X >= 0 && b.X+b.Width <= 640 && b.Y+b.Height <= 400 && b.Height >= 24, true)
	}
}

func TestAPanicIsExplainedAndTheSceneRescued(t *testing.T) {
	p := newTab(t, 500, 600, false).open(serveSite(t).address + "#data=points&autoplay=false")
	p.run(`const make = URL.createObjectURL; URL.createObjectURL = (blob) => make(window.saved = blob); HTMLAnchorElement.prototype.click = () => {};
		addEventListener("error", (e) => e.message.includes("has already exited") && e.preventDefault()); // Its timers outlive it.
		glassnetBridge.announce = () => { throw new Error("a fault"); }`)
	p.press("plane")
	p.says("message", "fault")
	p.press("rescue")
	want(t, "the rescued points", eval[int](p, "return JSON.parse(await saved.text()).points.length"), 1)
}

func TestAChineseTableIsReadByTheBrowsersDecoder(t *testing.T) {
	p := newTab(t, 800, 700, false).open(serveSite(t).address + "#autoplay=false")
	p.drop("t.csv", `Uint8Array.from("\xc3\xdc\xb6\xc8,b,c\n1.5,2,\xca\xc7\n3,4.5,\xb7\xf1\n", (c) => c.charCodeAt(0))`)
	p.says("import-outcome", "not Unicode")
	p.press("import-encoding", "import-encoding-gbk")
	p.says("import-outcome", "2 points")
	p.press("import")
	want(t, "the names", eval[string](p, "const s = await glassnet.scene(); return s.columns + s.classes"), "密度,b否,是")
}

func TestAnArticlesFigureChecksItsGoal(t *testing.T) {
	p := newTab(t, 800, 900, false)
	p.do(chromedp.Navigate(serveSite(t).address + "course/zh/5.html"))
	p.until(`customElements.get("glass-net")`)
	p.run(`window.figure = document.querySelector("glass-net"); figure.scrollIntoView(); await figure.train(100)`)
	p.until(`figure.shadowRoot.querySelector("iframe").contentDocument.querySelector('[data-id="lesson-goal"]').textContent === "已完成"`)
}

func TestWithoutTheSIMDModuleThePlainLoopsLearn(t *testing.T) {
	s := serveSite(t)
	s.replaced.Store("kernel.wasm", "a module that this browser cannot run")
	got := eval[status](newTab(t, 400, 600, false).open(s.address+"#data=xor&autoplay=false"), "return glassnet.train(200)")
	want(t, "the kernel", got.Kernel, "plain")
	want(t, "it has learnt", got.TestAccuracy > 0.9, true)
}
