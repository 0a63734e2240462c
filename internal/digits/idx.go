// Package digits reads sets of small pictures, and makes a drawing look like one of MNIST's.
package digits

import (
	"encoding/binary"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

// Files are MNIST's, as they are named under assets/.
var Files = [...]string{
	"digits/train-labels-idx1-ubyte.gz",
	"digits/t10k-labels-idx1-ubyte.gz",
	"digits/t10k-images-idx3-ubyte.gz",
	"digits/train-images-idx3-ubyte.gz",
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
	// Classes are the names that the labels stand for. Without any, each label is its own name.
	Classes []string
	// HeldOut says of each image whether it is for testing, where the file does.
	HeldOut []bool

	// These are of a table. An Unlabelled one has only images, and no other file will bring their labels.
	Unlabelled bool
	// LabelLast says that the label follows the pixels, and CanMoveLabel that the other end is the only other choice.
	LabelLast, CanMoveLabel bool
	// Notes tell the user what was guessed.
	Notes []error

	chosenLabel string // the column that the user has named, or ""
}

// Read reads an IDX file, or a table with an image on each line. It returns nil for any other kind of content.
// The part may share the content's memory.
func Read(name string, content []byte) (*Part, error) { return ReadLabelled(name, content, "") }

// ReadLabelled is [Read] for a table whose label is in the column with this heading or number, unless that is "".
func ReadLabelled(name string, content []byte, label string) (*Part, error) {
	var part *Part
	var err error
	switch {
	case len(content) > data.MaxFileBytes:
		const megabyte = 1 << 20
		return nil, words.Errorf("host.too-large", data.MaxFileBytes/megabyte)
	case isIDX(content):
		part, err = readIDX(content)
	default:
		part, err = readRows(content, label)
	}
	if part != nil {
		part.Name = name
	}
	return part, err
}

// An IDX file begins with two zeros, the type of its numbers and how many dimensions it has. The size of
// each dimension follows, and then the numbers.
const (
	idxTypeAt       = 2
	idxDimensionsAt = 3
	idxSizesAt      = 4
	idxSizeBytes    = 4

	idxUnsignedBytes = 0x08 // the first type
	idxDoubles       = 0x0e // and the last

	labelDimensions = 1
	imageDimensions = 3 // images, rows and columns
)

func isIDX(content []byte) bool {
	if len(content) < idxSizesAt || content[0] != 0 || content[1] != 0 {
		return false
	}
	return content[idxTypeAt] >= idxUnsignedBytes && content[idxTypeAt] <= idxDoubles
}

// cutIDXHeader returns the sizes of a file of labels or images, and the numbers that follow them.
func cutIDXHeader(content []byte) (sizes []int64, body []byte, err error) {
	dimensions := int(content[idxDimensionsAt])
	knownShape := dimensions == labelDimensions || dimensions == imageDimensions
	if content[idxTypeAt] != idxUnsignedBytes || !knownShape {
		return nil, nil, words.Errorf("digits.idx-kind")
	}
	body = content[idxSizesAt:]
	if len(body) < dimensions*idxSizeBytes {
		return nil, nil, words.Errorf("digits.cut-header")
	}
	for range dimensions {
		sizes = append(sizes, int64(binary.BigEndian.Uint32(body)))
		body = body[idxSizeBytes:]
	}
	return sizes, body, nil
}

func readIDX(content []byte) (*Part, error) {
	sizes, body, err := cutIDXHeader(content)
	if err != nil {
		return nil, err
	}
	holdsImages := len(sizes) == imageDimensions
	bytesEach := 1
	if holdsImages {
		height := sizes[1]
		width := sizes[2]
		if width != data.ImageSide || height != data.ImageSide {
			return nil, words.Errorf("digits.image-size", width, height, data.ImageSide)
		}
		bytesEach = data.ImagePixels
	}
	if sizes[0] == 0 || sizes[0] > data.MaxPoints {
		return nil, words.Errorf("digits.count", sizes[0], data.MaxPoints)
	}
	count := int(sizes[0])
	switch {
	case len(body) < count*bytesEach:
		return nil, words.Errorf("digits.cut-short", len(body)/bytesEach, count)
	case len(body) > count*bytesEach:
		return nil, words.Errorf("digits.too-long", count)
	case holdsImages:
		return &Part{Count: count, Pixels: body}, nil
	}
	labels := &Part{Count: count, Labels: body}
	if len(labels.usedLabels()) > data.MaxClasses {
		return nil, errTooManyClasses
	}
	return labels, nil
}
