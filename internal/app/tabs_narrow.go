package app

import (
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const (
	pillGap     = space.Tiny
	pillPadding = space.Large + pillGap
	// In two rows the tabs have smaller letters, less padding, and the least height that a finger needs.
	smallPillPadding = space.Small + pillGap
	smallPillHeight  = 40
	// A card that is lower keeps to one row, and lists the tabs that do not fit.
	leastCardForTwoRows = 200
	// mostTabsInOneRow is about what a phone has room for.
	mostTabsInOneRow = 6
)

// pills cuts the tabs off the top of a card, in two rows where one would not hold them all.
func (t *tabs) pills(card *paint.Rect, views []*panel.View) {
	c := t.env.UI
	if t.totalWidth(views, pillPadding) > card.W-2*space.Medium {
		room := card.W - 2*space.Small
		if t.smallWidth(views) <= room {
			t.smallRows(card, t.chosen(views), views)
			return
		}
		upper, lower := t.inTwoRows(views)
		if card.H >= leastCardForTwoRows && max(t.smallWidth(upper), t.smallWidth(lower)) <= room {
			t.smallRows(card, t.chosen(views), upper, lower)
			return
		}
	}
	card.CutTop(space.Large, 0)
	t.oneRow(card.CutTop(c.RowHeight(), 0).Inset(space.Medium, 0), views)
}

// smallRows cuts rows of small tabs off the top of a card, with a line under them.
func (t *tabs) smallRows(card *paint.Rect, chosen *panel.View, rows ...[]*panel.View) {
	c := t.env.UI
	card.CutTop(space.Small, 0)
	for _, views := range rows {
		t.smallPills(card.CutTop(min(c.RowHeight(), smallPillHeight), 0).Inset(space.Small, 0), views, chosen)
	}
	card.CutTop(space.Tiny, 0)
	c.List.Box(card.CutTop(space.Line, 0), 0, c.Theme.Border)
}

// oneRow lays the tabs out across a whole row.
func (t *tabs) oneRow(row paint.Rect, views []*panel.View) {
	chosen := t.chosen(views)
	inSight, list := t.fit(&row, views, pillPadding)
	spare := (row.W + pillGap - t.totalWidth(inSight, pillPadding)) / float32(len(inSight))
	for _, view := range inSight {
		b := t.button(view, chosen)
		b.Style = ui.Quiet
		if t.env.UI.Button(b, row.CutLeft(t.width(view, pillPadding)+spare-pillGap, pillGap)) {
			view.Open(t.env)
		}
	}
	t.list(list, views, inSight)
}

// inTwoRows puts the views that look inside below, but for as many of the last as it takes to even the rows out.
// With no such views, each row has half. The rows hold until the next call.
func (t *tabs) inTwoRows(views []*panel.View) (upper, lower []*panel.View) {
	upper = slices.DeleteFunc(append(t.inSight[:0], views...), (*panel.View).LooksInside)
	lower = slices.DeleteFunc(append(t.lower[:0], views...), func(view *panel.View) bool { return !view.LooksInside() })
	usual := len(upper)
	if len(lower) == 0 {
		lower = append(lower, upper[usual/2:]...)
		upper = upper[:usual/2]
		usual = len(upper)
	}
	for len(lower) > 1 && lower[0].LooksInside() {
		last := len(lower) - 1
		if t.smallWidth(upper)+t.smallWidth(lower[last:]) >= t.smallWidth(lower) {
			break
		}
		upper = slices.Insert(upper, usual, lower[last])
		lower = lower[:last]
	}
	t.inSight = upper
	t.lower = lower
	return upper, lower
}

func (t *tabs) smallWidth(views []*panel.View) (total float32) {
	for _, view := range views {
		total += t.of(view).smallTextWidth + smallPillPadding
	}
	return total
}

func (t *tabs) smallPills(row paint.Rect, views []*panel.View, chosen *panel.View) {
	spare := (row.W + pillGap - t.smallWidth(views)) / float32(len(views))
	for _, view := range views {
		b := t.button(view, chosen)
		b.Style = ui.Quiet
		b.Small = true
		if t.env.UI.Button(b, row.CutLeft(t.of(view).smallTextWidth+smallPillPadding+spare-pillGap, pillGap)) {
			view.Open(t.env)
		}
	}
}
