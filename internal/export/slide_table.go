package export

import (
	"glassnet/internal/figure/overview"
	"glassnet/internal/figure/sheet"
	"glassnet/internal/job"
	"glassnet/internal/lab/report"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// tableViews are what can stand in the plane's place. Each is worked out once for a run's weights.
type tableViews struct {
	overview *overview.Overview
	// overviewIsOld says that the weights have changed since. The next overview goes on from this one.
	overviewIsOld bool
	sheet         sheet.Sheet
}

func (t *tableViews) outdate() {
	t.overviewIsOld = true
	t.sheet.Order = nil
}

func (s *slide) drawOverview(p *runPlane, area paint.Rect) {
	if p.overviewIsOld {
		p.overview = overview.New(p.run, &s.view, p.overview)
		job.Finish(p.overview)
		p.overviewIsOld = false
	}
	picture := p.overview.In(area, &p.model)
	picture.Draw(s.Pen, s.content.Lit)
}

// drawRows draws the rows from where the screen has scrolled to, or else from where the chosen one is in sight.
func (s *slide) drawRows(p *runPlane, area paint.Rect) {
	const rowHeight = 24
	sorted := s.view.RowOrder == scene.MostWrongFirst
	if sorted && p.sheet.Order == nil {
		ranking := report.NewRanking(p.run)
		job.Finish(ranking)
		p.sheet.Order = ranking.Order
	}
	first := 0
	lines := int(area.H/rowHeight) - 1
	if s.content.Rows != nil {
		first = s.content.Rows.Line
		p.sheet.FirstInput = s.content.Rows.Input
	} else if !sorted {
		first = max(s.view.Row-lines, 0)
	}
	p.sheet.Arrange(s.Pen, p.run, area.W)
	p.sheet.DrawHead(s.Pen, area.CutTop(rowHeight, 0))
	for line := first; line < p.model.Data.Len() && line-first < lines; line++ {
		i := p.sheet.PointAt(line)
		p.sheet.DrawRow(s.Pen, i, area.CutTop(rowHeight, 0), i == p.model.Slice.Row)
	}
}
