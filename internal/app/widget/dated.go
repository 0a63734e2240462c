package widget

import (
	"math"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// EpochText writes a run's time as the counter of epochs does.
func EpochText(env *panel.Env, epoch float64) string {
	const million = 1e6
	switch {
	case epoch >= million:
		return env.Text.Words("status.millions", env.Brief(float32(math.Floor(epoch))/million))
	case env.Data().HasImages():
		// An epoch of images is long, so its hundredths show that training goes on.
		return env.Text.Fixed(float32(run.ToHundredths(epoch)), 2)
	}
	return env.Text.Count(int(epoch))
}

// Dated returns the words about a job's result, which was worked out from the weights of an epoch. They name that
// epoch unless the run rests there. During training they always do, so that the line does not flicker.
func Dated(env *panel.Env, epoch float64, text string) string {
	isCurrent := !env.Lab.Playing() && epoch == env.Run().Time()
	if isCurrent || env.Work.Reader().ShowsReadyMade() {
		return text
	}
	return env.Text.Words("status.dated", EpochText(env, epoch), text)
}

// DateLine is [Dated] for a result that has no caption. It cuts a line off the top of area only where there is an
// epoch to name.
func DateLine(env *panel.Env, id string, epoch float64, subject string, area *paint.Rect) {
	if text := Dated(env, epoch, subject); text != subject {
		env.UI.Label(id, text, area.CutTop(space.SmallLine, 0), ui.Small, paint.Left, env.UI.Theme.Muted)
	}
}
