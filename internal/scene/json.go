package scene

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"

	"glassnet/internal/words"
)

const maxKeys = 200

// node is a part of a valid JSON document, with the path by which messages name it.
// Its readers stop at a limit, so that no list is held in memory before it is refused.
type node struct {
	path string
	raw  []byte // nil where the key is missing or null
}

type member struct {
	name string
	node
}

type object struct {
	path    string
	members []member
}

func (n node) given() bool { return n.raw != nil }

func (n node) opens(bracket byte) bool { return len(n.raw) > 0 && n.raw[0] == bracket }

// want refuses the node, saying what belongs there.
func (n node) want(key string, args ...any) error {
	return words.Errorf("scene.bad-key", n.path, words.Errorf(key, args...))
}

func next(decoder *json.Decoder, path string) node {
	var raw json.RawMessage
	_ = decoder.Decode(&raw) // The whole document is known to be valid.
	if string(raw) == "null" {
		raw = nil
	}
	return node{path, raw}
}

func (n node) inside() *json.Decoder {
	decoder := json.NewDecoder(bytes.NewReader(n.raw))
	_, _ = decoder.Token() // the opening bracket
	return decoder
}

func (n node) object() (object, error) {
	o := object{path: n.path}
	if !n.opens('{') {
		return o, n.want("want.object", maxKeys)
	}
	for decoder := n.inside(); decoder.More(); {
		if len(o.members) == maxKeys {
			return o, n.want("want.object", maxKeys)
		}
		token, _ := decoder.Token()
		name, _ := token.(string)
		o.members = append(o.members, member{name, next(decoder, o.pathOf(name))})
	}
	return o, nil
}

func (o object) pathOf(name string) string {
	if o.path == "" {
		return name
	}
	return o.path + "." + name
}

func (o object) get(name string) node {
	found := node{path: o.pathOf(name)}
	for _, m := range o.members {
		if plainName(m.name) == name {
			found.raw = m.raw
		}
	}
	return found
}

func (n node) list(limit int) ([]node, error) {
	if !n.opens('[') {
		return nil, n.want("want.list")
	}
	var items []node
	for decoder := n.inside(); decoder.More(); {
		if len(items) == limit {
			return nil, words.Errorf("scene.too-many", n.path, limit)
		}
		items = append(items, next(decoder, n.path+"["+strconv.Itoa(len(items))+"]"))
	}
	return items, nil
}

// numbers appends a list of at most limit finite numbers to dst.
func (n node) numbers(dst []float32, limit int) ([]float32, error) {
	if !n.opens('[') {
		return nil, n.want("want.numbers")
	}
	content := bytes.TrimSpace(n.raw[1 : len(n.raw)-1])
	if len(content) == 0 {
		return dst, nil
	}
	end := len(dst) + limit
	for item := range bytes.SplitSeq(content, []byte(",")) {
		v, err := strconv.ParseFloat(string(bytes.TrimSpace(item)), 32)
		if err != nil {
			return nil, n.want("want.numbers")
		}
		if len(dst) == end {
			return nil, words.Errorf("scene.too-many", n.path, limit)
		}
		dst = append(dst, float32(v))
	}
	return dst, nil
}

// exactly appends a list of just count finite numbers to dst.
func (n node) exactly(dst []float32, count int) ([]float32, error) {
	longer, err := n.numbers(dst, count)
	if err != nil || len(longer) != len(dst)+count {
		return nil, n.want("want.count", count)
	}
	return longer, nil
}

// whole reads a whole number from 0 to limit. A missing one is 0.
func (n node) whole(limit int) (int, error) {
	if !n.given() {
		return 0, nil
	}
	v, err := strconv.ParseFloat(string(n.raw), 64)
	if err != nil || v != math.Trunc(v) || v < 0 || v > float64(limit) {
		return 0, n.want("want.whole", limit)
	}
	return int(v), nil
}

// text reads a string, or the spelling of a number or truth value.
func (n node) text() (string, error) {
	if !n.given() || n.opens('[') || n.opens('{') {
		return "", n.want("want.text")
	}
	var text string
	if json.Unmarshal(n.raw, &text) != nil {
		text = string(n.raw)
	}
	return text, nil
}

func isIndex(v float32, count int) bool { return v >= 0 && v < float32(count) && v == float32(int(v)) }
