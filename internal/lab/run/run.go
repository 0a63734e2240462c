// Package run trains one network on one data set. It has no clock and no history: it does as much
// as it is asked, and no result depends on how the work is divided among calls.
//
// What a reader returns must not be written to, and holds until the run next changes.
package run

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// Work is counted in the multiplications of a forward pass.
const (
	// InstantWork is little enough to do inside a command.
	InstantWork = 400_000

	layerOverhead = 20 // what a layer costs beside its weights
	// The kernels need a few images at once to be quick.
	fewestImages = 5
)

// Run is a scene turned into sim's network, trainer and data, with its latest scores.
type Run struct {
	// setup has the settings, points, starting weights and cuts. Its weights and progress are out of date.
	setup   *scene.Scene
	samples *samples
	net     *sim.Network
	trainer *sim.Trainer
	pass    *sim.Pass
	cost    int // the work of one point
	best    bestEpoch

	measurement measurement
	guard       guard
	// lacksMemory says that the optimizer's memory is only in the guard's last finite state, which is the present.
	lacksMemory bool

	weightChanges int
	metricChanges int
}

// New returns a run at the scene's weights and position.
func New(s *scene.Scene) *Run {
	r := &Run{}
	r.Open(s)
	return r
}

// Open replaces the run by another scene's.
func (r *Run) Open(s *scene.Scene) {
	r.measurement = measurement{}
	r.Change(s)
}

// Change goes on from an edited scene. The old scores stay until new ones are measured.
func (r *Run) Change(s *scene.Scene) {
	r.build(s)
	r.trainer.SetState(&sim.State{
		Epoch:    s.Progress.Epoch,
		Place:    s.Progress.Place,
		Steps:    s.Progress.Steps,
		Velocity: s.Flatten(s.Progress.Velocity),
		Squares:  s.Flatten(s.Progress.Squares),
	})
	r.best = bestEpochOf(s)
	if r.ValidationSize() > 0 {
		r.best.weights = slices.Grow(r.best.weights, r.net.ParameterCount()-len(r.best.weights))
	}
	r.startOver()
}

func (r *Run) build(s *scene.Scene) {
	if r.samples == nil || !r.samples.suit(s) {
		r.samples = newSamples(s)
	}
	r.setup = s
	r.net = s.NewNetwork()
	trainer, err := sim.NewTrainer(r.net, s.Settings.TrainerOptions())
	if err != nil {
		panic(err) // The settings table allows no such options.
	}
	trainer.Vary(s.Augmentation())
	r.trainer = trainer
	r.lacksMemory = false
	r.pass = r.net.NewPass(scoreRows)
	r.cost = r.net.ParameterCount() + layerOverhead*r.net.Layers()
}

// startOver follows any change of weights or points that was not training.
func (r *Run) startOver() {
	r.guard.lastFinite.copyFrom(r)
	r.guard.stopped = false
	r.guard.unchecked = 0
	r.weightChanges++
	r.metricChanges++
	r.measurement.reset(r.Data())
	if r.Data().Len()*r.cost <= InstantWork {
		r.Measure()
	}
}

// Scene returns the present as a document, whose Network is the caller's to change. It allocates.
// Its numbers are always finite: if unchecked training has overflowed, they are those of the last check.
func (r *Run) Scene() *scene.Scene {
	if r.guard.unchecked > 0 && r.trainer.Finite() {
		var present State
		r.Save(&present)
		return present.Scene()
	}
	return r.guard.lastFinite.Scene()
}

// Copy returns a run that goes on from the present, and leaves this one alone. It shares the encoded points.
func (r *Run) Copy() *Run {
	copied := &Run{samples: r.samples}
	copied.Open(r.Scene())
	return copied
}

// Setup returns the scene that was last opened or changed to. Its Network has the present shape and
// cuts, but training has left its weights and progress behind.
func (r *Run) Setup() *scene.Scene { return r.setup }

// Settings returns the settings that the run trains under. Their view is out of date.
func (r *Run) Settings() *scene.Settings { return &r.setup.Settings }

// Data returns the points, their classes, bounds and column names.
func (r *Run) Data() *data.Set { return r.setup.Data }

// Network returns the live network, to be evaluated only.
func (r *Run) Network() *sim.Network { return r.net }

// Encoder turns coordinates into the network's inputs, and names those inputs.
func (r *Run) Encoder() *scene.Encoder { return r.samples.encoder }

// TrainingSize returns how many points are trained on.
func (r *Run) TrainingSize() int { return len(r.samples.training) }

// TrainingPoints returns their indices in Data.
func (r *Run) TrainingPoints() []int { return slices.Clip(r.samples.training) }

// Sample returns point i as the network sees it. The inputs hold until the next call.
func (r *Run) Sample(i int) (inputs []float32, label float32) { return r.samples.point(i) }

// Targets returns what each output should give for a sample's label. It allocates.
func (r *Run) Targets(label float32) []float32 {
	config := r.net.Config()
	targets := make([]float32, config.Sizes[len(config.Sizes)-1])
	for neuron := range targets {
		targets[neuron] = config.Output.Target(label, neuron)
	}
	return targets
}

// BaselineLoss returns the training loss of the best answer that ignores the inputs.
// It is 0 where there is nothing to tell apart.
func (r *Run) BaselineLoss() float64 { return r.samples.baseline() }

// Cost returns the work of one point.
func (r *Run) Cost() int { return r.cost }

// PointsIn returns how many points make so much work, and at least one.
func (r *Run) PointsIn(work int) int {
	if r.Data().HasImages() {
		return max(work/r.cost, fewestImages)
	}
	return max(work/r.cost, 1)
}

// WeightChanges returns a counter that rises whenever the weights change.
func (r *Run) WeightChanges() int { return r.weightChanges }

// MetricChanges returns a counter that rises whenever the scores or predictions change.
func (r *Run) MetricChanges() int { return r.metricChanges }
