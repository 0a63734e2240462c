package export

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/figure"
	"glassnet/internal/figure/diagram"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// PartAlone returns the content of a picture that shows only one part of a run, in the shape that suits it.
func PartAlone(part Part, l *lab.Lab) Content {
	const planeWidth, planeHeight, rowsWidth = 540, 600, 760
	content := Content{Part: part}
	sizes := l.Run().Network().Config().Sizes
	switch part {
	case PlaneAlone:
		content.Shape = paint.Rect{W: planeWidth, H: planeHeight}
		if l.View().PlaneView == scene.Rows {
			content.Shape = paint.Rect{W: rowsWidth, H: slideHeight}
		}
	case NetworkAlone:
		content.Shape = networkShape(sizes)
	case Diagram, DiagramWithWeights:
		content.Shape.W, content.Shape.H = diagram.Room(sizes)
		content.Shape.H += titleHeight + rowGap
	}
	return content
}

func networkShape(sizes []int) paint.Rect {
	const (
		namesWidth, columnWidth, leastWidth, mostWidth = 160, 130, 560, 1280
		marginHeight, rowHeight, leastHeight           = 80, 86, 300
	)
	return paint.Rect{
		W: paint.Clamp(namesWidth+columnWidth*float32(len(sizes)), leastWidth, mostWidth),
		H: paint.Clamp(marginHeight+rowHeight*float32(slices.Max(sizes)), leastHeight, slideHeight),
	}
}

func (s *slide) layOutPart(area paint.Rect) (unfinished bool) {
	switch s.content.Part {
	case PlaneAlone:
		s.drawKey(&area)
		return s.drawRun(&s.main, area)
	case NetworkAlone:
		side := min(area.W, area.H)
		return s.drawNetwork(area, paint.Rect{W: side, H: side})
	default:
		picture := diagram.Diagram{Pen: s.Pen, Model: &s.main.model, Inputs: s.inputNames(), Outputs: s.outputNames()}
		picture.WithWeights = s.content.Part == DiagramWithWeights
		picture.Draw(area)
	}
	return false
}

// drawNetwork gives the neurons' pictures the proportions of a plane.
func (s *slide) drawNetwork(area, plane paint.Rect) (unfinished bool) {
	model := &s.main.model
	names := s.inputNames()
	s.network.Arrange(s.Pen, area, model.Sizes, largestNeuron, names)
	return s.network.Draw(s.Pen, model, figure.PlaneAxes(plane, model.Data, &s.view), names)
}

func (s *slide) inputNames() []string {
	if !s.main.model.Data.HasImages() {
		return legend.InputNames(nil, s.Scratch, s.timeline.Run())
	}
	names := make([]string, s.main.model.Sizes[0])
	for pixel := range names {
		names[pixel] = s.captions.language.Format("diagram.pixel", strconv.Itoa(pixel+1))
	}
	return names
}

func (s *slide) outputNames() []string {
	model := &s.main.model
	switch classes := model.Data.Classes; {
	case model.Data.Regression():
		return []string{legend.LabelName(s.Scratch, model.Data)}
	case model.Sizes[model.Last()] == 1: // It stands for both classes, or for the only one.
		return []string{strings.Join(classes, " / ")}
	default:
		return classes
	}
}
