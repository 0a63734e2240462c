package lab

import (
	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// UseDrawings gives a scene of drawings other ones, or other classes, and learns them from the start.
// So its network follows from its drawings and settings, and can be learnt again wherever those go.
type UseDrawings struct{ Set *data.Set }

func (c UseDrawings) apply(l *Lab) error {
	if !l.Data().Drawn() {
		return words.Errorf("lab.no-images")
	}
	l.learnAgain(l.present().WithImages(c.Set))
	return nil
}

// learnAgain trains a scene of drawings from its starting weights, as one step to undo.
func (l *Lab) learnAgain(next *scene.Scene) {
	l.remember(runStep)
	l.open(next.Restarted(), nil)
	l.pace.stop()
	if next.Data.Len() > 0 {
		l.pace.start(playing, run.Position{})
	}
}
