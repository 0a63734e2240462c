package analysis

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/scene"
	"glassnet/sim"
)

// proposal is an idea of what might help a run. It becomes a remedy if it does, in a trial.
type proposal struct {
	// changes is nil for a proposal that keeps the settings. One whose changes are all in force already is not tried.
	changes func(*scene.Scene) []scene.Change
	then    Sequel
	// patient asks for a longer trial, even without a change. A small network is not too small for learning slowly.
	patient bool
}

// Those that keep the settings. All but the last are what the others are compared with.
var (
	carryOn    = &proposal{then: GoOn}
	startAgain = &proposal{then: Restart}
	persist    = &proposal{then: Restart, patient: true}
	drawAgain  = &proposal{then: NewWeights}
)

// Those that change one thing, so that if one helps, that thing was the cause.
var (
	lowerRate      = &proposal{changes: lowerRateBy(1), then: Restart}
	farLowerRate   = &proposal{changes: lowerRateBy(10), then: Restart}
	higherRate     = &proposal{changes: toUsualRate, then: Restart}
	dropPenalty    = &proposal{changes: setTo("penalty", "none"), then: Restart}
	keepNeurons    = &proposal{changes: setTo("dropout", "0"), then: Restart}
	addPenalty     = &proposal{changes: strongerPenalty(1), then: GoOn}
	addMuchPenalty = &proposal{changes: strongerPenalty(3), then: GoOn}
	useTanh        = &proposal{changes: setTo("activation", "tanh"), then: Restart}
	useLeakyReLU   = &proposal{changes: setTo("activation", "leaky-relu"), then: Restart}
	drawNormal     = &proposal{changes: setTo("init", "normal"), then: NewWeights}
	drawHe         = &proposal{changes: setTo("init", "he"), then: NewWeights}
	drawForTanh    = &proposal{changes: setTo("activation", "tanh", "init", "normal"), then: NewWeights}
	useChainRule   = &proposal{changes: setTo("rule", "gradient"), then: Restart}
	useBiases      = &proposal{changes: setTo("bias", "true", "learn-bias", "true"), then: Restart}
	dropDecay      = &proposal{changes: setTo("decay-epochs", "0"), then: Restart}
	scaleInputs    = &proposal{changes: toUsualScale, then: Restart}
	useBothAxes    = &proposal{changes: withBothAxes, then: Restart}
	useAdam        = &proposal{changes: toAdam, then: NewWeights, patient: true}
	grow           = &proposal{changes: grownTo(smallLayer, 1), then: Restart}
	growWithAdam   = &proposal{changes: allOf(grownTo(largeLayer, largeDepth), toAdam), then: Restart}
)

// bestEffort puts right all that the others might, on a large network. It keeps the output, so that losses compare.
var bestEffort = &proposal{
	changes: allOf(
		layersOfAtLeast(largeLayer, largeDepth), toAdam, toUsualScale, withBothAxes,
		setTo("activation", "tanh", "bias", "true", "init", "normal", "rule", "gradient", "penalty", "none", "decay-epochs", "0"),
		setTo("dropout", "0", "learn-bias", "true"),
	),
	then: Restart,
}

// The networks that a small one is compared with. The large one can fit every built-in set.
const (
	smallLayer = 8
	largeLayer = 24
	largeDepth = 2
)

// remedyFor returns the proposal as a remedy for a scene, unless it would change nothing there.
func (p *proposal) remedyFor(s *scene.Scene) (_ Remedy, applies bool) {
	if p.changes == nil {
		return Remedy{Then: p.then}, true
	}
	inForce := func(change scene.Change) bool { return s.Settings.Text(change.Name) == change.Value }
	changes := slices.DeleteFunc(p.changes(s), inForce)
	return Remedy{Changes: changes, Then: p.then}, len(changes) > 0 || p.patient
}

func setTo(namesAndValues ...string) func(*scene.Scene) []scene.Change {
	return func(*scene.Scene) []scene.Change { return scene.Changes(namesAndValues...) }
}

func allOf(parts ...func(*scene.Scene) []scene.Change) func(*scene.Scene) []scene.Change {
	return func(s *scene.Scene) (changes []scene.Change) {
		for _, part := range parts {
			changes = append(changes, part(s)...)
		}
		return changes
	}
}

// usualRates are those at which each optimizer learns the built-in sets.
var usualRates = [...]float32{sim.SGD: 0.1, sim.Momentum: 0.03, sim.Adam: 0.01}

// roundRate gives a rate that was worked out one digit, as a person would choose it.
func roundRate(rate float32) string { return strconv.FormatFloat(float64(rate), 'g', 1, 32) }

// lowerRateBy goes down to the usual rate, or to a third where that is lower, and then divides once more.
func lowerRateBy(divisor float32) func(*scene.Scene) []scene.Change {
	return func(s *scene.Scene) []scene.Change {
		lower := min(s.Settings.Rate/3, usualRates[s.Settings.Optimizer])
		return scene.Changes("rate", roundRate(lower/divisor))
	}
}

func toUsualRate(s *scene.Scene) []scene.Change {
	return scene.Changes("rate", roundRate(usualRates[s.Settings.Optimizer]))
}

func toAdam(*scene.Scene) []scene.Change {
	return scene.Changes("optimizer", "adam", "rate", roundRate(usualRates[sim.Adam]))
}

func strongerPenalty(times float32) func(*scene.Scene) []scene.Change {
	const usualPenalty = 0.01
	return func(s *scene.Scene) []scene.Change {
		rate := float32(usualPenalty)
		if s.Settings.Penalty == sim.L2 {
			rate = max(rate, 3*s.Settings.PenaltyRate)
		}
		return scene.Changes("penalty", "l2", "penalty-rate", roundRate(times*rate))
	}
}

// toUsualScale keeps pixels near zero, since hundreds of them far from it would swamp any weights.
func toUsualScale(s *scene.Scene) []scene.Change {
	switch {
	case !s.Data.HasImages():
		return scene.Changes("scale", "centered")
	case s.Settings.Scale == scene.Unit:
		return nil // It learns as well as zero-one, and is only slower.
	}
	return scene.Changes("scale", "zero-one")
}

// withBothAxes gives the network x and y, where a choice of features has hidden them.
func withBothAxes(s *scene.Scene) []scene.Change {
	if s.Data.Dims != 2 || !s.UsesFeatures() {
		return nil
	}
	features := []string{"x", "y"}
	for _, feature := range s.Settings.Features {
		if !slices.Contains(features, feature) {
			features = append(features, feature)
		}
	}
	return scene.Changes("features", strings.Join(features, ","))
}

// grownTo makes a network at least so wide and deep, and lets a linear one bend.
func grownTo(width, depth int) func(*scene.Scene) []scene.Change {
	return func(s *scene.Scene) []scene.Change {
		changes := layersOfAtLeast(width, depth)(s)
		if isLinear(&s.Settings) {
			changes = append(changes, scene.Change{Name: "activation", Value: "tanh"})
		}
		return changes
	}
}

func layersOfAtLeast(width, depth int) func(*scene.Scene) []scene.Change {
	return func(s *scene.Scene) []scene.Change {
		var widths []string
		for _, present := range s.Settings.Layers {
			widths = append(widths, strconv.Itoa(max(present, width)))
		}
		for len(widths) < depth {
			widths = append(widths, strconv.Itoa(width))
		}
		return scene.Changes("layers", strings.Join(widths, ","))
	}
}

func isLinear(s *scene.Settings) bool { return s.Activation == sim.Linear || len(s.Layers) == 0 }
