// Package plate lays out square pictures with their captions, alone or as an equation such as "drawing + change = input".
package plate

import (
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// VerdictText is such as "7 · 99.9%".
func VerdictText(scratch *paint.Scratch, classes []string, verdict digits.Verdict) string {
	return scratch.Join(classes[verdict.Class], " · ", scratch.Percent(float64(paint.Clamp(verdict.Confidence, 0, 1)), 1))
}

// Plate is a square picture, with a title above it and a line below.
type Plate struct{ Title, Square, Below paint.Rect }

// TextHeight is the room that a plate needs beside its square.
const TextHeight = space.SmallLine + space.Tiny + space.Small + space.SectionLine

// New fills a room from its top, with a square in the middle that is as large as fits.
func New(r paint.Rect) Plate {
	side := max(paint.Round(min(r.W, r.H-TextHeight)), 1)
	var p Plate
	p.Title = r.CutTop(space.SmallLine, space.Tiny)
	p.Square = widget.Centered(r.CutTop(side, space.Small), side, side)
	p.Below = r.CutTop(space.SectionLine, 0)
	return p
}

// Equation is three plates in a row, with a sign between each two.
type Equation [3]Plate

// signWidth returns the room for each sign of an equation.
func signWidth(width float32) float32 {
	const share, least, most = 0.06, 14, 56
	return paint.Clamp(width*share, least, most)
}

// EquationSide returns the side that the squares can have in a room of this width.
func EquationSide(width float32) float32 { return (width - 2*signWidth(width)) / 3 }

// NewEquation fills a room from its top.
func NewEquation(r paint.Rect) (e Equation) {
	gap := signWidth(r.W)
	side := min(EquationSide(r.W), r.H-TextHeight)
	r = widget.Centered(r, 3*side+2*gap, r.H)
	for i := range e {
		e[i] = New(r.Column(i, len(e), gap))
		e[i].Title = e[i].Title.Inset(-gap/2, 0)
		e[i].Below = e[i].Below.Inset(-gap/2, 0)
	}
	return e
}

// DrawSigns writes one after the first plate, and "=" after the second.
func (e *Equation) DrawSigns(pen figure.Pen, first string) {
	for i, sign := range [...]string{first, "="} {
		between := e[i].Square
		between.X = between.Right()
		between.W = e[i+1].Square.X - between.X
		font := paint.Font{Size: uint8(paint.Clamp(between.W*0.9, 12, 26))}
		pen.Type.Line(pen.List, sign, between, font, paint.Center, pen.Theme.Muted)
	}
}

// DrawTitle writes above the square.
func (p *Plate) DrawTitle(pen figure.Pen, title string) {
	pen.Type.Line(pen.List, title, p.Title, ui.Small, paint.Center, pen.Theme.Muted)
}

// DrawRemark writes below the square.
func (p *Plate) DrawRemark(pen figure.Pen, remark string) {
	pen.Type.Line(pen.List, remark, p.Below, ui.Small, paint.Center, pen.Theme.Muted)
}

// DrawVerdict writes below the square, in red for one that is not the expected class.
func (p *Plate) DrawVerdict(pen figure.Pen, classes []string, verdict digits.Verdict, expected int) {
	ink := pen.Theme.Text
	if verdict.Class != expected {
		ink = pen.Theme.Danger
	}
	text := VerdictText(pen.Scratch, classes, verdict)
	pen.Type.Line(pen.List, text, p.Below, FittingFont(pen.Type, text, ui.Figure, p.Below.W-space.Gap), paint.Center, ink)
}

// FittingFont shrinks a font until a text fits a width, or would be too small to read.
func FittingFont(typesetter *paint.Typesetter, text string, font paint.Font, width float32) paint.Font {
	const smallest = 11
	for font.Size > smallest && typesetter.Width(text, font) > width {
		font.Size--
	}
	return font
}
