package app

import (
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// stops are the values that a setting's slider offers. Any other can be typed.
var stops = map[string][]float32{
	"noise":        {0, 1, 2, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100},
	"test":         {0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90},
	"samples":      {2, 5, 10, 20, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10000, 20000},
	"rate":         {0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 3, 10, 30, 100},
	"batch":        {1, 2, 3, 4, 5, 8, 10, 16, 20, 32, 50, 64, 100, 128, 256, 500, 1000, 20000},
	"decay-epochs": {0, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000},
	"penalty-rate": {0, 0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10},
}

// settingWords returns the label of a setting, or of one of its choices.
func (a *App) settingWords(setting *scene.Setting, choice string) string {
	return words.Get(a.settingKey(setting, choice))
}

func (a *App) settingHelp(setting *scene.Setting, choice string) string {
	return words.Get(a.ui.Scratch.Join(a.settingKey(setting, choice), ".help"))
}

func (a *App) settingKey(setting *scene.Setting, choice string) string {
	if choice == "" {
		return a.ui.Scratch.Join("setting.", setting.Name)
	}
	return a.ui.Scratch.Join("setting.", setting.Name, ".", choice)
}

func (a *App) settingText(setting *scene.Setting) string {
	if setting == scene.Preset {
		return ""
	}
	a.settings.text = setting.AppendText(a.settings.text[:0], a.lab.Settings())
	return a.ui.Scratch.Bytes(a.settings.text)
}

func (a *App) options(setting *scene.Setting) []ui.Option {
	if a.settings.options == nil {
		a.settings.options = map[*scene.Setting][]ui.Option{}
	}
	options := a.settings.options[setting]
	if options == nil {
		for _, choice := range setting.Choices {
			options = append(options, ui.Option{Value: choice, Label: a.settingWords(setting, choice), Help: a.settingHelp(setting, choice)})
		}
		a.settings.options[setting] = options
	}
	return options
}

// labelledRow cuts a row off the top of area, and divides it between a label and a control.
func (a *App) labelledRow(area *paint.Rect) (label, control paint.Rect) {
	height := float32(30)
	if a.ui.Large {
		height = a.ui.RowHeight()
	}
	control = area.CutTop(height, 6)
	return control.CutLeft(paint.Round(control.W*0.42), 0), control
}

// control cuts a setting's control off the top of area. Its kind follows from the settings table.
func (a *App) control(setting *scene.Setting, area *paint.Rect) {
	if a.hides(setting.Name) {
		return
	}
	c, label, help := &a.ui, a.settingWords(setting, ""), a.settingHelp(setting, "")
	switch {
	case setting.Kind == scene.KindBool:
		on := setting.Number(a.lab.Settings()) != 0
		if c.Checkbox(setting.Name, label, help, on, area.CutTop(c.RowHeight()-4*float32(count(!c.Large)), 2)) {
			a.set(setting.Name, [2]string{"true", "false"}[count(on)])
		}
	case stops[setting.Name] != nil:
		a.numberSlider(setting, area)
	default:
		caption, r := a.labelledRow(area)
		c.Caption(label, caption, ui.Body, paint.Left, c.Theme.Muted)
		switch setting.Kind {
		case scene.KindChoice:
			a.choice(setting, r)
		case scene.KindChoices:
			a.featuresButton(setting, r)
		default:
			if text, typed := c.Field(ui.Field{ID: setting.Name, Label: label, Help: help, Value: a.settingText(setting)}, r); typed {
				a.set(setting.Name, text)
			}
		}
	}
	// A finger cannot hover for a tooltip.
	if c.Large {
		area.Y -= 2
		c.Paragraph("", help, area, 10, ui.Small, c.Theme.Muted)
	}
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (a *App) choice(setting *scene.Setting, r paint.Rect) {
	s := ui.Select{ID: setting.Name, Label: a.settingWords(setting, ""), Help: a.settingHelp(setting, ""), Value: a.settingText(setting), Options: a.options(setting)}
	if setting == scene.Preset {
		s.Value = words.Get("settings.choose")
	}
	switch value, chosen := a.ui.Select(s, r); {
	case chosen && value == scene.Digits:
		a.enterDigits()
	case chosen:
		a.set(setting.Name, value)
	}
}

func (a *App) featuresButton(setting *scene.Setting, r paint.Rect) {
	c, shown := &a.ui, ""
	for _, name := range a.lab.Settings().Features {
		shown = c.Scratch.Join(shown, ", ", a.settingWords(setting, name))
	}
	shown = shown[2:]
	label := c.Scratch.Join(a.settingWords(setting, ""), ": ", shown)
	in := c.Add(ui.Node{ID: setting.Name, Role: ui.RoleButton, Label: label, Help: a.settingHelp(setting, ""), Bounds: r})
	if c.Dropdown(shown, r, in); in.Kind == ui.Activate {
		a.show(featuresDialog, r)
	}
}

// sliderRow cuts the room for a slider off the top of area: on two lines, or one if that is wide and tall enough.
func (a *App) sliderRow(area *paint.Rect) (label, value, slider paint.Rect) {
	if a.ui.Large && area.W >= 280 {
		slider = area.CutTop(a.ui.RowHeight(), 0)
		label, value = slider.CutLeft(paint.Round(slider.W*0.38), 4), slider.CutRight(64, 4)
		return label, value, slider
	}
	label = area.CutTop(22, 0)
	value = label.CutRight(64, -3)
	value.X += 3
	return label, value, area.CutTop(20+24*float32(count(a.ui.Large)), 4)
}

func (a *App) numberSlider(setting *scene.Setting, area *paint.Rect) {
	c, name := &a.ui, setting.Name
	label, help, text := a.settingWords(setting, ""), a.settingHelp(setting, ""), a.settingText(setting)
	shown := text
	if setting.Percent {
		shown = c.Scratch.Join(text, "%")
	}
	disabled := a.lab.Settings().Ignores(name)
	caption, field, track := a.sliderRow(area)
	c.Caption(label, caption, ui.Body, paint.Left, c.Theme.Muted)
	s := ui.Slider{ID: name, Label: label, Help: help, Value: float32(setting.Number(a.lab.Settings())), ValueText: shown, Stops: stops[name], Disabled: disabled}
	if value, moved := a.slider(s, track); moved {
		if setting.Kind == scene.KindWhole {
			value = paint.Round(value)
		}
		a.set(name, c.Scratch.Exact(value))
	}
	f := ui.Field{ID: c.Scratch.Join(name, "-text"), Label: c.Scratch.Words("settings.type", label), Value: text, Shown: shown, Bare: true, Align: paint.Right, Disabled: disabled}
	if typed, entered := c.Field(f, field); entered {
		a.set(name, typed)
	}
}

// slider is a slider whose whole drag is one step to undo.
func (a *App) slider(s ui.Slider, r paint.Rect) (float32, bool) {
	a.gesture(a.ui.Aimed(s.ID))
	return a.ui.Slider(s, r)
}

// gesture makes all that happens between a pointer's press and its release one step to undo.
func (a *App) gesture(e ui.Event) {
	if e.Kind == ui.PointerDown && !a.inGesture {
		a.inGesture = true
		_ = a.lab.Apply(lab.BeginGesture{}) // It cannot fail.
	}
}

// endGesture follows every pass, since the widget that began a gesture may be gone before it ends.
func (a *App) endGesture() {
	if a.inGesture && !a.ui.Holding() {
		a.inGesture = false
		_ = a.lab.Apply(lab.EndGesture{}) // It cannot fail.
	}
}

// formRow cuts a labelled row off the top of area, and returns the room beside the label.
func (a *App) formRow(area *paint.Rect, key string) paint.Rect {
	row := area.CutTop(a.ui.RowHeight(), 6)
	a.ui.Caption(words.Get(key), row.CutLeft(84, 4), ui.Body, paint.Left, a.ui.Theme.Muted)
	return row
}

// flowingCheckbox follows others as a word does in a paragraph. It cuts a new row off area where it must.
func (a *App) flowingCheckbox(area, row *paint.Rect, id, label, help string, on bool) bool {
	c := &a.ui
	width := min(c.Type.Width(label, ui.Body)+27, area.W)
	if width > row.W {
		*row = area.CutTop(c.RowHeight()-6*float32(count(!c.Large)), 0)
	}
	return c.Checkbox(id, label, help, on, row.CutLeft(width, 14))
}
