// Package pictures reads PNG and JPEG files: one at a time, or a folder or zip with a subfolder for each class.
package pictures

import (
	"bytes"
	"image"
	"image/color"
	_ "image/png" // for image.Decode

	"glassnet/internal/words"
)

const (
	mostMegapixels = 64
	// mostHeavyMegapixels is for the kinds that take up to 24 bytes a pixel to decode.
	mostHeavyMegapixels = 32
)

var (
	pngStart  = []byte("\x89PNG")
	jpegStart = []byte("\xff\xd8\xff")
)

// Is reports whether a file's content is meant as a PNG or a JPEG.
func Is(content []byte) bool {
	return bytes.HasPrefix(content, pngStart) || bytes.HasPrefix(content, jpegStart)
}

// Decode returns a picture the right way up. A phone stores a photograph as its sensor saw it, and notes how to turn it.
func Decode(content []byte) (image.Image, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(content))
	if err != nil {
		return nil, words.Errorf("pictures.damaged")
	}
	pixels := int64(size.Width) * int64(size.Height)
	if pixels > mostMegapixels*1e6 {
		return nil, words.Errorf("host.picture-too-large", mostMegapixels)
	}
	if pixels > mostHeavyMegapixels*1e6 && (hasDeepColours(size.ColorModel) || isProgressive(content)) {
		return nil, words.Errorf("host.picture-too-heavy", mostHeavyMegapixels)
	}
	picture, _, err := image.Decode(bytes.NewReader(content))
	if err != nil {
		return nil, words.Errorf("pictures.damaged")
	}
	return upright{stored: picture, turn: turns[orientation(content)]}, nil
}

func hasDeepColours(model color.Model) bool {
	return model == color.RGBA64Model || model == color.NRGBA64Model || model == color.Gray16Model
}

// turn says how a pixel of the upright picture is found in the stored one: by mirroring first, and then by swapping x and y.
type turn struct{ mirrorX, mirrorY, swap bool }

// turns are by EXIF's number for each orientation. Any other number means none.
var turns = map[uint16]turn{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {mirrorX: true, swap: true},
	7: {mirrorX: true, mirrorY: true, swap: true},
	8: {mirrorY: true, swap: true},
}

// upright is a picture that is turned as it is read.
type upright struct {
	stored image.Image
	turn
}

func (u upright) ColorModel() color.Model { return u.stored.ColorModel() }

func (u upright) Bounds() image.Rectangle {
	size := u.stored.Bounds().Size()
	if u.swap {
		return image.Rect(0, 0, size.Y, size.X)
	}
	return image.Rectangle{Max: size}
}

func (u upright) At(x, y int) color.Color {
	if u.mirrorX {
		x = u.Bounds().Dx() - 1 - x
	}
	if u.mirrorY {
		y = u.Bounds().Dy() - 1 - y
	}
	if u.swap {
		x, y = y, x
	}
	return u.stored.At(x, y)
}
