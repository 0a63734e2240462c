package ui

// clickOf returns which way a key turns a presentation, or 0. A presenter's clicker sends Page Down and Page Up, or
// arrows. The arrows stay with a field, a dialog, and a control that was reached by keyboard.
func clickOf(c *Context) int {
	e := c.event
	nodes := c.previous.nodes
	focused := nodes.find(c.focus.id)
	wantsArrows := focused != nil && (focused.Role == RoleField || c.focus.visible)
	switch {
	case !c.Presenting:
		return 0
	case e.Is("PageDown"):
		return forward
	case e.Is("PageUp"):
		return backward
	case wantsArrows || nodes.topDialog() != "":
		return 0
	}
	dx, dy := e.Arrow()
	return dx + dy
}

// TurnPage scrolls an area by most of its height, forward for 1 and back for -1. It reports whether there was more to see.
func TurnPage(c *Context, id string, direction int) bool {
	const pageShare = 0.85
	area := c.scrolls.byID[id]
	if area == nil || !c.Has(id) {
		return false
	}
	unseen := area.offset
	if direction == forward {
		unseen = area.limit() - area.offset
	}
	// What is left may be a margin alone, for which a click would seem to do nothing.
	return unseen > 2*revealMargin && area.scrollBy(float32(direction)*pageShare*area.view.H)
}
