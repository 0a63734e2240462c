//go:build !js

package e2e

import (
	"context"
	_ "embed"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"glassnet/internal/e2e/chrome"
)

//go:embed testdata/few-frames.js
var fewFrames string

// browser is a Chromium that starts when it is first needed.
type browser struct {
	lock     sync.Mutex // guards the rest
	firstTab context.Context
	stop     func()
}

var sharedBrowser browser

// thrift keeps Chromium from work that a page of a few seconds never gains from.
var thrift = []chromedp.ExecAllocatorOption{
	// Each window would load its own toolbar and address bar as pages.
	chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"+
		"PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
	// Each of these names is a site of its own on this machine, and is not trusted as localhost is.
	chromedp.Flag("host-resolver-rules", "MAP *.test 127.0.0.1"),
	// Optimizing the program takes longer than it saves.
	chromedp.Flag("js-flags", "--liftoff-only"),
}

// optimizing has Chromium compile as it does for users, for the tests that its optimizer leaves the bits alone.
var optimizing = chromedp.Flag("js-flags", "")

func (b *browser) open(t *testing.T, options ...chromedp.ExecAllocatorOption) context.Context {
	b.lock.Lock()
	defer b.lock.Unlock()
	if b.stop == nil {
		var err error
		b.firstTab, b.stop, err = chrome.Start(context.Background(), slices.Concat(thrift, options)...)
		check(t, err)
	}
	return b.firstTab
}

func (b *browser) close() {
	if b.stop != nil {
		b.stop()
	}
}

// newTab opens a tab in the shared browser, with storage and caches of its own.
func newTab(t *testing.T, width, height int64, touch bool) *tab {
	ctx, closeTab := chromedp.NewContext(sharedBrowser.open(t), chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	return prepareTab(ctx, t, width, height, touch)
}

// newTabInOwnBrowser is for a test that needs other flags, or a profile on disk. Such a test is not parallel.
// So it ends before the shared browser starts, and only one browser runs at a time.
func newTabInOwnBrowser(t *testing.T, width, height int64, options ...chromedp.ExecAllocatorOption) *tab {
	var own browser
	t.Cleanup(own.close)
	return prepareTab(own.open(t, options...), t, width, height, false)
}

// anotherTab opens a tab that shares this one's storage.
func (p *tab) anotherTab() *tab {
	ctx, closeTab := chromedp.NewContext(p.ctx)
	p.t.Cleanup(closeTab)
	return prepareTab(ctx, p.t, p.width, p.height, p.touch)
}

func prepareTab(ctx context.Context, t *testing.T, width, height int64, touch bool) *tab {
	p := &tab{t: t, ctx: ctx, touch: touch}
	p.resize(width, height)
	check(t, chromedp.Listen(ctx, func(event any) {
		thrown, isThrown := event.(*runtime.EventExceptionThrown)
		if isThrown && t.Context().Err() == nil {
			t.Errorf("uncaught in the page: %s", thrown.ExceptionDetails.Exception.Description)
		}
	}))
	p.beforeEachPage(fewFrames)
	return p
}
