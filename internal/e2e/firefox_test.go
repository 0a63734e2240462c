//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

// heavyForFirefox has steps so long that it waits for a worker.
const heavyForFirefox = "#samples=2500&layers=64,64,64,64,64&batch=1500&autoplay=false"

// reporter tells the test where the controls are on the screen, and how the run is going. First it trains in a worker.
const reporter = `<script>` + countPackets + `</script><script type="module">
	function place(id) {
		const r = document.querySelector('[data-id="' + id + '"]').getBoundingClientRect();
		return [id, { X: r.x + mozInnerScreenX, Y: r.y + mozInnerScreenY, Width: r.width, Height: r.height }];
	}
	await glassnet.ready;
	const heavy = await glassnet.load("` + heavyForFirefox + `").then(() => glassnet.train(2));
	await glassnet.load("#data=points");
	setInterval(async () => {
		const report = await glassnet.status();
		report.Heavy = heavy;
		report.Packets = packets;
		report.Points = (await glassnet.scene()).points.length;
		report.Boxes = Object.fromEntries(["plane", "class-0", "class-1"].map(place));
		fetch(%q, { method: "POST", mode: "no-cors", body: JSON.stringify(report) });
	}, 500);
</script></body>`

// firefoxPreferences keep it from welcoming anyone or reaching any host by name, and let it draw a few frames
// a second without a GPU.
const firefoxPreferences = `user_pref("network.dns.disabled", true);
user_pref("webgl.force-enabled", true);
user_pref("layout.frame_rate", 5);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("security.sandbox.warn_unprivileged_namespaces", false);`

func TestFirefoxTrainsInAWorkerAndLearnsXORFromClicks(t *testing.T) {
	type report struct {
		status
		Heavy   status
		Packets int
		Points  int
		Boxes   map[string]box
	}
	var latest atomic.Pointer[report]
	listener := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var got report
		if json.NewDecoder(r.Body).Decode(&got) == nil {
			latest.Store(&got)
		}
	}))
	t.Cleanup(listener.Close)
	site := serveSite(t)
	index := readFile(t, built, "web", "index.html")
	site.replaced.Store("watched.html", strings.Replace(index, "</body>", fmt.Sprintf(reporter, listener.URL), 1))

	s := newScreen(t)
	writeFile(t, filepath.Join(s.folder, "user.js"), firefoxPreferences)
	firefox := exec.Command("firefox-esr", "--no-remote", "--profile", s.folder, "--width", "900", "--height", "780",
		site.address+"watched.html#data=points")
	firefox.Env = append(os.Environ(), s.environment...)
	start(t, firefox)
	eventually(t, "the page", func() bool { return latest.Load() != nil })
	want(t, "a worker has sent results", latest.Load().Packets > 1, true)
	want(t, "its weights", latest.Load().Heavy.Weights, trainNatively(t, heavyForFirefox, "--epochs", "2").Weights)

	find := func(id string) box { return latest.Load().Boxes[id] }
	clickXOR(find, s.click)
	eventually(t, "all the points to be learnt", func() bool {
		return latest.Load().Points == xorPoints && latest.Load().TrainAccuracy == 1
	})
	eventually(t, "the regions' colours", func() bool { return showsXOR(s.picture(), find("plane")) })
	want(t, "the kernel", latest.Load().Kernel, "simd128")
}
