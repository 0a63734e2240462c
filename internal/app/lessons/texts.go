package lessons

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/prose"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const proseSize = 14

// texts sets a card's pieces of prose, and keeps each as it was set.
type texts struct {
	env     *panel.Env
	layouts map[*prose.Block]*prose.Layout
}

func newTexts(env *panel.Env) texts {
	return texts{env: env, layouts: map[*prose.Block]*prose.Layout{}}
}

// set returns a text's layout for a width, and its height. The text must not be empty.
func (t texts) set(text prose.Text, width float32) (*prose.Layout, float32) {
	layout := t.layouts[&text[0]]
	if layout == nil {
		layout = &prose.Layout{}
		t.layouts[&text[0]] = layout
	}
	return layout, layout.Set(t.env.UI.Type, text, width, proseSize)
}

// show cuts a text off the top of area, and mirrors it.
func (t texts) show(id string, text prose.Text, area *paint.Rect, gap float32) {
	if len(text) == 0 {
		return
	}
	c := t.env.UI
	layout, height := t.set(text, area.W)
	r := area.CutTop(height, gap)
	c.Add(ui.Node{ID: id, Role: ui.RoleText, Label: layout.Plain, Bounds: r})
	layout.Draw(&c.List, paint.Point{X: r.X, Y: r.Y}, c.Theme.Text, c.Theme.Accent)
	for i, link := range layout.Links {
		link.Bounds.X += r.X
		link.Bounds.Y += r.Y
		t.offerLink(c.ID(id, "-link-", t.env.Text.Int(i)), link, area)
	}
}

// offerLink makes a link's words a control. They are too small for a finger, which gets a row cut off area.
// Only a browser can follow a link, so a window copies its address.
func (t texts) offerLink(id string, link prose.Link, area *paint.Rect) {
	const leastWidth = 16
	env := t.env
	c := env.UI
	node := ui.Node{ID: id, Role: ui.RoleButton, Label: link.Words, Help: link.Address, Bounds: link.Bounds, Cursor: ui.CursorPointer}
	node.Bounds.W = max(node.Bounds.W, leastWidth)
	if c.NativeText {
		node.Role = ui.RoleLink
		node.Value = link.Address
	}
	if c.Large {
		node.Bounds = area.CutTop(c.RowHeight(), 0)
		c.Caption(env.Text.Join(link.Words, " →"), node.Bounds, ui.Strong, paint.Left, c.Theme.Accent)
	}
	in := c.Add(node)
	widget.InnerFocusRing(env, in, node.Bounds)
	if in.Kind == ui.Activate && !c.NativeText {
		env.Host.Copy(link.Address)
		env.Desk.Message.Tell(words.Errorf("lesson.link-copied"))
	}
}
