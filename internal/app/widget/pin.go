package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/figure/curves"
	"glassnet/internal/paint"
	"glassnet/internal/sweep"
	"glassnet/internal/words"
)

// PinRun sets the present run aside, and says where it has gone or why it cannot.
func PinRun(env *panel.Env) {
	pin, undo, err := env.Work.Experiments().Pin(env.Lab)
	if err != nil {
		env.Desk.Message.Refuse(err)
		return
	}
	env.Desk.Message.OfferUndo(words.Errorf("runs.pinned", pin.Number), undo)
}

// PinName returns the short name of a pin.
func PinName(language words.Language, pin *sweep.Pin) string {
	return language.Format("runs.pin-name", pin.Number)
}

// PinColor returns the colour of a pin's line. Pins take the colours from the far end, as a sweep takes the first.
func PinColor(theme *paint.Theme, pin *sweep.Pin) paint.Color {
	const distinctColors = 10
	return theme.Classes[distinctColors-pin.Number]
}

// DashedLine returns the curve of a run that is drawn beside others.
func DashedLine(name string, color paint.Color, result *sweep.Result, measure sweep.Measure) curves.Line {
	line := curves.Line{Name: name, Color: color, Dashed: true}
	for _, point := range result.Curve {
		line.Add(point.Time, measure.At(point))
	}
	return line
}
