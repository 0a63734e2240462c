package results

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/lab/report"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// whatIf lets the user change the chosen row's cells, and shows what the network then says.
type whatIf struct {
	env      *panel.Env
	question report.Question
	// predicted is the answer of the last [whatIf.ask].
	predicted float32
	// answerHeight is that of the last layout.
	answerHeight float32

	// These are room that each pass uses again.
	stops   []float32
	options []ui.Option
	classes []int
}

func (v *whatIf) layout(area *paint.Rect) {
	if area.W < leastForColumns {
		v.layOutStacked(area)
	} else {
		v.layOutSideBySide(area)
	}
	v.offerNewRows(area)
}

// layOutSideBySide begins the answer beside the title, and slides it down beside the controls as they scroll.
func (v *whatIf) layOutSideBySide(area *paint.Rect) {
	env := v.env
	top := area.Y
	left := area.Column(0, 2, columnGap)
	right := area.Column(1, 2, columnGap)
	title := left.CutTop(widget.SnugHeight(env), space.Medium)
	v.title(&title)
	v.controls(&left)
	slid := paint.Clamp(env.UI.List.Visible().Y+space.Medium-top, 0, max(left.Y-top-v.answerHeight, 0))
	right.CutTop(slid, 0)
	v.answer(&right)
	v.offerReset(widget.LinkRow(env, &right, 0))
	v.answerHeight = right.Y - top - slid
	area.CutTop(max(left.Y-top, v.answerHeight), 0)
}

// layOutStacked puts the answer above the controls. Once it scrolls away, a line that repeats it stays over them.
func (v *whatIf) layOutStacked(area *paint.Rect) {
	const pinnedHeight = 32
	env := v.env
	c := env.UI
	title := area.CutTop(widget.SnugHeight(env), space.Medium)
	v.title(&title)
	v.offerReset(title)
	ui.CoverTop(c, pinnedHeight)
	visible := c.List.Visible()
	scrolledAway := area.Y < visible.Y
	v.answer(area)
	area.CutTop(space.Large, 0)
	if !scrolledAway {
		v.controls(area)
		return
	}
	line := visible.CutTop(pinnedHeight, 0)
	former := c.List.Clip(visible)
	v.controls(area)
	c.List.RestoreClip(former)
	line.Y = min(line.Y, area.Y-line.H) // It leaves with the last control.
	insideBorder := line.Inset(space.Line, 0)
	c.List.Box(insideBorder, 0, c.Theme.Card)
	line.X = area.X
	line.W = area.W
	c.List.Box(line.CutBottom(space.Line, 0), 0, c.Theme.Border)
	c.Caption(v.answerText(env.Text), line, ui.Strong, paint.Left, c.Theme.Accent)
}

// offerNewRows asks for a file, which the importer then puts to the network.
func (v *whatIf) offerNewRows(area *paint.Rect) {
	env := v.env
	if !env.Can.Navigate || env.Player != nil || env.Data().Table == nil {
		return
	}
	row := widget.LinkRow(env, area, 0)
	if env.UI.ButtonLeft(env.StyledButton("predict-rows", ui.Linked), &row, 0) {
		env.Host.PickFile()
	}
}

// title cuts the heading and the choice of a row off the left of row.
func (v *whatIf) title(row *paint.Rect) {
	const leastForField = 100
	env := v.env
	c := env.UI
	title := env.Words.Get("results.what-if")
	titleWidth := min(c.Type.Width(title, ui.Heading)+1, max(row.W-leastForField-space.Gap, 0))
	c.Heading("results.what-if", title, row.CutLeft(titleWidth, space.Gap), ui.Heading)
	widget.RowField(env, "what-if-row", row)
	next := env.IconButton("next-row", ui.IconRight, ui.Quiet)
	if !env.Hides("row") && row.W >= row.H && c.Button(next, row.CutLeft(row.H, space.Small)) {
		widget.ChooseRow(env, (env.Model().Slice.Row+1)%env.Data().Len())
	}
}

// offerReset offers to take the changes back, where there are any.
func (v *whatIf) offerReset(row paint.Rect) {
	env := v.env
	c := env.UI
	back := env.StyledButton("what-if-reset", ui.Linked)
	if env.Model().Slice.Changed && c.ButtonWidth(back) <= row.W && c.ButtonLeft(back, &row, 0) {
		env.Set("what-if", "")
	}
}
