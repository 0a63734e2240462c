package ui

import (
	"strings"

	"glassnet/internal/paint"
)

type scrollState struct {
	view           paint.Rect
	offset, height float32
}

func (s *scrollState) limit() float32 { return max(0, s.height-s.view.H) }

// Scroll is an open scroll area.
type Scroll struct {
	// Content is where the next thing goes; lay out by cutting from its top.
	Content paint.Rect

	state *scrollState
	clip  paint.Rect
	outer string
}

// BeginScroll opens an area whose content may be taller than the view.
func (c *Context) BeginScroll(id string, view paint.Rect) Scroll {
	state := c.scrolls[id]
	if state == nil {
		if c.scrolls == nil {
			c.scrolls = map[string]*scrollState{}
		}
		state = &scrollState{}
		c.scrolls[strings.Clone(id)] = state
	}
	state.view = view
	state.offset = paint.Clamp(state.offset, 0, state.limit())
	s := Scroll{state: state, outer: c.inScroll, clip: c.List.Clip(view), Content: view}
	s.Content.Y -= paint.Round(state.offset)
	c.inScroll = id
	c.Add(Node{ID: id, Role: roleScroll, Bounds: view})
	return s
}

// EndScroll closes an area, whose content ends at the top of s.Content.
func (c *Context) EndScroll(s Scroll) {
	state, view := s.state, s.state.view
	state.height = s.Content.Y + paint.Round(state.offset) - view.Y
	c.Animating = c.Animating || state.offset > state.limit()
	c.inScroll = s.outer
	if state.limit() > 0 {
		track := view.Inset(0, 6)
		thumb := paint.Rect{X: view.Right() - 6, W: 4, H: track.H * view.H / state.height}
		thumb.Y = track.Y + (track.H-thumb.H)*min(1, state.offset/state.limit())
		c.List.Box(thumb, 2, c.Theme.Muted.Fade(0.45))
	}
	c.List.RestoreClip(s.clip)
}

// ContentHeight returns how tall an area's content was in the last pass, so that a dialog can fit it.
func (c *Context) ContentHeight(id string) float32 {
	if state := c.scrolls[id]; state != nil {
		return state.height
	}
	return 0
}

func (c *Context) canScroll(id string) bool { return c.scrolls[id] != nil && c.scrolls[id].limit() > 0 }

// scrollBy reports whether the area moved.
func (c *Context) scrollBy(id string, distance float32) bool {
	state := c.scrolls[id]
	if state == nil {
		return false
	}
	before := state.offset
	state.offset = paint.Clamp(before+distance, 0, state.limit())
	return state.offset != before
}

func (c *Context) reveal(n *Node) {
	if state := c.scrolls[n.scroll]; state != nil {
		room := state.view.Inset(0, 8)
		c.scrollBy(n.scroll, n.Bounds.Y-n.Bounds.Within(room).Y)
	}
}

// ForgetScrolls sends every area back to its top.
func (c *Context) ForgetScrolls() {
	for _, state := range c.scrolls {
		state.offset = 0
	}
}
