package pictures

import (
	"bytes"
	"encoding/binary"
	"iter"
)

// segments yields the marker and the body of each segment before a JPEG's pixels. Any other file has none.
func segments(content []byte) iter.Seq2[byte, []byte] {
	const (
		markerSize = 2 // Each segment begins with a marker, and then its length, which counts itself.
		lengthSize = 2
	)
	return func(yield func(byte, []byte) bool) {
		if !bytes.HasPrefix(content, jpegStart) {
			return
		}
		rest := content[markerSize:]
		for len(rest) >= markerSize+lengthSize && rest[0] == 0xff {
			end := min(markerSize+int(binary.BigEndian.Uint16(rest[markerSize:])), len(rest))
			if !yield(rest[1], rest[min(markerSize+lengthSize, end):end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

func isProgressive(content []byte) bool {
	const progressiveFrame = 0xc2
	for marker := range segments(content) {
		if marker == progressiveFrame {
			return true
		}
	}
	return false
}

// orientation returns the number that a JPEG's EXIF has for it, or 0.
func orientation(content []byte) uint16 {
	for _, body := range segments(content) {
		if exif, isExif := bytes.CutPrefix(body, []byte("Exif\x00\x00")); isExif {
			return orientationIn(exif)
		}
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
