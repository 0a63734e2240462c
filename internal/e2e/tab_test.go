//go:build !js

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"glassnet/internal/e2e/chrome"
)

// tab is a page in a browser. An uncaught error in it fails the test.
type tab struct {
	t             *testing.T
	ctx           context.Context
	width, height int64
	touch         bool
}

type box struct{ X, Y, Width, Height float64 }

// at returns the place at these shares of the box's width and height.
func (b box) at(x, y float64) (float64, float64) { return b.X + x*b.Width, b.Y + y*b.Height }

func (b box) centre() (float64, float64) { return b.at(0.5, 0.5) }

func (p *tab) resize(width, height int64) {
	p.width, p.height = width, height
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

// eval runs the body of an async function in the page, and returns its result.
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
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	eventually(p.t, condition, func() bool {
		done, _ := chrome.Eval[bool](ctx, "return Boolean("+condition+")") // A page that is loading has no answer.
		return done
	})
}

func (p *tab) beforeEachPage(script string) {
	params := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, params)
	check(p.t, err)
}

func (p *tab) prefer(feature, value string) {
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	check(p.t, err)
}

// open loads the playground anew, and waits for its first frame.
func (p *tab) open(address string) *tab {
	p.t.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	p.ready()
	return p
}

func (p *tab) ready() {
	p.t.Helper()
	p.until("await glassnet.ready.then(() => true)")
}

// restart runs a script that makes the page load again, and waits for the new page.
func (p *tab) restart(script string) {
	p.t.Helper()
	p.run("window.earlier = true; setTimeout(async () => { %s })", script)
	p.until("!window.earlier && await glassnet.ready.then(() => true)")
}

func (p *tab) reload() {
	p.t.Helper()
	p.restart("location.reload()")
}

// control returns the expression for a mirrored control.
func control(id string) string { return fmt.Sprintf(`document.querySelector('[data-id="%s"]')`, id) }

func (p *tab) box(element string) box {
	p.t.Helper()
	p.until("%s.getBoundingClientRect().width", element)
	return eval[box](p, "const r = %s.getBoundingClientRect(); return { X: r.x, Y: r.y, Width: r.width, Height: r.height }", element)
}

func (p *tab) pressAt(x, y float64) {
	if p.touch {
		touchAt(p, x, y).send("touchEnd")
	} else {
		p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y), chromedp.MouseClickXY(x, y))
	}
}

func (p *tab) press(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.pressAt(p.box(control(id)).centre())
	}
}

// stroke drags a finger or the mouse through places, given as x and y in turn.
func (p *tab) stroke(places ...float64) {
	x, y := places[0], places[1]
	p.pointerDown(x, y)
	for i := 2; i < len(places); i += 2 {
		x, y = places[i], places[i+1]
		p.pointerMove(x, y)
	}
	p.pointerUp(x, y)
}

func (p *tab) pointerDown(x, y float64) {
	if p.touch {
		p.sendTouch("touchStart", &input.TouchPoint{X: x, Y: y})
	} else {
		p.sendMouse(input.DispatchMouseEventTypeMousePressed, x, y)
	}
}

func (p *tab) pointerMove(x, y float64) {
	if p.touch {
		p.sendTouch("touchMove", &input.TouchPoint{X: x, Y: y})
	} else {
		p.sendMouse(input.DispatchMouseEventTypeMouseMoved, x, y)
	}
}

func (p *tab) pointerUp(x, y float64) {
	if p.touch {
		p.sendTouch("touchEnd")
	} else {
		p.sendMouse(input.DispatchMouseEventTypeMouseReleased, x, y)
	}
}

func (p *tab) sendMouse(kind input.DispatchMouseEventType, x, y float64) {
	p.do(chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

func (p *tab) sendTouch(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
	// The protocol wants a list even where no finger is down.
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...)}
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event)
	check(p.t, err)
}

// drop drops a file on the page. Its content is a JavaScript expression.
func (p *tab) drop(name, content string) {
	p.t.Helper()
	p.run(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], %q));
		dispatchEvent(new DragEvent("drop", { dataTransfer }))`, content, name)
}

// catchDownloads makes each download end up in window.saved, as a Blob.
func (p *tab) catchDownloads() {
	p.run(`const createObjectURL = URL.createObjectURL;
		URL.createObjectURL = (blob) => {
			window.saved = blob;
			return createObjectURL(blob);
		};
		HTMLAnchorElement.prototype.click = () => {}`)
}

// says waits until a control's text contains this.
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
