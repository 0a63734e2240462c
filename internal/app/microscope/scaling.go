package microscope

import (
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/figure/legend"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// scaling cuts off the top of area a note on the numbers that are not the point's own, if there are any.
func (v *view) scaling(area *paint.Rect) {
	env := v.env
	note := v.scaledInputs()
	if legend.InUnits(env.Data()) {
		note = strings.TrimPrefix(env.Text.Join(note, "\n", v.scaledValues()), "\n")
	}
	if note != "" && env.Player == nil {
		env.UI.Paragraph("microscope-scaling", note, area, space.Medium, ui.Small, env.UI.Theme.Muted)
	}
}

// scaledInputs shows what becomes of the point's first numbers, from the column of the weight in focus on.
func (v *view) scaledInputs() string {
	const (
		mostShown = 3
		separator = ", "
	)
	env := v.env
	text := env.Text
	set := env.Data()
	point := v.shownPoint()
	if env.Settings().Scale == scene.Unscaled || point == panel.NoPoint || point >= set.Len() {
		return ""
	}
	encoder := env.Run().Encoder()
	first := 0
	if v.signals.Walk.Layer == 0 && set.Dims > mostShown {
		first = encoder.ColumnOf(max(v.sender(), 0))
	}
	list := ""
	shown := 0
	for column := first; column < set.Dims && shown <= mostShown; column++ {
		if set.Column(column).IsText() {
			continue
		}
		cell := set.Filled(point, column)
		scaling := encoder.Columns()[column].Scaling
		scaled := env.Brief((cell-scaling.From)*scaling.Gain + scaling.To)
		item := text.Join(set.Columns[column], " ", text.Amount(cell), " → ", scaled)
		if shown == mostShown {
			item = "…"
		}
		list = text.Join(list, separator, item)
		shown++
	}
	if shown == 0 {
		return ""
	}
	return text.Words("microscope.scaled-inputs", strings.TrimPrefix(list, separator))
}

// scaledValues says what the target and the output stand for.
func (v *view) scaledValues() string {
	env := v.env
	inUnits := func(scaled float32) string {
		return legend.Label(env.Text, env.Data(), env.Run().Encoder().Value(scaled))
	}
	target := v.signals.Targets[0]
	output := v.signals.Layers[len(v.signals.Layers)-1].Outputs[0]
	return env.Text.Words("microscope.scaled-values", env.Brief(target), inUnits(target), env.Brief(output), inUnits(output))
}
