package sim

import (
	"fmt"
	"slices"

	"glassnet/sim/internal/kernel"
)

// Kernel names the inner loops in use: "plain", "avx2", "neon" or "simd128".
// Setting the environment variable GLASSNET_KERNEL to "plain" forces the first.
func Kernel() string { return kernel.Name() }

// Activation is the curve through which a hidden neuron passes its sum.
type Activation int

// The activations.
const (
	Tanh      Activation = iota
	Sigmoid              // 1/(1+e⁻ᶻ)
	ReLU                 // z above zero, else 0
	LeakyReLU            // z above zero, else 0.01z
	Sine
	Linear
	Step // 1 above zero, else 0
)

// Apply returns the curve's height at z.
func (a Activation) Apply(z float32) float32 {
	checkChoice("Apply", a)
	return kernel.Curve(a).Apply(z)
}

// Slope returns the curve's slope at z.
func (a Activation) Slope(z float32) float32 {
	checkChoice("Slope", a)
	curve := kernel.Curve(a)
	return curve.Slope(z, curve.Apply(z))
}

// Output is the kind of the last layer, which fixes the targets and the loss.
type Output int

// The outputs.
const (
	Softmax       Output = iota // a neuron for each class; targets 0 and 1; loss -ln o[class]
	SigmoidOutput               // a neuron for each class; targets 0.01 and 0.99; loss ½Σe²
	TanhOutput                  // one neuron; targets -1 and 1 for classes 0 and 1; loss ½e²
	LinearOutput                // one neuron, whose target is the label; loss ½e²
)

// tanhClasses is how many classes TanhOutput's one neuron tells apart.
const tanhClasses = 2

// outputKinds gives each Output's targets, and the curve whose slope turns its errors into deltas.
var outputKinds = [...]struct {
	target kernel.Target
	curve  kernel.Curve
}{
	Softmax:       {target: kernel.Target{On: 1}, curve: kernel.Linear},
	SigmoidOutput: {target: kernel.Target{On: 0.99, Off: 0.01}, curve: kernel.Sigmoid},
	TanhOutput:    {target: kernel.Target{On: -1, Off: -1, Gain: 2}, curve: kernel.Tanh},
	LinearOutput:  {target: kernel.Target{Gain: 1}, curve: kernel.Linear},
}

func (o Output) hasOneNeuron() bool { return o == TanhOutput || o == LinearOutput }

// Target returns what an output neuron should give for a point with this label. It panics on a label or a neuron
// that no network with this output could have.
func (o Output) Target(label float32, neuron int) float32 {
	checkChoice("Target", o)
	switch {
	case o.hasOneNeuron() && neuron != 0:
		failIndex("Target", "neuron", neuron, 1)
	case neuron < 0:
		fail("Target got neuron %d, and needs 0 or more", neuron)
	case o == LinearOutput && !isFinite(label):
		fail("Target got the label %v, and needs a finite value", label)
	case o != LinearOutput && !isIndex(label):
		fail("Target got the label %v, and needs a class, counted from 0", label)
	case o == TanhOutput && label >= tanhClasses:
		fail("Target got the label %v, but there are %d classes, counted from 0", label, tanhClasses)
	}
	return outputKinds[o].target.For(label, float32(neuron))
}

// Init is a way to draw starting weights, for a neuron with n inputs. Biases start at 0 unless it says otherwise.
type Init int

// The starting weights.
const (
	Normal   Init = iota // σ = 1/√n
	Bounded              // as Normal, but drawn again outside ±1/√n
	He                   // σ = √(2/n)
	Uniform              // within ±0.5, with biases of 0.1
	Constant             // 0.5
	Zero
	Large // σ = 10
)

// Rule says how a hidden neuron's error follows from the next layer's.
type Rule int

// The rules.
const (
	Gradient     Rule = iota // e = Wᵀ·δ′: the chain rule
	Transpose                // e = Wᵀ·e′: the textbook shortcut
	Proportional             // each e′ is shared out in proportion to the weights that led to it
)

// Optimizer turns gradients into steps.
type Optimizer int

// The optimizers.
const (
	SGD      Optimizer = iota // a step of -rate·g
	Momentum                  // v = 0.9v + g, and a step of -rate·v
	Adam                      // with 0.9, 0.999, 1e-8 and bias correction
)

// Penalty pulls weights, but not biases, toward zero.
type Penalty int

// The penalties.
const (
	NoPenalty Penalty = iota
	// L1 moves a weight toward zero after each step, stopping there: by rate·λ under SGD, ten times that
	// under Momentum, and rate·λ/(√v̂ + 1e-8) under Adam.
	L1
	// L2 adds λw to the gradient.
	L2
)

// Choice is any of the enumerations.
type Choice interface {
	Activation | Output | Init | Rule | Optimizer | Penalty
	names() []string
}

var (
	activationNames = []string{"tanh", "sigmoid", "relu", "leaky-relu", "sine", "linear", "step"}
	outputNames     = []string{"softmax", "sigmoid", "tanh", "linear"}
	initNames       = []string{"normal", "bounded", "he", "uniform", "constant", "zero", "large"}
	ruleNames       = []string{"gradient", "transpose", "proportional"}
	optimizerNames  = []string{"sgd", "momentum", "adam"}
	penaltyNames    = []string{"none", "l1", "l2"}
)

func (Activation) names() []string { return activationNames }
func (Output) names() []string     { return outputNames }
func (Init) names() []string       { return initNames }
func (Rule) names() []string       { return ruleNames }
func (Optimizer) names() []string  { return optimizerNames }
func (Penalty) names() []string    { return penaltyNames }

func (a Activation) String() string { return name(a) }
func (o Output) String() string     { return name(o) }
func (i Init) String() string       { return name(i) }
func (r Rule) String() string       { return name(r) }
func (o Optimizer) String() string  { return name(o) }
func (p Penalty) String() string    { return name(p) }

func known[C Choice](c C) bool { return c >= 0 && int(c) < len(c.names()) }

func name[C Choice](c C) string {
	if !known(c) {
		return fmt.Sprintf("%T(%d)", c, int(c))
	}
	return c.names()[c]
}

// Parse returns the choice whose String is text, as in Parse[Activation]("relu").
func Parse[C Choice](text string) (C, error) {
	var c C
	if index := slices.Index(c.names(), text); index >= 0 {
		return C(index), nil
	}
	return c, fmt.Errorf("sim: %q is none of %q", text, c.names())
}
