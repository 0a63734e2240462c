package scene

import (
	"slices"

	"glassnet/internal/scene/config"
	"glassnet/internal/usertext"
)

// The setting `draw` is applied after the others, since those that draw new weights go back to the seed's first draw.

// WithDraw returns the scene restarted from one of the seed's draws of weights. Cut connections stay cut.
func (s *Scene) WithDraw(draw int) *Scene {
	next := *s
	next.Settings.Draw = draw
	next.Start = next.seededWeights(s.Settings.Init)
	return next.Restarted()
}

// WithNewWeights returns the scene restarted from the seed's next draw of weights.
func (s *Scene) WithNewWeights() *Scene { return s.WithDraw((s.Settings.Draw + 1) % config.MaxWhole) }

func isDraw(change Change) bool { return usertext.Key(change.Name) == config.Draw }

// drawAmong returns the draw that valid changes ask for, if they name one.
func drawAmong(changes []Change) (draw int, given bool) {
	var asked Settings
	for _, change := range changes {
		if isDraw(change) {
			given = Lookup(config.Draw).Set(&asked, change.Value) == nil
		}
	}
	return asked.Draw, given
}

// withoutDraw returns the rows that are stored as settings. A scene keeps its draw beside its weights.
func withoutDraw(rows []*Setting) []*Setting {
	return slices.DeleteFunc(slices.Clone(rows), func(setting *Setting) bool { return setting.Name == config.Draw })
}
