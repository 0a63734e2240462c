package handwriting

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/plate"
	"glassnet/internal/app/recipe"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data/augment"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

var (
	rightDial   = widget.Dial{ID: "move-x", Stops: widget.EvenStops(-digits.MostMove, digits.MostMove, 1)}
	downDial    = widget.Dial{ID: "move-y", Stops: widget.EvenStops(-digits.MostMove, digits.MostMove, 1)}
	turnDial    = widget.Dial{ID: "move-turn", Stops: widget.EvenStops(-90, 90, 5)}
	thickenDial = widget.Dial{ID: "move-thicken", Stops: widget.EvenStops(-3, 10, 1)}
)

// move shifts, turns and thickens the drawing without centring it again, and maps where it is still read.
type move struct {
	env *panel.Env
	job digits.MoveJob
}

func (m *move) pose() digits.Pose {
	env := m.env
	return digits.Pose{Right: rightDial.Value(env), Down: downDial.Value(env), Turn: turnDial.Value(env), Thicken: thickenDial.Value(env)}
}

func (m *move) Work(budget time.Duration) (busy bool) {
	reader := m.env.Work.Reader()
	if _, confidences := reader.Answer(); confidences == nil {
		m.job.Cancel()
		return false
	}
	pose := m.pose()
	before := m.job.Result
	m.job.Follow(reader.Model(), reader.Pad.Image(), pose)
	done := m.job.Advance(budget)
	if found := m.job.Result; found != nil {
		reader.Misread = found.At(pose.Right, pose.Down).Class != found.Before.Class
	}
	if m.job.Result == before {
		return !done
	}
	m.env.Frame.Repaint()
	return true // What was asked for may have changed meanwhile.
}

func (m *move) Stop() { m.job.Cancel() }

// result returns the job's, if that is of the network on the screen.
func (m *move) result() *digits.MoveMap { return m.job.ResultFor(m.env.Work.Reader().Model()) }

func (m *move) Layout(r paint.Rect) {
	const (
		leastForColumn = 680
		columnWidth    = 220
		roomForNote    = 130
		leastSide      = 130
		mostSide       = 380
	)
	env := m.env
	if awaitsDrawing(env, r, "move.prompt") {
		return
	}
	scroll := widget.Scrolling(env, "move-view", r, widget.ViewMargin(r), space.Medium)
	area := &scroll.Content
	pictures := *area
	controls := area
	if r.W >= leastForColumn {
		column := pictures.CutRight(columnWidth, 2*space.Gap)
		column.CutTop(space.SmallLine, 0)
		controls = &column
	}
	side := min((pictures.W-space.Padding)/2, paint.Clamp(r.H-roomForNote-plate.TextHeight, leastSide, mostSide))
	pictures.H = side + plate.TextHeight
	area.CutTop(pictures.H, space.Large)
	m.pictures(pictures)
	m.dials(controls)
	area.CutTop(max(controls.Y-area.Y, 0), 0)
	if found := m.result(); found != nil {
		note(env, area, widget.Dated(env, found.Epoch, m.explanation(found)))
	}
	m.offerCure(area)
	env.UI.EndScroll(scroll)
}

func arrangeMove(r paint.Rect) (given, places plate.Plate) {
	side := min((r.W-space.Padding)/2, r.H-plate.TextHeight)
	r = widget.Centered(r, 2*side+space.Padding, side+plate.TextHeight)
	return plate.New(r.Column(0, 2, space.Padding)), plate.New(r.Column(1, 2, space.Padding))
}

func (m *move) pictures(r paint.Rect) {
	env := m.env
	c := env.UI
	given, places := arrangeMove(r)
	in := c.Add(ui.Node{
		ID:      "move-map",
		Role:    ui.RoleCanvas,
		Label:   env.Words.Get("move.map"),
		Help:    env.Words.Get("move.map.keys"),
		Bounds:  places.Square,
		Cursor:  ui.CursorCrosshair,
		Guarded: true,
	})
	m.point(in, places.Square)
	found := m.result()
	if found == nil {
		return
	}
	pose := m.pose()
	classes := env.Work.Reader().Model().Classes
	read := env.Text.Words("move.read", plate.VerdictText(env.Text, classes, found.At(pose.Right, pose.Down)))
	c.Add(ui.Node{ID: "move-answer", Role: ui.RoleStatus, Label: read, Bounds: given.Below})
	if env.Painting() {
		drawMove(env.Pen(), r, found, pose, classes)
		c.FocusRing(in, places.Square, ui.Radius)
	}
}

// point moves the drawing to the place that is pressed on the map, or by an arrow key.
func (m *move) point(in ui.Input, square paint.Rect) {
	env := m.env
	pose := m.pose()
	dx, dy := in.Arrow()
	switch {
	case m.picksPlace(in):
		at := widget.Nearest(in.At, square)
		rightDial.Set(env, int((at.X-square.X)/square.W*digits.MapSide)-digits.MostMove)
		downDial.Set(env, int((at.Y-square.Y)/square.H*digits.MapSide)-digits.MostMove)
	case dx != 0 || dy != 0:
		rightDial.Set(env, pose.Right+dx)
		downDial.Set(env, pose.Down+dy)
		env.UI.Use()
	}
}

// picksPlace reports whether the input names a place on the map. Where a swipe scrolls, a finger does so only by a tap.
func (m *move) picksPlace(in ui.Input) bool {
	if in.Touch && m.env.UI.CanScroll() {
		return in.Kind == ui.PointerUp
	}
	return in.Kind == ui.PointerDown || in.Kind == ui.PointerMove && in.Pressed
}

func (m *move) dials(area *paint.Rect) {
	const quarters = 4
	env := m.env
	text := env.Text
	pose := m.pose()
	rightDial.Layout(env, area, text.Words("move.pixels", text.Fixed(float32(pose.Right), 0)))
	downDial.Layout(env, area, text.Words("move.pixels", text.Fixed(float32(pose.Down), 0)))
	turnDial.Layout(env, area, text.Join(text.Fixed(float32(pose.Turn), 0), "°"))
	thickenDial.Layout(env, area, text.Words("move.pixels", text.Fixed(2*float32(pose.Thicken)/quarters, 1)))
	back := env.Button("move-back")
	back.Disabled = pose == digits.Pose{}
	row := area.CutTop(env.UI.RowHeight(), space.Gap)
	if env.UI.ButtonLeft(back, &row, 0) {
		for _, d := range [...]*widget.Dial{&rightDial, &downDial, &turnDial, &thickenDial} {
			d.Set(env, d.Initial)
		}
	}
}

func (m *move) explanation(found *digits.MoveMap) string {
	env := m.env
	text := env.Text
	reader := env.Work.Reader()
	key := "move.unshifted"
	if reader.ShowsReadyMade() || env.Settings().Augment != augment.None {
		key = "move.shifted"
	}
	class := reader.Model().Classes[found.Before.Class]
	return text.Words(key, class, text.Int(found.StillRead()), text.Int(digits.MapSide*digits.MapSide))
}

// offerCure trains a network with and without shifted images, while the map shows what that does.
func (m *move) offerCure(area *paint.Rect) {
	env := m.env
	if env.Data().Drawn() || env.Data().Len() == 0 || !env.Shows("controls") || !env.Offers("augment") {
		return
	}
	var row paint.Rect
	for _, r := range [...]*recipe.Recipe{&recipe.Quick, &recipe.Shifted} {
		b := env.Button(env.UI.ID("move-", r.Name))
		if row.W < env.UI.ButtonWidth(b) {
			row = area.CutTop(env.UI.RowHeight(), space.Medium)
		}
		if env.UI.Button(b, row.CutLeft(min(env.UI.ButtonWidth(b), row.W), space.Medium)) {
			r.Train(env)
		}
	}
}

func drawMove(pen figure.Pen, r paint.Rect, found *digits.MoveMap, pose digits.Pose, classes []string) {
	text := pen.Scratch
	given, places := arrangeMove(r)
	// The map may be a moment behind the dials, and the picture is the one that it has read.
	pose.Turn = found.Pose.Turn
	pose.Thicken = found.Pose.Thicken
	given.DrawTitle(pen, text.Language.Get("fool.given"))
	figure.Pixels(pen, pose.Of(&found.Image)[:], given.Square)
	given.DrawVerdict(pen, classes, found.At(pose.Right, pose.Down), found.Before.Class)

	places.DrawTitle(pen, text.Words("move.where", classes[found.Before.Class]))
	places.DrawRemark(pen, text.Words("move.places", text.Int(found.StillRead()), text.Int(digits.MapSide*digits.MapSide)))
	for row := range found.Places {
		for column, verdict := range found.Places[row] {
			drawPlace(pen, mapCell(places.Square, column, row), verdict, verdict.Class == found.Before.Class, classes)
		}
	}
	present := mapCell(places.Square, digits.MostMove+pose.Right, digits.MostMove+pose.Down)
	pen.List.Marker(paint.Disc, mapCell(places.Square, digits.MostMove, digits.MostMove).Center(), space.Tiny, pen.Theme.Card, 0, pen.Theme.Card)
	pen.List.Ring(present.Inset(-space.Tiny, -space.Tiny), space.Small, space.Tiny, pen.Theme.Text)
}

func mapCell(square paint.Rect, column, row int) paint.Rect {
	pitch := square.W / digits.MapSide
	return paint.Rect{X: square.X + float32(column)*pitch, Y: square.Y + float32(row)*pitch, W: pitch, H: pitch}
}

// drawPlace is blue where the answer stays, and elsewhere names what is read in its place.
func drawPlace(pen figure.Pen, cell paint.Rect, verdict digits.Verdict, stays bool, classes []string) {
	const (
		leastTint, tintRange = 0.15, 0.7
		wrongTint            = 0.1
		leastForText         = 11
		margin               = 0.5
	)
	theme := pen.Theme
	fill := theme.Card.Mix(theme.Danger, wrongTint)
	if stays {
		fill = theme.Card.Mix(theme.Accent, leastTint+tintRange*paint.Clamp(verdict.Confidence, 0, 1))
	}
	pen.List.Box(cell.Inset(margin, margin), cell.W/8, fill)
	if !stays && cell.W >= leastForText {
		font := paint.Font{Size: uint8(paint.Clamp(cell.W*0.55, 8, 13)), Weight: paint.Medium}
		pen.Type.Line(pen.List, initial(classes[verdict.Class]), cell, font, paint.Center, theme.Danger)
	}
}

// initial returns a name's first letter, or all of a name of two bytes, such as a number.
func initial(name string) string {
	const shortName = 2
	for at := range name {
		if at > 0 && len(name) > shortName {
			return name[:at]
		}
	}
	return name
}

func (m *move) Illustration() panel.Drawing {
	found := m.result()
	if found == nil {
		return nil
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		drawMove(pen, area, found, m.pose(), m.env.Work.Reader().Model().Classes)
		return false
	}
}
