package wire

import (
	"reflect"
	"unsafe"
)

// A wide table has a thousand columns of some forty fields, and many more texts. Reflection is slow to walk them, so
// the parts of a slice's items are found once for all.

// part is a string, some flat memory, or something else in an item.
type part struct {
	offset, size   uintptr
	kind           reflect.Type
	isText, isFlat bool
}

// appendParts appends those of a type that lies at an offset in an item.
func appendParts(parts []part, kind reflect.Type, offset uintptr) []part {
	whole := part{offset: offset, size: kind.Size(), kind: kind, isText: kind.Kind() == reflect.String, isFlat: isFlat(kind)}
	if whole.isFlat || kind.Kind() != reflect.Struct {
		return append(parts, whole)
	}
	for i := range kind.NumField() {
		field := kind.Field(i)
		parts = appendParts(parts, field.Type, offset+field.Offset)
	}
	return parts
}

// eachPart passes on the parts of a slice's items, in order.
func eachPart(slice reflect.Value, text func(*string), flat func([]byte), other func(reflect.Value)) {
	parts := appendParts(nil, slice.Type().Elem(), 0)
	first, size := slice.UnsafePointer(), slice.Type().Elem().Size()
	for i := range uintptr(slice.Len()) {
		for _, p := range parts {
			address := unsafe.Add(first, i*size+p.offset)
			switch {
			case p.isText:
				text((*string)(address))
			case p.isFlat:
				flat(unsafe.Slice((*byte)(address), p.size))
			default:
				other(reflect.NewAt(p.kind, address).Elem())
			}
		}
	}
}

// writeNonFlat writes the items of a slice that are not just numbers.
func (e *encoder) writeNonFlat(slice reflect.Value) {
	eachPart(slice, func(text *string) { e.writeText(*text) }, func(flat []byte) { e.Head = append(e.Head, flat...) }, e.write)
}

func (d *decoder) readNonFlat(slice reflect.Value) {
	eachPart(slice, func(text *string) { *text = d.readText() }, d.fill, d.read)
}
