package widget

import (
	"slices"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/figure"
	"glassnet/internal/scene"
)

// blinkTime is how long one point's dropped neurons are shown while many points go by. Anything quicker would flicker.
const blinkTime = 450 * time.Millisecond

// blink shows which neurons dropout leaves out while the run trains. At rest the network uses them all.
type blink struct{ changedAt time.Duration }

// show brings the neurons that are drawn as dropped up to date.
func (b *blink) show(env *panel.Env, dropped *figure.Dropped) {
	r := env.Run()
	visited := env.Lab.Visited()
	switch {
	case env.Settings().Dropout == 0:
		*dropped = (*dropped)[:0]
	case len(visited) > 0:
		noteDropped(env, r.PlaceOf(visited[len(visited)-1]), dropped)
	case !env.Lab.Playing() || env.Lab.View().Speed == scene.SpeedPoint:
		*dropped = (*dropped)[:0]
	case len(*dropped) == 0 || env.UI.Now-b.changedAt >= blinkTime && !env.Display.Still:
		b.changedAt = env.UI.Now
		noteDropped(env, r.Position().Place, dropped)
	}
}

// noteDropped takes the neurons that are left out for the point at a place of the present epoch.
func noteDropped(env *panel.Env, place int, dropped *figure.Dropped) {
	widths := env.Settings().Layers
	layers := slices.Grow((*dropped)[:0], len(widths))[:len(widths)]
	for layer, width := range widths {
		layers[layer] = layers[layer][:0]
		for neuron := range width {
			layers[layer] = append(layers[layer], env.Run().Trainer().Drops(place, layer, neuron))
		}
	}
	*dropped = layers
}
