package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// speedStops are in epochs a second, but for the first and last, which stand for "point" and "max".
var speedStops = []float32{0, 0.1, 0.3, 1, 3, 10, 30, 60, 120, 300, 1000, 3000, 10000}

// trackHeight returns the height of the strip in which a slider can be taken hold of.
func trackHeight(env *panel.Env) float32 {
	const forMouse = 20
	if env.UI.Large {
		return env.UI.RowHeight()
	}
	return forMouse
}

// sliderRow cuts the room for a slider off the top of area: on two lines, or on one that is wide and tall enough.
func sliderRow(env *panel.Env, area *paint.Rect) (label, value, track paint.Rect) {
	const (
		leastOneLine = 280
		labelShare   = 0.38
		valueWidth   = 64
		// A field pads its text, which should end where the track does.
		fieldPadding = 3
	)
	if env.UI.Large && area.W >= leastOneLine {
		track = area.CutTop(env.UI.RowHeight(), 0)
		label = track.CutLeft(paint.Round(track.W*labelShare), space.Small)
		value = track.CutRight(valueWidth, space.Small)
		return label, value, track
	}
	label = area.CutTop(space.HeadingLine, 0)
	value = label.CutRight(valueWidth, -fieldPadding)
	value.X += fieldPadding
	return label, value, area.CutTop(trackHeight(env), space.Small)
}

// numberSlider is a slider with a field beside it. A whole drag is one step to undo.
// wordsForZero are shown for the settings whose 0 is no amount.
var wordsForZero = map[string]string{"train-images": "settings.all", "patience": "settings.off", "stop-epoch": "settings.off"}

func numberSlider(env *panel.Env, setting *scene.Setting, area *paint.Rect) {
	c := env.UI
	label := env.SettingLabel(setting)
	text := env.SettingText(setting, env.Settings())
	shown := text
	if setting.Percent {
		shown = env.Text.Join(text, "%")
	}
	if key, hasWord := wordsForZero[setting.Name]; hasWord && text == "0" {
		shown = env.Words.Get(key)
	}
	ignored := env.Lab.Ignores(setting.Name)
	caption, fieldRoom, track := sliderRow(env, area)
	settingName(env, setting, caption)

	slider := ui.Slider{
		ID:        setting.Name,
		Label:     label,
		Help:      env.SettingHelp(setting),
		Value:     float32(setting.Number(env.Settings())),
		ValueText: shown,
		Stops:     stops[setting.Name],
		Disabled:  ignored,
	}
	env.GestureOnPress(c.Aimed(slider.ID))
	if value, moved := c.Slider(slider, track); moved {
		if setting.Kind == scene.KindWhole {
			value = paint.Round(value)
		}
		env.Set(setting.Name, env.Text.Exact(value))
	}

	field := ui.Field{
		ID:       c.ID(setting.Name, "-text"),
		Label:    env.Text.Words("settings.type", label),
		Help:     env.Words.Get("settings.type.help"),
		Value:    text,
		Shown:    shown,
		Bare:     true,
		Align:    paint.Right,
		Disabled: ignored,
	}
	if typed, entered := c.Field(field, fieldRoom); entered {
		setTyped(env, setting, typed)
	}
}

func speedSlider(env *panel.Env, setting *scene.Setting, area *paint.Rect) {
	c := env.UI
	fastest := speedStops[len(speedStops)-1]
	slider := ui.Slider{ID: setting.Name, Label: env.SettingLabel(setting), Help: env.SettingHelp(setting), Stops: speedStops}
	switch speed := env.Lab.View().Speed; speed {
	case scene.SpeedPoint:
		slider.ValueText = env.ChoiceLabel(setting, "point")
	case scene.SpeedMax:
		slider.Value = fastest
		slider.ValueText = env.ChoiceLabel(setting, "max")
	default:
		slider.Value = float32(speed)
		slider.ValueText = env.Text.Words("speed.epochs", env.Brief(slider.Value))
	}
	label := area.CutTop(space.TextLine, 0)
	c.Caption(slider.Label, label, ui.Body, paint.Left, c.Theme.Muted)
	c.Caption(slider.ValueText, label, ui.Strong, paint.Right, c.Theme.Text)
	value, moved := c.Slider(slider, area.CutTop(trackHeight(env), space.Small))
	switch {
	case !moved:
	case value <= 0:
		env.Set(setting.Name, "point")
	case value >= fastest:
		env.Set(setting.Name, "max")
	default:
		env.Set(setting.Name, env.Text.Exact(value))
	}
}
