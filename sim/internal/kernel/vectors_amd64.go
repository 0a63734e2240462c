package kernel

// Lanes is how many numbers a vector holds.
const Lanes = 8

const vectorName = "avx2"

//go:noescape
func runVectors(first *Step)

// hasVectors reports whether the processor has AVX2 and BMI1, and the system saves their registers.
func hasVectors() bool
