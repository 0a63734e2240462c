// Package digits reads sets of small pictures, and makes a drawing look like one of MNIST's.
package digits

import (
	"encoding/binary"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

// Files are MNIST's, as they are named under assets/.
var Files = [...]string{
	"digits/train-labels-idx1-ubyte.gz", "digits/t10k-labels-idx1-ubyte.gz", "digits/t10k-images-idx3-ubyte.gz", "digits/train-images-idx3-ubyte.gz",
}

// FileSizes are those of [Files], unzipped.
var FileSizes = [len(Files)]int{60_008, 10_008, 7_840_016, 47_040_016}

// ModelFile is the ready-made model under assets/.
const ModelFile = "digits/model.glassnet.json.gz"

// Part is what one file holds: images, labels or both.
type Part struct {
	Name           string
	Count          int
	Pixels, Labels []byte
}

// Read reads an IDX file, or a table with a label and then the pixels on each line. It returns nil for any
// other kind of content. The part may share the content's memory.
func Read(name string, content []byte) (*Part, error) {
	var part *Part
	var err error
	switch {
	case len(content) > data.MaxFileBytes:
		return nil, words.Errorf("host.too-large", data.MaxFileBytes>>20)
	case len(content) >= 4 && content[0] == 0 && content[1] == 0 && content[2] >= 8 && content[2] <= 14:
		part, err = readIDX(content)
	default:
		part, err = readRows(content)
	}
	if part != nil {
		part.Name = name
	}
	return part, err
}

func readIDX(content []byte) (*Part, error) {
	const unsignedBytes = 8
	dimensions := int(content[3])
	if content[2] != unsignedBytes || dimensions != 1 && dimensions != 3 {
		return nil, words.Errorf("digits.idx-kind")
	}
	if len(content) < 4+4*dimensions {
		return nil, words.Errorf("digits.cut-header")
	}
	size := func(dimension int) int64 { return int64(binary.BigEndian.Uint32(content[4+4*dimension:])) }
	body, each := content[4+4*dimensions:], 1
	if dimensions == 3 {
		if each = data.ImagePixels; size(1) != data.ImageSide || size(2) != data.ImageSide {
			return nil, words.Errorf("digits.image-size", size(2), size(1), data.ImageSide)
		}
	}
	if size(0) == 0 || size(0) > data.MaxPoints {
		return nil, words.Errorf("digits.count", size(0), data.MaxPoints)
	}
	switch count := int(size(0)); {
	case len(body) < count*each:
		return nil, words.Errorf("digits.cut-short", len(body)/each, count)
	case len(body) > count*each:
		return nil, words.Errorf("digits.too-long", count)
	case dimensions == 3:
		return &Part{Count: count, Pixels: body}, nil
	case slices.Max(body) >= data.MaxClasses:
		return nil, words.Errorf("digits.labels", slices.Max(body), data.MaxClasses)
	default:
		return &Part{Count: count, Labels: body}, nil
	}
}
