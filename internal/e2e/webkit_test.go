//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"testing"
)

// webKit is a window of WebKitGTK, which stands in for Safari. It is worked through WebDriver.
type webKit struct {
	t *testing.T
	// session is the address that commands go to.
	session string
}

func newWebKit(t *testing.T, s *screen) *webKit {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	free := listener.Addr().(*net.TCPAddr)
	check(t, listener.Close())
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", free.Port))
	driver.Env = append(os.Environ(), s.environment...)
	start(t, driver)

	w := &webKit{t: t, session: "http://" + free.String()}
	var created struct{ SessionID string }
	timeouts := map[string]any{"script": patience.Milliseconds()}
	capabilities := map[string]any{"capabilities": map[string]any{"alwaysMatch": map[string]any{"timeouts": timeouts}}}
	eventually(t, "WebKit", func() bool { return w.try("/session", capabilities, &created) == nil })
	w.session += "/session/" + created.SessionID
	return w
}

func (w *webKit) try(command string, parameters, result any) error {
	body, err := json.Marshal(parameters)
	check(w.t, err)
	response, err := http.Post(w.session+command, "application/json", bytes.NewReader(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", command, answer.Value)
	}
	return json.Unmarshal(answer.Value, result)
}

func (w *webKit) send(command string, parameters map[string]any) {
	w.t.Helper()
	check(w.t, w.try(command, parameters, new(any)))
}

// open loads a page, and waits for a script's variable. The driver returns before modules have run.
func (w *webKit) open(address, variable string) {
	w.send("/url", map[string]any{"url": address})
	w.await(variable)
}

func (w *webKit) await(expression string) {
	eventually(w.t, expression, func() bool { return inWebKit[bool](w, "return Boolean(%s)", expression) })
}

// tap presses a place in the page.
func (w *webKit) tap(x, y float64) {
	steps := []map[string]any{
		{"type": "pointerMove", "x": int(x), "y": int(y)},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}
	w.send("/actions", map[string]any{"actions": []any{map[string]any{"type": "pointer", "id": "pointer", "actions": steps}}})
}

// inWebKit runs the body of an async function, and returns its result.
func inWebKit[T any](w *webKit, format string, args ...any) (result T) {
	w.t.Helper()
	script := "return (async () => {" + fmt.Sprintf(format, args...) + "})()"
	check(w.t, w.try("/execute/sync", map[string]any{"script": script, "args": []any{}}, &result))
	return result
}

func (w *webKit) box(element string) box {
	return inWebKit[box](w, "const r = %s.getBoundingClientRect(); return { X: r.x, Y: r.y, Width: r.width, Height: r.height }", element)
}

// tellOfWorkers makes a page tell the top window how many packets its workers have sent.
const tellOfWorkers = `<script>` + countPackets + `
	setInterval(() => top.postMessage({ packets }, "*"), 100)</script>`

func TestWebKitTakesTapsKeepsWorkAndRunsAnEmbedAWorkerAndOneFile(t *testing.T) {
	site := serveSite(t)
	site.replaced.Store("", "<!doctype html><script>"+fewFrames+"</script>"+readFile(t, built, "web", "index.html"))
	site.replaced.Store("embed.html", "<!doctype html><script>"+fewFrames+"</script>"+tellOfWorkers+readFile(t, built, "web", "embed.html"))
	w := newWebKit(t, newScreen(t))
	native := func(link string, epochs int) status {
		wanted := trainNatively(t, link, "--epochs", fmt.Sprint(epochs))
		wanted.Kernel = "simd128"
		return wanted
	}

	w.open(site.address+"#data=points&autoplay=false", "window.glassnet")
	inWebKit[any](w, "await glassnet.ready")
	clickXOR(func(id string) box { return w.box(control(id)) }, w.tap)
	want(t, "the points", inWebKit[int](w, "return (await glassnet.scene()).points.length"), xorPoints)
	link := inWebKit[string](w, "return glassnet.link()")
	trained := inWebKit[status](w, "return glassnet.train(300)")
	want(t, "the status", trained, native(link, 300))

	w.await("(await glassnet.status()).saved")
	w.send("/refresh", map[string]any{})
	w.await("window.glassnet")
	want(t, "the status after a reload", inWebKit[status](w, "return glassnet.status()"), trained)

	const heavy = "#samples=2500&layers=64,64,64,64,64&batch=1500"
	post := fmt.Sprintf(`<script src="%sglassnet.js"></script><glass-net id="figure" link=%q></glass-net>
		<script>addEventListener("message", ({ data }) => { window.packets = data.packets; })</script>`, site.address, heavy)
	w.open(servePages(t, map[string]string{"/post.html": post})+"/post.html", "window.figure?.train")
	want(t, "an embed's status", inWebKit[status](w, "return figure.train(2)"), native(heavy, 2))
	w.await("window.packets > 1")

	const moons = "#data=moons&autoplay=false"
	w.open("file://"+oneFile(t, moons), "window.glassnet")
	want(t, "a one-file page's status", inWebKit[status](w, "return glassnet.train(20)"), native(moons, 20))
}
