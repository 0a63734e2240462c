//go:build !js

package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const emptyPlane = "#data=points&autoplay=false"

// smallTab opens the playground at a size whose frames cost little.
func smallTab(t *testing.T, address string) *tab {
	t.Helper()
	return newTab(t, 500, 600, false).open(address)
}

func (p *tab) saved() {
	p.t.Helper()
	p.until("(await glassnet.status()).saved")
}

// scene returns the text of all that a scene file holds.
func (p *tab) scene() string {
	p.t.Helper()
	return eval[string](p, "return JSON.stringify(await glassnet.scene())")
}

// activate presses controls as a screen reader does, wherever they are scrolled to.
func (p *tab) activate(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.until("%s", control(id))
		p.run("%s.click()", control(id))
	}
}

// openView presses a view's tab, or chooses it from the list of those that have no room.
func (p *tab) openView(name string) {
	p.t.Helper()
	p.run(`const tab = %s;
		if (tab) return tab.click();
		const list = %s ?? %s;
		list.value = [...list.options].find(({ value }) => value.endsWith(%q)).value;
		list.dispatchEvent(new Event("change", { bubbles: true }))`, control("view-"+name), control("view"), control("tab"), name)
}

func (p *tab) placePoints(count int) {
	plane := p.box(control("plane"))
	for i := range count {
		p.pressAt(plane.at(0.2+0.1*float64(i), 0.4))
	}
}

// listed returns the labels of the work that Open lists, and leaves the dialog open.
func (p *tab) listed() []string {
	p.t.Helper()
	p.do(chromedp.KeyEvent("o", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	p.until("%s", control("open-now"))
	return eval[[]string](p, `return [...document.querySelectorAll("button")]
		.filter((button) => /^(open-now|recent-\d+)$/.test(button.dataset.id))
		.map((button) => button.textContent)`)
}

func TestAnEditJustBeforeAReloadOrALostContextSurvives(t *testing.T) {
	t.Parallel()
	p := smallTab(t, serveSite(t).address+emptyPlane)
	p.placePoints(1)
	p.restart("await glassnet.train(7); await glassnet.set({ rate: 0.25 }); location.reload()")
	state := eval[string](p, `const { epoch, playing } = await glassnet.status();
		const { points, settings } = await glassnet.scene();
		return [points.length, epoch, playing, settings.rate].join(" ")`)
	want(t, "points, epoch, playing and rate", state, "1 7 false 0.25")

	p.placePoints(2)
	p.restart(`document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
	want(t, "points after a lost context", p.pointCount(), 3)
	want(t, "pieces of work", len(p.listed()), 1)
}

func TestAWriteThatAReloadCutsOffIsMadeByTheNextPage(t *testing.T) {
	t.Parallel()
	p := smallTab(t, serveSite(t).address+emptyPlane)
	p.saved()
	p.run(`IDBTransaction.prototype.commit = function hangForEver() {
		this.addEventListener("abort", (event) => event.stopImmediatePropagation());
		this.abort();
	}`)
	p.placePoints(2)
	want(t, "saved while the write hangs", eval[bool](p, "return (await glassnet.status()).saved"), false)
	p.reload()
	want(t, "points", p.pointCount(), 2)
}

func TestAnEditSurvivesACrash(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := smallTab(t, s.address+emptyPlane)
	p.placePoints(2)
	p.saved()
	ctx, cancel := context.WithTimeout(p.ctx, time.Second)
	defer cancel()
	_, _ = chromedp.Call(ctx, page.Crash, cdp.Empty{}) // A page that has crashed gives no answer.
	want(t, "points", p.anotherTab().open(s.address).pointCount(), 2)
}

func TestAReloadBringsBackThePausedPictureItsViewAndItsPin(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1366, 657, false).open(serveSite(t).address + "#data=circle")
	p.run("await glassnet.train(20)")
	p.openView("compare")
	p.activate("pin")
	p.run("await glassnet.set({ rate: 0.3 }); await glassnet.train(5)")
	before := p.scene()
	p.reload()
	want(t, "the scene", p.scene(), before)
	want(t, "it plays", eval[bool](p, "return (await glassnet.status()).playing"), false)
	p.until("%s", control("compare-pinned-score"))
}

func TestAReloadStaysInALessonAtItsStep(t *testing.T) {
	t.Parallel()
	p := smallTab(t, serveSite(t).address+"#lesson=7")
	p.activate("lesson-next")
	text := fmt.Sprintf("return %s.textContent", control("lesson-text"))
	before := eval[string](p, "%s", text)
	p.reload()
	want(t, "the built-in lesson's text", eval[string](p, "%s", text), before)

	p.drop("own.md", `"# Mine\n\n## One\n\nThe first step.\n\n## Two\n\nThe second step."`)
	p.says("lesson-text", "The first step.")
	p.activate("lesson-next")
	p.reload()
	p.says("lesson-text", "The second step.")
}

func TestTwoTabsKeepTheirOwnWorkWhateverIsLookedAt(t *testing.T) {
	t.Parallel()
	const links = 21
	s := serveSite(t)
	first := smallTab(t, s.address+emptyPlane)
	first.placePoints(2)
	first.saved()

	second := first.anotherTab().open(s.address)
	want(t, "points that a new tab goes on from", second.pointCount(), 2)
	second.placePoints(3)
	second.run(`for (let seed = 1; seed <= %d; seed++) {
		location.hash = "samples=10&autoplay=false&seed=" + seed;
		while ((await glassnet.scene()).settings.seed !== seed || !(await glassnet.status()).saved) {
			await new Promise((resolve) => setTimeout(resolve, 10));
		}
	}`, links)

	first.reload()
	want(t, "the first tab's points", first.pointCount(), 2)
	listed := strings.Join(first.listed(), "\n")
	want(t, "the second tab's points are listed in "+listed, strings.Contains(listed, "5 points"), true)
}

func TestEachEntryOfTheHistoryLeadsToItsOwnWork(t *testing.T) {
	t.Parallel()
	p := smallTab(t, serveSite(t).address+"#data=xor&autoplay=false")
	shows := func(data string, noise int) {
		t.Helper()
		p.until("await glassnet.scene().then(({ settings }) => settings.data === %q && settings.noise === %d)", data, noise)
	}
	// Each link follows its edit at once.
	p.run("await glassnet.set({ noise: 11 }); location.hash = 'data=moons&autoplay=false'")
	shows("moons", 5)
	p.run("await glassnet.set({ noise: 22 }); location.hash = 'data=spiral&autoplay=false'")
	shows("spiral", 5)
	p.run("history.back()")
	shows("moons", 22)
	p.run("history.back()")
	shows("xor", 11)
	p.reload()
	shows("xor", 11)
	p.run("history.forward()")
	shows("moons", 22)
	p.run("await glassnet.set({ noise: 33 }); location.hash = 'data=moons&autoplay=false'")
	shows("moons", 5)
	p.run("history.back()")
	shows("moons", 33)
}

func TestBackLeadsFromThePlaygroundToTheLessonThatWasLeft(t *testing.T) {
	t.Parallel()
	p := smallTab(t, serveSite(t).address+"#lesson=4&lesson-step=2")
	p.saved()
	task := eval[string](p, "return %s.textContent", control("lesson-task"))
	p.activate("lesson-menu", "step-free")
	p.until("!%s", control("lesson-task"))
	p.run("await glassnet.set({ rate: 0.25 })")
	p.saved()
	p.run("history.back()")
	p.says("lesson-task", task)
	p.run("history.forward()")
	p.until("!%s && (await glassnet.scene()).settings.rate === 0.25", control("lesson-task"))
}

// A desktop browser has no Back button of Android's kind, so the test makes the request that this would make.
func TestAndroidsBackAndEscapeEachCloseOneDialog(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1280, 800, false)
	p.beforeEachPage(`window.CloseWatcher = class extends CloseWatcher { constructor() { super(); window.watcher = this; } }`)
	p.open(serveSite(t).address + emptyPlane)
	const dialogs = `document.querySelectorAll("[role=dialog]").length`
	back := func() { p.run("watcher.requestClose()") }
	escape := func() { p.do(chromedp.KeyEvent(kb.Escape)) }
	for _, dismiss := range []func(){back, escape} {
		p.press("export", "export-figure", "figure-view")
		p.until(dialogs + " === 2")
		dismiss()
		p.until(dialogs + " === 1")
		dismiss()
		p.until(dialogs + " === 0")
	}
}

// ownImages makes a table of 60 images, in each of which the label says which pixel is inked.
const ownImages = `Array.from({ length: 60 }, (_, image) => {
	const pixels = Array.from({ length: 784 }, (_, pixel) => (pixel === 300 + image % 10 ? 255 : 0));
	return [image % 10, ...pixels].join();
}).join("\n")`

func TestOwnImagesAndTheirNetworkOutlastAReloadAndALargeTable(t *testing.T) {
	t.Parallel()
	const largeTable = `"a,b,kind\n" + Array.from({ length: 100000 }, (_, i) => [i % 317 / 7, i % 211 / 3, "uv"[i % 2]]).join("\n")`
	s := serveSite(t)
	p := smallTab(t, s.address+emptyPlane)
	p.drop("mine.csv", ownImages)
	p.until("(await glassnet.scene()).settings.data === 'digits'")
	trained := eval[status](p, "return glassnet.train(3)")
	p.saved()
	p.reload()
	want(t, "the run after a reload", eval[status](p, "return glassnet.train(0)"), trained)

	p.drop("large.csv", largeTable)
	p.says("import-outcome", "100000")
	p.acceptImport()
	p.run("await glassnet.pause()")
	p.saved()
	p.open(s.address + emptyPlane)
	want(t, "the table is listed", strings.Contains(p.listed()[1], "large.csv · 100000 points"), true)
	p.activate("recent-1")
	want(t, "the run after the table", eval[status](p, "return glassnet.train(0)"), trained)
	want(t, "downloads of MNIST", s.downloads("digits/train-images-idx3-ubyte.gz"), 0)
}

func TestALinksHiddenControlsDoNotStickToThePlainAddress(t *testing.T) {
	t.Parallel()
	const link = "#dataset=xor&networkShape=3&activation_hide=true"
	s := serveSite(t)
	p := newTab(t, 1280, 800, false).open(s.address + link)
	hasActivation := func() bool { return eval[bool](p, "return Boolean(%s)", control("activation")) }
	trained := eval[status](p, "return glassnet.train(3)") // The link plays at once, so this may be past epoch 3.
	p.saved()
	want(t, "the link shows the control", hasActivation(), false)
	p.open(s.address)
	want(t, "the epoch at the plain address", p.status().Epoch, trained.Epoch)
	want(t, "the plain address shows the control", hasActivation(), true)

	p.run("location.hash = %q", link)
	p.press("show-controls")
	want(t, "the button shows the control", hasActivation(), true)
}

func TestWorkIsRenamedAndOpenedByKeyboard(t *testing.T) {
	t.Parallel()
	p := smallTab(t, serveSite(t).address+emptyPlane)
	p.placePoints(2)
	p.run("await glassnet.load('#data=xor&autoplay=false')")
	p.listed()
	p.run("%s.focus()", control("recent-0-rename"))
	p.do(chromedp.KeyEvent(kb.Enter + "my pair" + kb.Enter))
	p.says("recent-0", "my pair")
	p.reload()
	p.listed()
	p.says("recent-0", "my pair")
	p.run("%s.focus()", control("recent-0"))
	p.do(chromedp.KeyEvent(kb.Enter))
	want(t, "points", p.pointCount(), 2)
}

func TestBlockedStorageCostsOnlyTheAutosave(t *testing.T) {
	t.Parallel()
	p := newTab(t, 500, 600, false)
	p.beforeEachPage(`for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
		Object.defineProperty(window, name, { get() { throw new Error("denied"); } });
	}`)
	p.open(serveSite(t).address+"#data=points").says("message", "storage is blocked")
	p.placePoints(2)
	p.until("(await glassnet.status()).epoch > 3")
	p.run("location.hash = 'data=xor'")
	p.until("(await glassnet.scene()).settings.data === 'xor'")
	p.run("history.back()")
	p.until("(await glassnet.scene()).points.length === 2")
	want(t, "saved", eval[bool](p, "await glassnet.pause(); return (await glassnet.status()).saved"), false)
}

func TestFullStorageIsExplainedAndKeepsWhatItHas(t *testing.T) {
	s := serveSite(t)
	p := newTabInOwnBrowser(t, 500, 600)
	quota := storage.OverrideQuotaForOriginParams{Origin: s.server.URL, QuotaSize: new(100_000.0)}
	_, err := chromedp.Call(p.ctx, storage.OverrideQuotaForOrigin, quota)
	check(t, err)
	p.open(s.address + emptyPlane)
	p.placePoints(2)
	p.saved()
	p.run("await glassnet.load('#layers=64,64,64,64,64,64,64,64&optimizer=adam'); await glassnet.train(1)")
	p.says("message", "storage is full")
	want(t, "points", p.anotherTab().open(s.address).pointCount(), 2)
}

func TestTheFirstReleasesAutosaveMovesInAndOpens(t *testing.T) {
	t.Parallel()
	p := newTab(t, 500, 600, false)
	s := serveSite(t)
	p.do(chromedp.Navigate(s.address + "LICENSE.txt"))
	points := eval[string](p, `const stored = %s;
		Object.assign(localStorage, stored);
		return JSON.stringify(JSON.parse(Object.values(stored)[0]).points)`,
		readFile(t, root, "internal/released/testdata/e89e0b8/local-storage.json"))
	for _, visit := range []string{"first", "second"} {
		p.open(s.address)
		want(t, "the points at the "+visit+" visit", eval[string](p, "return JSON.stringify((await glassnet.scene()).points)"), points)
		want(t, "keys left in localStorage", eval[int](p, "return localStorage.length"), 0)
	}
}
