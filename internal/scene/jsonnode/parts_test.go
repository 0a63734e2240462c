package jsonnode

import (
	"bytes"
	"encoding/json"
	"testing"
)

// FuzzParts checks that a document falls into the same parts as under encoding/json.
func FuzzParts(f *testing.F) {
	f.Add(` [ 1 , "a,\"]\\" , [[], {}] , {"a:": [null, "}"]} ] `)
	f.Add("{\"a\" : 1,\n \"b\\u0041\":{\"c\":[1,2]}, \"\":\"\"}")
	f.Add(`[ ]`)
	f.Add(`{}`)
	f.Fuzz(func(t *testing.T, document string) {
		node, err := Parse([]byte(document), "")
		if err != nil || !node.IsList() && !node.IsObject() {
			return
		}
		decoder := json.NewDecoder(bytes.NewReader(node.Raw))
		_, _ = decoder.Token()
		isKey := node.IsObject()
		for part := range parts(node.Raw) {
			var got, want any
			if isKey {
				want, _ = decoder.Token()
				got, _ = Node{Raw: part}.Text()
			} else {
				var raw json.RawMessage
				_ = decoder.Decode(&raw)
				got, want = string(part), string(raw)
			}
			if got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
			isKey = node.IsObject() && !isKey
		}
		if decoder.More() {
			t.Fatal("a part was left out")
		}
	})
}
