//go:build !js

package e2e

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const postTemplate = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">
<script defer src="%sglassnet.js"></script><input id="before">%s<input id="after"><div style="height:3000px"></div>`

// visitPost opens a post on another origin than the site's. Its figures are `figures`, and `heard` has the
// names of the events that the first has fired.
func visitPost(p *tab, s *site, body string, files map[string]string) {
	pages := map[string]string{"/post.html": fmt.Sprintf(postTemplate, s.address, body)}
	maps.Copy(pages, files)
	p.do(chromedp.Navigate(servePages(p.t, pages) + "/post.html"))
	p.until("customElements.get('glass-net')")
	p.run(`window.figures = [...document.querySelectorAll("glass-net")];
		window.heard = new Set();
		for (const name of ["ready", "change", "progress"]) figures[0]?.addEventListener(name, () => heard.add(name))`)
}

func TestAnEmbedIsAGoodGuestByTouch(t *testing.T) {
	t.Parallel()
	const tag = `<glass-net data="xor" samples="40" layers="4" show="plane,network" caption="<b>bold</b>"></glass-net>`
	for _, width := range []int64{360, 700} {
		t.Run(fmt.Sprint(width), func(t *testing.T) {
			p := newTab(t, width, 740, true)
			s := serveSite(t)
			visitPost(p, s, tag, nil)
			figure := p.box("figures[0]")
			want(t, "downloads before a tap", s.downloads(packedProgram), 0)
			want(t, "the caption", eval[string](p, "return figures[0].shadowRoot.querySelector('p').textContent"), "<b>bold</b>")

			p.pressAt(figure.at(0.1, 0.1))
			p.until("heard.has('ready') && heard.has('progress')")
			want(t, "the figure's box", p.box("figures[0]"), figure)
			p.pressAt(figure.at(0.2, 0.2))
			p.until("heard.has('change') && (await figures[0].scene()).points.length === 41")

			x, y := figure.at(0.2, 0.45)
			p.stroke(x, y, x, y-30, x, y-90, x, y-150)
			p.until("scrollY > 50")
			want(t, "points after a swipe", eval[int](p, "return (await figures[0].scene()).points.length"), 41)

			p.run(`scrollTo(0, 2500);
				window.standsStill = async () => {
					const before = await figures[0].status();
					await new Promise((resolve) => setTimeout(resolve, 500));
					return before.epoch === (await figures[0].status()).epoch;
				}`)
			p.until("await standsStill()")
			state := eval[string](p, "return String([localStorage.length, document.body.style.cssText, document.styleSheets.length])")
			want(t, "the post's own state", state, "0,margin: 0px;,0")
		})
	}
}

func TestAnEmbedLeavesFocusTabAndTheWheelAlone(t *testing.T) {
	t.Parallel()
	p := newTab(t, 700, 740, false)
	s := serveSite(t)
	p.prefer("prefers-color-scheme", "dark")
	visitPost(p, s, `<glass-net data="blobs" layers="" autoplay></glass-net>`, nil)
	p.run("before.focus(); await figures[0].ready")
	p.until("(await figures[0].status()).epoch > 5")
	want(t, "the focus", eval[string](p, "return document.activeElement.id"), "before")
	x, y := p.box("figures[0]").at(0.5, 0.99)
	red, _, _, _ := p.screenshot().At(int(x), int(y)).RGBA()
	want(t, "the figure is dark", red>>8 < 60, true)

	eventually(t, "Tab to leave the figure", func() bool {
		p.do(chromedp.KeyEvent(kb.Tab))
		return eval[string](p, "return document.activeElement.id") == "after"
	})
	turn := func(event *input.DispatchMouseEventParams) { event.DeltaX, event.DeltaY = 1, 120 }
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseWheel, x, 200, turn))
	p.until("scrollY > 50")

	// Only the element has the frame's channel.
	p.run(`figures[0].shadowRoot.querySelector("iframe").contentWindow.postMessage({ name: "set", argument: { rate: 9 } }, "*")`)
	want(t, "the rate", eval[float64](p, "return (await figures[0].scene()).settings.rate"), 0.1)
}

func TestReducedMotionStopsAutoplay(t *testing.T) {
	t.Parallel()
	p := newTab(t, 700, 740, false)
	s := serveSite(t)
	p.prefer("prefers-reduced-motion", "reduce")
	visitPost(p, s, `<glass-net autoplay></glass-net>`, nil)
	p.run("await new Promise((resolve) => new IntersectionObserver(() => setTimeout(resolve, 300)).observe(figures[0]))")
	want(t, "frames", s.downloads("embed.html"), 0)
}

func TestTwentyEmbedsShareOneDownloadAndKeepTheirState(t *testing.T) {
	t.Parallel()
	const figures = 20
	p := newTab(t, 360, 500, false)
	s := serveSite(t)
	visitPost(p, s, strings.Repeat(`<glass-net data="xor" samples="20" layers="2" height="200"></glass-net>`, figures), nil)
	for i := range figures {
		p.run("figures[%d].scrollIntoView(); await figures[%[1]d].train(%[1]d + 1)", i)
	}
	want(t, "frames", eval[int](p, "return figures.filter((figure) => figure.shadowRoot.querySelector('iframe')).length"), 4)
	want(t, "downloads", s.downloads(packedProgram), 1)
	hasPicture := eval[bool](p, `const { src } = figures[3].shadowRoot.querySelector("img");
		return src.startsWith("data:image/png") && src.length > 6000`)
	want(t, "a kept picture has content", hasPicture, true)
	kept := eval[status](p, "figures[3].scrollIntoView(); return figures[3].status()")
	want(t, "a kept run", kept.Weights, trainNatively(t, "#data=xor&samples=20&layers=2", "--epochs", "4").Weights)
}

func TestTheExportedSnippetsAndASceneFileWork(t *testing.T) {
	t.Parallel()
	const scene = `{"glassnet": 1, "classes": ["</script><b>", "\"&'"], "points": [[1, 2, 0], [-3, 1, 1]]}`
	p := newTab(t, 700, 740, false)
	s := serveSite(t)
	file := filepath.Join(t.TempDir(), "scene.glassnet.json")
	writeFile(t, file, scene)
	snippets := glassnet(t, "export", file, "--format", "embed", "--base", s.address)
	frame := regexp.MustCompile(`<iframe.*</iframe>`).FindString(snippets)
	element := strings.Replace(snippets, frame, "", 1)
	visitPost(p, s, element+`<glass-net src="/scene.json"></glass-net>`, map[string]string{"/scene.json": scene})
	p.until("figures[0].shadowRoot.querySelector('img').naturalWidth > 0")
	for i := range 2 {
		want(t, "the class names", eval[string](p, "return (await figures[%d].scene()).classes.join(' ')", i), `</script><b> "&'`)
	}

	source := regexp.MustCompile(`src="([^"]*)"`).FindStringSubmatch(frame)[1]
	p.do(chromedp.Navigate(strings.ReplaceAll(source, "&amp;", "&")))
	p.pressAt(p.box("document.querySelector('#loading button')").centre())
	p.until("(await glassnet.status()).epoch > 0")
	p.says("class-0", "</script><b>")
}

func TestAnArticlesFigureChecksItsGoal(t *testing.T) {
	t.Parallel()
	p := newTab(t, 800, 900, false)
	p.do(chromedp.Navigate(serveSite(t).address + "course/zh/5.html"))
	p.until(`customElements.get("glass-net")`)
	p.run(`window.figure = document.querySelector("glass-net"); figure.scrollIntoView(); await figure.train(100)`)
	p.until(`figure.shadowRoot.querySelector("iframe").contentWindow.%s.textContent === "已完成"`, control("lesson-goal"))
}

func TestAnEmbedStoresNothingAndRegistersNoServiceWorker(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := newTab(t, 400, 440, false).open(s.address + "embed.html?autoplay#data=xor")
	p.run("await glassnet.set({ noise: 20 }); await glassnet.train(50)")
	p.do(chromedp.Navigate(s.address + "LICENSE.txt"))
	want(t, "workers", eval[int](p, "return (await navigator.serviceWorker.getRegistrations()).length"), 0)
	want(t, "downloads of the worker", s.downloads("service-worker.js"), 0)
	want(t, "what is stored", eval[int](p, "return localStorage.length + (await indexedDB.databases()).length"), 0)
}
