//go:build !js

package svg

import (
	"bytes"
	"image"
	"math"
	"slices"
	"testing"

	"glassnet/assets"
	"glassnet/internal/paint"
	"glassnet/internal/raster"
	"glassnet/internal/svg/svgtest"
)

var (
	typesetter = paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese))
	theme      = &paint.Light
	page       = Page{Bounds: paint.Rect{W: 120, H: 90}, Width: 480, Height: 360, Language: "en"}
	middle     = page.Bounds.Inset(10, 10)
)

func listOf(draw func(*paint.List)) *paint.List {
	list := &paint.List{}
	list.Reset(page.Bounds)
	list.Box(page.Bounds.Inset(-2, -2), 0, theme.Card)
	draw(list)
	return list
}

// threeRegions has a disc, which a boundary closes round, and two halves, whose boundary runs to the edge.
func threeRegions() *paint.Picture {
	const side = 48
	field := &paint.Picture{}
	field.Resize(side, side+1)
	field.PutPalette(theme.Card, theme.Text, theme.Classes[:3])
	for i := range side * side {
		x, y := float64(i%side)-side/2.1, float64(i/side)-side/2.1
		sums := []float64{x + y/2, -x - y/2, 24 - 2*math.Hypot(x, y)}
		ranked := slices.Sorted(slices.Values(sums))
		field.PutField(i, slices.Index(sums, ranked[2]), float32(ranked[2]-ranked[1])/30)
	}
	return field
}

var drawings = map[string]func(*paint.List){
	"boxes and rings": func(l *paint.List) {
		l.Box(middle, 12, theme.Accent.Fade(0.4))
		l.Ring(middle.Inset(8, 8), 9, 4, theme.Danger)
		l.Ring(middle.Inset(20, 20), 0, 3, theme.Text)
		l.Ring(middle.Inset(30, 32), 0, 4, theme.Text) // It is too thick to have a hole.
	},
	"paths": func(l *paint.List) {
		l.Path([]paint.Point{{X: 10, Y: 80}, {X: 40, Y: 10}, {X: 70, Y: 70}, {X: 150, Y: 20}}, 5, theme.Positive.Fade(0.6))
		l.Dashes(paint.Point{X: 5, Y: 5}, paint.Point{X: 110, Y: 85}, 1.5, 6, theme.Text)
	},
	"markers": func(l *paint.List) {
		for marker := range paint.TriangleRight + 1 {
			at := paint.Point{X: 15 + 30*float32(marker%4), Y: 15 + 30*float32(marker/4)}
			l.Marker(marker, at, 6, theme.Classes[marker], 2, theme.Text)
		}
		l.Marker(paint.Disc, paint.Point{X: 100, Y: 70}, 12, paint.Color{}, 2, theme.Danger)
	},
	"texts": func(l *paint.List) {
		rows := middle
		typesetter.Line(l, "Left  of it", rows.CutTop(18, 0), paint.Font{Size: 13}, paint.Left, theme.Text)
		typesetter.Line(l, "Middle", rows.CutTop(18, 0), paint.Font{Size: 14, Weight: paint.Bold}, paint.Center, theme.Accent)
		typesetter.Line(l, "-0.25", rows.CutTop(18, 0), paint.Font{Size: 12, Weight: paint.Medium}, paint.Right, theme.Text)
		typesetter.Line(l, "隐藏层", rows.CutTop(18, 0), paint.Font{Size: 13}, paint.Center, theme.Text)
	},
	"part of a picture": func(l *paint.List) {
		picture := &paint.Picture{}
		picture.Resize(8, 8)
		copy(picture.Row(0, 0, 64), theme.Classes[:])
		l.Picture(picture, paint.Rect{X: 2, Y: 1, W: 5, H: 6}, middle, 10)
	},
	"a field": func(l *paint.List) { l.Field(threeRegions(), middle, 8, 1.5) },
	"clips and a layer": func(l *paint.List) {
		var layer paint.Layer
		layer.Restart(paint.Rect{X: 30, W: 70, H: 30}).Box(middle, 0, theme.Accent)
		outer := l.Clip(paint.Rect{W: 40, H: 60})
		l.Layer(&layer, middle)
		l.Box(middle, 0, theme.Danger)
		l.Clip(paint.Rect{X: 50, W: 10, H: 10}) // Nothing is left.
		l.Box(middle, 0, theme.Text)
		l.RestoreClip(outer)
		l.Box(middle.Inset(0, 30), 0, theme.Negative)
	},
}

func TestLibrsvgDrawsEachKindOfShapeAsWeDo(t *testing.T) {
	const mostMean, mostWorst = 0.8, 32
	blank := svgtest.Draw(t, Encode(listOf(func(*paint.List) {}), typesetter, page))
	for name, draw := range drawings {
		list := listOf(draw)
		ours := image.NewRGBA(image.Rect(0, 0, page.Width, page.Height))
		raster.Draw(ours, list, typesetter, float32(page.Width)/page.Bounds.W)
		if mean, worst := svgtest.Difference(t, ours, svgtest.Draw(t, Encode(list, typesetter, page))); mean > mostMean || worst > mostWorst {
			t.Errorf("%s: they differ by %.2f on average, and by %.0f at worst", name, mean, worst)
		}
		if mean, worst := svgtest.Difference(t, ours, blank); mean <= mostMean || worst <= mostWorst {
			t.Errorf("%s would not be missed", name)
		}
	}
}

func TestBoundariesAreLines(t *testing.T) {
	file := Encode(listOf(drawings["a field"]), typesetter, page)
	if paths, images := bytes.Count(file, []byte("<path")), bytes.Count(file, []byte("<image")); paths != 1 || images != 1 {
		t.Errorf("a field has %d paths and %d images", paths, images)
	}
}

func FuzzAnyTextStaysText(f *testing.F) {
	for _, text := range []string{"</text><script>alert(1)</script>", `a & "b" &amp; %d ]]>`, "tab\tnull\x00 \uffff broken\xff", "鸢尾 🐧"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		titled := page
		titled.Title = text
		list := listOf(func(l *paint.List) { l.Text("A"+text, paint.Point{}, paint.Font{Size: 12}, theme.Text) })
		texts := svgtest.Texts(t, Encode(list, typesetter, titled))
		if len(texts) != 1 {
			t.Fatalf("the texts are %q", texts)
		}
		given, read := []rune("A"+text), []rune(texts[0])
		if !slices.EqualFunc(given, read, func(a, b rune) bool { return a == b || b == ' ' && !isPrintable(a) }) {
			t.Errorf("%q is read as %q", text, texts[0])
		}
	})
}

func isPrintable(char rune) bool {
	return char >= ' ' && (char < 0x7f || char > 0x9f) && char != 0xfffe && char != 0xffff
}
