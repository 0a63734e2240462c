//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestWeChatOnPlainHTTPShowsWhatItCannotSaveOrCopy(t *testing.T) {
	t.Parallel()
	p := newTab(t, 390, 664, true)
	p.beforeEachPage(`Object.defineProperty(navigator, "userAgent", { value: "Mobile/15E148 MicroMessenger/8.0.49" })`)
	p.open(serveSite(t).named("figures") + "#data=xor&samples=20&autoplay=false")
	shown := func() string {
		p.until("%s", control("by-hand-text"))
		return eval[string](p, "return %s.value", control("by-hand-text"))
	}

	p.activate("menu", "save")
	p.says("by-hand-note", "does not save files")
	want(t, "the file is shown", strings.HasPrefix(shown(), `{"glassnet"`), true)
	want(t, "the message", eval[string](p, "return %s.textContent", control("message")), "")
	p.press("by-hand-close")
	p.until("!%s", control("by-hand"))

	p.activate("menu", "export", "export-png")
	p.until(`%s.naturalWidth === 1920 && %[1]s.src.startsWith("data:image/png")`, control("by-hand-picture"))
	p.press("by-hand-close")

	p.activate("share", "share-link-copy")
	want(t, "the link", shown(), eval[string](p, "return glassnet.link()"))
	p.press("by-hand-copy")
	p.says("by-hand-copy", "Copied")
}

func TestTheCanvasStaysWithinThePhonesLargestTexture(t *testing.T) {
	t.Parallel()
	p := newTab(t, 400, 500, true)
	p.do(chromedp.EmulateViewport(100, 1600, chromedp.EmulateScale(3)))
	p.beforeEachPage(`const { getParameter } = WebGL2RenderingContext.prototype;
		WebGL2RenderingContext.prototype.getParameter = function (name) {
			return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
		}`)
	p.open(serveSite(t).address + "embed.html?autoplay#data=xor")
	want(t, "its size", eval[string](p, `const { width, height } = document.querySelector("canvas"); return width + "×" + height`), "256×4096")
}

func TestAnOldSafariWorksOrIsToldWhichVersionItNeeds(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := newTab(t, 500, 600, false)
	p.beforeEachPage("delete window.DecompressionStream; delete ShadowRoot.prototype.adoptedStyleSheets; window.CSSStyleSheet = null")
	// That script does not reach the frames of another site.
	s.replaced.Store("post.html", `<script src="glassnet.js"></script><glass-net id="figure" data="xor"></glass-net>`)
	p.do(chromedp.Navigate(s.address + "post.html"))
	want(t, "a figure's height", p.box("figure").Height, 440)
	refusal := eval[string](p, `await figure.train(2);
		await figure.load("#data=digits");
		return figure.train(1).catch((error) => error.message)`)
	want(t, "digits name the version", strings.Contains(refusal, "16.4"), true)

	p.beforeEachPage("delete Object.hasOwn")
	p.do(chromedp.Navigate(s.address + "embed.html"))
	p.says("message", "15.4")
}
