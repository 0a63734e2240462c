package present

import (
	"strings"

	"rsc.io/qr"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// quietZone is the white margin that a reader needs round a code, in its squares.
const quietZone = 4

// codeDialog shows a QR code of the work as it was when the dialog was opened.
type codeDialog struct {
	env *panel.Env
	// code is nil where even the address is too long for one.
	code *qr.Code
	link string
	// holds is the key of the sentence that says what the code leads to.
	holds string

	// A code has thousands of squares, so it is drawn anew only for another link or another place.
	picture paint.Layer
	drawnIn paint.Rect
}

func newCodeDialog(env *panel.Env) *codeDialog {
	d := &codeDialog{env: env}
	d.encode()
	return d
}

func (d *codeDialog) encode() {
	var err error
	d.code = nil
	d.drawnIn = paint.Rect{}
	d.link, d.holds, err = shortLink(d.env.Work, d.env.Desk.Share.Address)
	if err == nil {
		// A screen has no stains to make up for, and the least correction gives the largest squares.
		d.code, err = qr.Encode(d.link, qr.L)
	}
	if err != nil {
		d.holds = "present.code.none"
	}
}

// Layout implements [panel.Dialog]. A click of the clicker closes it.
func (d *codeDialog) Layout() bool {
	const (
		textWidth = 250
		// These are what the dialog itself takes, beside its title's row.
		frameWidth  = 48
		frameHeight = 48
	)
	env := d.env
	c := env.UI
	if !c.Presenting || c.Click != 0 {
		c.Click = 0 // It must not also step what was behind the code.
		return false
	}
	side := c.Screen.H - c.RowHeight() - frameHeight
	beside := c.Screen.W > c.Screen.H
	width := min(side, c.Screen.W)
	if beside {
		side = min(side, c.Screen.W-textWidth-space.Padding-frameWidth)
		width = side + textWidth + frameWidth
	}
	dialog, stays := c.BeginDialog("present-code-dialog", env.Words.Get("present.code.title"), width)
	area := &dialog.Content
	if beside {
		text := *area
		column := text.CutLeft(side, space.Padding)
		d.showCode(column.CutTop(side, 0))
		d.explain(&text)
		area.CutTop(max(side, text.Y-area.Y), 0)
	} else {
		d.showCode(area.CutTop(area.W, space.Large))
		d.explain(area)
	}
	c.EndDialog(dialog)
	return stays
}

// explain cuts off the top of area what the code leads to, and the site's address.
func (d *codeDialog) explain(area *paint.Rect) {
	env := d.env
	c := env.UI
	choices := &env.Desk.Share
	c.Paragraph("present-code-holds", env.Words.Get(d.holds), area, space.Padding, paint.Font{Size: 15}, c.Theme.Text)
	address := ui.Field{ID: "present-address", Label: env.Words.Get("share-address"), Value: choices.Address}
	warning := choices.CheckAddress()
	if warning == nil { // The tooltip would cover the warning.
		address.Help = env.Words.Get("share-address.help")
	}
	c.Caption(address.Label, area.CutTop(space.TextLine, space.Tiny), ui.Body, paint.Left, c.Theme.Muted)
	if text, typed := c.Field(address, area.CutTop(c.RowHeight(), space.Medium)); typed {
		choices.Address = strings.TrimSpace(text)
		d.encode()
	}
	if warning != nil {
		text := env.Words.Explain(warning)
		_, height := c.Type.Block(text, ui.Small, area.W)
		widget.Spoken(env, "present-address-warning", text, area.CutTop(height, space.Medium), ui.Small, c.Theme.Danger)
	}
	row := area.CutTop(c.RowHeight(), 0)
	copyLink := env.Button("present-copy")
	copyLink.Disabled = d.code == nil
	if c.ButtonLeft(copyLink, &row, 0) {
		env.Host.Copy(d.link)
	}
}

// showCode draws the code in a square, black on white in either theme, with its own squares on whole pixels.
func (d *codeDialog) showCode(square paint.Rect) {
	env := d.env
	c := env.UI
	if d.code == nil {
		return
	}
	c.Add(ui.Node{ID: "present-code-picture", Role: ui.RoleImage, Label: env.Words.Get("present.code.picture"), Bounds: square})
	scale := env.Display.Scale
	squares := float32(d.code.Size + 2*quietZone)
	pixelsEach := max(float32(int(square.W*scale/squares)), 1)
	r := widget.Centered(square, squares*pixelsEach/scale, squares*pixelsEach/scale)
	r.X = paint.Round(r.X*scale) / scale
	r.Y = paint.Round(r.Y*scale) / scale
	if r != d.drawnIn {
		d.drawnIn = r
		drawCode(d.picture.Restart(r), d.code, r)
	}
	c.List.Layer(&d.picture, r)
}

// drawCode fills a square with a code and its margin. Black squares that follow one another in a row are one box.
func drawCode(list *paint.List, code *qr.Code, r paint.Rect) {
	const white, black = 0xffffff, 0x000000
	list.Box(r, 0, paint.RGB(white))
	each := r.W / float32(code.Size+2*quietZone)
	corner := r.Inset(quietZone*each, quietZone*each)
	for row := range code.Size {
		for column := 0; column < code.Size; column++ {
			first := column
			for code.Black(column, row) {
				column++
			}
			if column > first {
				run := paint.Rect{X: corner.X + float32(first)*each, Y: corner.Y + float32(row)*each, W: float32(column-first) * each, H: each}
				list.Box(run, 0, paint.RGB(black))
			}
		}
	}
}
