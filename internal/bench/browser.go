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

// tab is the built page in a browser of its own. Its scripts can call sleep(milliseconds) and until(condition).
type tab struct {
	context.Context
	server      *httptest.Server
	stopBrowser func()
}

const builtSite = "dist/web"

// open serves the page as `glassnet serve` does.
func open(address string) tab { return openFrom(site.Handler(must(os.OpenRoot(builtSite))), address) }

func openFrom(host http.Handler, address string) tab {
	routes := http.NewServeMux()
	routes.Handle("/", host)
	routes.Handle("/peers/", site.Handler(must(os.OpenRoot("internal/bench"))))
	ctx, stop, err := chrome.Start(context.Background())
	check(err)
	t := tab{Context: ctx, server: httptest.NewServer(routes), stopBrowser: stop}
	check(chromedp.Do(t, chromedp.EmulateViewport(1280, 800), chromedp.Navigate(t.server.URL+"/"+address)))
	t.run(`window.sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
		window.until = async (condition) => {
			const deadline = performance.now() + 120_000;
			while (!condition()) {
				if (performance.now() > deadline) throw new Error("waited in vain for " + condition);
				await sleep(100);
			}
		};
		await glassnet.ready`)
	return t
}

func (t tab) close() {
	t.stopBrowser()
	t.server.Close()
}

// run runs the body of an async function.
func (t tab) run(body string) { must(chrome.Eval[any](t, body)) }

// measure returns a measure that runs the body of an async function.
func (t tab) measure(format string, args ...any) measure {
	return func() float64 { return evaluate[float64](t, format, args...) }
}

// evaluate returns what the body of an async function does.
func evaluate[T any](t tab, format string, args ...any) T {
	return must(chrome.Eval[T](t, fmt.Sprintf(format, args...)))
}

func openWithPeers() tab {
	t := open("#autoplay=false")
	t.run(`window.peers = await import("/peers/peers.js"); await peers.prepare()`)
	return t
}

// throughAPI times glassnet.train from the outside, so that frames and measuring count against it.
func (t tab) throughAPI(link string, points, epochs int) measure {
	return t.measure(`await glassnet.load(%q);
		await glassnet.train(0);
		await sleep(1000);
		const start = performance.now();
		await glassnet.train(%d);
		const seconds = (performance.now() - start) / 1000;
		await sleep(1500);
		return %d / seconds`, link+"&autoplay=false&rate=0.03", epochs, points*epochs)
}

func browserPlane() {
	t := openWithPeers()
	defer t.close()
	for _, shape := range []struct {
		name, layers string
		epochs       int
	}{
		{name: "2-4-2-1", layers: "4,2", epochs: 40_000},
		{name: "2-8-8-1", layers: "8,8", epochs: 24_000},
		{name: "2-8×6-1", layers: "8,8,8,8,8,8", epochs: 8000},
		{name: "2-32-32-1", layers: "32,32", epochs: 4000},
	} {
		ours := t.throughAPI("#data=circle&samples=500&test=0&output=tanh&layers="+shape.layers, 500, shape.epochs)
		rates := medians(*rounds, ours, t.measure("return peers.convnet([%s], false)", shape.layers))
		faster("Browser, "+shape.name, rates[0], "ConvNetJS", rates[1], 25)
	}
}

func browserImages() {
	t := openWithPeers()
	defer t.close()
	rates := medians(fewRounds(),
		t.throughAPI("#data=digits&scale=zero-one&layers=100", trainingImages, 3),
		t.measure("return peers.convnet([100], true)"),
		t.measure("return peers.tensorflow(100)"))
	faster("Browser, 784-100-10", rates[0], "ConvNetJS", rates[1], 45)
	faster("Browser, 784-100-10", rates[0], "TensorFlow.js", rates[2], 20)
}

func frames() {
	t := open("?timing")
	defer t.close()
	for _, scene := range []struct {
		name, link   string
		milliseconds float64
	}{
		{name: "default scene", link: "#seed=1", milliseconds: 3},
		{name: "8 layers of 64", link: "#layers=64,64,64,64,64,64,64,64&rate=0.01", milliseconds: 12},
		{name: "20,000 points", link: "#samples=20000", milliseconds: 12},
	} {
		medianFrame := t.measure(`await glassnet.load(%q);
			await sleep(3000);
			performance.clearMeasures();
			const frames = () => performance.getEntriesByName("glassnet-frame");
			await until(() => frames().length >= 60);
			const times = frames().map((frame) => frame.duration).sort((a, b) => a - b);
			return times[Math.floor(times.length / 2)]`, scene.link)
		atMost("Frame, "+scene.name, medianFrame(), scene.milliseconds, " ms")
	}
}

func pageCosts() {
	t := open("?timing")
	defer t.close()
	atMost("Download at start", t.megabytesFetched(), 5, " MB")

	const presses = 31
	t.run(`await glassnet.set({ speed: "max" })`)
	atMost("A control's answer at `max` speed", medians(presses, t.timePress)[0], 100, " ms")

	const span = 5 * time.Second
	t.run("await glassnet.pause(); await sleep(8000); performance.clearMeasures()")
	must(chromedp.Call(t, performance.Enable, performance.EnableParams{}))
	before := t.processTime()
	time.Sleep(span)
	atMost("Processor, paused", 100*(t.processTime()-before)/span.Seconds(), 2, "%")
	atMost("Frames drawn, paused", t.measure(`return performance.getEntriesByName("glassnet-frame").length`)(), 0, "")

	memory := t.measure(`await glassnet.load("#data=digits&preset=best&autoplay=false");
		await glassnet.train(5);
		return performance.getEntriesByName("glassnet-frame").at(-1).detail / 1e6`)
	atMost("Memory after five epochs of digits", memory(), 250, " MB")
}

// megabytesFetched returns what the page has taken from its host so far.
func (t tab) megabytesFetched() float64 {
	return t.measure(`const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
		return files.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1e6`)()
}

// timePress returns the milliseconds that a control takes to answer.
func (t tab) timePress() float64 {
	time.Sleep(100 * time.Millisecond)
	began := time.Now()
	t.run(`document.querySelector('[data-id="new-weights"]').click()`)
	return time.Since(began).Seconds() * 1000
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
