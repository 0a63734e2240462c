package plaintext

import "syscall/js"

// Recode leaves the encodings' tables to the browser. The page offers only names that it knows.
func Recode(content []byte, name string) ([]byte, error) {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return []byte(js.Global().Get("TextDecoder").New(name).Call("decode", array).String()), nil
}

// Composed returns text in Unicode's normal form C, by the browser's tables too.
func Composed(text string) string {
	return js.Global().Get("String").Get("prototype").Get("normalize").Call("call", text).String()
}
