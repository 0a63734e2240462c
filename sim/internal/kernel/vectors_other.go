//go:build !amd64 && !arm64 && !(js && glassnet_simd)

package kernel

// Lanes is how many numbers a vector holds.
const Lanes = 4

const vectorName = ""

func hasVectors() bool { return false }

func runVectors(*Step) {}
