// Package pictures reads PNG and JPEG files: one at a time, or a folder or zip with a subfolder for each class.
package pictures

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	_ "image/png" // for image.Decode

	"glassnet/internal/words"
)

const mostMegapixels = 64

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
	if int64(size.Width)*int64(size.Height) > mostMegapixels*1e6 {
		return nil, words.Errorf("host.picture-too-large", mostMegapixels)
	}
	picture, _, err := image.Decode(bytes.NewReader(content))
	if err != nil {
		return nil, words.Errorf("pictures.damaged")
	}
	return upright{stored: picture, turn: turns[orientation(content)]}, nil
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

// orientation returns the number that a JPEG's EXIF has for it, or 0.
func orientation(content []byte) uint16 {
	const (
		markerSize = 2 // Each segment begins with a marker, and then its length, which counts itself.
		lengthSize = 2
		exifStart  = "Exif\x00\x00"
	)
	if !bytes.HasPrefix(content, jpegStart) {
		return 0
	}
	for rest := content[markerSize:]; len(rest) >= markerSize+lengthSize && rest[0] == 0xff; {
		end := min(markerSize+int(binary.BigEndian.Uint16(rest[markerSize:])), len(rest))
		if body := rest[min(markerSize+lengthSize, end):end]; bytes.HasPrefix(body, []byte(exifStart)) {
			return orientationIn(body[len(exifStart):])
		}
		rest = rest[end:]
	}
	return 0
}

// orientationIn searches EXIF's first list of entries, each of which has a tag and a value.
func orientationIn(exif []byte) uint16 {
	const (
		listPlaceAt    = 4
		headerSize     = 8
		countSize      = 2
		entrySize      = 12
		valueAt        = 8
		orientationTag = 0x0112
	)
	if len(exif) < headerSize {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	listAt := int64(order.Uint32(exif[listPlaceAt:]))
	if listAt+countSize > int64(len(exif)) {
		return 0
	}
	entries := exif[listAt+countSize:]
	for count := order.Uint16(exif[listAt:]); count > 0 && len(entries) >= entrySize; count-- {
		if order.Uint16(entries) == orientationTag {
			return order.Uint16(entries[valueAt:])
		}
		entries = entries[entrySize:]
	}
	return 0
}
