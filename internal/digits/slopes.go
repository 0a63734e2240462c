package digits

import (
	"glassnet/internal/data"
	"glassnet/sim"
)

// Verdict is what a network reads in an image, and how sure it is of that.
type Verdict struct {
	Class      int
	Confidence float32
}

// read feeds an image through the first row of the snapshot's pass.
func (s *snapshot) read(image *Image) Verdict {
	setInputs(s.pass.Input(0), image[:], &s.levels)
	s.pass.Run(1)
	return s.verdict(0)
}

func (s *snapshot) verdict(row int) Verdict {
	class := s.pass.Class(row)
	return Verdict{Class: class, Confidence: s.answers(row)[class]}
}

// answers returns the outputs of a row's last layer.
func (s *snapshot) answers(row int) []float32 {
	outputs, stride := s.pass.Outputs(s.net.Layers() - 1)
	return outputs[row*stride:][:len(s.deltas)]
}

// rival returns the class other than this one that has the largest sum, in the image read last.
func (s *snapshot) rival(class int) int {
	sums, _ := s.pass.Sums(s.net.Layers() - 1)
	best := class
	for other := range s.deltas {
		if other != class && (best == class || sums[other] > sums[best]) {
			best = other
		}
	}
	return best
}

// slopesOver returns how fast one class's sum gains on another's with each input, in the image read last.
// They hold until the next call.
func (s *snapshot) slopesOver(class, other int) []float32 {
	clear(s.deltas)
	s.deltas[class]++
	s.deltas[other]--
	return s.sendBack()
}

// slopesOverAll is slopesOver against the mean of all the other classes.
func (s *snapshot) slopesOverAll(class int) []float32 {
	for other := range s.deltas {
		s.deltas[other] = -1 / float32(max(len(s.deltas)-1, 1))
	}
	s.deltas[class] = 1
	return s.sendBack()
}

func (s *snapshot) sendBack() []float32 {
	if s.net.Config().Activation == sim.Step {
		// The step has no slope, and this rule needs none.
		return s.pass.SendBack(s.deltas, sim.Transpose)
	}
	return s.pass.SendBack(s.deltas, sim.Gradient)
}

// Evidence says which pixels speak for a network's answer, and which against it.
type Evidence struct {
	// Slopes are how much the answer's sum gains on the mean of the others, for each full pixel of ink.
	Slopes [data.ImagePixels]float32
	// Shares are the slopes times the ink that is there.
	Shares [data.ImagePixels]float32
}

// weigh finds the evidence for a class in the image read last.
func (s *snapshot) weigh(image *Image, class int) (e Evidence) {
	inputPerInk := s.levels[fullInk] - s.levels[0]
	for i, slope := range s.slopesOverAll(class) {
		e.Slopes[i] = slope * inputPerInk
		e.Shares[i] = e.Slopes[i] * float32(image[i]) / fullInk
	}
	return e
}
