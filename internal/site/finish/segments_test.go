package main

import (
	"reflect"
	"slices"
	"testing"
)

func TestSegmentsAreJoinedOverShortGapsOnly(t *testing.T) {
	header := []byte("\x00asm\x01\x00\x00\x00")
	otherSection := []byte{1, 2, 7, 7}
	data := writeSegments([]segment{{64, []byte{1, 2}}, {68, []byte{3}}, {9000, []byte{4}}})
	module := slices.Concat(header, otherSection, []byte{dataSection, byte(len(data))}, data)

	wantData := []byte{
		2,
		activeInMain, constantI32, 0xc0, 0x00, endOfCode, 5, 1, 2, 0, 0, 3,
		activeInMain, constantI32, 0xa8, 0xc6, 0x00, endOfCode, 1, 4,
	}
	want := slices.Concat(header, otherSection, []byte{dataSection, byte(len(wantData))}, wantData)
	if got := joinSegments(module); !reflect.DeepEqual(got, want) {
		t.Errorf("got\n% x, want\n% x", got, want)
	}
}
