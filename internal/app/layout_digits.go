package app

import (
	"slices"

	"glassnet/internal/app/handwriting"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/gallery"
	"glassnet/internal/paint"
	"glassnet/internal/workspace"
)

// digitsLayout is the usual screen of work that reads images: a bar with its three places, and the chosen one below.
func (s *screen) digitsLayout(area paint.Rect) {
	env := s.env
	wide := s.IsWide()
	place := env.Work.DigitsPlace()
	bar := handwriting.PlacesView
	area.CutTop(space.Large, 0)
	// The layouts below begin with a margin of their own.
	s.showPanel(bar, area.CutTop(env.UI.RowHeight(), -space.Small).Inset(space.Gap, 0))

	// Only Train has a sidebar. Teach has its settings in a tab.
	views := slices.DeleteFunc(s.tabs.offered(wide && place == workspace.TrainPlace), func(view *panel.View) bool {
		return !handwriting.BelongsTo(place, view)
	})
	handwriting.Order(place, views)
	chosen := s.tabs.chosen(views)
	switch {
	case !wide && chosen != nil && (handwriting.HasNoUseForPad(chosen) || s.answersIn(chosen)):
		s.viewsWithoutPad(area.Inset(space.Gap, space.Roomy), views, place == workspace.TrainPlace)
	case place == workspace.TrainPlace:
		s.arrangeViews(area, views, wide)
	case wide:
		s.padBesideViews(area.Inset(space.Gap, space.Gap), views)
	default:
		s.padAboveViews(area.Inset(space.Gap, space.Roomy), views)
	}
}

// answersIn reports whether a view shows the answer of a gallery's scene, and so needs the room more than the pad.
func (s *screen) answersIn(view *panel.View) bool {
	entry := gallery.Of(s.env.Work)
	return entry != nil && entry.View == view.Name && !s.env.Work.Reader().Pad.Blank()
}

func (s *screen) padBesideViews(area paint.Rect, views []*panel.View) {
	c := s.env.UI
	stage := area.CutLeft(s.stageWidth(area), space.Gap)
	c.Card(stage)
	s.showPanel(handwriting.PadView, stage.Inset(space.Padding, space.Gap))
	s.letMessageCover(area)
	c.Card(area)
	if chosen := s.tabs.chosen(views); chosen != nil {
		s.tabs.underlined(s.cutTabStrip(&area), views)
		area.CutBottom(space.Tiny, 0)
		s.showView(chosen, area)
	}
}

func (s *screen) padAboveViews(area paint.Rect, views []*panel.View) {
	if rest := area; widget.DownloadNote(s.env, rest.CutBottom(s.env.UI.RowHeight(), space.Small)) {
		area = rest
	}
	s.compactStage(&area, stageRoom{alone: len(views) == 0})
	if len(views) > 0 {
		s.tabbedCard(area, views)
	}
}

// viewsWithoutPad leaves a narrow screen to a view.
func (s *screen) viewsWithoutPad(area paint.Rect, views []*panel.View, withTransport bool) {
	if !withTransport {
		s.tabbedCard(area, views)
		return
	}
	s.transport.Layout(area.CutTop(s.transport.Height(), space.Large))
	diagnosis := s.transport.CutDiagnosis(&area)
	s.tabbedCard(area, views)
	s.transport.LayoutDiagnosis(diagnosis)
	s.noteShown(s.transport)
}
