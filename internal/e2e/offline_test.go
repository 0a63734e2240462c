//go:build !js

package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const installed = "(await navigator.serviceWorker.getRegistration())?.active?.state === 'activated'"

func TestAfterOneVisitTheSiteWorksOffline(t *testing.T) {
	s := serveInstallableSite(t)
	p := newTabInOwnBrowser(t, 500, 700).open(s.address + "#data=digits&autoplay=false")
	p.run("await glassnet.train(0)")
	p.until(installed + ` && (await (await caches.open("glassnet-files")).keys()).length === 6`)
	problems, err := chromedp.Call(p.ctx, page.GetInstallabilityErrors, cdp.Empty{})
	check(t, err)
	for _, problem := range problems.InstallabilityErrors {
		t.Errorf("it cannot be installed: %s", problem.ErrorID)
	}

	s.server.Close()
	_, err = chromedp.Call(p.ctx, network.ClearBrowserCache, cdp.Empty{})
	check(t, err)
	p.open(s.address + "index.html?from=home#data=digits&layers=10")
	want(t, "the kernel", eval[status](p, "return glassnet.train(1)").Kernel, "simd128")
	p.open(s.address+"#lesson=7&lang=zh").says("lesson-title", "误差")
	p.do(chromedp.Navigate(s.address + "course/en/8.html"))
	p.until(`document.querySelector("math mfrac")`)
}

// nextBuild serves the site as a later build would have it, with a mark in two of its files.
func (s *site) nextBuild(t *testing.T) {
	const emptyModule = "\x00asm\x01\x00\x00\x00"
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS(filepath.Join(root, "web"))))
	for _, name := range []string{"glassnet.wasm", "wasm_exec.js"} {
		writeFile(t, filepath.Join(folder, name), readFile(t, built, "web", name))
	}
	writeFile(t, filepath.Join(folder, "crew.wasm"), emptyModule)
	for _, name := range []string{"page", "mirror"} {
		const mark = "globalThis.newer = (globalThis.newer ?? 0) + 1;"
		writeFile(t, filepath.Join(folder, name+".js"), readFile(t, folder, name+".js")+mark)
	}
	run(t, nil, "go", "run", "./internal/site/finish", folder)
	check(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if !entry.IsDir() {
			s.replaced.Store(strings.TrimSuffix(name, "index.html"), readFile(t, folder, name))
		}
		return err
	}))
}

func TestAnUpdateArrivesWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	s := serveInstallableSite(t)
	p := newTab(t, 400, 500, false).open(s.address + "#autoplay=false")
	p.until(installed)
	newerFiles := func() int {
		p.reload()
		return eval[int](p, "return window.newer ?? 0")
	}
	const update = `const worker = await navigator.serviceWorker.getRegistration();
		await worker.update();
		while (worker.installing) await new Promise((resolve) => setTimeout(resolve, 50))`

	s.nextBuild(t)
	uploaded, _ := s.replaced.LoadAndDelete("mirror.js")
	p.run(update)
	want(t, "newer files while the upload is half done", newerFiles(), 0)
	s.replaced.Store("mirror.js", uploaded)
	eventually(t, "the newer build", func() bool {
		p.run(update)
		files := newerFiles()
		want(t, "a mix of builds", files == 1, false)
		return files == 2
	})
}

func TestTheFirstReleasesWorkerAddressStillUpdates(t *testing.T) {
	t.Parallel()
	s := serveInstallableSite(t)
	p := newTab(t, 400, 500, false)
	p.do(chromedp.Navigate(s.address + "LICENSE.txt"))
	p.run(`await navigator.serviceWorker.register("worker.js")`)
	p.until(installed)
	s.server.Close()
	p.open(s.address + "#autoplay=false")
	want(t, "epochs trained offline", eval[status](p, "return glassnet.train(3)").Epoch, 3)
}
