//go:build !js

package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	workersProgram = "crew.wasm.bin"
	// heavyScene takes a worker, and is still quick to train.
	heavyScene = "#samples=2500&layers=64,64,64&batch=32&optimizer=adam&rate=0.003&autoplay=false"
	// countPackets counts what the page hears from its workers.
	countPackets = `window.packets = 0;
		const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
		Object.defineProperty(MessagePort.prototype, "onmessage", { set(listener) {
			this.addEventListener("message", (event) => { if (event.data?.content) window.packets++; });
			set.call(this, listener);
		} });`
)

func TestAWorkerIsFetchedWhenNeededTrainsToTheNativeBitsAndThenRests(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := newTab(t, 400, 500, false)
	p.beforeEachPage(countPackets)
	p.open(s.address + "#autoplay=false")
	p.run("await glassnet.train(50)")
	want(t, "downloads for a light run", s.downloads(workersProgram), 0)

	p.run("await glassnet.load(%q)", heavyScene)
	p.run("await glassnet.set({speed: 'max'}); await glassnet.play()")
	p.until("packets > 10")
	p.run("await glassnet.pause()")
	got := eval[status](p, "return glassnet.train(1)")
	wanted := trainNatively(t, heavyScene, "--epochs", fmt.Sprint(got.Epoch))
	wanted.Kernel = "simd128"
	want(t, "the status", got, wanted)
	want(t, "downloads", s.downloads(workersProgram), 1)

	p.saved()
	time.Sleep(time.Second)
	before := eval[int](p, "return packets")
	time.Sleep(time.Second)
	want(t, "packets while paused", eval[int](p, "return packets"), before)
}

func TestWithoutAWorkerTheSameBitsComeFromSlices(t *testing.T) {
	t.Parallel()
	const largeBatches = "#samples=2500&layers=64,64,64,64,64&batch=1500&autoplay=false"
	wanted := trainNatively(t, largeBatches, "--epochs", "2")
	wanted.Kernel = "simd128"
	for name, spoil := range map[string]func(*site, *tab){
		"no workers":      func(_ *site, p *tab) { p.beforeEachPage("delete window.Worker") },
		"another program": func(s *site, _ *tab) { s.replaced.Store(workersProgram, readFile(t, built, "web", packedProgram)) },
		"a broken script": func(s *site, _ *tab) { s.replaced.Store("crew-worker.js", "}") },
	} {
		t.Run(name, func(t *testing.T) {
			s := serveSite(t)
			p := newTab(t, 400, 500, false)
			spoil(s, p)
			want(t, "the status", eval[status](p.open(s.address+largeBatches), "return glassnet.train(2)"), wanted)
		})
	}
}

func TestAnEmbedOnAnotherSiteUsesAWorker(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	// Steps as long as these wait for a worker, which the frame's own script tells the post about.
	const tell = `<script>window.Worker = class extends Worker {
		constructor(...args) { super(...args); top.postMessage("worker", "*"); } }</script>`
	s.replaced.Store("embed.html", readFile(t, built, "web", "embed.html")+tell)
	const link = "#samples=2500&layers=64,64,64,64,64&batch=1500&autoplay=false"
	post := fmt.Sprintf(`<script>addEventListener("message", (event) => { window.hasWorker ||= event.data === "worker"; })</script>
		<script type="text/javascript" src="%sglassnet.js"></script>
		<glass-net samples="2500" layers="64,64,64,64,64" batch="1500"></glass-net>`, s.address)
	p := newTab(t, 500, 600, false)
	p.do(chromedp.Navigate(servePages(t, map[string]string{"/post.html": post}) + "/post.html"))
	wanted := trainNatively(t, link, "--epochs", "2")
	wanted.Kernel = "simd128"
	want(t, "the status", eval[status](p, "return document.querySelector('glass-net').train(2)"), wanted)
	want(t, "it has a worker", eval[bool](p, "return window.hasWorker"), true)
}
