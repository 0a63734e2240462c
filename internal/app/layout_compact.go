package app

import (
	"slices"

	"glassnet/internal/app/handwriting"
	"glassnet/internal/app/lessons"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
)

// compactLayout puts the plane first, and the other panels in tabs: on phones, in embeds and lessons, and for `show`.
func (s *screen) compactLayout(area paint.Rect, views []*panel.View) {
	// Under a lesson's text on a phone, there is no room for the plane above another panel.
	const leastToStack = 420
	env := s.env
	if env.Can.FillScreen {
		area = area.Inset(space.Gap, space.Roomy)
	} else {
		area = area.Inset(space.Large, space.Large)
	}
	cramped := env.Player != nil && len(views) > 0 && area.H < leastToStack
	hasStage := env.Shows("plane")
	if cramped && hasStage && !env.Data().OnPlane() {
		views = slices.Insert(views, 0, handwriting.PadView)
		hasStage = false
	}

	// A figure has its transport at the bottom, as its frame, even without `controls`.
	framed := env.Can.LinkOut && (env.Shows("controls") || env.Data().OnPlane() && env.Player == nil)
	hasTransport := framed || env.Shows("controls")
	underStage := hasTransport && hasStage && !framed && !cramped
	var transport paint.Rect
	if hasTransport && !underStage {
		transport = area.CutBottom(s.transport.Height(), space.Large)
	}
	// The diagnosis takes its room from the views, and from the stage only where they have none to give.
	var diagnosis paint.Rect
	if len(views) == 0 {
		diagnosis = s.transport.CutDiagnosis(&area)
	}
	if hasStage {
		trial := area
		s.compactStage(&area, stageRoom{
			alone:          len(views) == 0,
			cramped:        cramped,
			aboveTransport: underStage,
			manyTabs:       len(views) > mostTabsInOneRow,
			diagnosis:      s.transport.CutDiagnosis(&trial).H,
		})
	}
	if underStage {
		s.transport.Layout(area.CutTop(s.transport.Height(), space.Large))
	}
	if len(views) > 0 {
		diagnosis = s.transport.CutDiagnosis(&area)
		s.tabbedCard(area, views)
	}
	s.transport.LayoutDiagnosis(diagnosis)
	if !hasStage && !env.Shows("controls") && len(views) > 0 && s.tabs.chosen(views).OfOtherRuns() {
		s.transport.LayoutWithoutRun(transport)
		return
	}
	if !transport.Empty() {
		s.transport.Layout(transport)
	}
	if hasTransport {
		s.noteShown(s.transport)
	}
}

// stageRoom says what the stage shares its room with.
type stageRoom struct {
	alone          bool
	cramped        bool
	aboveTransport bool
	// manyTabs says that the views' card will have a second row of them.
	manyTabs bool
	// diagnosis is the height of its card, which lies under the views.
	diagnosis float32
}

// compactStage cuts off area what comes first: the plane with its tools, the pad, or a lesson's figure.
func (s *screen) compactStage(area *paint.Rect, room stageRoom) {
	env := s.env
	var toolbarHeight float32
	if env.Shows("tools") && env.Data().OnPlane() && !s.plane.Locked() {
		toolbarHeight = env.UI.RowHeight() + space.Large
	}
	stage := s.cutStage(area, room, toolbarHeight)
	if s.plane.Table().Wanted() && !env.Figure().HasSliders() {
		s.showTable(stage, false)
		return
	}
	if toolbarHeight > 0 {
		s.plane.Toolbar(stage.CutTop(env.UI.RowHeight(), space.Large), false)
	} else {
		s.plane.OmitToolbar()
	}
	switch {
	case !env.Data().OnPlane():
		s.showPanel(handwriting.PadView, stage)
	case env.Figure().HasSliders():
		lessons.Neuron(env, stage)
	default:
		s.plane.Layout(stage)
		lessons.OverPlane(env, s.plane.Axes())
	}
}

func (s *screen) cutStage(area *paint.Rect, room stageRoom, toolbarHeight float32) paint.Rect {
	const (
		leastSideBySide = 500
		landscapeRatio  = 1.1
		leastStage      = 304
		mostStageShare  = 0.56
		// A lesson's figure needs more of a cramped screen than the plane does.
		planeShare  = 0.5
		figureShare = 0.6
		padRatio    = 0.6
		viewShare   = 0.36
		leastView   = 150
		mostView    = 400
	)
	env := s.env
	height := area.H
	if room.aboveTransport {
		height -= s.transport.Height() + space.Large
	}
	sideBySide := area.W >= leastSideBySide && area.W > area.H*landscapeRatio
	switch {
	case room.alone:
		return area.CutTop(height, space.Large)
	case sideBySide:
		return area.CutLeft(paint.Clamp(area.H-toolbarHeight, min(leastStage, area.W/2), area.W*mostStageShare), space.Gap)
	case room.cramped && env.Figure() != "":
		return area.CutLeft(paint.Round(area.W*figureShare), space.Large)
	case room.cramped:
		return area.CutLeft(paint.Round(area.W*planeShare), space.Large)
	}
	wanted := area.W + toolbarHeight
	if !env.Data().OnPlane() {
		wanted = padRatio*area.W + env.UI.RowHeight() + space.Large
	}
	// Under a strip the card is too low for a second row, and the stage needs the room more.
	if room.manyTabs && area.H*viewShare >= leastCardForTwoRows {
		height -= smallPillHeight
	}
	below := paint.Clamp(area.H*viewShare, leastView, mostView)
	below = max(below, leastView+room.diagnosis)
	return area.CutTop(min(wanted, height-below), space.Large)
}

// tabbedCard shows the chosen view, under a row of tabs if there are others.
func (s *screen) tabbedCard(card paint.Rect, views []*panel.View) {
	c := s.env.UI
	c.Card(card)
	s.letMessageCover(card)
	chosen := s.tabs.chosen(views)
	if len(views) > 1 {
		s.tabs.pills(&card, views)
	}
	s.showView(chosen, card.Inset(0, space.Small))
}
