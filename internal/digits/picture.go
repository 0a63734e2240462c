package digits

import (
	"image"
	"math"
	"slices"

	"glassnet/internal/data"
)

const (
	// largestScan is the longest side, in pixels, to which a picture is shrunk first.
	largestScan = 300
	// samplesAcross is how many pixels of a large picture are looked at, each way, for each one of its scan.
	samplesAcross = 4
	// A pixel with more ink than strokeInk is part of a stroke, and one with more than faintInk is copied.
	strokeInk = 0.5
	faintInk  = 0.25
	// gridStroke × area / outline is a stroke's width. It would be 2, but a grid makes an outline 4/π too long.
	gridStroke = 2.5
)

// FromPicture returns a photograph or scan of a digit, dark on light or light on dark, as MNIST would have it.
// It is blank where the picture is.
func FromPicture(picture image.Image) *Image {
	if picture.Bounds().Empty() {
		return &Image{}
	}
	page := scan(picture)
	bounds, strokeWidth := page.strokes()
	if bounds.Empty() {
		return &Image{}
	}
	// A stroke that would come out thinner than MNIST's pen is padded.
	size := float32(max(bounds.Dx(), bounds.Dy()))
	padding := max(penWidth*fine-strokeWidth*sheetSide/size, 0)
	fit := fitting{middle: middleOf(bounds), scale: (sheetSide - padding) / size}

	var s sheet
	for i, ink := range page.ink {
		if pixel := pixelSquare(i, page.width); ink > faintInk && pixel.In(bounds) {
			s.blot(fit.apply(middleOf(pixel)), (fit.scale+padding)/2, ink)
		}
	}
	return s.centred()
}

// FromSetPicture is [FromPicture] for one of a set's pictures. One of 28×28 is taken to be prepared already,
// and is only inverted where its paper is light.
func FromSetPicture(picture image.Image) *Image {
	if picture.Bounds().Size() != image.Pt(data.ImageSide, data.ImageSide) {
		return FromPicture(picture)
	}
	var taken Image
	shades, _ := shrink(picture)
	for i, shade := range shades {
		taken[i] = byte(fullInk*shade + 0.5)
	}
	return (*Image)(Look{Inverted: isOnLightPaper(taken[:])}.Undo(taken[:]))
}

func middleOf(r image.Rectangle) Place {
	return Place{X: float32(r.Min.X+r.Max.X) / 2, Y: float32(r.Min.Y+r.Max.Y) / 2}
}

// scanned holds, row by row, how far each pixel of a picture is from the paper, from 0 to 1.
type scanned struct {
	ink   []float32
	width int
}

func (s scanned) inStroke(i int) bool { return i >= 0 && i < len(s.ink) && s.ink[i] > strokeInk }

// strokes returns the rectangle round all strokes, which is empty if there are none, and their usual width.
func (s scanned) strokes() (bounds image.Rectangle, width float32) {
	var area, outline int
	for i := range s.ink {
		if !s.inStroke(i) {
			continue
		}
		neighbours := [...]int{i - 1, i + 1, i - s.width, i + s.width}
		bareSides := 0
		for _, neighbour := range neighbours {
			if !s.inStroke(neighbour) {
				bareSides++
			}
		}
		if bareSides == len(neighbours) {
			continue // A lone speck must not widen the crop.
		}
		bounds = bounds.Union(pixelSquare(i, s.width))
		area++
		outline += bareSides
	}
	return bounds, gridStroke * float32(area) / float32(max(outline, 1))
}

// shrink returns the mean shade, from 0 to 1, of each square of a grid over the picture.
func shrink(picture image.Image) (shades []float32, width int) {
	bounds := picture.Bounds()
	square := max(bounds.Dx(), bounds.Dy())/largestScan + 1
	step := max(square/samplesAcross, 1)
	square -= square % step // So each square has a pixel that is looked at.
	width = (bounds.Dx() + square - 1) / square
	height := (bounds.Dy() + square - 1) / square

	brightness := make([]float32, width*height)
	opacity := make([]float32, width*height)
	greatest := make([]float32, width*height) // what each of those could add up to
	for y := 0; y < bounds.Dy(); y += step {
		for x := 0; x < bounds.Dx(); x += step {
			red, green, blue, alpha := picture.At(bounds.Min.X+x, bounds.Min.Y+y).RGBA()
			i := y/square*width + x/square
			brightness[i] += float32(red+green+blue) / 3
			opacity[i] += float32(alpha)
			greatest[i] += math.MaxUint16
		}
	}
	shades = brightness
	if median(opacity) == 0 {
		shades = opacity // On a clear background, all that shows is ink.
	}
	for i := range shades {
		shades[i] /= greatest[i]
	}
	return shades, width
}

func median(numbers []float32) float32 {
	sorted := slices.Sorted(slices.Values(numbers))
	return sorted[len(sorted)/2]
}
