package host

import (
	"image"
	"syscall/js"

	"glassnet/internal/paint"
)

// Fallback returns the browser's own fonts, which cover every script with nothing to download.
func (b *Browser) Fallback() paint.Face { return systemFace{glyphs: b.bridge.Get("glyphs")} }

// systemFace is a paint.Face on web/glyphs.js.
type systemFace struct{ glyphs js.Value }

func (f systemFace) Advance(r rune) float32 {
	return float32(f.glyphs.Call("advance", string(r)).Float())
}

func (f systemFace) Mask(r rune, size, shift float32) *image.Alpha {
	glyph := f.glyphs.Call("mask", string(r), size, shift)
	corner := image.Pt(glyph.Get("left").Int(), glyph.Get("top").Int())
	mask := image.NewAlpha(image.Rect(0, 0, glyph.Get("width").Int(), glyph.Get("height").Int()).Add(corner))
	js.CopyBytesToGo(mask.Pix, glyph.Get("coverage"))
	return mask
}
