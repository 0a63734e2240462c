package kernel

// Lanes is how many numbers a vector holds.
const Lanes = 4

const vectorName = "neon"

//go:noescape
func runVectors(first *Step)

func hasVectors() bool { return true }
