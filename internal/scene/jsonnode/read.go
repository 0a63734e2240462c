// Package jsonnode reads and writes the JSON of a scene file.
//
// It reads a part at a time, so that every refusal names the place that is wrong, and it stops at a limit, so that no
// list is held in memory before it is refused. It writes a layout that people can read.
package jsonnode

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"math"
	"strconv"

	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

const maxKeys = 200

// Node is a part of a valid JSON document, with the path by which messages name it.
type Node struct {
	Path string
	Raw  []byte // a slice of the document, or nil where the key is missing or null
}

// Member is a key of an object, and its value.
type Member struct {
	Name  string // as it is written
	Key   string // in its usual spelling
	Value Node
}

// Object has its members in the document's order.
type Object struct {
	Members []Member

	path string
}

// Parse checks a document's syntax, and returns the whole of it as a node with the given path.
func Parse(content []byte, path string) (Node, error) {
	if !json.Valid(content) {
		return Node{}, syntaxError(content)
	}
	return Node{Path: path, Raw: bytes.TrimSpace(content)}, nil
}

func syntaxError(content []byte) error {
	syntax, is := errors.AsType[*json.SyntaxError](json.Unmarshal(content, new(any)))
	if !is || int(syntax.Offset) >= len(content) {
		return words.Errorf("scene.cut-short")
	}
	before := content[:max(syntax.Offset-1, 0)]
	line := 1 + bytes.Count(before, []byte("\n"))
	column := len(before) - bytes.LastIndexByte(before, '\n')
	return words.Errorf("scene.syntax", line, column)
}

// Given reports whether the document has a value here, other than null.
func (n Node) Given() bool { return n.Raw != nil }

// IsList reports whether the value is an array.
func (n Node) IsList() bool { return len(n.Raw) > 0 && n.Raw[0] == '[' }

// IsObject reports whether the value is an object.
func (n Node) IsObject() bool { return len(n.Raw) > 0 && n.Raw[0] == '{' }

// Want refuses the node. The text for key says what belongs there.
func (n Node) Want(key string, args ...any) error {
	return words.Errorf("scene.bad-key", n.Path, words.Errorf(key, args...))
}

func nodeOf(raw []byte, path string) Node {
	if bytes.Equal(raw, null) {
		return Node{Path: path}
	}
	return Node{Path: path, Raw: raw}
}

// Object reads an object.
func (n Node) Object() (Object, error) {
	if !n.IsObject() {
		return Object{}, n.Want("want.object", maxKeys)
	}
	object := Object{path: n.Path}
	var key []byte
	for part := range parts(n.Raw) {
		if key == nil {
			key = part
			continue
		}
		if len(object.Members) == maxKeys {
			return Object{}, n.Want("want.object", maxKeys)
		}
		name, _ := Node{Raw: key}.Text() // A key is always a string.
		member := Member{Name: name, Key: usertext.Key(name), Value: nodeOf(part, object.pathOf(name))}
		object.Members = append(object.Members, member)
		key = nil
	}
	return object, nil
}

func (o Object) pathOf(name string) string {
	if o.path == "" {
		return name
	}
	return o.path + "." + name
}

// Get returns the last value of a key, in any of the key's spellings.
func (o Object) Get(name string) Node {
	found := Node{Path: o.pathOf(name)}
	for _, member := range o.Members {
		if member.Key == name {
			found.Raw = member.Value.Raw
		}
	}
	return found
}

// List reads an array of at most limit items.
func (n Node) List(limit int) ([]Node, error) {
	if !n.IsList() {
		return nil, n.Want("want.list")
	}
	var items []Node
	for part := range parts(n.Raw) {
		if len(items) == limit {
			return nil, words.Errorf("scene.too-many", n.Path, limit)
		}
		items = append(items, nodeOf(part, n.Path+"["+strconv.Itoa(len(items))+"]"))
	}
	return items, nil
}

// Numbers appends a list of at most limit finite numbers to dst.
func (n Node) Numbers(dst []float32, limit int) ([]float32, error) {
	if bytes.Contains(n.Raw, null) {
		return nil, n.Want("want.numbers")
	}
	return n.Cells(dst, limit)
}

var null = []byte("null")

// Cells is Numbers for a list that may have gaps: each null becomes NaN.
func (n Node) Cells(dst []float32, limit int) ([]float32, error) {
	if !n.IsList() {
		return nil, n.Want("want.numbers")
	}
	content := bytes.TrimSpace(n.Raw[1 : len(n.Raw)-1])
	if len(content) == 0 {
		return dst, nil
	}
	end := len(dst) + limit
	for item := range bytes.SplitSeq(content, []byte(",")) {
		item = bytes.TrimSpace(item)
		value, err := strconv.ParseFloat(string(item), 32)
		if bytes.Equal(item, null) {
			value = math.NaN()
		} else if err != nil {
			return nil, n.Want("want.numbers")
		}
		if len(dst) == end {
			return nil, words.Errorf("scene.too-many", n.Path, limit)
		}
		dst = append(dst, float32(value))
	}
	return dst, nil
}

// Exactly appends a list of just count finite numbers to dst.
func (n Node) Exactly(dst []float32, count int) ([]float32, error) {
	longer, err := n.Numbers(dst, count)
	if err != nil || len(longer) != len(dst)+count {
		return nil, n.Want("want.count", count)
	}
	return longer, nil
}

// Number reads a finite number. A missing one is 0.
func (n Node) Number() (float32, error) {
	if !n.Given() {
		return 0, nil
	}
	value, err := strconv.ParseFloat(string(n.Raw), 32)
	if err != nil {
		return 0, n.Want("want.numbers")
	}
	return float32(value), nil
}

// Whole reads a whole number from 0 to limit. A missing one is 0.
func (n Node) Whole(limit int) (int, error) {
	if !n.Given() {
		return 0, nil
	}
	value, err := strconv.ParseFloat(string(n.Raw), 64)
	if err != nil || value != math.Trunc(value) || value < 0 || value > float64(limit) {
		return 0, n.Want("want.whole", limit)
	}
	return int(value), nil
}

// Text reads a string, or the spelling of a number or truth value.
func (n Node) Text() (string, error) {
	if !n.Given() || n.IsList() || n.IsObject() {
		return "", n.Want("want.text")
	}
	var text string
	if json.Unmarshal(n.Raw, &text) != nil {
		return string(n.Raw), nil
	}
	return text, nil
}

// IsIndex reports whether a number that was read is a place in a list of count items.
func IsIndex(value float32, count int) bool {
	return value >= 0 && value < float32(count) && value == float32(int(value))
}

// Base64 reads a string that holds just size bytes.
func (n Node) Base64(size int) ([]byte, error) {
	text, _ := n.Text() // What is no text decodes to nothing.
	content, err := base64.StdEncoding.DecodeString(text)
	if err != nil || len(content) != size {
		return nil, n.Want("want.base64", size)
	}
	return content, nil
}
