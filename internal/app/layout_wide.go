package app

import (
	"glassnet/internal/app/handwriting"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
)

const (
	// From this size on, a screen has the sidebar, and the plane beside the views.
	wideWidth  = 1080
	wideHeight = 620

	sidebarWidth = 224
	// The transport takes a share of the height.
	transportShare = 0.16
	leastTransport = 120
	leastViewWidth = 400
	// Where the views keep their roomy width, the plane is at least as wide as its toolbar would like.
	roomyViewWidth   = 610
	toolbarCardWidth = 492
)

// playgroundLayout chooses the layout for the room, the data and the open view.
func (s *screen) playgroundLayout(area paint.Rect) {
	wide := s.IsWide()
	s.arrangeViews(area, s.tabs.offered(wide), wide)
}

// isUsual reports whether the screen has all its panels, rather than those that `show`, an embed or a presenter chooses.
func (s *screen) isUsual() bool {
	return len(s.env.Lab.View().Show) == 0 && s.env.Can.ShowAll && !s.env.UI.Presenting
}

// IsWide implements [panel.Frame].
func (s *screen) IsWide() bool {
	return s.isUsual() && s.env.UI.Screen.W >= wideWidth && s.env.UI.Screen.H >= wideHeight
}

func (s *screen) arrangeViews(area paint.Rect, views []*panel.View, wide bool) {
	switch {
	case s.takesThePlanesRoom(s.tabs.chosen(views), wide):
		s.focusLayout(area, views, wide)
	case wide:
		s.wideLayout(area.Inset(space.Gap, space.Gap), views)
	default:
		s.compactLayout(area, views)
	}
}

// takesThePlanesRoom is never true of a view that `show` names, since that says what is beside it.
func (s *screen) takesThePlanesRoom(view *panel.View, wide bool) bool {
	if view == nil || s.env.Lab.View().Shows(view.Show) {
		return false
	}
	return view.Room > panel.BesideIfWide || view.Room == panel.BesideIfWide && !wide
}

// wideCards are the parts of a wide screen. The stage holds the plane, or the pad.
type wideCards struct {
	sidebar   paint.Rect
	stage     paint.Rect
	views     paint.Rect
	transport paint.Rect
}

func (s *screen) arrangeWide(area paint.Rect) wideCards {
	var cards wideCards
	cards.sidebar = area.CutLeft(sidebarWidth, space.Gap)
	cards.transport = area.CutBottom(max(leastTransport, paint.Round(area.H*transportShare)), space.Gap)
	cards.stage = area.CutLeft(s.stageWidth(area), space.Gap)
	cards.views = area
	return cards
}

func (s *screen) toolbarHeight() float32 { return s.env.UI.RowHeight() + 2*space.Gap }

// stageWidth makes the plane about square, or leaves the pad room below it for what is read.
func (s *screen) stageWidth(area paint.Rect) float32 {
	const (
		belowPad = 260
		padShare = 0.4
		leastPad = 380
		mostPad  = 520
	)
	if !s.env.Data().OnPlane() {
		return paint.Clamp(min(area.H-belowPad, area.W*padShare), leastPad, mostPad)
	}
	side := area.H - s.toolbarHeight() - s.plane.FooterHeight()
	square := min(side+2*space.Padding, area.W-leastViewWidth)
	return max(square, min(toolbarCardWidth, area.W-roomyViewWidth))
}

func (s *screen) wideLayout(area paint.Rect, views []*panel.View) {
	c := s.env.UI
	cards := s.arrangeWide(area)
	c.Card(cards.sidebar)
	c.Card(cards.stage)
	switch {
	case s.plane.Table().Wanted():
		s.sidebar.Layout(cards.sidebar)
		s.showTable(cards.stage.Inset(space.Padding, space.Roomy), false)
	case s.env.Data().OnPlane():
		s.sidebar.Layout(cards.sidebar)
		stage := cards.stage.Inset(space.Padding, 0)
		s.plane.Toolbar(stage.CutTop(s.toolbarHeight(), 0).Inset(0, space.Gap), true)
		footer := stage.CutBottom(s.plane.FooterHeight(), 0)
		s.plane.Layout(stage)
		s.plane.Footer(footer)
	default:
		s.showPanel(handwriting.SettingsView, cards.sidebar.Inset(space.Small, space.Line))
		s.showPanel(handwriting.PadView, cards.stage.Inset(space.Padding, space.Padding))
	}

	card := cards.views
	s.letMessageCover(card)
	c.Card(card)
	if chosen := s.tabs.chosen(views); chosen != nil {
		s.tabs.underlined(s.cutTabStrip(&card), views)
		card.CutBottom(space.Tiny, 0)
		s.showView(chosen, card)
	}

	c.Card(cards.transport)
	s.transport.LayoutWide(cards.transport.Inset(space.Padding, space.Gap))
	s.noteShown(s.transport)
}

// cutTabStrip cuts the room for underlined tabs off the top of a card, and draws the line that they stand on.
func (s *screen) cutTabStrip(card *paint.Rect) paint.Rect {
	c := s.env.UI
	strip := card.CutTop(c.RowHeight()+space.Gap, space.Small).Inset(space.Medium, 0)
	line := strip.Inset(space.Small, 0)
	c.List.Box(line.CutBottom(space.Line, 0), 0, c.Theme.Border)
	return strip
}
