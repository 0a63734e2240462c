package wire

import (
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"glassnet/internal/words"
)

// Message is a value on its way.
type Message struct {
	Head []byte
	// Bulk is memory of the value itself: to be read after Encode, and to be filled after Decode.
	Bulk  [][]byte
	Table *Table
}

// Sparing is a value that holds bulk for which the other end has no use.
type Sparing interface {
	// Unneeded returns that bulk. Any bulk that begins at the same address may arrive as nil.
	Unneeded() [][]byte
}

// Encode returns a value as a message, without what the other end knows already.
// It refuses functions, channels, and interfaces other than error.
func Encode(value any, known *Table) (Message, error) {
	e := &encoder{Message: Message{Table: newTable()}, known: known}
	if sparing, spares := value.(Sparing); spares {
		e.unneeded = sparing.Unneeded()
	}
	e.write(copyOf(reflect.ValueOf(value)))
	return e.Message, e.err
}

type encoder struct {
	Message
	known    *Table
	unneeded [][]byte
	err      error
}

func (e *encoder) writeNumbers(numbers ...int) {
	for _, number := range numbers {
		e.Head = binary.AppendUvarint(e.Head, uint64(number))
	}
}

// makeRoom doubles a head that is nearly full. Append would add only a quarter, and leave far more garbage.
func (e *encoder) makeRoom() {
	if cap(e.Head)-len(e.Head) < min(len(e.Head), leastBulk) {
		e.Head = slices.Grow(e.Head, len(e.Head))
	}
}

func (e *encoder) writeText(text string) {
	e.writeNumbers(len(text))
	e.Head = append(e.Head, text...)
}

func (e *encoder) write(value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		e.writeText(value.String())
	case reflect.Struct:
		for i := range value.NumField() {
			e.write(field(value, i))
		}
	case reflect.Array:
		e.writeItems(value)
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		e.writeReference(value)
	default:
		e.Head = append(e.Head, memoryOf(value)...)
	}
}

func (e *encoder) writeItems(list reflect.Value) {
	for i := range list.Len() {
		e.write(list.Index(i))
	}
}

func (e *encoder) writeReference(value reflect.Value) {
	switch {
	case value.IsNil():
		e.writeNumbers(isNil)
	case value.Type() == reflect.TypeFor[error]():
		e.writeError(value.Interface().(error))
	case value.Kind() == reflect.Pointer:
		if !e.referTo(value) {
			e.writeNumbers(isNew)
			e.write(value.Elem())
		}
	case value.Kind() == reflect.Slice:
		e.writeSlice(value)
	case value.Kind() == reflect.Map:
		e.writeNumbers(isNew, value.Len())
		for key, item := range value.Seq2() {
			e.write(copyOf(key))
			e.write(copyOf(item))
		}
	default:
		e.err = fmt.Errorf("wire: a %v cannot be copied", value.Type())
	}
}

// referTo puts a pointer or some bulk into the table. It reports whether the other end has it already.
func (e *encoder) referTo(thing reflect.Value) bool {
	if index, found := e.Table.find(thing); found {
		e.writeNumbers(isRepeat, index)
		return true
	}
	e.Table.add(thing)
	index, found := e.known.find(thing)
	if found {
		e.writeNumbers(isKnown, index)
	}
	return found
}

func (e *encoder) writeSlice(slice reflect.Value) {
	e.makeRoom()
	if !isFlat(slice.Type().Elem()) {
		e.writeNumbers(isNew, slice.Len())
		e.writeNonFlat(slice)
		return
	}
	memory := memoryOfItems(slice)
	switch {
	case len(memory) < leastBulk:
		e.writeNumbers(isNew, slice.Len())
		e.Head = append(e.Head, memory...)
	case e.spares(slice):
		e.writeNumbers(isNil)
	case !e.referTo(slice):
		e.writeNumbers(isBulk, slice.Len())
		e.Bulk = append(e.Bulk, memory)
	}
}

// spares reports whether bulk is left out. What the other end has already costs nothing, and is thus kept there.
func (e *encoder) spares(bulk reflect.Value) bool {
	_, isThere := e.known.find(bulk)
	beginsAlike := func(other []byte) bool { return reflect.ValueOf(other).UnsafePointer() == bulk.UnsafePointer() }
	return !isThere && slices.ContainsFunc(e.unneeded, beginsAlike)
}

// writeError keeps what [words.Language.Explain] needs.
func (e *encoder) writeError(err error) {
	ours, found := errors.AsType[*words.Error](err)
	if !found {
		e.writeNumbers(isForeign)
		e.writeText(err.Error())
		return
	}
	e.writeNumbers(isNew, len(ours.Args))
	e.writeText(ours.Key)
	for _, arg := range ours.Args {
		inner, isError := arg.(error)
		if !isError {
			inner = errors.New(fmt.Sprint(arg))
		}
		e.writeError(inner)
	}
}
