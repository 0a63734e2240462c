package app

import (
	"glassnet/internal/app/lessons"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
)

// stepLayout shows a lesson's step. No message may cover its task, or the way to the next step.
func (s *screen) stepLayout(area paint.Rect) {
	c := s.env.UI
	s.messageRoom.CutBottom(c.RowHeight(), 0)
	if taskAtFoot := s.card.Layout(area, s.showStepPart); taskAtFoot {
		top := c.Screen.Inset(space.Gap, 0)
		s.messageRoom = top.CutTop(headerHeight, 0)
		if s.env.Desk.Message.IsPlainNews() && !s.headerButtons.Empty() { // It wraps beside the buttons, above the figure.
			s.messageRoom.W = s.headerButtons.X - space.Small - s.messageRoom.X
		}
	}
}

// showStepPart lays out a step's whole scene, or else its stage or its views alone.
func (s *screen) showStepPart(area paint.Rect, part lessons.Part) {
	views := s.tabs.offered(false)
	if part == lessons.Whole {
		s.compactLayout(area, views)
		return
	}
	area = area.Inset(space.Gap, space.Roomy)
	var transport, diagnosis paint.Rect
	if part.Transport && s.env.Shows("controls") {
		transport = area.CutBottom(s.transport.Height(), space.Large)
		diagnosis = s.transport.CutDiagnosis(&area)
	}
	if part.Stage {
		s.compactStage(&area, stageRoom{alone: true})
	} else if len(views) > 0 {
		s.tabbedCard(area, views)
	}
	if !transport.Empty() {
		s.transport.LayoutDiagnosis(diagnosis)
		s.transport.Layout(transport)
		s.noteShown(s.transport)
	}
}
