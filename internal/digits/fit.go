package digits

import (
	"image"
	"math"
	"slices"

	"glassnet/internal/data"
)

const (
	// box is the side of the square into which MNIST's digits were scaled, before being centred by mass.
	box = 20
	// fine is how many times more finely a drawing is worked on than it ends up.
	fine = 6
	// penWidth is that of a usual stroke in MNIST, in its pixels.
	penWidth = 2.5
)

// Image is one input of the network.
type Image [data.ImagePixels]byte

// Place is a place on a pad, in any unit.
type Place struct{ X, Y float32 }

// sheet holds ink from 0 to 1 for the box, finely.
type sheet [box * fine][box * fine]float32

// FromStrokes returns a drawing as MNIST would have it. The pen is as wide as MNIST's at any size of drawing.
func FromStrokes(strokes [][]Place) *Image {
	all := slices.Concat(strokes...)
	if len(all) == 0 {
		return &Image{}
	}
	low, high := all[0], all[0]
	for _, p := range all {
		low, high = Place{min(low.X, p.X), min(low.Y, p.Y)}, Place{max(high.X, p.X), max(high.Y, p.Y)}
	}
	scale := (box - penWidth) * fine / max(high.X-low.X, high.Y-low.Y, 1e-6)
	onSheet := func(p Place) Place {
		return Place{(p.X-(low.X+high.X)/2)*scale + box*fine/2, (p.Y-(low.Y+high.Y)/2)*scale + box*fine/2}
	}
	var s sheet
	for _, stroke := range strokes {
		for i, p := range stroke {
			s.line(onSheet(stroke[max(i-1, 0)]), onSheet(p), penWidth*fine/2)
		}
	}
	return s.centred()
}

func (s *sheet) line(a, b Place, radius float32) {
	dx, dy := b.X-a.X, b.Y-a.Y
	for y := max(int(min(a.Y, b.Y)-radius-1), 0); y < min(int(max(a.Y, b.Y)+radius+2), len(s)); y++ {
		for x := max(int(min(a.X, b.X)-radius-1), 0); x < min(int(max(a.X, b.X)+radius+2), len(s)); x++ {
			px, py := float32(x)+0.5-a.X, float32(y)+0.5-a.Y
			along := min(max((px*dx+py*dy)/max(dx*dx+dy*dy, 1e-9), 0), 1)
			if px, py = px-along*dx, py-along*dy; px*px+py*py <= radius*radius {
				s[y][x] = 1
			}
		}
	}
}

// centred shrinks the sheet, and moves it by whole pixels so that its centre of mass is in the image's middle.
func (s *sheet) centred() *Image {
	var small [box][box]float32
	var mass, sumX, sumY float32
	for y := range s {
		for x, ink := range s[y] {
			small[y/fine][x/fine] += ink / (fine * fine)
			mass, sumX, sumY = mass+ink, sumX+ink*float32(x/fine), sumY+ink*float32(y/fine)
		}
	}
	var picture Image
	shift := func(sum float32) int {
		return min(max(int(math.Round(float64(data.ImageSide/2-sum/max(mass, 1e-9)))), 0), data.ImageSide-box)
	}
	for y := range small {
		for x, ink := range small[y] {
			picture[(y+shift(sumY))*data.ImageSide+x+shift(sumX)] = byte(255*min(ink, 1) + 0.5)
		}
	}
	return &picture
}

// FromPicture returns a photograph or scan of a digit, dark on light or light on dark, as MNIST would have it.
// It is blank where the picture is.
func FromPicture(picture image.Image) *Image {
	ink, width := inkOf(picture)
	low, high, area, outline := image.Pt(width, len(ink)), image.Point{}, 0, 0
	inked := func(i int) bool { return i >= 0 && i < len(ink) && ink[i] > 0.5 }
	for i := range ink {
		if !inked(i) {
			continue
		}
		neighbours := 0
		for _, other := range [...]int{i - 1, i + 1, i - width, i + width} {
			if inked(other) {
				neighbours++
			}
		}
		// A lone speck must not widen the crop.
		if neighbours > 0 {
			low, high = image.Pt(min(low.X, i%width), min(low.Y, i/width)), image.Pt(max(high.X, i%width+1), max(high.Y, i/width+1))
			area, outline = area+1, outline+4-neighbours
		}
	}
	if area == 0 {
		return &Image{}
	}
	// A stroke's width is twice its area over its outline, which a grid makes 4/π too long. A thin one is padded.
	size, stroke := float32(max(high.X-low.X, high.Y-low.Y)), 2.5*float32(area)/float32(max(outline, 1))
	padding := max(penWidth*fine-stroke*box*fine/size, 0)
	scale := (box*fine - padding) / size
	var s sheet
	for i, amount := range ink {
		if at := image.Pt(i%width, i/width); amount > 0.25 && at.In(image.Rectangle{low, high}) {
			x, y := float32(2*at.X+1-low.X-high.X)*scale/2+box*fine/2, float32(2*at.Y+1-low.Y-high.Y)*scale/2+box*fine/2
			s.blot(x, y, (scale+padding)/2, amount)
		}
	}
	return s.centred()
}

func (s *sheet) blot(x, y, reach, ink float32) {
	for row := max(int(y-reach+0.5), 0); row < min(int(y+reach+0.5), len(s)); row++ {
		for column := max(int(x-reach+0.5), 0); column < min(int(x+reach+0.5), len(s)); column++ {
			s[row][column] = max(s[row][column], ink)
		}
	}
}

// inkOf shrinks a large picture, and returns for each pixel how far it is from the paper, from 0 to 1.
// The paper is the median shade, and the ink whatever lies furthest from that.
func inkOf(picture image.Image) (ink []float32, width int) {
	const largest = 300
	bounds := picture.Bounds()
	step := max(bounds.Dx(), bounds.Dy())/largest + 1
	width = (bounds.Dx() + step - 1) / step
	ink = make([]float32, width*((bounds.Dy()+step-1)/step))
	counts, opacity := make([]float32, len(ink)), make([]float32, len(ink))
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			r, g, b, a := picture.At(bounds.Min.X+x, bounds.Min.Y+y).RGBA()
			i := y/step*width + x/step
			ink[i], opacity[i], counts[i] = ink[i]+float32(r+g+b)/3, opacity[i]+float32(a), counts[i]+0xffff
		}
	}
	if len(ink) == 0 {
		return nil, 1
	}
	median := func(shades []float32) float32 { return slices.Sorted(slices.Values(shades))[len(shades)/2] }
	if median(opacity) == 0 {
		ink = opacity // On a clear background, all that shows is ink.
	}
	for i := range ink {
		ink[i] /= counts[i]
	}
	paper := median(ink)
	contrast := slices.Max(ink) - paper
	if darkest := slices.Min(ink) - paper; -darkest > contrast {
		contrast = darkest
	}
	for i, shade := range ink {
		if ink[i] = 0; max(contrast, -contrast) > 0.05 {
			ink[i] = min(max(1.6*(shade-paper)/contrast-0.3, 0), 1)
		}
	}
	return ink, width
}
