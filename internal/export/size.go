package export

import (
	"strconv"
	"strings"

	"glassnet/internal/number"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

// A picture's sides have so many pixels. The longest prints across A4 at 600 dots an inch, and fits a phone's memory.
const (
	LeastSide = 100
	MostSide  = 5000
)

// pictureScale is the pixels to a logical one where no size is given. A slide then has 1920 by 1080.
const pictureScale = 2

// Size is a picture's, in pixels. A side that is 0 follows from the other, and from the figure's own shape.
type Size struct{ Width, Height int }

// ParseSize reads "1600x900", a width alone as "1600", or a height alone as "x900". The empty text is no size.
func ParseSize(text string) (size Size, err error) {
	plain := strings.NewReplacer("px", "", "×", "x", "*", "x").Replace(strings.ToLower(number.Narrow(text)))
	width, height, _ := strings.Cut(plain, "x")
	size.Width, err = ParseSide(width)
	if err != nil {
		return Size{}, err
	}
	size.Height, err = ParseSide(height)
	return size, err
}

// ParseSide reads a number of pixels, which may have its unit. The empty text is 0.
func ParseSide(text string) (pixels int, err error) {
	digits := strings.NewReplacer("px", "", "像素", "", ",", "").Replace(strings.ToLower(number.Narrow(text)))
	digits = strings.TrimSpace(digits)
	if digits == "" {
		return 0, nil
	}
	pixels, err = strconv.Atoi(digits)
	if err != nil || !isSide(pixels) {
		return 0, words.Errorf("figure.bad-side", strconv.Quote(strings.TrimSpace(text)), LeastSide, MostSide)
	}
	return pixels, nil
}

func isSide(pixels int) bool { return pixels >= LeastSide && pixels <= MostSide }

// For returns the size with both its sides, for a picture of some content. It refuses one that is past the limits.
func (s Size) For(content Content) (Size, error) {
	shape := content.shape()
	if s == (Size{}) {
		s.Width = int(shape.W * min(pictureScale, MostSide/shape.H))
	}
	if s.Width == 0 {
		s.Width = int(paint.Round(float32(s.Height) * shape.W / shape.H))
	}
	if s.Height == 0 {
		s.Height = int(paint.Round(float32(s.Width) * shape.H / shape.W))
	}
	if !isSide(s.Width) || !isSide(s.Height) {
		return s, words.Errorf("figure.bad-size", s.String(), LeastSide, MostSide)
	}
	return s, nil
}

func (s Size) String() string { return strconv.Itoa(s.Width) + " × " + strconv.Itoa(s.Height) }

// page returns the least room in logical pixels that has the size's proportions, and holds a shape.
func (s Size) page(shape paint.Rect) paint.Rect {
	scale := min(float32(s.Width)/shape.W, float32(s.Height)/shape.H)
	return paint.Rect{W: float32(s.Width) / scale, H: float32(s.Height) / scale}
}
