package jsonnode

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"math"
	"strconv"
)

// Writer lays a document out by hand, so that it can have a point or a neuron on each line.
type Writer struct {
	Bytes []byte
}

// Raw writes text that is already JSON.
func (w *Writer) Raw(text string) { w.Bytes = append(w.Bytes, text...) }

// Key begins a member of an object, on a new line.
func (w *Writer) Key(name string) { w.member(name, "\n ") }

// Member begins a member of an object, on the same line.
func (w *Writer) Member(name string) { w.member(name, " ") }

func (w *Writer) member(name, space string) {
	if isFirst := bytes.HasSuffix(w.Bytes, []byte("{")); !isFirst {
		w.Raw("," + space)
	}
	w.Raw(`"` + name + `": `)
}

// Whole writes a whole number.
func (w *Writer) Whole(value int) { w.Bytes = AppendWhole(w.Bytes, value) }

// Wholes writes a list of whole numbers.
func (w *Writer) Wholes(values []int) { w.Bytes = AppendArray(w.Bytes, values, AppendWhole) }

// Numbers writes a list of numbers.
func (w *Writer) Numbers(values []float32) { w.Bytes = AppendArray(w.Bytes, values, AppendNumber) }

// Text writes a string.
func (w *Writer) Text(text string) { w.Bytes = AppendText(w.Bytes, text) }

// Texts writes a list of strings.
func (w *Writer) Texts(texts []string) { w.Bytes = AppendArray(w.Bytes, texts, AppendText) }

// Base64 writes bytes as a string.
func (w *Writer) Base64(content []byte) {
	w.Raw(`"`)
	w.Bytes = base64.StdEncoding.AppendEncode(w.Bytes, content)
	w.Raw(`"`)
}

// List writes an array of count items, with indent before each.
func (w *Writer) List(count int, indent string, writeItem func(i int)) {
	w.Raw("[")
	for i := range count {
		if i > 0 {
			w.Raw(",")
		}
		w.Raw(indent)
		writeItem(i)
	}
	w.Raw("]")
}

// AppendNumber appends the shortest text that reads back to the same float32, or null for NaN.
func AppendNumber(dst []byte, value float32) []byte {
	if math.IsNaN(float64(value)) {
		return append(dst, "null"...)
	}
	// Beyond these a number has an exponent.
	const smallestPlain, largestPlain = 1e-6, 1e15
	format := byte('f')
	if size := max(value, -value); size != 0 && (size < smallestPlain || size >= largestPlain) {
		format = 'e'
	}
	return strconv.AppendFloat(dst, float64(value), format, -1, 32)
}

// AppendWhole appends a whole number.
func AppendWhole(dst []byte, value int) []byte { return strconv.AppendInt(dst, int64(value), 10) }

// AppendText appends a string.
func AppendText(dst []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // A string always encodes.
	return append(dst, quoted...)
}

// AppendItems appends items with commas between them.
func AppendItems[T any](dst []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	for i, item := range items {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendItem(dst, item)
	}
	return dst
}

// AppendArray is [AppendItems] in brackets.
func AppendArray[T any](dst []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	dst = append(dst, '[')
	dst = AppendItems(dst, items, appendItem)
	return append(dst, ']')
}
