package export

import (
	"bytes"
	"image"
	"image/png"

	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/raster"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// A slide's size, in logical pixels.
const slideWidth, slideHeight = 960, 540

// slide lays a lab out as a figure: its plane, its network and its loss.
type slide struct {
	figure.Pen
	model   figure.Model
	plane   figure.Plane
	network figure.Network
	loss    figure.Loss
	gallery figure.Gallery
}

func newSlide(typesetter *paint.Typesetter, l *lab.Lab) *slide {
	s := &slide{Pen: figure.Pen{List: &paint.List{}, Type: typesetter, Theme: &paint.Light, Scratch: &paint.Scratch{}}}
	if l.View().Theme == scene.DarkTheme {
		s.Theme = &paint.Dark
	}
	s.plane.Part, s.network.Lit, s.network.Chosen = figure.NoPart, figure.NoPart, figure.NoPart
	return s
}

// render draws the lab as it is now, at its finest.
func (s *slide) render(l *lab.Lab, scale float32, withLoss bool) *image.RGBA {
	l.Measure()
	s.model.Follow(l.Run(), l.Settings(), l.Revisions().Weights, false)
	for unfinished := true; unfinished; {
		unfinished = s.layOut(l, withLoss)
	}
	picture := image.NewRGBA(image.Rect(0, 0, int(slideWidth*scale+0.5), int(slideHeight*scale+0.5)))
	raster.Draw(picture, s.List, s.Type, scale)
	return picture
}

func (s *slide) layOut(l *lab.Lab, withLoss bool) (unfinished bool) {
	area := paint.Rect{W: slideWidth, H: slideHeight}
	s.Scratch.Reset()
	s.List.Reset(area)
	s.List.Box(area.Inset(-2, -2), 0, s.Theme.Card)
	area = area.Inset(24, 20)
	left := area.CutLeft(area.H-30, 28)
	legend := left.CutBottom(22, 8)
	s.Type.Line(s.List, s.score(l), area.CutTop(24, 12), paint.Font{Size: 17, Weight: paint.Bold}, paint.Left, s.Theme.Text)
	if withLoss {
		s.loss.Draw(s.Pen, area.CutBottom(130, 12), l.Timeline(), nil)
	}
	if l.Data().Images != nil {
		s.weights(left)
		s.Type.Line(s.List, words.Get("digits.weights"), legend, paint.Font{Size: 14}, paint.Left, s.Theme.Muted)
		s.confusion(l, paint.Around(area.Center(), min(area.W, area.H), min(area.W, area.H)))
		return false
	}
	for class, name := range l.Data().Classes {
		s.List.Marker(paint.Marker(class), legend.CutLeft(14, 5).Center(), 5.5, s.Theme.Classes[class], 0, s.Theme.Card)
		room := legend
		room.W = legend.W/float32(len(l.Data().Classes)-class) - 12
		legend.CutLeft(s.Type.Line(s.List, name, room, paint.Font{Size: 14}, paint.Left, s.Theme.Text), 12)
	}
	axes := figure.PlaneAxes(left, l.Data(), l.View().Window)
	s.network.Layout.Arrange(area, s.model.Sizes, 56)
	unfinished = s.plane.Draw(s.Pen, &s.model, axes)
	return s.network.Draw(s.Pen, &s.model, axes, l.Encoder().Names) || unfinished
}

func (s *slide) score(l *lab.Lab) string {
	text, metrics := words.Format("cli.train.epoch", l.Epoch()), l.Metrics()
	for i, score := range [...]run.Score{metrics.Train, metrics.Test} {
		if key := [...]string{"status.train", "status.test"}[i]; score.HasAccuracy {
			text += "  ·  " + words.Get(key) + " " + s.Scratch.Fixed(float32(100*score.Accuracy), 1) + "%"
		} else if score.HasLoss {
			text += "  ·  " + words.Get(key+".loss") + " " + s.Scratch.Short(float32(score.Loss), 2)
		}
	}
	return text
}

func (s *slide) weights(r paint.Rect) {
	const across = 7
	count := min(s.model.Sizes[1], across*across)
	s.gallery.Begin(count)
	for neuron := range count {
		s.gallery.PutWeights(s.Theme, neuron, s.model.Net, neuron)
		square := r.Column(neuron%across, across, 4)
		square.Y, square.H = r.Y+float32(neuron/across)*(square.W+4), square.W
		s.gallery.Draw(s.Pen, neuron, square)
	}
}

// confusion has a row for each digit, and a column for what its test images were read as.
func (s *slide) confusion(l *lab.Lab, r paint.Rect) {
	const cells = data.MaxClasses + 1
	_, counts := l.Confusion()
	for y := range cells {
		row := r.CutTop(r.W/cells, 0)
		for x := range cells {
			cell, number, font := row.Column(x, cells, 0), max(x, y)-1, paint.Font{Size: 13, Weight: paint.Bold}
			if x > 0 && y > 0 {
				number, font = counts[y-1][x-1], paint.Font{Size: 10}
				fill := s.Theme.Card.Mix(s.Theme.Danger, min(float32(number)/100, 0.4))
				if x == y {
					fill = s.Theme.Card.Mix(s.Theme.Accent, 0.3)
				}
				s.List.Box(cell.Inset(0.5, 0.5), 3, fill)
			}
			if number >= 0 {
				s.Type.Line(s.List, s.Scratch.Int(number), cell, font, paint.Center, s.Theme.Text)
			}
		}
	}
}

// PNG returns a figure of 1920 by 1080 pixels. It has the loss curve if the lab has trained.
func PNG(l *lab.Lab, typesetter *paint.Typesetter) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, newSlide(typesetter, l).render(l, 2, len(l.History()) > 1))
	return file.Bytes(), err
}
