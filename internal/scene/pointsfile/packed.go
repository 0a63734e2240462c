package pointsfile

import (
	"encoding/base64"
	"encoding/binary"
	"math"

	"glassnet/internal/data"
	"glassnet/internal/scene/jsonnode"
)

// Form is how points are written.
type Form int

// The forms.
const (
	Plain  Form = iota // a row of numbers for each point
	Packed             // the same rows as little-endian float32, in base64
)

const bytesInAFloat32 = 4

// Size returns the bytes that the points take in a form. It may stop counting once they pass the limit, and
// returns 0 at once for points that could not possibly reach it.
func Size(set *data.Set, form Form, limit int) int {
	const longestNumber = len("-0.0000012345678,")
	const rowOverhead = len("\n  [],")
	numbers := set.Len() * (set.Dims + 1)
	if form == Packed {
		return base64.StdEncoding.EncodedLen(bytesInAFloat32 * numbers)
	}
	if int64(numbers)*int64(longestNumber)+int64(set.Len()*rowOverhead) <= int64(limit) {
		return 0
	}
	var text []byte
	size := 0
	for i := 0; i < set.Len() && size <= limit; i++ {
		text = jsonnode.AppendItems(text[:0], set.Point(i), jsonnode.AppendNumber)
		text = jsonnode.AppendNumber(append(text, ','), set.Labels[i])
		size += len(text) + rowOverhead
	}
	return size
}

func writePacked(w *jsonnode.Writer, set *data.Set) {
	packed := make([]byte, 0, bytesInAFloat32*set.Len()*(set.Dims+1))
	for i := range set.Len() {
		for _, input := range set.Point(i) {
			packed = binary.LittleEndian.AppendUint32(packed, math.Float32bits(input))
		}
		packed = binary.LittleEndian.AppendUint32(packed, math.Float32bits(set.Labels[i]))
	}
	w.Raw("{")
	w.Member("rows")
	w.Whole(set.Len())
	w.Member("columns")
	w.Whole(set.Dims + 1)
	w.Member("float32")
	w.Base64(packed)
	w.Raw("}")
}

func readPacked(file jsonnode.Object, labels Labels) (*data.Set, error) {
	node := file.Get("points")
	object, err := node.Object()
	if err != nil {
		return nil, err
	}
	rows, err := object.Get("rows").Whole(data.MaxPoints)
	if err != nil {
		return nil, err
	}
	columns, err := object.Get("columns").Whole(data.MaxInputs + 1)
	if err != nil || columns < 2 {
		return nil, node.Want("want.point", data.MaxInputs)
	}
	packed, err := object.Get("float32").Base64(bytesInAFloat32 * rows * columns)
	if err != nil {
		return nil, err
	}
	set, err := readDescription(file, columns-1, labels)
	if err != nil {
		return nil, err
	}
	set.Inputs = make([]float32, 0, rows*set.Dims)
	row := make([]float32, columns)
	for range rows {
		for column := range row {
			row[column] = math.Float32frombits(binary.LittleEndian.Uint32(packed))
			packed = packed[bytesInAFloat32:]
		}
		if err := addPoint(node, row, set); err != nil {
			return nil, err
		}
	}
	return set, nil
}
