package app

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// focusLayout gives a view most of the screen. Its companions, which are a small plane and the settings that matter
// to it, stand in a column beside it, or on a narrow screen come below it.
func (s *screen) focusLayout(area paint.Rect, views []*panel.View, wide bool) {
	const (
		leastColumnsWidth  = 900
		leastColumnsHeight = 480
		columnShare        = 0.24
		leastColumn        = 272
		mostColumn         = 340
	)
	c := s.env.UI
	view := s.tabs.chosen(views)
	if view.Room != panel.WithOwnColumn {
		s.noteShown(s.transport)
	}
	if inner := area.Inset(space.Gap, space.Gap); inner.W < leastColumnsWidth || inner.H < leastColumnsHeight {
		area = area.Inset(space.Gap, space.Roomy)
		if view.Room == panel.WithOwnColumn {
			s.tabbedCard(area, views)
			return
		}
		transport := area.CutBottom(s.transport.Height(), space.Large)
		diagnosis := s.transport.CutDiagnosis(&area)
		s.withCompanions = true
		s.tabbedCard(area, views)
		s.transport.LayoutDiagnosis(diagnosis)
		s.transport.Layout(transport)
		return
	}

	area = area.Inset(space.Gap, space.Gap)
	usual := s.arrangeWide(area)
	var column, diagnosis paint.Rect
	if view.Room == panel.WithOwnColumn {
		column = area.CutLeft(sidebarWidth, space.Gap)
	} else {
		column = area.CutLeft(paint.Clamp(area.W*columnShare, leastColumn, mostColumn), space.Gap)
		diagnosis = s.transport.CutDiagnosis(&column)
	}
	c.Card(column)
	scroll := widget.Scrolling(s.env, "inside-column", column.Inset(0, space.Line), space.Padding, space.Padding-space.Line)
	s.companions(view, &scroll.Content, true)
	c.EndScroll(scroll)
	s.transport.LayoutDiagnosis(diagnosis)

	c.Card(area)
	s.letMessageCover(area)
	strip := s.cutTabStrip(&area)
	if wide {
		// The tabs stay where they are beside the plane, and so under the pointer.
		about := strip.CutLeft(max(usual.views.X-area.X, 0), 0)
		about.CutLeft(space.Roomy, 0)
		c.Caption(s.tabs.help(view), about, ui.Body, paint.Left, c.Theme.Muted)
	}
	s.tabs.underlined(strip, views)
	area.CutBottom(space.Tiny, 0)
	s.showView(view, area)
}

// BelowView implements [panel.Frame].
func (s *screen) BelowView(area paint.Rect) paint.Rect {
	if s.withCompanions {
		area.CutTop(space.Roomy, 0)
		s.companions(s.openView, &area, false)
	}
	return area
}

// companions cuts the plane, perhaps the run's controls, and a view's settings off the top of area.
func (s *screen) companions(view *panel.View, area *paint.Rect, withTransport bool) {
	const mostPlane = 420
	if own, isColumned := s.panelOf(view).(panel.Columned); isColumned {
		own.LayoutColumn(area)
		return
	}
	hasOwnPlane := view.Room == panel.WithoutThePlane
	if !hasOwnPlane && s.plane.Table().Wanted() {
		s.showTable(area.CutTop(min(area.W, mostPlane)+s.env.UI.RowHeight(), space.Roomy), true)
	} else if !hasOwnPlane {
		s.plane.LayoutCompanion(area.CutTop(min(area.W, mostPlane), space.Roomy))
	}
	if withTransport {
		s.transport.LayoutColumn(area, !hasOwnPlane)
	}
	widget.Settings(s.env, area, view.Settings...)
	area.CutTop(space.Large, 0)
}

// showTable lays out the plane of a table, or what stands in its place.
func (s *screen) showTable(r paint.Rect, companion bool) {
	s.plane.Table().Layout(r, companion)
	s.noteShown(s.plane.Table())
}
