//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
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

func trainNatively(t *testing.T, args ...string) (s status) {
	t.Helper()
	check(t, json.Unmarshal([]byte(glassnet(t, append([]string{"train", "--json"}, args...)...)), &s))
	return s
}

func TestXORIsClickedInAndLearnt(t *testing.T) {
	for name, touch := range map[string]bool{"mouse": false, "touch": true} {
		t.Run(name, func(t *testing.T) {
			size := map[bool][2]int64{false: {1280, 800}, true: {390, 844}}[touch]
			p := newTab(t, size[0], size[1], touch).open(serveSite(t).address + "#data=points")
			plane := p.box(control("plane"))
			for cluster := range 4 {
				p.press(fmt.Sprint("class-", cluster/2))
				for _, place := range xorClicks(cluster) {
					p.pressAt(plane.at(place[0], place[1]))
				}
			}
			want(t, "points", eval[int](p, "return (await glassnet.scene()).points.length"), 16)
			p.until("(await glassnet.status()).train_accuracy === 1")
			eventually(t, "the regions' colours", func() bool { return clusterColours(p.screenshot(), plane) == xorColours })
		})
	}
}

func TestThePageTrainsToTheNativeBitsWithEitherKernel(t *testing.T) {
	p, s := newTab(t, 400, 600, false), serveSite(t)
	for query, kernel := range map[string]string{"": "simd128", "?kernel=plain": "plain"} {
		p.open(s.address + query)
		for _, link := range []string{
			"#seed=1", "#data=spiral&preset=best", "#data=moons&preset=classic&noise=30", "#data=bumps&activation=sine&optimizer=momentum&rate=0.01&penalty=l1&features=xy,sinx,y",
		} {
			got := eval[status](p, "await glassnet.load(%q); return glassnet.train(20)", link+"&autoplay=false")
			wanted := trainNatively(t, link, "--epochs", "20")
			wanted.Kernel = kernel
			want(t, link, got, wanted)
		}
	}
}

func TestThePageAPIRefusesReadablyAndLinksAreExact(t *testing.T) {
	p := newTab(t, 1280, 800, false).open(serveSite(t).address + "#autoplay=false")
	for call, message := range map[string]string{
		"set({ rate: 0 })": "rate", "set({ colour: 1 })": "colour", "load('{')": "JSON", "train(-1)": "epochs", "load('#networkShape=1000,1000')": "networkShape",
	} {
		want(t, call, eval[bool](p, "return glassnet.%s.then(() => false, (error) => error.message.includes(%q))", call, message), true)
	}
	p.run("await glassnet.set({ optimizer: 'adam', rate: 0.01, layers: [5] }); await glassnet.train(9)")
	scene, link := eval[string](p, "return JSON.stringify(await glassnet.scene())"), eval[string](p, "return glassnet.link()")
	want(t, "the scene behind the link", eval[string](p.open(link), "return JSON.stringify(await glassnet.scene())"), scene)

	entries := eval[int](p, "return history.length")
	p.press("tile-moons", "add-layer", "step")
	want(t, "entries in the history", eval[int](p, "return history.length"), entries)
	p.run("location.hash = 'dataset=spiral&networkShape=3,3'")
	p.until("(await glassnet.scene()).settings.data === 'spiral'")
	p.run("location.hash = new URL(%q).hash.slice(0, -40)", link)
	p.says("message", "cut")
}

func TestControlsWorkByKeyboardAndTyping(t *testing.T) {
	p := newTab(t, 1280, 800, false).open(serveSite(t).address + "#data=points&autoplay=false")
	p.press("rate-text")
	p.do(chromedp.KeyEvent("0.25\r"))
	p.until("(await glassnet.scene()).settings.rate === 0.25")
	p.press("activation", "activation-relu")
	p.until("(await glassnet.scene()).settings.activation === 'relu'")
	p.run("%s.focus()", control("plane"))
	p.do(chromedp.KeyEvent("2\r"))
	want(t, "the point", eval[string](p, "return String((await glassnet.scene()).points)"), "0,0,1")
}

func TestAFileIsSavedAndDroppedBackIn(t *testing.T) {
	p := newTab(t, 1280, 800, false).open(serveSite(t).address + "#data=circle&autoplay=false")
	p.run(`await glassnet.train(3); const make = URL.createObjectURL;
		URL.createObjectURL = (blob) => make(window.saved = blob); HTMLAnchorElement.prototype.click = () => {}`)
	p.press("save", "tile-xor")
	file := filepath.Join(t.TempDir(), "saved.glassnet.json")
	writeFile(t, file, eval[string](p, "return saved.text()"))
	p.drop("a.json", "saved")
	p.until("(await glassnet.status()).weights_sha256 === %q", trainNatively(t, file, "--epochs", "0").Weights)
}

func TestWorkSurvivesAReloadAndALostContext(t *testing.T) {
	p := newTab(t, 1280, 800, false).open(serveSite(t).address + "#data=points")
	for points, mishap := range []string{
		"location.reload()", `document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`,
	} {
		p.press("plane")
		p.run("window.earlier = true; setTimeout(() => %s)", mishap)
		p.until("!window.earlier && (await glassnet.scene()).points.length === %d", points+1)
	}
}

func TestBlockedStorageCostsOnlyTheAutosave(t *testing.T) {
	p := newTab(t, 1280, 800, false)
	p.beforeEachPage(`for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new Error("denied"); } })`)
	p.open(serveSite(t).address).says("message", "not being autosaved")
	p.until("(await glassnet.status()).epoch > 3")
}

func TestMissingWebGLIsExplained(t *testing.T) {
	p := newTab(t, 800, 600, false, chromedp.Flag("disable-webgl2", true))
	p.do(chromedp.Navigate(serveSite(t).address))
	p.says("message", "WebGL 2")
}
