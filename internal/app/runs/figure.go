package runs

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/export"
	"glassnet/internal/figure"
	"glassnet/internal/figure/curves"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const (
	// smallestTile is the side of a figure's pictures below which the figure grows taller instead.
	smallestTile = 20
	// endless is a height that no table reaches.
	endless = 1e6
)

// title says what the picture is of, which is other runs than the playground's.
func title(env *panel.Env) string {
	if s := env.Work.Experiments().Sweep(); s != nil {
		return description(s, env.Words)
	}
	return env.Words.Get("runs.pins")
}

// Illustration implements [panel.Illustrator].
func (v *view) Illustration() panel.Drawing {
	v.refresh()
	if v.isEmpty() {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		v.drawSentence(pen, &area)
		plot := cutPlot(&area)
		plot.H = min(plot.H, mostPlot)
		v.drawPlot(pen, plot)
		v.drawTables(pen, area, v.sideThatFits(pen, area))
		return false
	}
}

// IllustrationHeight implements [panel.Lister].
func (v *view) IllustrationHeight(width float32) float32 {
	v.refresh()
	pen := muted(v.env.Pen())
	area := paint.Rect{W: width, H: endless}
	v.drawSentence(pen, &area)
	cutPlot(&area)
	return v.drawTables(pen, area, smallestTile)
}

// muted returns a pen that only measures.
func muted(pen figure.Pen) figure.Pen {
	pen.List = &paint.List{Mute: true}
	return pen
}

func cutPlot(area *paint.Rect) paint.Rect {
	return area.CutRight(paint.Round(area.W*plotShare), plotGap)
}

func (v *view) drawSentence(pen figure.Pen, area *paint.Rect) {
	if v.sheet == nil {
		return
	}
	_, height := pen.Type.Block(v.sheet.sentence, ui.Body, area.W-2*space.Gap)
	box := area.CutTop(height+2*space.Large, space.Large)
	pen.List.Box(box, ui.Radius, pen.Theme.Wash)
	pen.Type.Paragraph(pen.List, v.sheet.sentence, box.Inset(space.Gap, space.Large), ui.Body, paint.Left, pen.Theme.Text)
}

func (v *view) drawPlot(pen figure.Pen, r paint.Rect) {
	language := pen.Scratch.Language
	p := v.wanted(pen.Theme)
	heading := language.Get("runs.plot." + p.measure.Key())
	if v.hasGrid() {
		row := language.Format("sweep.named", v.sheet.factors[0], v.sheet.labels[0][p.row])
		heading = language.Format("runs.list", heading, row)
	}
	pen.Type.Line(pen.List, heading, r.CutTop(headerHeight, 0), ui.Heading, paint.Left, pen.Theme.Text)
	pen.Type.Line(pen.List, language.Get(v.plotNote()), r.CutBottom(space.TextLine, 0), ui.Small, paint.Left, pen.Theme.Muted)
	plot := &curves.Plot{}
	v.fill(plot, p)
	plot.Draw(pen, r)
}

// sideThatFits returns that of the largest pictures which leave room for every row.
func (v *view) sideThatFits(pen figure.Pen, area paint.Rect) float32 {
	const step = 4
	side := float32(largestTile)
	for side > smallestTile && v.drawTables(muted(pen), area, side) > area.Bottom() {
		side -= step
	}
	return side
}

// drawTables draws every row from the top of area down, with pictures of a side, and returns where the last one ends.
func (v *view) drawTables(pen figure.Pen, area paint.Rect, side float32) (bottom float32) {
	area.H = endless
	if v.sheet != nil {
		t := table{Pen: pen, sheet: v.sheet, leastTile: side, mostTile: side}
		t.draw(&area)
	}
	if len(v.pins.rows) > 0 {
		v.pins.draw(pen, &area, side, 0, nil)
	}
	if v.pins.caveat != "" {
		area.CutTop(space.Medium, 0)
		_, height := pen.Type.Block(v.pins.caveat, ui.Small, area.W)
		pen.Type.Paragraph(pen.List, v.pins.caveat, area.CutTop(height, 0), ui.Small, paint.Left, pen.Theme.Text)
	}
	return area.Y
}

func (v *view) saveFigure() {
	env := v.env
	style := export.Style{Typesetter: env.UI.Type, Language: env.Words, Dark: env.UI.Theme.Dark}
	content := export.Content{Title: title(env), Draw: v.Illustration(), Alone: true, Shape: export.ShapeFor(v.IllustrationHeight)}
	file, err := export.Picture(env.Lab, style, content)
	if err != nil {
		env.Desk.Message.Refuse(err)
		return
	}
	env.Host.SaveFile(env.Desk.FileName("-runs.png"), file)
}
