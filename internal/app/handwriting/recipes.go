package handwriting

import (
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

// recipe is the quick preset with a few changes, which shows one thing about training.
type recipe struct {
	name    string
	changes []scene.Change
}

var (
	quickRecipe   = recipe{name: "quick", changes: scene.Changes("stop-epoch", "1")}
	shiftedRecipe = recipe{name: "shifted", changes: scene.Changes("augment", "shift", "decay-epochs", "3", "stop-epoch", "3")}
	// This one is slowed down, for the two losses to be seen parting.
	fewRecipe = recipe{
		name:    "few",
		changes: scene.Changes("train-images", "100", "decay-epochs", "0", "stop-epoch", "40", "speed", "10"),
	}

	everyRecipe = scene.Changes("preset", "quick", "augment", "none", "train-images", "0", "speed", "max")
)

// train starts the network anew by the recipe, as one step to undo.
func (r *recipe) train(env *panel.Env) {
	env.BeginGesture()
	if env.Apply(lab.Set(slices.Concat(everyRecipe, r.changes))) {
		env.Apply(lab.Reset{})
		env.Apply(lab.Play{})
	}
}
