package wire

import (
	"encoding/binary"
	"errors"
	"reflect"

	"glassnet/internal/words"
)

// Decode returns the value of a type that a head describes, given this end's table of what Encode took as known.
// The value is whole once the message's Bulk has been filled.
func Decode(head []byte, kind reflect.Type, known *Table) (value any, message Message) {
	d := &decoder{Message: Message{Head: head, Table: newTable()}, known: known, texts: string(head)}
	decoded := reflect.New(kind).Elem()
	d.read(decoded)
	return decoded.Interface(), d.Message
}

type decoder struct {
	Message
	// used is how much of the head has been read.
	used  int
	known *Table
	// texts is the whole head, of which each string is a part, so that none needs memory of its own.
	texts string
}

func (d *decoder) readNumber() int {
	number, size := binary.Uvarint(d.Head[d.used:])
	d.used += size
	return int(number)
}

func (d *decoder) readText() string {
	length := d.readNumber()
	text := d.texts[d.used:][:length]
	d.used += length
	return text
}

func (d *decoder) fill(memory []byte) { d.used += copy(memory, d.Head[d.used:]) }

func (d *decoder) read(into reflect.Value) {
	switch into.Kind() {
	case reflect.String:
		into.SetString(d.readText())
	case reflect.Struct:
		for i := range into.NumField() {
			d.read(field(into, i))
		}
	case reflect.Array:
		d.readItems(into)
	case reflect.Interface:
		if err := d.readError(); err != nil {
			into.Set(reflect.ValueOf(err))
		}
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		d.readReference(into)
	default:
		d.fill(memoryOf(into))
	}
}

func (d *decoder) readItems(list reflect.Value) {
	for i := range list.Len() {
		d.read(list.Index(i))
	}
}

func (d *decoder) readReference(into reflect.Value) {
	switch d.readNumber() {
	case isRepeat:
		into.Set(d.Table.things[d.readNumber()])
	case isKnown:
		into.Set(d.known.things[d.readNumber()])
		d.Table.add(into)
	case isBulk:
		d.makeSlice(into)
		d.Table.add(into)
		d.Bulk = append(d.Bulk, memoryOfItems(into))
	case isNew:
		d.readContent(into)
	}
}

func (d *decoder) makeSlice(into reflect.Value) {
	length := d.readNumber()
	into.Set(reflect.MakeSlice(into.Type(), length, length))
}

func (d *decoder) readContent(into reflect.Value) {
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		d.Table.add(into)
		d.read(into.Elem())
	case reflect.Slice:
		d.makeSlice(into)
		if isFlat(into.Type().Elem()) {
			d.fill(memoryOfItems(into))
		} else {
			d.readNonFlat(into)
		}
	case reflect.Map:
		into.Set(reflect.MakeMap(into.Type()))
		for range d.readNumber() {
			key := reflect.New(into.Type().Key()).Elem()
			item := reflect.New(into.Type().Elem()).Elem()
			d.read(key)
			d.read(item)
			into.SetMapIndex(key, item)
		}
	}
}

func (d *decoder) readError() error {
	switch d.readNumber() {
	case isNil:
		return nil
	case isForeign:
		return errors.New(d.readText())
	}
	args := make([]any, d.readNumber())
	key := d.readText()
	for i := range args {
		args[i] = d.readError()
	}
	return &words.Error{Key: key, Args: args}
}

// Copy returns a value that shares nothing with the original. It panics on what [Encode] refuses.
func Copy[T any](value T) T {
	sent, err := Encode(value, nil)
	if err != nil {
		panic(err)
	}
	copied, received := Decode(sent.Head, reflect.TypeFor[T](), nil)
	for i, room := range received.Bulk {
		copy(room, sent.Bulk[i])
	}
	return copied.(T)
}
