package widget

import (
	"slices"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/data"
	"glassnet/internal/number"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// The widths of popovers.
const (
	NarrowMenu = 240
	Menu       = 280
	WideMenu   = 300
)

// LabelShare is how much of a row the label before a control takes.
const LabelShare = 0.42

// SnugHeight returns the height of a control that may be a little smaller than a button, unless it is for a finger.
func SnugHeight(env *panel.Env) float32 {
	if env.UI.Large {
		return env.UI.RowHeight()
	}
	return env.UI.RowHeight() - space.Small
}

// LabelledRow cuts a row off the top of area, and divides it between a label and a control.
func LabelledRow(env *panel.Env, area *paint.Rect) (label, control paint.Rect) {
	height := env.UI.RowHeight()
	if !env.UI.Large {
		height -= space.Tiny
	}
	control = area.CutTop(height, space.Medium)
	label = control.CutLeft(paint.Round(control.W*LabelShare), 0)
	return label, control
}

// FormRow cuts a row of a dialog off the top of area, writes its label, and returns the room beside that.
func FormRow(env *panel.Env, area *paint.Rect, key string) paint.Rect {
	const labelWidth = 84
	c := env.UI
	row := area.CutTop(c.RowHeight(), space.Medium)
	c.Caption(env.Words.Get(key), row.CutLeft(labelWidth, space.Small), ui.Body, paint.Left, c.Theme.Muted)
	return row
}

// Rule cuts a thin line off the top of area, with a gap after it.
func Rule(env *panel.Env, area *paint.Rect, gap float32) {
	env.UI.List.Box(area.CutTop(space.Line, gap), 0, env.UI.Theme.Border)
}

// Section cuts a rule and a heading off the top of area.
func Section(env *panel.Env, area *paint.Rect, key string) {
	area.CutTop(space.Large, 0)
	Rule(env, area, space.Large)
	env.UI.Heading(key, env.Words.Get(key), area.CutTop(space.SectionLine, space.Small), ui.Heading)
}

// SnugSection cuts a heading off the top of area, for a column that has no room for rules.
func SnugSection(env *panel.Env, area *paint.Rect, key string) {
	env.UI.Heading(key, env.Words.Get(key), area.CutTop(space.SectionLine, 0), ui.Heading)
}

// LinkRow cuts a row off the top of area for a button in the style ui.Linked, whose text then lines up with the rest.
func LinkRow(env *panel.Env, area *paint.Rect, gap float32) paint.Rect {
	return area.CutTop(env.UI.RowHeight(), gap).Inset(-space.Large, 0)
}

// Centered returns a rectangle of a size, in the middle of another.
func Centered(r paint.Rect, width, height float32) paint.Rect {
	return paint.Around(r.Center(), width, height)
}

// Nearest returns the place within a rectangle that is nearest to another.
func Nearest(at paint.Point, within paint.Rect) paint.Point {
	return paint.Around(at, 0, 0).Within(within).Center()
}

// Spoken writes wrapped text, which a screen reader reads out whenever it changes.
func Spoken(env *panel.Env, id, text string, r paint.Rect, font paint.Font, color paint.Color) {
	c := env.UI
	c.Add(ui.Node{ID: id, Role: ui.RoleStatus, Label: text, Bounds: r})
	c.Type.Paragraph(&c.List, text, r, font, paint.Left, color)
}

// ProgressBar cuts a bar off the top of area, and fills a share of it.
func ProgressBar(env *panel.Env, area *paint.Rect, share float32) {
	const height = 5
	c := env.UI
	bar := area.CutTop(height, space.Roomy)
	c.List.Box(bar, bar.H/2, c.Theme.Track)
	bar.W = max(bar.W*share, bar.H)
	c.List.Box(bar, bar.H/2, c.Theme.Accent)
}

// Flow lays checkboxes out as the words of a paragraph are, cutting rows off the top of Area.
type Flow struct {
	Env  *panel.Env
	Area *paint.Rect
	row  paint.Rect
}

// Checkbox adds one, and reports whether it was flipped.
func (f *Flow) Checkbox(id, label, help string, on bool) bool {
	const (
		boxRoom = 27
		between = 14
	)
	c := f.Env.UI
	width := min(c.Type.Width(label, ui.Body)+boxRoom, f.Area.W)
	if width > f.row.W {
		height := c.RowHeight()
		if !c.Large {
			height -= space.Medium
		}
		f.row = f.Area.CutTop(height, 0)
	}
	return c.Checkbox(id, label, help, on, f.row.CutLeft(width, between))
}

// NumberField is a field that shows a number. It returns the one that was typed, and whether one was.
func NumberField(env *panel.Env, field ui.Field, value float32, r paint.Rect) (float32, bool) {
	field.Value = env.Text.Exact(value)
	field.Align = paint.Center
	text, typed := env.UI.Field(field, r)
	if !typed {
		return 0, false
	}
	return ReadNumber(env, field.Label, text)
}

// ReadNumber reads the number or fraction typed into the field with a label, and says why not where it is neither.
func ReadNumber(env *panel.Env, label, text string) (value float32, valid bool) {
	return ReadNumberWith(env, number.ParseFraction, label, text)
}

// ReadNumberWith is [ReadNumber] for a field that has its own way to write a number.
func ReadNumberWith(env *panel.Env, parse func(string) (float32, error), label, text string) (value float32, valid bool) {
	value, err := parse(text)
	if err == nil && !data.InRange(value) {
		err = words.Errorf("lab.bad-number", data.MaxMagnitude)
	}
	if err != nil {
		env.Desk.Message.Refuse(words.Errorf("field.refused", strings.Clone(label), err))
	}
	return value, err == nil
}

// SideBySide cuts two rectangles off the top of area: beside each other where it is wide, and else stacked.
func SideBySide(area *paint.Rect, firstHeight, secondWidth, secondHeight float32) (first, second paint.Rect) {
	if !FitsBeside(area.W, secondWidth) {
		first = area.CutTop(firstHeight, space.Large)
		second = area.CutTop(secondHeight, space.Small)
		return first, second
	}
	first = area.CutTop(max(firstHeight, secondHeight), space.Small)
	second = first.CutRight(secondWidth, BesideGap)
	return first, second
}

// BesideGap is between the rectangles of [SideBySide].
const BesideGap = 20

// FitsBeside reports whether [SideBySide] puts its rectangles beside each other.
func FitsBeside(width, secondWidth float32) bool {
	const leastRatio = 2.4
	return width >= leastRatio*secondWidth
}

// Scrolling opens an area that scrolls, with a margin round its content. It needs an EndScroll.
func Scrolling(env *panel.Env, id string, r paint.Rect, marginX, marginY float32) ui.Scroll {
	scroll := env.UI.BeginScroll(id, r)
	scroll.Content = scroll.Content.Inset(marginX, marginY)
	return scroll
}

// Flipped returns a copy of a list without an item that it has, or else with that item at its end.
func Flipped[T comparable](list []T, item T) []T {
	flipped := slices.Clone(list)
	if i := slices.Index(list, item); i >= 0 {
		return slices.Delete(flipped, i, i+1)
	}
	return append(flipped, item)
}
