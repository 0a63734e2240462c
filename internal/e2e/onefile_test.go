//go:build !js

package e2e

import (
	"fmt"
	"html"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// oneFile writes a one-file page, and returns its path.
func oneFile(t *testing.T, source string) string {
	path := filepath.Join(t.TempDir(), "page.html")
	glassnet(t, "export", source, "--format", "html", "--site", filepath.Join(built, "web"), "--out", path)
	want(t, "the page is under 8 MB", len(readFile(t, path)) < 8_000_000, true)
	return path
}

// forbidRequests fails the test if the tab asks any server for anything.
func (p *tab) forbidRequests() {
	check(p.t, chromedp.Listen(p.ctx, func(event any) {
		sent, isRequest := event.(*network.EventRequestWillBeSent)
		if isRequest && strings.HasPrefix(sent.Request.URL, "http") {
			p.t.Errorf("it asked for %s", sent.Request.URL)
		}
	}))
}

func TestOneFilePagesRunFromADiskAndKeepTheirWorkApart(t *testing.T) {
	t.Parallel()
	const link = "#data=moons&autoplay=false"
	const title = `Week <b>3</b></script></title>`
	lesson := filepath.Join(t.TempDir(), "task.md")
	writeFile(t, lesson, "# "+title+"\n\n```step\nassignment: true\n```\n\n## Why?\n\n> Say why.\n")
	moons, task := "file://"+oneFile(t, link), "file://"+oneFile(t, lesson)
	p := newTab(t, 500, 700, false)
	p.forbidRequests()

	wanted := trainNatively(t, link, "--epochs", "20")
	wanted.Kernel = "simd128"
	want(t, "the status", eval[status](p.open(moons), "return glassnet.train(20)"), wanted)
	p.saved()

	p.open(task).fill("student", "s1")
	want(t, "the title", eval[string](p, "return document.title"), title)
	want(t, "the hand-in's id", eval[string](p, "return JSON.parse(await glassnet.handIn()).student"), "s1")
	p.press("answer")
	p.do(chromedp.KeyEvent("No line parts them")) // with no Enter
	p.saved()
	p.reload()
	want(t, "the written answer after a reload", eval[string](p, "return %s.value", control("answer")), "No line parts them")
	want(t, "the pieces of work", len(p.listed()), 1)
	want(t, "the first file on another day", p.open(moons).status(), wanted)
}

func TestAOneFilePageReadsDigitsAndSaysWhatItLacks(t *testing.T) {
	t.Parallel()
	p := newTab(t, 900, 700, false)
	p.forbidRequests()
	path := oneFile(t, "#data=digits&autoplay=false")
	p.open("file://"+path).says("download", "no MNIST images")
	p.write(7, p.box(control("pad")), box{X: 0.1, Y: 0.1, Width: 0.8, Height: 0.8})
	p.says("pad-answer", "Read as 7")
	refusal := eval[string](p, "return glassnet.train(1).catch((error) => error.message)")
	want(t, "the refusal names MNIST", strings.Contains(refusal, "no MNIST images"), true)

	writeFile(t, path, readFile(t, path)[:1_000_000])
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate("file://"+path))
	p.says("message", "cut short")
}

func TestTheMenuWritesAPageOfflineThatRunsInASandbox(t *testing.T) {
	t.Parallel()
	s := serveInstallableSite(t)
	p := newTab(t, 1100, 650, false).open(s.address + "#data=xor&autoplay=false")
	p.until(installed)
	s.server.Close()
	p.reload()
	trained := eval[status](p, "return glassnet.train(10)")
	p.catchDownloads()
	p.activate("export")
	page := p.download("export-html")
	want(t, "its type", eval[string](p, "return saved.type"), "text/html")

	page = strings.Replace(page, "</head>", "<script>"+fewFrames+obedientScript+"</script></head>", 1)
	platform := fmt.Sprintf(`<iframe id="frame" sandbox="allow-scripts" width="1000" height="600" srcdoc="%s"></iframe>`, html.EscapeString(page))
	p.do(chromedp.Navigate(servePages(t, map[string]string{"/course.html": "<meta charset=utf-8>" + platform}) + "/course.html"))
	p.run(defineWithin)
	p.until(`await within(frame, "shown")`)
	want(t, "the status in the frame", eval[status](p, `return within(frame, "call", "status")`), trained)
	p.until(`(await within(frame, "text", "message")).includes("not being autosaved")`)

	// There is no store to come back from.
	p.run(`await within(frame, "call", "train", 5); window.born = await within(frame, "born"); await within(frame, "lose")`)
	p.until(`await within(frame, "born") > born && await within(frame, "shown")`)
	want(t, "the epoch after a lost context", eval[status](p, `return within(frame, "call", "status")`).Epoch, 15)

	p.run(`await within(frame, "click", "save")`)
	p.until(`(await within(frame, "text", "by-hand-note")).includes("may have blocked the download")`)
}
