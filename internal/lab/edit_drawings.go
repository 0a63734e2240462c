package lab

import (
	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/internal/words"
)

// UseDrawings gives a scene of drawings other ones, or other classes, and learns them from the start.
// So its network follows from its drawings and settings, and can be learnt again wherever those go.
type UseDrawings struct{ Set *data.Set }

func (c UseDrawings) apply(l *Lab) error {
	if !l.Data().Drawn() {
		return words.Errorf("lab.no-images")
	}
	l.remember(runStep)
	l.open(l.present().WithImages(c.Set).Restarted(), nil)
	l.pace.stop()
	if c.Set.Len() > 0 {
		l.pace.start(playing, run.Position{})
	}
	return nil
}
