package lab

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene"
)

func learningDifferences(a, b *scene.Scene) []*scene.Setting {
	return slices.DeleteFunc(a.Settings.Differences(&b.Settings), func(s *scene.Setting) bool { return s.Effect == scene.OnView })
}

func samePoints(a, b *data.Set) bool {
	return a == b || a.Images == b.Images &&
		slices.Equal(a.Inputs, b.Inputs) && slices.Equal(a.Labels, b.Labels) && slices.Equal(a.HeldOut, b.HeldOut)
}

func sameWeights(a, b []scene.Layer) bool {
	return slices.EqualFunc(a, b, func(a, b scene.Layer) bool {
		return slices.Equal(a.Weights, b.Weights) && slices.Equal(a.Bias, b.Bias)
	})
}
