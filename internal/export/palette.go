package export

import (
	"image"
	"image/color"
	"math"

	"glassnet/internal/paint"
)

const (
	gifColors = 256
	// Colours that agree in the top channelBits of each channel get the same place in the palette.
	channelBits = 5
	droppedBits = 8 - channelBits
)

// palette reduces pictures to the colours of a GIF.
type palette struct {
	// colors end with one that is transparent.
	colors color.Palette
	// places remembers the nearest colour to each that has been met.
	places [1 << (3 * channelBits)]struct {
		known bool
		index uint8
	}
}

// newPalette relies on every colour of a slide being a blend of the background with one of a few inks.
func newPalette(theme *paint.Theme, classes int) *palette {
	// Most of a picture is pale, so the pale shades lie closer together.
	const bendToPale = 1.4
	inks := []paint.Color{theme.Text, theme.Accent, theme.Positive, theme.Negative, theme.Danger}
	inks = append(inks, theme.Classes[:classes]...)
	shades := (gifColors - 1) / len(inks)
	p := &palette{}
	for _, ink := range inks {
		for shade := range shades {
			strength := math.Pow(float64(shade)/float64(shades-1), bendToPale)
			blend := theme.Card.Mix(ink, float32(strength))
			p.colors = append(p.colors, color.RGBA{R: blend.R, G: blend.G, B: blend.B, A: math.MaxUint8})
		}
	}
	p.colors = append(p.colors, color.RGBA{})
	return p
}

func (p *palette) convert(picture *image.RGBA) *image.Paletted {
	const bytesInAPixel = 4
	frame := image.NewPaletted(picture.Rect, p.colors)
	for i := range frame.Pix {
		pixel := picture.Pix[bytesInAPixel*i:]
		frame.Pix[i] = p.nearest(pixel[0]>>droppedBits, pixel[1]>>droppedBits, pixel[2]>>droppedBits)
	}
	return frame
}

// nearest takes the top bits of each channel.
func (p *palette) nearest(r, g, b uint8) uint8 {
	place := &p.places[int(r)<<(2*channelBits)|int(g)<<channelBits|int(b)]
	if !place.known {
		// Repeating the top bits below keeps white white.
		widen := func(top uint8) uint8 { return top<<droppedBits | top>>(channelBits-droppedBits) }
		place.index = uint8(p.colors[:len(p.colors)-1].Index(color.RGBA{R: widen(r), G: widen(g), B: widen(b), A: math.MaxUint8}))
		place.known = true
	}
	return place.index
}
