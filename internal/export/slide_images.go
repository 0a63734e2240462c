package export

import "glassnet/internal/paint"

// drawWeightPictures draws the first neurons' weights, each at its pixel.
func (s *slide) drawWeightPictures(p *runPlane, area paint.Rect) {
	const across, gap = 7, 4
	s.wholeLine(s.captions.language.Get("digits.weights"), area.CutBottom(lineHeight, rowGap), captionFont, s.Theme.Muted)
	area.W = min(area.W, area.H)
	count := min(p.model.Sizes[1], across*across)
	p.gallery.Begin(count)
	for neuron := range count {
		square := area.Column(neuron%across, across, gap)
		square.H = square.W
		square.Y += float32(neuron/across) * (square.H + gap)
		p.gallery.PutWeights(s.Theme, neuron, p.model.Net, neuron)
		p.gallery.Draw(s.Pen, neuron, square)
	}
}

// drawConfusion has a row for each class, and a column for what its test images were read as.
func (s *slide) drawConfusion(area paint.Rect) {
	const (
		// A cell of mistakes is at its reddest from so many on.
		manyMistakes       = 40
		reddest, rightTint = 0.4, 0.3
		cellGap, radius    = 0.5, 3
	)
	countFont := paint.Font{Size: 10}
	classes := s.main.model.Data.Classes
	side := min(area.W, area.H)
	grid := paint.Around(area.Center(), side, side)
	// The first row and column name the classes.
	cell := func(row, column int) paint.Rect {
		size := side / float32(len(classes)+1)
		return paint.Rect{X: grid.X + float32(column)*size, Y: grid.Y + float32(row)*size, W: size, H: size}
	}
	_, counts := s.timeline.Run().Confusion()
	for actual, name := range classes {
		s.Type.Line(s.List, name, cell(actual+1, 0), headingFont, paint.Center, s.Theme.Text)
		s.Type.Line(s.List, name, cell(0, actual+1), headingFont, paint.Center, s.Theme.Text)
		for predicted := range classes {
			count := counts[actual][predicted]
			fill := s.Theme.Card.Mix(s.Theme.Danger, reddest*min(float32(count)/manyMistakes, 1))
			if actual == predicted {
				fill = s.Theme.Card.Mix(s.Theme.Accent, rightTint)
			}
			place := cell(actual+1, predicted+1)
			s.List.Box(place.Inset(cellGap, cellGap), radius, fill)
			s.Type.Line(s.List, s.Scratch.Int(count), place, countFont, paint.Center, s.Theme.Text)
		}
	}
}
