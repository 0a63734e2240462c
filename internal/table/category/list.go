package category

import "encoding/binary"

// List keeps a column's values in one block of bytes. A wide table has 100,000 of them, and as separate strings
// they would hold up the page, both when they come from a worker and at each collection of garbage.
type List struct {
	count int
	// packed has each value's key, name and count. A text follows its length.
	packed []byte
}

// Len returns how many values the list has.
func (l List) Len() int { return l.count }

// ListOf packs values.
func ListOf(values []Value) List {
	var packed []byte
	for _, v := range values {
		packed = appendText(packed, v.Key)
		packed = appendText(packed, v.Name)
		packed = binary.AppendUvarint(packed, uint64(v.Count))
	}
	return List{count: len(values), packed: packed}
}

// All yields the values in their order.
func (l List) All(yield func(Value) bool) {
	for rest := l.packed; len(rest) > 0; {
		var v Value
		v.Key, rest = cutText(rest)
		v.Name, rest = cutText(rest)
		v.Count, rest = cutNumber(rest)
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
