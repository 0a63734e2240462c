package widget

import (
	"math"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/figure/curves"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// Chart is a plot whose values are read by pointing at it, or with the arrow keys.
type Chart struct {
	curves.Plot
	// cursor is the time that is being read, where one has been chosen.
	cursor float64
	chosen bool
}

// Layout handles the pointer and the keys, and draws. The title says what is plotted.
func (ch *Chart) Layout(env *panel.Env, id, title string, r paint.Rect) {
	c := env.UI
	ch.Arrange(c.Type, r)
	in := c.Add(ui.Node{ID: id, Role: ui.RoleCanvas, Label: title, Help: env.Words.Get("chart.keys"), Bounds: r, Cursor: ui.CursorCrosshair})
	InnerFocusRing(env, in, r)
	guide := ch.longest()
	if guide != nil {
		ch.follow(c, in, guide)
	}
	if env.Painting() {
		ch.Draw(env.Pen(), r)
	}
	if guide == nil || !ch.chosen || !in.Hovered && !in.Ringed && (!in.Focused || !env.Display.Coarse) {
		return
	}
	reading := ch.reading(env)
	if in.Ringed {
		c.Add(ui.Node{ID: c.ID(id, "-values"), Role: ui.RoleStatus, Label: reading, Bounds: r})
	}
	if env.Painting() {
		ch.showReading(env, reading, ch.DrawCursor(env.Pen(), ch.cursor), r)
	}
}

// longest returns the line that reaches furthest, whose points the cursor stops at, or nil.
func (ch *Chart) longest() *curves.Line {
	var longest *curves.Line
	end := math.Inf(-1)
	for i := range ch.Lines {
		if points := ch.Lines[i].Points; len(points) > 0 && points[len(points)-1].Time > end {
			longest = &ch.Lines[i]
			end = points[len(points)-1].Time
		}
	}
	return longest
}

func (ch *Chart) follow(c *ui.Context, in ui.Input, guide *curves.Line) {
	const longStride = 10
	last := len(guide.Points) - 1
	index := last
	if ch.chosen {
		index = guide.Nearest(ch.cursor)
	}
	stride, _ := in.Arrow()
	if in.Modifiers&ui.Shift != 0 {
		stride *= longStride
	}
	switch {
	case in.Is("Home"):
		stride = -last
	case in.Is("End"):
		stride = last
	}
	switch {
	case stride != 0:
		index = min(max(index+stride, 0), last)
		c.Use()
		c.ShowFocus()
	case c.PointsAt(in):
		index = guide.Nearest(ch.TimeAt(in.At))
	case in.Hovered && !in.Ringed:
		index = guide.Nearest(ch.TimeAt(c.Pointer()))
	case !ch.chosen && !in.Ringed:
		return
	}
	ch.cursor = guide.Points[index].Time
	ch.chosen = true
}

// reading returns the cursor's epoch, and a line of text for each value there.
func (ch *Chart) reading(env *panel.Env) string {
	const mostLines = 24 // No card has room for more.
	text := env.Text.Words("chart.epoch", curves.EpochText(env.Text, ch.cursor))
	for i := range min(len(ch.Lines), mostLines) {
		point, found := ch.Lines[i].Near(ch.cursor)
		if !found {
			continue
		}
		value := ch.Scale.Text(env.Text, point.Value)
		if point.Low < point.High {
			value = env.Text.Words("chart.band", value, ch.Scale.Text(env.Text, point.Low), ch.Scale.Text(env.Text, point.High))
		}
		// A line with points of its own says how far off its nearest is.
		if math.Abs(point.Time-ch.cursor) >= 1 {
			value = env.Text.Words("chart.at", value, curves.EpochText(env.Text, point.Time))
		}
		text = env.Text.Join(text, "\n", env.Text.Words("chart.value", ch.Lines[i].Name, value))
	}
	return text
}

// showReading writes it on a card beside the cursor, on the side that has more room.
func (ch *Chart) showReading(env *panel.Env, reading string, cursor, within paint.Rect) {
	const opacity = 0.94
	c := env.UI
	width, height := c.Type.Block(reading, ui.Small, within.W-2*space.Large)
	card := paint.Rect{X: cursor.X + space.Large, Y: cursor.Y, W: width + 2*space.Large + 1, H: min(height+2*space.Medium, within.H)}
	if cursor.X > ch.Frame().Center().X {
		card.X = cursor.X - space.Large - card.W
	}
	card = card.Within(within)
	c.List.Panel(card, ui.Radius, c.Theme.Card.Fade(opacity), c.Theme.Border)
	c.Type.Paragraph(&c.List, reading, card.Inset(space.Large, space.Medium), ui.Small, paint.Left, c.Theme.Text)
}

// SaveCSV hands the user a file of CSV, whose name has the data's and then this one.
func SaveCSV(env *panel.Env, name string, content []byte) {
	env.Host.SaveFile(env.Desk.FileName("-"+name+".csv"), ForSpreadsheets(content))
}

// ForSpreadsheets puts a byte-order mark before CSV. Without one, Excel takes the file for its own code page.
func ForSpreadsheets(csv []byte) []byte { return append([]byte("\ufeff"), csv...) }
