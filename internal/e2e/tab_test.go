//go:build !js

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"glassnet/internal/e2e/chrome"
)

// tab is a page in a browser of its own. An uncaught error in it fails the test.
type tab struct {
	t     *testing.T
	ctx   context.Context
	touch bool
}

type box struct{ X, Y, Width, Height float64 }

func (b box) at(x, y float64) (float64, float64) { return b.X + x*b.Width, b.Y + y*b.Height }

func newTab(t *testing.T, width, height int64, touch bool, options ...chromedp.ExecAllocatorOption) *tab {
	ctx, stop, err := chrome.Start(t.Context(), options...)
	check(t, err)
	t.Cleanup(stop)
	p := &tab{t, ctx, touch}
	check(t, chromedp.Listen(ctx, func(event any) {
		if thrown, is := event.(*runtime.EventExceptionThrown); is && t.Context().Err() == nil {
			t.Errorf("uncaught in the page: %s", thrown.ExceptionDetails.Exception.Description)
		}
	}))
	p.resize(width, height)
	return p
}

func (p *tab) resize(width, height int64) {
	if p.touch {
		p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateTouch, chromedp.EmulateMobile))
	} else {
		p.do(chromedp.EmulateViewport(width, height))
	}
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	check(p.t, chromedp.Do(p.ctx, actions...))
}

func eval[T any](p *tab, format string, args ...any) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, 3*patience)
	defer cancel()
	result, err := chrome.Eval[T](ctx, fmt.Sprintf(format, args...))
	check(p.t, err)
	return result
}

func (p *tab) run(format string, args ...any) {
	p.t.Helper()
	eval[any](p, format, args...)
}

// until waits for an expression to be true.
func (p *tab) until(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	eventually(p.t, condition, func() bool {
		done, _ := chrome.Eval[bool](p.ctx, "return Boolean("+condition+")") // A page that is loading has no answer.
		return done
	})
}

func (p *tab) beforeEachPage(script string) {
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	check(p.t, err)
}

func (p *tab) prefer(feature, value string) {
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
	check(p.t, err)
}

// open goes to the playground, and waits for its first frame.
func (p *tab) open(address string) *tab {
	p.t.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	p.ready()
	return p
}

func (p *tab) ready() { p.until("await glassnet.ready.then(() => true)") }

func control(id string) string { return fmt.Sprintf(`document.querySelector('[data-id="%s"]')`, id) }

func (p *tab) box(element string) box {
	p.t.Helper()
	p.until("%s.getBoundingClientRect().width", element)
	return eval[box](p, "const { x: X, y: Y, width: Width, height: Height } = %s.getBoundingClientRect(); return { X, Y, Width, Height }", element)
}

func (p *tab) pressAt(x, y float64) {
	if p.touch {
		p.do(chromedp.TapXY(x, y))
	} else {
		p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y), chromedp.MouseClickXY(x, y))
	}
}

func (p *tab) press(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.pressAt(p.box(control(id)).at(0.5, 0.5))
	}
}

// stroke drags a finger or the mouse through places, given as x and y in turn.
func (p *tab) stroke(places ...float64) {
	for i := 0; i <= len(places); i += 2 {
		phase, at := min(i/2, 1)+i/len(places), places[min(i, len(places)-2):]
		if !p.touch {
			kinds := []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseMoved, input.DispatchMouseEventTypeMouseReleased}
			p.do(chromedp.MouseEvent(kinds[phase], at[0], at[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))
			continue
		}
		touch := input.DispatchTouchEventParams{Type: []input.DispatchTouchEventType{"touchStart", "touchMove", "touchEnd"}[phase], TouchPoints: []*input.TouchPoint{}}
		if phase < 2 {
			touch.TouchPoints = append(touch.TouchPoints, &input.TouchPoint{X: at[0], Y: at[1]})
		}
		_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, touch)
		check(p.t, err)
	}
}

func (p *tab) says(id, text string) {
	p.t.Helper()
	p.until("%s.textContent.includes(%q)", control(id), text)
}

func (p *tab) screenshot() image.Image {
	content, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	check(p.t, err)
	picture, err := png.Decode(bytes.NewReader(content))
	check(p.t, err)
	return picture
}

// xorClicks are shares of the plane's size for four clusters. Clusters 0 and 1 are of class A, and the others of B.
func xorClicks(cluster int) (places [][2]float64) {
	x, y := []float64{0.25, 0.75, 0.25, 0.75}[cluster], []float64{0.25, 0.75, 0.75, 0.25}[cluster]
	for _, d := range [][2]float64{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		places = append(places, [2]float64{x + 0.06*d[0], y + 0.06*d[1]})
	}
	return places
}

// clusterColours names the colour in the middle of each cluster, where no point covers it.
func clusterColours(picture image.Image, plane box) string {
	var names []string
	for cluster := range 4 {
		corner := xorClicks(cluster)[0]
		x, y := plane.at(corner[0]+0.06, corner[1]+0.06)
		switch r, _, b, _ := picture.At(int(x), int(y)).RGBA(); {
		case b > r+30<<8:
			names = append(names, "blue")
		case r > b+30<<8:
			names = append(names, "orange")
		}
	}
	return strings.Join(names, " ")
}

const xorColours = "blue blue orange orange"
