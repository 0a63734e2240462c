package table

import "encoding/binary"

// valueList keeps a column's values in one block of bytes. A wide table has 100,000 of them, and as separate strings
// they would hold up the page, both when they come from a worker and at each collection of garbage.
type valueList struct {
	count int
	// packed has each value's key, name and count. A text follows its length.
	packed []byte
}

func listOf(values []value) valueList {
	var packed []byte
	for _, v := range values {
		packed = appendText(packed, v.key)
		packed = appendText(packed, v.name)
		packed = binary.AppendUvarint(packed, uint64(v.count))
	}
	return valueList{count: len(values), packed: packed}
}

// all yields the values in their order.
func (l valueList) all(yield func(value) bool) {
	for rest := l.packed; len(rest) > 0; {
		var v value
		v.key, rest = cutText(rest)
		v.name, rest = cutText(rest)
		v.count, rest = cutNumber(rest)
		if !yield(v) {
			return
		}
	}
}

func appendText(packed []byte, text string) []byte {
	return append(binary.AppendUvarint(packed, uint64(len(text))), text...)
}

func cutText(packed []byte) (text string, rest []byte) {
	length, rest := cutNumber(packed)
	return string(rest[:length]), rest[length:]
}

func cutNumber(packed []byte) (number int, rest []byte) {
	read, size := binary.Uvarint(packed)
	return int(read), packed[size:]
}
