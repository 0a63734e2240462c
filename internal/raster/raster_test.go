package raster

import (
	"bytes"
	"image"
	"image/draw"
	"math"
	"testing"

	"glassnet/assets"
	"glassnet/internal/paint"
)

const side = 64

var (
	typesetter = paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese))
	whole      = paint.Rect{W: side, H: side}
	middle     = whole.Center()

	black, white = paint.RGB(0x000000), paint.RGB(0xffffff)
	red, blue    = paint.RGB(0xff0000), paint.RGB(0x0000ff)
)

// drawn returns what a function adds to a list, drawn on white.
func drawn(scale float32, add func(l *paint.List)) *image.RGBA {
	var list paint.List
	list.Reset(whole)
	add(&list)
	picture := image.NewRGBA(image.Rect(0, 0, int(side*scale), int(side*scale)))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	Draw(picture, &list, typesetter, scale)
	return picture
}

func colorAt(picture *image.RGBA, x, y int) paint.Color { return paint.Color(picture.RGBAAt(x, y)) }

// ink returns how many pixels' worth of black there are, and the rectangle round them.
func ink(picture *image.RGBA) (area float64, bounds image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if darkness := 255 - picture.RGBAAt(x, y).G; darkness > 0 {
				area += float64(darkness) / 255
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area, bounds
}

func TestShapesCoverTheAreaThatGeometryGives(t *testing.T) {
	box := paint.Rect{X: 10.3, Y: 7.6, W: 40, H: 30}
	from, to := paint.Point{X: 10, Y: 12}, paint.Point{X: 40, Y: 52}
	for name, shape := range map[string]struct {
		area float64
		add  func(l *paint.List)
	}{
		"box":         {area: 40 * 30, add: func(l *paint.List) { l.Box(box, 0, black) }},
		"rounded box": {area: 40*30 - (4-math.Pi)*144, add: func(l *paint.List) { l.Box(box, 12, black) }},
		"faint box":   {area: 40 * 30 / 4, add: func(l *paint.List) { l.Box(box, 0, black.Fade(0.25)) }},
		"ring":        {area: 40*30 - 34*24, add: func(l *paint.List) { l.Ring(box, 0, 3, black) }},
		"line":        {area: 50*4 + 4*math.Pi, add: func(l *paint.List) { l.Line(from, to, 4, black) }},
		"disc":        {area: 100 * math.Pi, add: func(l *paint.List) { l.Marker(paint.Disc, middle, 10, black, 0, paint.Color{}) }},
		"diamond":     {area: 2 * 13 * 13, add: func(l *paint.List) { l.Marker(paint.Diamond, middle, 10, black, 0, paint.Color{}) }},
		"hollow disc": {area: 44 * math.Pi, add: func(l *paint.List) { l.Marker(paint.Disc, middle, 10, paint.Color{}, 2, black) }},
	} {
		for _, scale := range []float32{1, 1.5, 3} {
			area, _ := ink(drawn(scale, shape.add))
			area /= float64(scale * scale)
			if math.Abs(area/shape.area-1) > 0.02 {
				t.Errorf("at a scale of %v a %s covers %.1f, not %.1f", scale, name, area, shape.area)
			}
		}
	}
}

func TestNothingIsDrawnOutsideTheClip(t *testing.T) {
	var dark paint.Picture
	dark.Resize(2, 2)
	copy(dark.Row(0, 0, 4), []paint.Color{black, black, black, black})
	for name, add := range map[string]func(l *paint.List){
		"box":     func(l *paint.List) { l.Box(whole, 4, black) },
		"line":    func(l *paint.List) { l.Line(paint.Point{}, paint.Point{X: side, Y: side}, 9, black) },
		"marker":  func(l *paint.List) { l.Marker(paint.Star, middle, 20, black, 2, black) },
		"text":    func(l *paint.List) { l.Text("W梯", paint.Point{Y: 44}, paint.Font{Size: 40}, black) },
		"picture": func(l *paint.List) { l.Picture(&dark, paint.Rect{W: 2, H: 2}, whole, 0) },
	} {
		_, bounds := ink(drawn(2, func(l *paint.List) {
			l.Clip(paint.Rect{X: 20, Y: 24, W: 20, H: 12})
			add(l)
		}))
		if bounds.Empty() || !bounds.In(image.Rect(40, 48, 80, 72)) {
			t.Errorf("a clipped %s covers %v", name, bounds)
		}
	}
}

func TestTheJointsOfAFaintPathAreNoDarkerThanTheRest(t *testing.T) {
	zigzag := []paint.Point{{X: 8, Y: 8}, {X: 30, Y: 50}, {X: 40, Y: 10}, {X: 58, Y: 40}}
	picture := drawn(1, func(l *paint.List) { l.Path(zigzag, 6, black.Fade(0.5)) })
	for _, corner := range zigzag {
		if got := colorAt(picture, int(corner.X), int(corner.Y)); got.G != 127 {
			t.Errorf("at %v it is %v", corner, got)
		}
	}
}

func TestTextLiesWhereItWasMeasured(t *testing.T) {
	font := paint.Font{Size: 20}
	_, bounds := ink(drawn(1, func(l *paint.List) { l.Text("HTH", paint.Point{X: 6, Y: 40}, font, black) }))
	end := 6 + int(typesetter.Width("HTH", font))
	if bounds.Min.X < 6 || bounds.Min.X > 8 || bounds.Max.X < end-2 || bounds.Max.X > end+1 || bounds.Max.Y != 40 {
		t.Errorf("the ink is in %v, where the line runs from 6 to %d on a baseline of 40", bounds, end)
	}
}

func TestAPictureIsSmoothedBetweenItsTexels(t *testing.T) {
	var texels paint.Picture
	texels.Resize(4, 2)
	for y := range 2 {
		copy(texels.Row(0, y, 4), []paint.Color{white, white, red, blue})
	}
	picture := drawn(1, func(l *paint.List) { l.Picture(&texels, paint.Rect{X: 2, W: 2, H: 2}, whole, 0) })
	for x := range side {
		got := colorAt(picture, x, side/2)
		if wanted := 255 * (float64(x) + 0.5) / side; math.Abs(float64(got.B)-wanted) > 1 || got.G != 0 {
			t.Fatalf("column %d is %v, and should have a blue of %.0f", x, got, wanted)
		}
	}
}

// The grid is far coarser than the picture, and the boundary lies between its texels.
func TestAFieldsBoundaryLiesWhereItsFirmnessIsZero(t *testing.T) {
	const texels, boundary = 5, 21.5
	var field paint.Picture
	field.Resize(texels, texels+1)
	field.PutPalette(white, black, []paint.Color{red, blue})
	for i := range texels * texels {
		lead := float32(i%texels)*side/(texels-1) - boundary
		if lead < 0 {
			field.PutField(i, 0, -lead)
		} else {
			field.PutField(i, 1, lead)
		}
	}
	picture := drawn(1, func(l *paint.List) { l.Field(&field, whole, 0, 1.1) })
	for x, wanted := range map[int]paint.Color{2: red, 19: red, 21: black, 23: blue, 60: blue} {
		if got := colorAt(picture, x, side/2); got != wanted {
			t.Errorf("column %d is %v, not %v", x, got, wanted)
		}
	}
}

func TestALayerLooksLikeItsShapes(t *testing.T) {
	add := func(l *paint.List) { l.Marker(paint.Bowtie, middle, 12, red, 2, blue) }
	var layer paint.Layer
	add(layer.Restart(whole))
	if !bytes.Equal(drawn(2, add).Pix, drawn(2, func(l *paint.List) { l.Layer(&layer, whole) }).Pix) {
		t.Error("they differ")
	}
}
