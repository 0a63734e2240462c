//go:build glassnet_simd

package kernel

import "unsafe"

// Lanes is how many numbers a vector holds.
const Lanes = 4

const vectorName = "simd128"

// These come from web/kernel.js. The build tag keeps them from programs that use Go's stock loader.

//go:wasmimport glassnet ready
func ready() int32

//go:wasmimport glassnet run
//go:noescape
func runModule(first unsafe.Pointer)

func hasVectors() bool { return ready() != 0 }

func runVectors(first *Step) { runModule(unsafe.Pointer(first)) }
