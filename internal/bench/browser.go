//go:build !js

package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"time"

	"github.com/chromedp/cdproto/cdp"

	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"glassnet/internal/e2e/chrome"
	"glassnet/internal/site"
)

// tab is the built page in a browser of its own.
type tab struct {
	context.Context
	close func()
}

func open(address string) tab {
	routes := http.NewServeMux()
	routes.Handle("/", site.Handler(must(os.OpenRoot("dist/web"))))
	routes.Handle("/peers/", site.Handler(must(os.OpenRoot("internal/bench"))))
	server := httptest.NewServer(routes)
	ctx, stop, err := chrome.Start(context.Background())
	t := tab{must(ctx, err), func() { stop(); server.Close() }}
	must(0, chromedp.Do(t, chromedp.EmulateViewport(1280, 800), chromedp.Navigate(server.URL+"/"+address)))
	t.measure("await glassnet.ready; return 0")()
	return t
}

// measure returns a measure that runs the body of an async function.
func (t tab) measure(format string, args ...any) func() float64 {
	return func() float64 { return must(chrome.Eval[float64](t, fmt.Sprintf(format, args...))) }
}

func withPeers() tab {
	t := open("#autoplay=false")
	t.measure(`window.peers = await import("/peers/peers.js"); await peers.prepare(); return 0`)()
	return t
}

// throughAPI times glassnet.train from the outside, so that frames and measuring count against it.
func (t tab) throughAPI(link string, points, epochs int) func() float64 {
	return t.measure(`await glassnet.load(%q); await glassnet.train(0); await new Promise((go) => setTimeout(go, 1000));
		const start = performance.now(); await glassnet.train(%d); const rate = %d * 1000 / (performance.now() - start);
		await new Promise((go) => setTimeout(go, 1500)); return rate`,
		link+"&autoplay=false&rate=0.03", epochs, points*epochs)
}

func browserTraining() {
	t := withPeers()
	defer t.close()
	for _, shape := range []struct {
		name, layers string
		epochs       int
	}{{"2-4-2-1", "4,2", 50_000}, {"2-8-8-1", "8,8", 30_000}, {"2-8×6-1", "8,8,8,8,8,8", 10_000}, {"2-32-32-1", "32,32", 5000}} {
		link := "#data=circle&samples=500&test=0&output=tanh&layers=" + shape.layers
		m := medians(*rounds, t.throughAPI(link, 500, shape.epochs), t.measure("return peers.convnet([%s], false)", shape.layers))
		faster("Browser, "+shape.name, m[0], "ConvNetJS", m[1], 20)
	}
	m := medians(*rounds, t.throughAPI("#data=digits&scale=unit&layers=100", 60_000, 3), t.measure("return peers.convnet([100], true)"), t.measure("return peers.tensorflow(100)"))
	faster("Browser, 784-100-10", m[0], "ConvNetJS", m[1], 15)
	faster("Browser, 784-100-10", m[0], "TensorFlow.js", m[2], 7)
}

func timeToDigits() {
	t := withPeers()
	defer t.close()
	m := medians(min(*rounds, 3), t.measure(`await glassnet.load("#data=digits&preset=best&autoplay=false"); await glassnet.train(0);
		await new Promise((go) => setTimeout(go, 1000)); const start = performance.now();
		while ((await glassnet.train(1)).test_accuracy < 0.97) continue;
		return (performance.now() - start) / 1000`), t.measure("return peers.tensorflowTo97()"))
	fmt.Printf("| Browser, time to 97%% on digits | %s s | TensorFlow.js %s s | %s× | 7×%s |\n", figure(m[0]), figure(m[1]), figure(m[1]/m[0]), verdict(m[1]/m[0] >= 7))
}

func frames() {
	t := open("?timing")
	defer t.close()
	for _, scene := range []struct {
		name, link string
		limit      float64
	}{{"default scene", "#seed=1", 4}, {"8 layers of 64", "#layers=64,64,64,64,64,64,64,64&rate=0.01", 12}, {"20,000 points", "#samples=20000", 12}} {
		atMost("Frame, "+scene.name, t.measure(`await glassnet.load(%q); const wait = () => new Promise((go) => setTimeout(go, 3000));
			await wait(); performance.clearMeasures();
			while (performance.getEntriesByName("glassnet-frame").length < 60) await wait();
			const times = performance.getEntriesByName("glassnet-frame").map((frame) => frame.duration).sort((a, b) => a - b);
			return times[times.length >> 1]`, scene.link)(), scene.limit, " ms")
	}
}

func pageCosts() {
	t := open("?timing")
	defer t.close()
	atMost("Download at start", t.measure(`return [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
		.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1e6`)(), 4, " MB")

	t.measure(`await glassnet.set({ speed: "max" }); return 0`)()
	press := func() float64 {
		time.Sleep(100 * time.Millisecond)
		began := time.Now()
		t.measure(`document.querySelector('[data-id="new-weights"]').click(); return 0`)()
		return time.Since(began).Seconds() * 1000
	}
	atMost("A control's answer at `max` speed", medians(31, press)[0], 100, " ms")

	t.measure("await glassnet.pause(); await new Promise((go) => setTimeout(go, 8000)); performance.clearMeasures(); return 0")()
	const span = 5 * time.Second
	must(chromedp.Call(t, performance.Enable, performance.EnableParams{}))
	before := t.processTime()
	time.Sleep(span)
	atMost("Processor, paused", 100*(t.processTime()-before)/span.Seconds(), 2, "%")
	atMost("Frames drawn, paused", t.measure(`return performance.getEntriesByName("glassnet-frame").length`)(), 0, "")

	atMost("Memory after five epochs of digits", t.measure(`await glassnet.load("#data=digits&preset=best&autoplay=false"); await glassnet.train(5);
		return performance.getEntriesByName("glassnet-frame").at(-1).detail / 1e6`)(), 250, " MB")
}

// processTime returns the seconds of processor that the page has used.
func (t tab) processTime() (seconds float64) {
	for _, metric := range must(chromedp.Call(t, performance.GetMetrics, cdp.Empty{})).Metrics {
		if metric.Name == "ProcessTime" {
			seconds = metric.Value
		}
	}
	return seconds
}
