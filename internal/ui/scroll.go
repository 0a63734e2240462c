package ui

import "glassnet/internal/paint"

const (
	// The thumb shows how far an area is scrolled. Its track lies this far inside the area's edges.
	thumbWidth, thumbMargin = 4, 6
	leastThumb              = 16
	thumbOpacity            = 0.45
	// revealMargin is the room left beside a node that is scrolled into sight.
	revealMargin = 8
)

// scrollArea is what is remembered of an area from pass to pass.
type scrollArea struct {
	view paint.Rect
	// offset is how much of the content lies above the view, and height how much there is in all.
	offset, height float32
	// jump is how far to scroll once the pass has measured the content.
	jump float32
	// covered is how much of the view's top may lie under something that is pinned there.
	covered float32
	// outer is the id of the area that holds this one, or "".
	outer string
}

func (a *scrollArea) limit() float32 { return max(0, a.height-a.view.H) }

// scrollBy reports whether the area moved.
func (a *scrollArea) scrollBy(distance float32) bool {
	before := a.offset
	a.offset = paint.Clamp(before+distance, 0, a.limit())
	return a.offset != before
}

type scrollAreas struct {
	byID map[string]*scrollArea
	// open is the id of the innermost area that the pass is in, or "".
	open string
}

// named returns an area, which is made when it is first asked for.
func (s *scrollAreas) named(id string) *scrollArea {
	if s.byID == nil {
		s.byID = map[string]*scrollArea{}
	}
	if s.byID[id] == nil {
		s.byID[id] = &scrollArea{}
	}
	return s.byID[id]
}

// overflows reports whether an area, or one that holds it, has more content than room.
func (s *scrollAreas) overflows(id string) bool {
	for area := s.byID[id]; area != nil; area = s.byID[area.outer] {
		if area.limit() > 0 {
			return true
		}
	}
	return false
}

// scrollBy moves an area, or at its end one that holds it, and reports whether any moved.
func (s *scrollAreas) scrollBy(id string, distance float32) bool {
	for area := s.byID[id]; area != nil; area = s.byID[area.outer] {
		if area.scrollBy(distance) {
			return true
		}
	}
	return false
}

// reveal scrolls each area that holds a node, as little as it takes to show it.
func (s *scrollAreas) reveal(n *Node) {
	bounds := n.Bounds
	for area := s.byID[n.scroll]; area != nil; area = s.byID[area.outer] {
		before := area.offset
		inSight := area.view.Inset(0, revealMargin)
		inSight.CutTop(area.covered, 0)
		area.scrollBy(bounds.Y - bounds.Within(inSight).Y)
		bounds.Y -= area.offset - before
	}
}

// Scroll is an open scroll area.
type Scroll struct {
	// Content is where the next thing goes; lay out by cutting from its top.
	Content paint.Rect

	area *scrollArea
	clip paint.Rect
}

// BeginScroll opens an area whose content may be taller than the view.
func (c *Context) BeginScroll(id string, view paint.Rect) Scroll {
	id = c.nextID(id)
	area := c.scrolls.named(id)
	area.view = view
	area.covered = 0
	area.outer = c.scrolls.open
	area.offset = paint.Clamp(area.offset, 0, area.limit())
	s := Scroll{area: area, clip: c.List.Clip(view), Content: view}
	s.Content.Y -= paint.Round(area.offset)
	c.scrolls.open = id
	c.Add(Node{ID: id, Role: roleScroll, Bounds: view})
	return s
}

// EndScroll closes an area, whose content ends at the top of s.Content.
func (c *Context) EndScroll(s Scroll) {
	area := s.area
	area.height = s.Content.Y + paint.Round(area.offset) - area.view.Y
	if area.jump != 0 {
		area.scrollBy(area.jump)
		area.jump = 0
	}
	if area.offset > area.limit() {
		c.Animating = true // The content has shrunk, and the next pass moves it back.
	}
	if area.limit() > 0 {
		track := area.view.Inset(0, thumbMargin)
		thumb := paint.Rect{X: area.view.Right() - thumbMargin, W: thumbWidth, H: max(track.H*area.view.H/area.height, leastThumb)}
		thumb.Y = track.Y + (track.H-thumb.H)*min(1, area.offset/area.limit())
		c.List.Box(thumb, thumbWidth/2, c.Theme.Muted.Fade(thumbOpacity))
	}
	c.scrolls.open = area.outer
	c.List.RestoreClip(s.clip)
}

// ScrollTo puts so much of an area's content above its view. It is for content whose height is known before BeginScroll.
func (c *Context) ScrollTo(id string, offset, contentHeight float32) {
	area := c.scrolls.named(c.ID(id))
	area.offset = offset
	area.height = contentHeight
}

// ScrollToTop moves the open area, from the next pass on, so that what lies at a height on the screen is as near its top
// as the content allows.
func ScrollToTop(c *Context, y float32) {
	if area := c.scrolls.byID[c.scrolls.open]; area != nil {
		area.jump = y - area.view.Y
	}
}

// CoverTop says that something of a height may be pinned to the top of the open area. A node that gets the focus is shown below it.
func CoverTop(c *Context, height float32) {
	if area := c.scrolls.byID[c.scrolls.open]; area != nil {
		area.covered = height
	}
}

// ContentHeight returns how tall an area's content was in the last pass, so that a dialog can fit it.
func (c *Context) ContentHeight(id string) float32 {
	if area := c.scrolls.byID[id]; area != nil {
		return area.height
	}
	return 0
}

// CanScroll reports whether a swipe has anything to scroll, on the nodes that are added next.
func (c *Context) CanScroll() bool { return c.Guest || c.scrolls.overflows(c.scrolls.open) }

// ForgetScrolls sends every area back to its top.
func (c *Context) ForgetScrolls() {
	for _, area := range c.scrolls.byID {
		area.offset = 0
	}
}
