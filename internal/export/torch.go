package export

import (
	"encoding/hex"
	"fmt"
	"slices"

	"glassnet/internal/scene"
	"glassnet/sim"
)

// mostImagesInScript is how many images a script holds itself. Drawings are seldom more.
const mostImagesInScript = 500

// torchActivations are PyTorch's modules. The script defines those that it lacks.
var torchActivations = map[string]string{
	"tanh": "nn.Tanh()", "sigmoid": "nn.Sigmoid()", "relu": "nn.ReLU()", "leaky-relu": "nn.LeakyReLU(0.01)",
	"sine": "Sine()", "step": "Step()", "linear": "nn.Identity()",
}

// torchOutputs follow the last layer. Softmax is part of its loss, and so has none.
var torchOutputs = map[sim.Output]string{sim.SigmoidOutput: "nn.Sigmoid()", sim.TanhOutput: "nn.Tanh()"}

// sequential is the network as an nn.Sequential.
type sequential struct {
	Modules []string
	Layers  []torchLayer
}

// torchLayer is a layer with the place of its nn.Linear among the modules.
type torchLayer struct {
	scene.Layer
	Place int
}

// Sequential returns the modules, and where the layers are among them.
func (m model) Sequential() (s sequential) {
	var noBias string
	if !m.Settings.Bias {
		noBias = ", bias=False"
	}
	for i, layer := range m.Network {
		s.Layers = append(s.Layers, torchLayer{Layer: layer, Place: len(s.Modules)})
		s.Modules = append(s.Modules, fmt.Sprintf("nn.Linear(%d, %d%s)", layer.Inputs, layer.Neurons(), noBias))
		if i == len(m.Network)-1 {
			break
		}
		s.Modules = append(s.Modules, torchActivations[m.Settings.Activation.String()])
		if m.Drops() {
			s.Modules = append(s.Modules, "nn.Dropout("+decimal(m.Settings.TrainerOptions().Dropout)+")")
		}
	}
	if last, has := torchOutputs[m.Settings.Output]; has {
		s.Modules = append(s.Modules, last)
	}
	return s
}

// tensorOrNumber spells a number for each column, or just one where they are all the same, as for pixels.
func tensorOrNumber(numbers []float32) string {
	if slices.Min(numbers) == slices.Max(numbers) {
		return decimal(numbers[0])
	}
	return "torch.tensor([" + numberList(numbers) + "])"
}

// DerivesFeatures reports whether the inputs are other than the columns themselves.
func (m model) DerivesFeatures() bool {
	return m.Features != nil && !slices.Equal(m.Features, []string{"x", "y"}[:m.Data.Dims])
}

// EpochsToGo is how long the script trains when it is run: up to `stop-epoch`, or else for long enough to see a change.
func (m model) EpochsToGo() int {
	const usual, forManyImages = 100, 3
	switch left := m.Settings.StopEpoch - m.Progress.Epoch; {
	case left > 0:
		return left
	case m.ReadsImageFiles():
		return forManyImages
	}
	return usual
}

// ReadsImageFiles reports whether the images are missing, or too many for the script to hold.
func (m model) ReadsImageFiles() bool {
	return m.Data.HasImages() && (m.Data.Len() == 0 || m.Data.Len() > mostImagesInScript)
}

// TorchPoints spells the points that are not held out, each with its label last: those for validation, or the others.
func (m model) TorchPoints(forValidation bool) (lines []string) {
	aside := m.ValidationPoints()
	for i := range m.Data.Len() {
		switch {
		case m.Data.HeldOut[i] || (aside != nil && aside[i]) != forValidation:
		case m.Data.HasImages():
			lines = append(lines, fmt.Sprintf("*bytes.fromhex(%q), %d", hex.EncodeToString(m.Data.Image(i)), m.Data.Class(i)))
		default:
			lines = append(lines, m.pythonRow(append(slices.Clone(m.Data.Point(i)), m.Data.Labels[i])))
		}
	}
	return lines
}
