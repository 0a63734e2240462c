package kernel

import "os"

// vectors says whether the vector kernel runs.
var vectors = hasVectors() && os.Getenv("GLASSNET_KERNEL") != "plain"

// Name returns the kernel in use.
func Name() string {
	if vectors {
		return vectorName
	}
	return "plain"
}

// Use switches to the vector kernel, where there is one, or to the plain loops. It is for comparing them.
func Use(vector bool) { vectors = vector && hasVectors() }

func run(steps []Step) {
	if vectors {
		runVectors(&steps[0])
	} else {
		runPlain(steps)
	}
}
