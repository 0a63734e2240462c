// Command generate writes the vector kernels, from one description, for AVX2, NEON and WebAssembly SIMD.
// Its argument is the module's root.
package main

import (
	"log"
	"os"
	"path/filepath"
)

// files returns each generated file's content by its path from the module's root.
func files() map[string][]byte {
	machines := map[string]machine{
		"sim/internal/kernel/vectors_amd64.s": &avx2{},
		"sim/internal/kernel/vectors_arm64.s": &neon{},
		"web/kernel.wasm":                     &wasm{},
	}
	generated := map[string][]byte{}
	for path, m := range machines {
		b := builder{machine: m}
		b.interpreter()
		generated[path] = m.file()
	}
	return generated
}

func main() {
	for path, content := range files() {
		if err := os.WriteFile(filepath.Join(os.Args[1], path), content, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
