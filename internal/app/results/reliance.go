package results

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab/report"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const (
	// fewColumns are listed until the user asks for all, which the workspace keeps as allColumnsChoice.
	fewColumns       = 8
	allColumnsChoice = "all-columns"
	// barRoom is what a bar and its figure need beside a name.
	barRoom = 110
)

// reliance lists the columns by what the score loses without them.
type reliance struct {
	env       *panel.Env
	chosen    *confusion
	shuffling widget.Latest[*report.Shuffling]
}

func newReliance(env *panel.Env, chosen *confusion) reliance {
	const rest = 400 * time.Millisecond
	return reliance{env: env, chosen: chosen, shuffling: widget.Latest[*report.Shuffling]{Rest: rest}}
}

func (v *reliance) task() widget.Task {
	return widget.Task{Subject: v.chosen.subject(), Weights: v.env.Lab.Revisions().Weights}
}

func (v *reliance) work(budget time.Duration) (busy bool) {
	begin := func() *report.Shuffling { return report.NewShuffling(v.env.Run(), v.chosen.points()) }
	return v.shuffling.Work(v.env, budget, v.task(), begin)
}

// awaited reports whether there is no list yet of these columns, on the chosen part of the points.
func (v *reliance) awaited() bool {
	ended := v.shuffling.EndedTask
	return !alike(ended.Set, v.env.Data()) || ended.Variant != v.chosen.subject().Variant
}

// found returns the latest list, unless another is awaited.
func (v *reliance) found() []report.Reliance {
	if v.awaited() {
		return nil
	}
	if v.byBelief() {
		return v.shuffling.Ended.ByBelief
	}
	return v.shuffling.Ended.Reliances
}

// byBelief reports whether the list goes by probabilities, because one class far outnumbers the rest.
func (v *reliance) byBelief() bool { return !v.awaited() && v.shuffling.Ended.ByBelief != nil }

// change spells what shuffling does to the score: the accuracy or the belief falls by so many points, or the RMSE rises.
func (v *reliance) change(text *paint.Scratch, lost float64) string {
	const percent = 100
	if set := v.env.Data(); set.Regression() {
		return legend.Signed(text, legend.Value(text, set, float32(lost)))
	}
	return legend.Signed(text, text.Fixed(-percent*float32(lost), 1))
}

func (v *reliance) caption(text *paint.Scratch) string {
	caption := text.Words("results.relies.classes")
	if v.env.Data().Regression() {
		caption = text.Words("results.relies.values")
	}
	if v.byBelief() {
		caption = text.Words("results.relies.belief")
	}
	if v.found() == nil {
		return caption
	}
	if sampled := v.shuffling.Ended.Sampled; sampled > 0 {
		caption = text.Join(caption, " ", text.Words("results.relies.sampled", text.Count(sampled)))
	}
	return widget.Dated(v.env, v.shuffling.EndedEpoch, caption)
}

// leastFullBar is the smallest loss that may fill a row, so that luck alone makes no long bar.
func (v *reliance) leastFullBar() float64 {
	const accuracyLost, shareOfRange = 0.05, 0.01
	set := v.env.Data()
	if !set.Regression() {
		return accuracyLost
	}
	encoder := v.env.Run().Encoder()
	return shareOfRange * float64(encoder.Value(1)-encoder.Value(-1))
}

// widestName measures those of the first so many columns of the list. Of a very long list it measures the start.
func (v *reliance) widestName(pen figure.Pen, most int) (width float32) {
	const mostMeasured = 64
	found := v.found()
	for _, column := range found[:min(len(found), most, mostMeasured)] {
		width = max(width, pen.Type.Width(v.env.Data().Columns[column.Column], ui.Body)+1)
	}
	return width
}

// listed returns how many columns the user has asked to see.
func (v *reliance) listed() int {
	if v.env.Work.Choice(allColumnsChoice) != "" {
		return v.env.Data().Dims
	}
	return min(v.env.Data().Dims, fewColumns)
}

// illustrate cuts the list off the left of a picture, with long names above their bars. It says so where columns are left out.
func (v *reliance) illustrate(pen figure.Pen, picture *paint.Rect) {
	const leastShare, mostShare = 0.4, 0.5
	text := pen.Scratch
	columns := v.env.Data().Dims
	shown := v.listed()
	nameWidth := v.widestName(pen, shown)
	width := paint.Clamp(nameWidth, picture.W*leastShare, picture.W*mostShare)
	namesAbove := nameWidth+barRoom > width
	area := picture.CutLeft(width, space.Padding)
	drawHeading(pen, text.Words("results.relies"), &area)
	_, captionHeight := pen.Type.Block(v.caption(text), ui.Small, area.W)
	room := area.H - space.Tiny - captionHeight
	if shown < columns || float32(shown)*rowHeight(namesAbove) > room {
		room -= space.SmallLine
	}
	shown = min(shown, max(int(room/rowHeight(namesAbove)), 1))
	v.draw(pen, &area, shown, namesAbove)
	if shown < columns {
		note := text.Words("results.first-columns", text.Count(shown), text.Count(columns))
		pen.Type.Line(pen.List, note, area.CutTop(space.SmallLine, 0), ui.Small, paint.Left, pen.Theme.Muted)
	}
}

func rowHeight(nameAbove bool) float32 {
	const barLine = 12
	if nameAbove {
		return space.TextLine + barLine
	}
	return space.TextLine
}

// draw cuts the bars of up to so many columns off the top of area, with their caption.
func (v *reliance) draw(pen figure.Pen, area *paint.Rect, most int, namesAbove bool) {
	const nameShare = 0.45
	set := v.env.Data()
	found := v.found()
	found = found[:min(len(found), most)]
	rows := area.CutTop(rowHeight(namesAbove)*float32(min(set.Dims, most)), space.Tiny)
	nameWidth := min(v.widestName(pen, most), max(rows.W*nameShare, rows.W-barRoom))
	var valueWidth float32
	for _, column := range found[:min(len(found), fewColumns)] {
		valueWidth = max(valueWidth, pen.Type.Width(v.change(pen.Scratch, column.Lost), ui.Small)+space.Large)
	}
	leastFullBar := v.leastFullBar()
	for _, column := range found {
		row := rows.CutTop(rowHeight(namesAbove), 0)
		if row.Intersect(pen.List.Visible()).Empty() {
			continue
		}
		var name paint.Rect
		if namesAbove {
			name = row.CutTop(space.TextLine, 0)
		} else {
			name = row.CutLeft(nameWidth, space.Roomy)
		}
		pen.Type.Line(pen.List, set.Columns[column.Column], name, ui.Body, paint.Left, pen.Theme.Text)
		var share float32
		if column.Lost > 0 && report.Finite(found[0].Lost) {
			share = float32(column.Lost / max(found[0].Lost, leastFullBar))
		}
		drawBar(pen, &row, share*(row.W-valueWidth), pen.Theme.Accent)
		pen.Type.Line(pen.List, v.change(pen.Scratch, column.Lost), row, ui.Small, paint.Left, pen.Theme.Muted)
	}
	caption := v.caption(pen.Scratch)
	_, height := pen.Type.Block(caption, ui.Small, area.W)
	pen.Type.Paragraph(pen.List, caption, area.CutTop(height, 0), ui.Small, paint.Left, pen.Theme.Muted)
}

// drawBar cuts a bar off the left of a row. Even one of no length can be seen.
func drawBar(pen figure.Pen, row *paint.Rect, length float32, color paint.Color) {
	const height, radius, leastLength = 12, 3, 2
	bar := row.CutLeft(max(length, leastLength), space.Medium)
	pen.List.Box(widget.Centered(bar, bar.W, height), min(radius, bar.W/2), color)
}

func (v *reliance) layout(area *paint.Rect) {
	env := v.env
	c := env.UI
	title := *area
	heading(env, "results.relies", area)
	// Over a wide table the job takes seconds, and until it ends the bars are missing or out of date.
	if progress := v.shuffling.Progress(); v.awaited() || progress > 0 && !env.Lab.Playing() {
		working := env.Text.Words("results.working", env.Text.Percent(float64(progress), 0))
		c.Label("results-progress", working, title.CutTop(space.HeadingLine, 0), ui.Small, paint.Right, c.Theme.Muted)
	}
	bounds := *area
	const namesAbove = false
	v.draw(env.Pen(), area, v.listed(), namesAbove)
	bounds.H = area.Y - bounds.Y
	c.Add(ui.Node{ID: "results-reliance", Role: ui.RoleImage, Label: v.spoken(), Bounds: bounds})
	if env.Data().Dims <= fewColumns {
		return
	}
	more := ui.Button{ID: "all-columns", Label: env.Text.Words("results.all-columns", env.Text.Count(env.Data().Dims)), Style: ui.Linked}
	choice := "true"
	if v.listed() > fewColumns {
		more.Label = env.Words.Get("results.few-columns")
		choice = ""
	}
	if row := widget.LinkRow(env, area, 0); c.ButtonLeft(more, &row, 0) {
		env.Work.SetChoice(allColumnsChoice, choice)
	}
}

// spoken says what the first bars show.
func (v *reliance) spoken() string {
	text := v.env.Text
	said := v.caption(text)
	found := v.found()
	for _, column := range found[:min(len(found), fewColumns)] {
		said = text.Join(said, " ", v.env.Data().Columns[column.Column], " ", v.change(text, column.Lost), ";")
	}
	return said
}
