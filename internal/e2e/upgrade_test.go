//go:build !js

package e2e

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const firstRelease = "internal/released/testdata/e89e0b8"

// serveFirstRelease serves that release's own service worker, with a small page in place of its program, whose build
// would take minutes and the whole of git's history. GLASSNET_RELEASED names a folder with the real site instead.
func (s *site) serveFirstRelease(t *testing.T) {
	if folder := os.Getenv("GLASSNET_RELEASED"); folder != "" {
		check(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				s.replaced.Store(strings.TrimSuffix(name, "index.html"), readFile(t, folder, name))
			}
			return err
		}))
		return
	}
	const page = `<!doctype html><script>window.glassnet = { ready: navigator.serviceWorker.register("worker.js") }</script>`
	hash := sha256.Sum256([]byte(page))
	contents := fmt.Sprintf(`{"build": "first", "files": {"./": "sha256-%s"}}`, base64.StdEncoding.EncodeToString(hash[:]))
	s.replaced.Store("", page)
	s.replaced.Store("worker.js", strings.Replace(readFile(t, root, firstRelease, "worker.js"), `"SITE_CONTENTS"`, strconv.Quote(contents), 1))
}

func TestTheFirstReleasesInstalledSiteUpgradesWithItsAutosaves(t *testing.T) {
	t.Parallel()
	s := serveInstallableSite(t)
	s.serveFirstRelease(t)
	p := newTab(t, 500, 600, false)
	p.do(chromedp.Navigate(s.address + "LICENSE.txt"))
	points := eval[string](p, `const stored = %s;
		Object.assign(localStorage, stored);
		return JSON.stringify(JSON.parse(Object.values(stored)[0]).points)`, readFile(t, root, firstRelease, "local-storage.json"))
	p.open(s.address).until(installed)
	isNew := func() bool { return eval[bool](p, `return "handIn" in glassnet`) }

	s.replaced.Clear()
	p.reload()
	want(t, "the first visit after the update has the new page", isNew(), false)
	p.run("await (await navigator.serviceWorker.getRegistration()).update()")
	p.until("(await navigator.serviceWorker.getRegistration()).waiting")

	// The new build has come in the background, and needs the network no more.
	s.server.Close()
	p.reload()
	want(t, "the next has it", isNew(), true)
	for _, visit := range []string{"first", "second"} {
		want(t, "the points at its "+visit+" start", eval[string](p, "return JSON.stringify((await glassnet.scene()).points)"), points)
		p.run("await glassnet.train(2)")
		p.saved()
		p.open(s.address)
	}
	want(t, "builds in the cache", eval[int](p, `return (await caches.keys()).filter((name) => name.startsWith("glassnet ")).length`), 1)
}
