package plane

import (
	"slices"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure/sheet"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/report"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
	"glassnet/internal/ui"
)

// rowsScroll is the id of the area in which the rows scroll.
const rowsScroll = "rows-view"

// rowsPart is the table itself, with the network's predictions.
type rowsPart struct {
	env     *panel.Env
	sheet   sheet.Sheet
	ranking widget.Latest[*report.Ranking]

	// shown is what the last layout had. Where it has changed, the rows scroll to suit.
	shown shownRows
}

type shownRows struct {
	laidOut bool
	sorted  bool
	row     int // the value of the setting
}

func newRowsPart(env *panel.Env) rowsPart {
	const rest = time.Second // The rows must stay long enough to be read.
	return rowsPart{env: env, ranking: widget.Latest[*report.Ranking]{Rest: rest}}
}

func (r *rowsPart) sorted() bool { return r.env.Lab.View().RowOrder == scene.MostWrongFirst }

func (r *rowsPart) work(budget time.Duration) (busy bool) {
	env := r.env
	task := widget.Task{Subject: widget.SubjectOf(env, 0), Weights: env.Lab.Revisions().Weights}
	return r.sorted() && r.ranking.Work(env, budget, task, func() *report.Ranking { return report.NewRanking(env.Run()) })
}

// place returns where the user has scrolled to.
func (r *rowsPart) place() (place sheet.Place, scrolled bool) {
	return sheet.ReadPlace(r.env.Work.Choice(sheet.PlaceChoice))
}

func (r *rowsPart) moveTo(line, input int) {
	moved := sheet.Place{Line: line, Input: min(max(input, 0), r.env.Data().Dims-1)}
	if place, _ := r.place(); moved != place {
		r.env.Work.SetChoice(sheet.PlaceChoice, moved.String())
	}
}

func (r *rowsPart) moveSideways(inputs int) {
	place, _ := r.place()
	r.moveTo(place.Line, r.sheet.FirstInput+inputs)
}

// controls offers the order, and other columns.
func (r *rowsPart) controls(line paint.Rect) {
	const mostListWidth = 170
	env := r.env
	c := env.UI
	buttons := line.CutRight(2*line.H+space.Small, space.Small)
	if setting := scene.Lookup("sort-rows"); env.Offers(setting.Name) {
		widget.Choice(env, setting, line.CutLeft(min(line.W, mostListWidth), 0))
	}
	first := r.sheet.FirstInput
	earlier := env.IconButton("earlier-columns", ui.IconLeft, ui.Outlined)
	earlier.Disabled = first == 0
	if c.Button(earlier, buttons.CutLeft(line.H, space.Small)) {
		r.moveSideways(-max(r.sheet.Inputs-1, 1))
	}
	later := env.IconButton("later-columns", ui.IconRight, ui.Outlined)
	later.Disabled = first+r.sheet.Inputs >= env.Data().Dims
	if c.Button(later, buttons) {
		r.moveSideways(r.sheet.Inputs)
	}
}

func (r *rowsPart) lineHeight() float32 {
	const forMouse, forFinger = 24, 32
	if r.env.UI.Large {
		return forFinger
	}
	return forMouse
}

func (r *rowsPart) layout(area paint.Rect) {
	// leastForFooter leaves the rows room to be seen.
	const thumbRoom, leastForFooter = 8, 130
	env := r.env
	var footer paint.Rect
	if area.H >= leastForFooter {
		footer = area.CutBottom(widget.SnugHeight(env), space.Small)
	}
	place, _ := r.place()
	r.sheet.FirstInput = place.Input
	r.sheet.Arrange(env.Pen(), env.Run(), area.W-thumbRoom)
	r.dateOrder(&area)
	head := area.CutTop(space.HeadingLine, 0)
	head.W -= thumbRoom
	r.sheet.DrawHead(env.Pen(), head)
	r.sheet.Order = nil
	switch {
	case !r.sorted():
		r.lines(area, head.W)
	case r.ranking.EndedTask.Subject == widget.SubjectOf(env, 0):
		r.sheet.Order = r.ranking.Ended.Order
		r.lines(area, head.W)
	default:
		env.UI.Add(r.node(area)) // It may be given the focus meanwhile.
		showWaiting(env, area, r.ranking.Progress())
	}
	if !footer.Empty() {
		r.footer(footer)
	}
}

// dateOrder cuts a line off the top of area that names the epoch of the rows' order, unless the run rests there.
func (r *rowsPart) dateOrder(area *paint.Rect) {
	env := r.env
	if !r.sorted() || r.ranking.EndedTask.Subject != widget.SubjectOf(env, 0) {
		return
	}
	order := env.ChoiceLabel(scene.Lookup("sort-rows"), scene.MostWrongFirst.String())
	widget.DateLine(env, "rows-epoch", r.ranking.EndedEpoch, order, area)
}

// chosenLine returns the line on which the chosen row stands.
func (r *rowsPart) chosenLine() int {
	row := r.env.Model().Slice.Row
	if r.sheet.Order == nil {
		return row
	}
	return slices.Index(r.sheet.Order, int32(row))
}

// scrollToSuit brings back the place in the table that was left, and follows a change of the order or the chosen row.
func (r *rowsPart) scrollToSuit(view paint.Rect) {
	env := r.env
	height := r.lineHeight()
	was := r.shown
	r.shown = shownRows{laidOut: true, sorted: r.sorted(), row: env.Lab.View().Row}
	place, scrolled := r.place()
	first := float32(place.Line)
	switch {
	case was == r.shown:
		return
	case was.laidOut && was.sorted != r.shown.sorted:
		first = 0
	case was.laidOut || !scrolled && !r.sorted() && r.shown.row > 0:
		chosen := float32(r.chosenLine())
		if was.laidOut && first <= chosen && (chosen+1-first)*height <= view.H {
			return
		}
		first = paint.Clamp(first, chosen+1-view.H/height, chosen)
	}
	env.UI.ScrollTo(rowsScroll, first*height, height*float32(env.Data().Len()))
}

// node stands for all the rows, so that the Tab key need not pass through each.
func (r *rowsPart) node(view paint.Rect) ui.Node {
	env := r.env
	return ui.Node{
		ID:     "rows",
		Role:   ui.RoleCanvas,
		Label:  env.Text.Words("rows.summary", env.Text.Count(env.Data().Len())),
		Help:   env.Words.Get("rows.keys"),
		Bounds: view,
		Cursor: ui.CursorPointer,
	}
}

func (r *rowsPart) lines(view paint.Rect, width float32) {
	env := r.env
	c := env.UI
	rows := env.Data().Len()
	chosen := env.Model().Slice.Row
	height := r.lineHeight()
	r.scrollToSuit(view)

	scroll := c.BeginScroll(rowsScroll, view)
	offset := view.Y - scroll.Content.Y
	r.moveTo(int(paint.Round(offset/height)), r.sheet.FirstInput)
	in := c.Add(r.node(view))
	top := int(offset / height)
	for line := top; line < rows && float32(line)*height < offset+view.H && env.Painting(); line++ {
		room := paint.Rect{X: view.X, Y: view.Y + (float32(line)*height - offset), W: width, H: height}
		r.sheet.DrawRow(env.Pen(), r.sheet.PointAt(line), room, r.sheet.PointAt(line) == chosen)
	}
	scroll.Content.CutTop(height*float32(rows), 0)
	c.EndScroll(scroll)
	widget.InnerFocusRing(env, in, view)
	if rows == 0 {
		return
	}
	c.Add(ui.Node{ID: "rows-chosen", Role: ui.RoleText, Label: r.sheet.Spoken(env.Text, chosen)})
	if in.Kind == ui.PointerUp && view.Contains(in.At) {
		if line := int((in.At.Y - view.Y + offset) / height); line < rows {
			pickRow(env, r.sheet.PointAt(line))
		}
	}
	r.handleKey(in.Event, int(view.H/height))
}

func (r *rowsPart) handleKey(event ui.Event, page int) {
	env := r.env
	last := env.Data().Len() - 1
	dx, lines := event.Arrow()
	switch {
	case dx != 0:
		r.moveSideways(dx)
	case event.Is("Enter"):
		r.showPoint()
	case event.Is("PageDown"):
		lines = page
	case event.Is("PageUp"):
		lines = -page
	case event.Is("End"):
		lines = last
	case event.Is("Home"):
		lines = -last
	case lines == 0:
		return
	}
	if lines != 0 {
		pickRow(env, r.sheet.PointAt(min(max(r.chosenLine()+lines, 0), last)))
	}
	env.UI.ShowFocus()
	env.UI.Use()
}

// footer leads from the chosen row to its point and to the microscope.
func (r *rowsPart) footer(line paint.Rect) {
	env := r.env
	c := env.UI
	row := env.Model().Slice.Row
	if widget.RowField(env, "row", &line) {
		pickRow(env, env.Model().Slice.Row)
	}
	point := env.Button("row-point")
	microscope := env.Button("row-microscope")
	microscopeView := panel.ViewNamed("microscope")
	room := [...]ui.Button{point, microscope}
	buttons := room[:]
	if !microscopeView.Offered(env) || env.Highlights.Picking || c.ButtonsWidth(buttons, space.Small) > line.W {
		buttons = room[:1]
	}
	if row == slicing.NoRow || c.ButtonsWidth(buttons, space.Small) > line.W {
		return
	}
	switch c.ButtonsRight(env.Unhidden(buttons), &line, space.Small) {
	case point.ID:
		r.showPoint()
	case microscope.ID:
		env.Work.SetProbe(analysis.Probe{Point: row})
		microscopeView.Open(env)
	}
}

func (r *rowsPart) showPoint() {
	env := r.env
	env.Set("row", env.Text.Int(env.Model().Slice.Row+1))
	env.Set("window", scene.Lookup("window").Default)
	env.Set("plane-view", scene.TwoColumns.String())
	env.UI.Post(ui.Event{Kind: ui.Focus, ID: "plane", Touch: true})
}
