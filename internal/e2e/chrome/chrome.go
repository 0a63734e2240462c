//go:build !js

// Package chrome starts headless Chromium for tests and benchmarks.
package chrome

import (
	"context"
	"errors"
	"os"
	"os/exec"

	"github.com/chromedp/chromedp"
)

func find() (string, error) {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no Chromium found: install it, or give its path in CHROMIUM")
}

// Start starts a browser with an empty profile, and returns its first tab. WebGL works without a GPU.
func Start(parent context.Context, extra ...chromedp.ExecAllocatorOption) (tab context.Context, stop func(), err error) {
	path, err := find()
	if err != nil {
		return nil, nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		// Chromium refuses to run as root with its sandbox.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(parent, append(options, extra...)...)
	tab, stopTab := chromedp.NewContext(allocator)
	stop = func() {
		stopTab()
		stopAllocator()
	}
	if err := chromedp.Do(tab); err != nil {
		stop()
		return nil, nil, err
	}
	return tab, stop, nil
}

// Eval runs the body of an async function in a tab, and returns what that returns.
func Eval[T any](tab context.Context, body string) (T, error) {
	return chromedp.Run(tab, chromedp.Evaluate[T]("(async () => {"+body+"})().then((result) => result ?? null)", chromedp.EvalAwaitPromise))
}
