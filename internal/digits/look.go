package digits

import (
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

// Look says how a file's images differ from MNIST's.
type Look struct {
	// Inverted images have dark ink on light paper. Transposed ones go column by column, as EMNIST's do.
	Inverted, Transposed bool
}

// Switches overrule what is guessed of a [Look], where they are not nil.
type Switches struct{ Invert, Transpose *bool }

// Look guesses the look of a part's images, as far as the switches leave that open.
func (p *Part) Look(switches Switches) Look {
	look := Look{Inverted: isOnLightPaper(p.Pixels), Transposed: strings.Contains(strings.ToLower(p.Name), "emnist")}
	if switches.Invert != nil {
		look.Inverted = *switches.Invert
	}
	if switches.Transpose != nil {
		look.Transposed = *switches.Transpose
	}
	return look
}

// isOnLightPaper reports whether the edges of some images are light, and lighter than the rest.
func isOnLightPaper(pixels []byte) bool {
	const (
		sampledImages = 200
		lightShade    = 0.55 * fullInk
		last          = data.ImageSide - 1
		edgePixels    = 4 * last
	)
	var edges, all, images float64
	count := len(pixels) / data.ImagePixels
	for image := 0; image < count; image += count/sampledImages + 1 {
		images++
		for i, pixel := range pixels[image*data.ImagePixels:][:data.ImagePixels] {
			all += float64(pixel) / data.ImagePixels
			if x, y := i%data.ImageSide, i/data.ImageSide; min(x, y) == 0 || max(x, y) == last {
				edges += float64(pixel) / edgePixels
			}
		}
	}
	return edges > lightShade*images && edges > all
}

// Undo returns images of this look as MNIST would have them. It copies them only where they change.
func (l Look) Undo(pixels []byte) []byte {
	if l == (Look{}) {
		return pixels
	}
	upright := make([]byte, len(pixels))
	for first := 0; first < len(pixels); first += data.ImagePixels {
		for i, pixel := range pixels[first:][:data.ImagePixels] {
			if l.Inverted {
				pixel = fullInk - pixel
			}
			if l.Transposed {
				i = i%data.ImageSide*data.ImageSide + i/data.ImageSide
			}
			upright[first+i] = pixel
		}
	}
	return upright
}

// Notes tell what [Look.Undo] does.
func (l Look) Notes() (notes []error) {
	if l.Inverted {
		notes = append(notes, words.Errorf("digits.note.inverted"))
	}
	if l.Transposed {
		notes = append(notes, words.Errorf("digits.note.transposed"))
	}
	return notes
}
