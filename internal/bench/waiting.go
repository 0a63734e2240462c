//go:build !js

package main

import (
	"log"
	"net/http"
	"os"
	"os/exec"
	"time"
)

// hugeLayers are the largest that a network may have.
const hugeLayers = "1024,1024,1024"

// waiting measures what keeps a user waiting.
func waiting() {
	t := openFrom(http.FileServer(http.Dir(builtSite)), "?timing#autoplay=false")
	defer t.close()
	atMost("Download at start, from a host that compresses nothing", t.megabytesFetched(), 5, " MB")

	const mostMilliseconds = 100
	t.run(`await glassnet.load("#data=digits&scale=zero-one&rate=0.01&speed=max&autoplay=false&layers=` + hugeLayers + `");
		await glassnet.play();
		await sleep(3000)`)
	atMost("Longest task, training "+hugeLayers, t.longestTask("await sleep(12000)"), mostMilliseconds, " ms")

	t.makeTable(200_000, 10)
	atMost("Longest task, opening 200,000 rows", t.longestTask(openTable), mostMilliseconds, " ms")
	t.makeTable(2000, 1000)
	atMost("Longest task, opening 1,000 columns", t.longestTask(openTable), mostMilliseconds, " ms")

	atMost("Ctrl-C, training "+hugeLayers, medians(fewRounds(), interrupt)[0], 1, " s")
}

// makeTable opens a small scene, and leaves a CSV file in window.table. Its last column has two classes.
func (t tab) makeTable(rows, columns int) {
	evaluate[any](t, `await glassnet.load("#autoplay=false");
		const [rows, inputs] = [%d, %d];
		const line = (cell, label) => Array.from({ length: inputs }, cell).join() + "," + label + "\n";
		const lines = [line((_, column) => "x" + column, "class")];
		while (lines.length <= rows) lines.push(line(() => Math.random().toFixed(3), lines.length %% 2 ? "odd" : "even"));
		window.table = new File(lines, "table.csv");
		await sleep(2000)`, rows, columns-1)
}

// openTable drops window.table on the page, accepts the dialog's choices, and waits for the first scores.
const openTable = `const dataTransfer = new DataTransfer();
	dataTransfer.items.add(table);
	dispatchEvent(new DragEvent("drop", { dataTransfer }));
	const control = (id) => document.querySelector('[data-id="' + id + '"]');
	await until(() => control("import") && control("import").ariaDisabled !== "true");
	control("import").click();
	await until(() => !control("import"));
	await sleep(3000)`

// longestTask returns the milliseconds of the longest script on the page's thread during an async function, other than
// those of frames. Chromium reports scripts only when the thread was held up for 50 ms, so the result may be 0.
func (t tab) longestTask(body string) float64 {
	return evaluate[float64](t, `const scripts = [];
		const observer = new PerformanceObserver((list) => scripts.push(...list.getEntries().flatMap((entry) => entry.scripts)));
		observer.observe({ type: "long-animation-frame" });
		await sleep(0);
		%s;
		observer.disconnect();
		const tasks = scripts.filter((script) => script.invoker !== "FrameRequestCallback");
		return Math.max(0, ...tasks.map((task) => task.duration))`, body)
}

// interrupt returns the seconds that the command line takes to end after Ctrl-C.
func interrupt() float64 {
	const timeToBegin = 7 * time.Second
	command := exec.Command("dist/glassnet", "train", "--data", "digits", "--rate", "0.01", "--layers", hugeLayers)
	check(command.Start())
	time.Sleep(timeToBegin)
	check(command.Process.Signal(os.Interrupt))
	began := time.Now()
	_ = command.Wait() // An interrupted run ends with an error.
	if !command.ProcessState.Exited() {
		log.Panic("the signal came before training had begun")
	}
	return time.Since(began).Seconds()
}
