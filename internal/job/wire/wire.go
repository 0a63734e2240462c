// Package wire copies plain Go values between two programs that were built from the same source for the same
// platform, such as the page and its Web Worker. It is no format for keeping things: it trusts what it reads.
//
// A message is a head and some bulk. The head has the value's shape and its small parts. The bulk is the very memory
// of its large slices of numbers, which the caller moves in pieces, with no copy in between.
package wire

import (
	"reflect"
	"unsafe"
)

// leastBulk is the size in bytes from which a slice of numbers is bulk.
const leastBulk = 32 << 10

// What stands in the head for a pointer, a slice, a map or an error.
const (
	isNil     = iota
	isNew     // its content follows
	isBulk    // its length follows, and its content is bulk
	isRepeat  // its index in this message's table follows
	isKnown   // its index in the table of known things follows
	isForeign // an error that is no words.Error, or an argument of one: its text follows
)

// Table lists the pointers and the bulk of one message, in the same order at both ends.
// A later message need not send them again, and what is sent back is the sender's own again. A nil Table is empty.
type Table struct {
	things []reflect.Value
	index  map[identity]int
}

type identity struct {
	address unsafe.Pointer
	length  int
	kind    reflect.Type
}

func identify(thing reflect.Value) identity {
	id := identity{address: thing.UnsafePointer(), kind: thing.Type()}
	if thing.Kind() == reflect.Slice {
		id.length = thing.Len()
	}
	return id
}

func newTable() *Table { return &Table{index: map[identity]int{}} }

func (t *Table) add(thing reflect.Value) {
	t.index[identify(thing)] = len(t.things)
	t.things = append(t.things, copyOf(thing))
}

func (t *Table) find(thing reflect.Value) (index int, found bool) {
	if t == nil {
		return 0, false
	}
	index, found = t.index[identify(thing)]
	return index, found
}

// Bulk returns the table without its pointers.
func (t *Table) Bulk() *Table {
	bulk := newTable()
	for _, thing := range t.things {
		if thing.Kind() == reflect.Slice {
			bulk.add(thing)
		}
	}
	return bulk
}

// copyOf returns a copy that has an address.
func copyOf(value reflect.Value) reflect.Value {
	copied := reflect.New(value.Type()).Elem()
	copied.Set(value)
	return copied
}

// field returns a struct's field, to be read and set even if it is not exported.
func field(record reflect.Value, index int) reflect.Value {
	found := record.Field(index)
	return reflect.NewAt(found.Type(), found.Addr().UnsafePointer()).Elem()
}

// isFlat reports whether a type holds only numbers and booleans, so that its memory is all there is to it.
func isFlat(kind reflect.Type) bool {
	switch kind.Kind() {
	case reflect.Array:
		return isFlat(kind.Elem())
	case reflect.Struct:
		for i := range kind.NumField() {
			if !isFlat(kind.Field(i).Type) {
				return false
			}
		}
		return true
	}
	return kind.Kind() >= reflect.Bool && kind.Kind() <= reflect.Complex128
}

func memoryOf(value reflect.Value) []byte {
	return unsafe.Slice((*byte)(value.Addr().UnsafePointer()), value.Type().Size())
}

func memoryOfItems(slice reflect.Value) []byte {
	return unsafe.Slice((*byte)(slice.UnsafePointer()), slice.Len()*int(slice.Type().Elem().Size()))
}
