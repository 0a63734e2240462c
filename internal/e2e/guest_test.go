//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// obedientScript lets the page round a frame look into it and work it, whatever their origins.
const obedientScript = `{
	const errands = {
		call: (name, argument) => glassnet[name](argument),
		text: (id) => document.querySelector('[data-id="' + id + '"]')?.textContent ?? "",
		click: (id) => document.querySelector('[data-id="' + id + '"]').click(),
		shown: () => getComputedStyle(document.getElementById("loading")).display === "none",
		born: () => performance.timeOrigin,
		lose: () => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
	};
	addEventListener("message", async ({ data, ports: [reply] }) => {
		try {
			reply.postMessage(await errands[data[0]](...data.slice(1)));
		} catch {
			reply.postMessage(null);
		}
	});
}`

// defineWithin gives a page the function that commands an obedient frame. One that is loading answers null.
const defineWithin = `window.within = (frame, ...errand) => new Promise((resolve) => {
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = ({ data }) => resolve(data);
	frame.contentWindow.postMessage(errand, "*", [port2]);
	setTimeout(resolve, errand[0] === "call" ? 60000 : 1000, null);
})`

// serveObedientSite serves the site with frames that obey their post.
func serveObedientSite(t *testing.T) *site {
	s := serveSite(t)
	s.replaced.Store("obedient.js", fewFrames+obedientScript)
	s.replaced.Store("embed.html", readFile(t, built, "web", "embed.html")+`<script src="obedient.js"></script>`)
	return s
}

// visitBlog opens a post on blog.test, with the figures of figures.test. They are `figures`, and `frameOf` gives the
// frame of one.
func visitBlog(p *tab, blog, s *site, body string) {
	blog.replaced.Store("post.html", fmt.Sprintf(`<!doctype html><script src="%sglassnet.js"></script>%s`, s.named("figures"), body))
	p.do(chromedp.Navigate(blog.named("blog") + "post.html"))
	p.run(defineWithin + `;
		window.figures = [...document.querySelectorAll("glass-net")];
		window.frameOf = (figure) => figure.shadowRoot.querySelector("iframe")`)
}

func TestAnEmbedOfAnotherSiteRunsUnderStrictPolicies(t *testing.T) {
	t.Parallel()
	blog, s := serveSite(t), serveObedientSite(t)
	blog.headers.Store("Content-Security-Policy", fmt.Sprintf(
		"default-src 'none'; script-src %s; frame-src %[1]s; require-trusted-types-for 'script'", s.named("figures")))
	blog.headers.Store("Permissions-Policy", "gamepad=()")
	s.headers.Store("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
	p := newTab(t, 600, 500, false)
	visitBlog(p, blog, s, `<glass-net data="xor" height="300"></glass-net>`+strings.Repeat("<br>", 300)+`<glass-net data="moons"></glass-net>`)
	want(t, "the height", p.box("figures[0]").Height, 300)

	// The browser gives no frames to another site's figure that is out of sight.
	wanted := trainNatively(t, "#data=moons", "--epochs", "3")
	want(t, "the weights far below", eval[status](p, "return figures[1].train(3)").Weights, wanted.Weights)
	p.pressAt(p.box("figures[0]").centre())
	p.until(`(await figures[0].status()).epoch > 0 && await within(frameOf(figures[0]), "shown")`)

	s.headers.Store("Content-Security-Policy", "default-src 'self'")
	p.do(chromedp.Navigate(s.named("strict")))
	p.says("message", "wasm-unsafe-eval")
}

func TestAnEmbedInASandboxRunsOrSaysWhyNot(t *testing.T) {
	t.Parallel()
	blog, s := serveSite(t), serveObedientSite(t)
	p := newTab(t, 600, 500, false)
	sandbox := func(allowed, address string) {
		visitBlog(p, blog, s, fmt.Sprintf(`<iframe id="frame" width="500" height="400" sandbox=%q src=%q></iframe>`, allowed, address))
	}
	figure := s.named("figures") + "embed.html?autoplay#data=xor"
	sandbox("allow-scripts allow-same-origin", figure)
	p.until(`(await within(frame, "call", "status")).epoch > 0`)
	sandbox("allow-scripts", figure)
	p.until(`(await within(frame, "text", "message")).includes("allow-same-origin")`)

	// A host that sends this header, as GitHub Pages does, serves even a post that has no origin.
	s.headers.Store("Access-Control-Allow-Origin", "*")
	blog.replaced.Store("inner.html", fmt.Sprintf(`<script src="%sglassnet.js"></script><glass-net id="figure" data="xor"></glass-net>
		<script>window.glassnet = figure; %s</script>`, s.named("cors"), obedientScript))
	sandbox("allow-scripts", "inner.html")
	want(t, "the epoch", eval[status](p, `return within(frame, "call", "train", 4)`).Epoch, 4)
}

func TestAnEmbedComesBackFromALostContextAndFinishesItsCall(t *testing.T) {
	t.Parallel()
	const epochs = 1500
	blog, s := serveSite(t), serveObedientSite(t)
	p := newTab(t, 500, 700, false)
	visitBlog(p, blog, s, `<glass-net data="xor" samples="400" batch="1" layers="8,8" height="250"></glass-net>
		<iframe id="plain" height="250" src="`+s.named("figures")+`embed.html#data=moons&autoplay=false"></iframe>`)
	got := eval[status](p, `await figures[0].set({ rate: 0.02 });
		const first = frameOf(figures[0]);
		const training = figures[0].train(%d);
		while ((await figures[0].status()).epoch === 0);
		await within(first, "lose");
		const status = await training;
		if (frameOf(figures[0]) === first) throw new Error("It has the same frame.");
		return status`, epochs)
	wanted := trainNatively(t, "#data=xor&samples=400&batch=1&layers=8,8&rate=0.02", "--epochs", fmt.Sprint(epochs))
	want(t, "the epoch", got.Epoch, epochs)
	want(t, "the weights", got.Weights, wanted.Weights)

	p.run(`window.second = frameOf(figures[0]); await within(second, "lose")`)
	p.until(`frameOf(figures[0]) !== second && await within(frameOf(figures[0]), "shown")`)
	want(t, "the status with no call to bring it back", eval[status](p, "return figures[0].status()"), got)

	p.pressAt(p.box("plain").centre())
	p.until(`await within(plain, "shown")`)
	before := eval[status](p, `return within(plain, "call", "train", 7)`)
	p.run(`window.born = await within(plain, "born"); await within(plain, "lose")`)
	p.until(`await within(plain, "born") > born && await within(plain, "shown")`)
	want(t, "the status of a plain iframe", eval[status](p, `return within(plain, "call", "status")`), before)
}
