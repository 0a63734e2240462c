package digits

import (
	"image"
	"math"
	"slices"
)

const (
	// largestScan is the longest side, in pixels, to which a picture is shrunk first.
	largestScan = 300
	// leastContrast, between paper and ink, is what a picture needs not to be blank.
	leastContrast = 0.05
	// Shades are spread by a gain and moved down by a floor, so that stained paper is blank and weak ink is solid.
	inkGain  = 1.6
	inkFloor = 0.3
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
		if pixel := page.pixel(i); ink > faintInk && pixel.In(bounds) {
			s.blot(fit.apply(middleOf(pixel)), (fit.scale+padding)/2, ink)
		}
	}
	return s.centred()
}

func middleOf(r image.Rectangle) Place {
	return Place{X: float32(r.Min.X+r.Max.X) / 2, Y: float32(r.Min.Y+r.Max.Y) / 2}
}

// scanned holds, row by row, how far each pixel of a picture is from the paper, from 0 to 1.
type scanned struct {
	ink   []float32
	width int
}

// pixel returns the square that the i-th pixel covers.
func (s scanned) pixel(i int) image.Rectangle {
	x := i % s.width
	y := i / s.width
	return image.Rect(x, y, x+1, y+1)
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
		bounds = bounds.Union(s.pixel(i))
		area++
		outline += bareSides
	}
	return bounds, gridStroke * float32(area) / float32(max(outline, 1))
}

// scan takes the median shade for the paper, and whatever lies furthest from that for the ink.
func scan(picture image.Image) scanned {
	shades, width := shrink(picture)
	paper := median(shades)
	lightest := slices.Max(shades) - paper
	darkest := slices.Min(shades) - paper
	contrast := lightest
	if -darkest > lightest {
		contrast = darkest
	}
	page := scanned{ink: make([]float32, len(shades)), width: width}
	if max(lightest, -darkest) > leastContrast {
		for i, shade := range shades {
			page.ink[i] = withinUnit(inkGain*(shade-paper)/contrast - inkFloor)
		}
	}
	return page
}

// shrink returns the mean shade, from 0 to 1, of each square of a grid over the picture.
func shrink(picture image.Image) (shades []float32, width int) {
	bounds := picture.Bounds()
	square := max(bounds.Dx(), bounds.Dy())/largestScan + 1
	width = (bounds.Dx() + square - 1) / square
	height := (bounds.Dy() + square - 1) / square

	brightness := make([]float32, width*height)
	opacity := make([]float32, width*height)
	greatest := make([]float32, width*height) // what each of those could add up to
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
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
