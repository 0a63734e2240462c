package kernel

// Lanes is how many numbers a vector holds.
const Lanes = 8

const vectorName = "avx2"

func runVectors(first *Step)

// hasVectors reports whether the processor has AVX2, and the system saves its registers.
func hasVectors() bool
