//go:build !js

package e2e

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

type status struct {
	Epoch         int
	Kernel        string
	TrainAccuracy float64 `json:"train_accuracy"`
	TestAccuracy  float64 `json:"test_accuracy"`
	Weights       string  `json:"weights_sha256"`
}

func trainNatively(t *testing.T, args ...string) status {
	t.Helper()
	var result status
	output := glassnet(t, append([]string{"train", "--json"}, args...)...)
	check(t, json.Unmarshal([]byte(output), &result))
	return result
}

func (p *tab) status() status {
	p.t.Helper()
	return eval[status](p, "return glassnet.status()")
}

func (p *tab) pointCount() int {
	p.t.Helper()
	return eval[int](p, "return (await glassnet.scene()).points?.length ?? 0")
}

func (p *tab) learnXOR() {
	p.open(serveSite(p.t).address + "#data=points")
	find := func(id string) box { return p.box(control(id)) }
	clickXOR(find, p.pressAt)
	want(p.t, "points", p.pointCount(), xorPoints)
	p.until("(await glassnet.status()).train_accuracy === 1")
	eventually(p.t, "the regions' colours", func() bool { return showsXOR(p.screenshot(), find("plane")) })
}

func TestXORIsClickedInAndLearnt(t *testing.T) {
	t.Parallel()
	t.Run("mouse", func(t *testing.T) { newTab(t, 1366, 657, false).learnXOR() })
	t.Run("touch", func(t *testing.T) { newTab(t, 390, 664, true).learnXOR() })
}

func TestThePageTrainsToTheNativeBitsWithEitherKernel(t *testing.T) {
	p := newTabInOwnBrowser(t, 400, 600, optimizing)
	s := serveSite(t)
	links := []string{
		"#seed=1",
		"#data=spiral&preset=best",
		"#data=moons&preset=classic&noise=30",
		"#data=bumps&activation=sine&optimizer=momentum&rate=0.01&penalty=l1&features=xy,sinx,y",
	}
	for query, kernel := range map[string]string{"": "simd128", "?kernel=plain": "plain"} {
		p.open(s.address + query)
		for _, link := range links {
			got := eval[status](p, "await glassnet.load(%q); return glassnet.train(20)", link+"&autoplay=false")
			wanted := trainNatively(t, link, "--epochs", "20")
			wanted.Kernel = kernel
			want(t, link, got, wanted)
		}
	}
}

func TestThePageAPIRefusesReadablyAndLinksAreExact(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1100, 640, false).open(serveSite(t).address + "#autoplay=false")
	for call, message := range map[string]string{
		"set({ rate: 0 })":                "rate",
		"set({ colour: 1 })":              "colour",
		"load('{')":                       "JSON",
		"train(-1)":                       "epochs",
		"load('#networkShape=1000,1000')": "networkShape",
	} {
		refused := eval[bool](p, "return glassnet.%s.then(() => false, (error) => error.message.includes(%q))", call, message)
		want(t, call, refused, true)
	}
	p.run("await glassnet.set({ optimizer: 'adam', rate: 0.01, layers: [5] }); await glassnet.train(9)")
	const sceneText = "return JSON.stringify(await glassnet.scene())"
	scene := eval[string](p, sceneText)
	link := eval[string](p, "return glassnet.link()")
	want(t, "the scene behind the link", eval[string](p.open(link), sceneText), scene)

	entries := eval[int](p, "return history.length")
	p.press("tile-moons", "add-layer", "step")
	want(t, "entries in the history", eval[int](p, "return history.length"), entries)
	p.run("location.hash = 'dataset=spiral&networkShape=3,3'")
	p.until("(await glassnet.scene()).settings.data === 'spiral'")
	p.run("location.hash = new URL(%q).hash.slice(0, -40)", link)
	p.says("message", "cut")
}

func TestControlsWorkByKeyboardAndTyping(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1280, 800, false).open(serveSite(t).address + "#data=points&autoplay=false")
	p.press("rate-text")
	p.do(chromedp.KeyEvent("0.25\r"))
	p.until("(await glassnet.scene()).settings.rate === 0.25")
	p.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	p.until("(await glassnet.scene()).settings.rate !== 0.25")
	p.press("activation", "activation-relu")
	p.until("(await glassnet.scene()).settings.activation === 'relu'")
	p.run("%s.focus()", control("plane"))
	p.do(chromedp.KeyEvent("2\r"))
	want(t, "the point", eval[string](p, "return String((await glassnet.scene()).points)"), "0,0,1")
}

func TestAFileIsSavedAndDroppedBackIn(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1280, 800, false).open(serveSite(t).address + "#data=circle&autoplay=false")
	p.catchDownloads()
	p.run("await glassnet.train(3)")
	p.press("save", "tile-xor")
	file := filepath.Join(t.TempDir(), "saved.glassnet.json")
	writeFile(t, file, eval[string](p, "return saved.text()"))
	p.drop("a.json", "saved")
	p.until("(await glassnet.status()).weights_sha256 === %q", trainNatively(t, file, "--epochs", "0").Weights)
}

func TestAChineseTableIsReadByTheBrowsersDecoder(t *testing.T) {
	t.Parallel()
	const inGBK = `"\xc3\xdc\xb6\xc8,b,c\n1.5,2,\xca\xc7\n3,4.5,\xb7\xf1\n"`
	p := newTab(t, 800, 700, false).open(serveSite(t).address + "#autoplay=false")
	p.drop("t.csv", "Uint8Array.from("+inGBK+", (byte) => byte.charCodeAt(0))")
	p.says("import-outcome", "not Unicode")
	p.press("import-encoding", "import-encoding-gbk")
	p.says("import-outcome", "2 points")
	p.acceptImport()
	want(t, "the names", eval[string](p, "const s = await glassnet.scene(); return s.columns + s.classes"), "密度,b否,是")
}

func TestAPanicIsExplainedAndTheSceneRescued(t *testing.T) {
	t.Parallel()
	p := newTab(t, 500, 600, false).open(serveSite(t).address + "#data=points&autoplay=false")
	p.catchDownloads()
	p.run(`addEventListener("error", (event) => {
			// The program's timers outlive it.
			if (event.message.includes("has already exited")) event.preventDefault();
		});
		glassnetBridge.useShelf = () => { throw new Error("a fault"); }`)
	p.press("plane")
	p.says("message", "fault")
	p.press("rescue")
	want(t, "the rescued points", eval[int](p, "return JSON.parse(await saved.text()).points.length"), 1)
}

func TestAHostThatCompressesNothingSendsUnderFiveMegabytes(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := smallTab(t, s.address+emptyPlane)
	sent := eval[int](p, `return performance.getEntries().reduce((sum, file) => sum + (file.encodedBodySize ?? 0), 0)`)
	if program := len(readFile(t, built, "web", packedProgram)); sent < program || sent > 5_000_000 {
		t.Errorf("%d bytes were sent, of which the program has %d", sent, program)
	}
	t.Log(sent, "bytes")

	p.beforeEachPage("delete window.DecompressionStream")
	p.reload()
	want(t, "downloads of the plain program by a browser that cannot unpack", s.downloads("glassnet.wasm"), 1)
}

func TestMissingWebGLIsExplained(t *testing.T) {
	p := newTabInOwnBrowser(t, 800, 600, chromedp.Flag("disable-webgl2", true))
	p.do(chromedp.Navigate(serveSite(t).address))
	p.says("message", "WebGL 2")
}

func TestWithoutTheSIMDModuleThePlainLoopsLearn(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	s.replaced.Store("kernel.wasm", "a module that this browser cannot run")
	p := newTab(t, 400, 600, false).open(s.address + "#data=xor&autoplay=false")
	got := eval[status](p, "return glassnet.train(200)")
	want(t, "the kernel", got.Kernel, "plain")
	want(t, "it has learnt", got.TestAccuracy > 0.9, true)
}
