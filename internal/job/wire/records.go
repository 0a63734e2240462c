package wire

import (
	"reflect"
	"unsafe"
)

// A record is a string, or a struct of strings and numbers. A wide table has a million of them, which reflection
// would take seconds to walk, so their parts are found once for a whole slice.

// part is a string or some flat memory in a record.
type part struct {
	offset, size uintptr
	isText       bool
}

// partsOf returns nil for a type that is no record.
func partsOf(kind reflect.Type) (parts []part) {
	if kind.Kind() == reflect.String {
		return []part{{isText: true}}
	}
	if kind.Kind() != reflect.Struct {
		return nil
	}
	for i := range kind.NumField() {
		field := kind.Field(i)
		isText := field.Type.Kind() == reflect.String
		if !isText && !isFlat(field.Type) {
			return nil
		}
		parts = append(parts, part{offset: field.Offset, size: field.Type.Size(), isText: isText})
	}
	return parts
}

// eachPart passes on the parts of a slice's records, in order.
func eachPart(slice reflect.Value, parts []part, text func(*string), flat func([]byte)) {
	first, size := slice.UnsafePointer(), slice.Type().Elem().Size()
	for i := range uintptr(slice.Len()) {
		for _, p := range parts {
			address := unsafe.Add(first, i*size+p.offset)
			if p.isText {
				text((*string)(address))
			} else {
				flat(unsafe.Slice((*byte)(address), p.size))
			}
		}
	}
}

// writeNonFlat writes the items of a slice that are not just numbers.
func (e *encoder) writeNonFlat(slice reflect.Value) {
	parts := partsOf(slice.Type().Elem())
	if parts == nil {
		e.writeItems(slice)
		return
	}
	eachPart(slice, parts, func(text *string) { e.writeText(*text) }, func(flat []byte) { e.Head = append(e.Head, flat...) })
}

func (d *decoder) readNonFlat(slice reflect.Value) {
	parts := partsOf(slice.Type().Elem())
	if parts == nil {
		d.readItems(slice)
		return
	}
	eachPart(slice, parts, func(text *string) { *text = d.readText() }, d.fill)
}
