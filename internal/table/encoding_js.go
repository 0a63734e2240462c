package table

import "syscall/js"

// recode leaves the encodings' tables to the browser. The page offers only names that it knows.
func recode(content []byte, name string) ([]byte, error) {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return []byte(js.Global().Get("TextDecoder").New(name).Call("decode", array).String()), nil
}
