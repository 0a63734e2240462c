//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// visitOwnPost opens a post on the site's own origin, so that the test can look into its frames.
// `inside(i, id)` is a control of figure i.
func visitOwnPost(p *tab, s *site, body string) {
	s.replaced.Store("post.html", fmt.Sprintf(postTemplate, s.address, body))
	p.do(chromedp.Navigate(s.address + "post.html"))
	p.until("customElements.get('glass-net')")
	p.run(`window.figures = [...document.querySelectorAll("glass-net")];
		window.frameOf = (i) => figures[i].shadowRoot.querySelector("iframe");
		window.inside = (i, id) => frameOf(i)?.contentDocument.querySelector('[data-id="' + id + '"]')`)
}

func TestContinueBringsBackALessonAndThePadAndReadyFiresOnce(t *testing.T) {
	t.Parallel()
	p := newTab(t, 500, 700, false)
	others := strings.Repeat(`<glass-net data="xor" samples="10" layers="2" height="120"></glass-net>`, 4)
	visitOwnPost(p, serveSite(t), `<glass-net data="digits" show="pad" height="300"></glass-net>`+
		`<glass-net lesson="7"></glass-net>`+others)
	p.run(`window.readies = 0;
		figures[0].addEventListener("ready", () => readies++);
		await figures[0].status()`)
	p.until("inside(0, 'pad') && !inside(0, 'download')")
	p.write(7, p.box("inside(0, 'pad')"), box{X: 0.2, Y: 0.1, Width: 0.6, Height: 0.8})
	const readsSeven = "inside(0, 'pad-answer').textContent.includes('Read as 7')"
	p.until(readsSeven)
	const lessonText = "return inside(1, 'lesson-text').textContent"
	p.run("figures[1].scrollIntoView(); await figures[1].status(); inside(1, 'lesson-next').click()")
	secondStep := eval[string](p, lessonText)

	p.run(`for (const figure of figures.slice(2)) {
		figure.scrollIntoView();
		await figure.status();
	}`)
	want(t, "the first two have given up their frames", eval[bool](p, "return !frameOf(0) && !frameOf(1)"), true)
	for i := range 2 {
		p.run("figures[%d].scrollIntoView()", i)
		p.pressAt(p.box(fmt.Sprintf("figures[%d]", i)).centre())
		p.until("figures[%d].shadowRoot.querySelector('button').hidden", i)
		if i == 0 {
			p.until(readsSeven)
		}
	}
	want(t, "the lesson's text", eval[string](p, lessonText), secondStep)
	want(t, "ready events", eval[int](p, "return readies"), 1)
}

func TestABadAttributeSparesTheOthersAndLoadKeepsShow(t *testing.T) {
	t.Parallel()
	p := newTab(t, 600, 500, false)
	visitOwnPost(p, serveSite(t), `<glass-net data="moons" rate="fast" layers="3" show="plane,loss" hide="reset"></glass-net>`)
	const settings = `const { data, layers, show, hide } = (await figures[0].scene()).settings;
		return [data, layers, show, hide].join(" ")`
	want(t, "the settings", eval[string](p, settings), "moons 3 plane,loss reset")
	p.until("inside(0, 'message').textContent.includes('rate')")
	p.run("await figures[0].load('#data=xor&layers=2')")
	want(t, "the settings after load", eval[string](p, settings), "xor 2 plane,loss reset")
}

func TestAClickOnThePosterTrainsUnlessPlayIsHidden(t *testing.T) {
	t.Parallel()
	p := newTab(t, 500, 500, false)
	visitOwnPost(p, serveSite(t), `<glass-net link="#data=xor&hide=play" height="200"></glass-net>`+
		`<glass-net link="#data=xor&autoplay=false" height="200"></glass-net>`)
	for i := range 2 {
		p.pressAt(p.box(fmt.Sprintf("figures[%d]", i)).centre())
	}
	p.until("(await figures[1].status()).epoch > 5")
	want(t, "the epoch without a play button", eval[status](p, "return figures[0].status()").Epoch, 0)
}

func TestAFailedDownloadIsExplainedInPlainWords(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	s.replaced.Store("digits/train-labels-idx1-ubyte.gz", connectionLost{})
	p := smallTab(t, s.address+"#data=digits")
	refusal := eval[string](p, "return glassnet.train(1).catch((error) => error.message)")
	want(t, "the refusal", refusal, "The handwritten digits could not be downloaded: The connection failed.")

	s = serveSite(t)
	s.replaced.Store(packedProgram, "<!doctype html>The page that a server gives for any address")
	p.do(chromedp.Navigate(s.address))
	p.says("message", "could not be downloaded")

	cutShort := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Content-Length", "1000")
		fmt.Fprint(w, "{")
	}))
	t.Cleanup(cutShort.Close)
	visitPost(p, s, fmt.Sprintf(`<glass-net src=%q></glass-net>`, cutShort.URL), nil)
	refusal = eval[string](p, "return figures[0].status().catch((error) => error.message)")
	want(t, "the figure's refusal", refusal, cutShort.URL+" could not be loaded.")
}
