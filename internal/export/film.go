package export

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"math"
	"time"

	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

const mostFrames = 36

// Film trains a scene again from its starting weights, and makes an animated GIF of that, a little at a time.
type Film struct {
	lab     *lab.Lab
	slide   *slide
	epochs  int
	palette color.Palette
	// nearest remembers, for colours of five bits a channel, 1 more than their place in the palette.
	nearest [1 << 15]uint16
	gif     gif.GIF
}

// NewFilm films so many epochs. With 0 it takes as many as the scene has trained, or else enough to see it learn.
func NewFilm(s *scene.Scene, epochs int, typesetter *paint.Typesetter) *Film {
	usual := 200
	if s.Data.Images != nil {
		usual = 3
	}
	f := &Film{lab: lab.New(s.Restarted()), epochs: cmp.Or(epochs, s.Progress.Epoch, usual)}
	f.slide = newSlide(typesetter, f.lab)
	t := f.slide.Theme
	// Every colour of the figure is a blend of the background with one of a few inks.
	inks := append([]paint.Color{t.Text, t.Accent, t.Positive, t.Negative, t.Danger}, t.Classes[:len(s.Data.Classes)]...)
	for _, ink := range inks {
		for shade, shades := 0, 256/len(inks); shade < shades; shade++ {
			c := t.Card.Mix(ink, float32(math.Pow(float64(shade)/float64(shades-1), 1.4)))
			f.palette = append(f.palette, color.RGBA{c.R, c.G, c.B, 255})
		}
	}
	return f
}

// Progress returns the share of the frames that are made.
func (f *Film) Progress() float32 {
	return float32(len(f.gif.Image)) / float32(min(mostFrames, f.epochs+1))
}

// Advance trains for a moment, or makes a frame. It returns the file once that is complete.
func (f *Film) Advance() (file []byte, err error) {
	l := f.lab
	if l.Rushing() {
		l.Work(time.Now(), 10*time.Millisecond)
		return nil, nil
	}
	f.gif.Image, f.gif.Delay = append(f.gif.Image, f.paletted(f.slide.render(l, 0.75, true))), append(f.gif.Delay, 12)
	// Most happens early, so the frames begin close together.
	share := float64(len(f.gif.Image)) / (mostFrames - 1)
	if next := min(max(int(float64(f.epochs)*share*share*share), l.Epoch()+1), f.epochs); next > l.Epoch() && l.TrainingSize() > 0 && !l.Diverged() {
		l.TrainFor(next - l.Epoch())
		return nil, nil
	}
	f.gif.Delay[len(f.gif.Delay)-1] = 250
	var content bytes.Buffer
	err = gif.EncodeAll(&content, &f.gif)
	return content.Bytes(), err
}

func (f *Film) paletted(picture *image.RGBA) *image.Paletted {
	frame := image.NewPaletted(picture.Rect, f.palette)
	widen := func(v uint8) uint8 { return v&^7 | v>>5 }
	for i := range frame.Pix {
		r, g, b := picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2]
		known := &f.nearest[int(r>>3)<<10|int(g>>3)<<5|int(b>>3)]
		if *known == 0 {
			*known = uint16(1 + f.palette.Index(color.RGBA{widen(r), widen(g), widen(b), 255}))
		}
		frame.Pix[i] = uint8(*known - 1)
	}
	return frame
}
