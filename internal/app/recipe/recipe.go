// Package recipe has the ways to train on digits that one press starts.
package recipe

import (
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

// Recipe is the quick preset with a few changes, which shows one thing about training.
type Recipe struct {
	// Name ends the id of its button.
	Name    string
	changes []scene.Change
}

var (
	// Quick trains for one epoch.
	Quick = Recipe{Name: "quick", changes: scene.Changes("stop-epoch", "1")}
	// Shifted trains on shifted images.
	Shifted = Recipe{Name: "shifted", changes: scene.Changes("augment", "shift", "decay-epochs", "3", "stop-epoch", "3")}
	// Few trains on few images. It is slowed down, for the two losses to be seen parting.
	Few = Recipe{
		Name:    "few",
		changes: scene.Changes("train-images", "100", "decay-epochs", "0", "stop-epoch", "40", "speed", "10"),
	}

	everyRecipe = scene.Changes("preset", "quick", "augment", "none", "train-images", "0", "speed", "max")
)

// Train starts the network anew by the recipe, as one step to undo.
func (r *Recipe) Train(env *panel.Env) {
	env.BeginGesture()
	if env.Apply(lab.Set(slices.Concat(everyRecipe, r.changes))) {
		env.Apply(lab.Reset{})
		env.Apply(lab.Play{})
	}
}
