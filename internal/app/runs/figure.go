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
		if v.sheet != nil {
			_, height := pen.Type.Block(v.sheet.sentence, ui.Body, area.W-2*space.Gap)
			box := area.CutTop(height+2*space.Large, space.Large)
			pen.List.Box(box, ui.Radius, pen.Theme.Wash)
			pen.Type.Paragraph(pen.List, v.sheet.sentence, box.Inset(space.Gap, space.Large), ui.Body, paint.Left, pen.Theme.Text)
		}
		v.drawPlot(pen, area.CutRight(paint.Round(area.W*plotShare), plotGap))
		v.drawTablesToFit(pen, area)
		return false
	}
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

// drawTablesToFit makes the pictures as large as leaves room for every row. Where none does, it says so.
func (v *view) drawTablesToFit(pen figure.Pen, area paint.Rect) {
	const leastSide, step = 12, 4
	draw := func(pen figure.Pen, side float32) (fits bool) {
		const endless = 1e6
		rest := area
		rest.H = endless
		if v.sheet != nil {
			t := table{Pen: pen, sheet: v.sheet, leastTile: side, mostTile: side}
			t.draw(&rest)
		}
		if len(v.pins.rows) > 0 {
			v.pins.draw(pen, &rest, side, 0, nil)
		}
		return rest.Y <= area.Bottom()
	}
	trial := pen
	trial.List = &paint.List{Mute: true}
	side := float32(largestTile)
	for side > leastSide && !draw(trial, side) {
		side -= step
	}
	if !draw(trial, side) {
		note := pen.Scratch.Language.Get("runs.more-rows")
		pen.Type.Line(pen.List, note, area.CutBottom(space.TextLine, 0), ui.Small, paint.Left, pen.Theme.Muted)
	}
	clip := pen.List.Clip(area)
	draw(pen, side)
	pen.List.RestoreClip(clip)
}

func (v *view) saveFigure() {
	env := v.env
	style := export.Style{Typesetter: env.UI.Type, Language: env.Words, Dark: env.UI.Theme.Dark}
	file, err := export.Picture(env.Lab, style, export.Content{Title: title(env), Draw: v.Illustration(), Alone: true})
	if err != nil {
		env.Desk.Message.Refuse(err)
		return
	}
	env.Host.SaveFile(env.Desk.FileName("-runs.png"), file)
}
