package runs

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/number"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/config"
	"glassnet/internal/sweep"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// noSetting is the choice to vary nothing, and only repeat.
const noSetting = "none"

var usualRepeats = []int{1, 2, 3, 5, 10, 20}

// form is where the user plans a sweep.
type form struct {
	env *panel.Env

	// The rest follows from the workspace, as of read.
	read     formKey
	plan     sweep.Plan
	settings []ui.Option
	repeats  []ui.Option
	renewals []ui.Option
	values   []string // each factor's, as its control shows them
	note     string
}

type formKey struct {
	draft    string
	settings int
	sweep    *sweep.Sweep
}

func (f *form) refresh() {
	env := f.env
	key := formKey{draft: env.Work.Choice(draftChoice), settings: env.Lab.Revisions().Settings, sweep: env.Work.Experiments().Sweep()}
	if key == f.read && f.settings != nil {
		return
	}
	f.read = key
	f.plan = readDraft(env)
	f.plan.Fixed = needed(env.Settings(), &f.plan)
	f.listOptions()
	f.values = nil
	for _, factor := range f.plan.Factors {
		f.values = append(f.values, valuesText(factor, env.Words))
	}
	f.note = env.Words.Format("runs.as-in-playground", summary(env.Run().Setup(), &f.plan, env.Words))
	if f.plan.Fixed != nil {
		f.note = env.Words.Format("sweep.and", env.Words.Format("runs.turned-on", sweep.Describe(f.plan.Fixed, env.Words)), f.note)
	}
}

func (f *form) listOptions() {
	language := f.env.Words
	f.settings = []ui.Option{{Value: noSetting, Label: language.Get("runs.nothing")}}
	for _, setting := range sweep.Variable() {
		if canVary(f.env, setting) {
			f.settings = append(f.settings, ui.Option{Value: setting.Name, Label: f.env.SettingLabel(setting)})
		}
	}
	f.repeats = nil
	for _, repeats := range slices.Compact(slices.Sorted(slices.Values(append(slices.Clip(usualRepeats), f.plan.Repeats)))) {
		f.repeats = append(f.repeats, ui.Option{Value: strconv.Itoa(repeats), Label: strconv.Itoa(repeats)})
	}
	f.renewals = nil
	for _, renewal := range []sweep.Renewal{sweep.NewWeights, sweep.NewEverything} {
		key := "runs.renew." + string(renewal)
		f.renewals = append(f.renewals, ui.Option{Value: string(renewal), Label: language.Get(key), Help: language.Get(key + ".help")})
	}
}

// isPicked reports whether a setting's values are picked from a list, rather than typed.
func isPicked(setting *scene.Setting) bool {
	return setting.Kind == scene.KindChoice || setting.Kind == scene.KindBool
}

// valuesText writes a factor's values so that [sweep.SplitValues] reads them back, or by their labels if they are picked.
func valuesText(factor sweep.Factor, language words.Language) string {
	setting := factor.Setting()
	texts := slices.Clone(factor.Values)
	for i, value := range texts {
		if isPicked(setting) {
			texts[i] = sweep.ValueLabel(setting, value, language)
		} else if value == "" {
			texts[i] = "none"
		}
	}
	if sweep.IsList(setting) {
		return strings.Join(texts, " / ")
	}
	return strings.Join(texts, ", ")
}

// change makes an edit to the plan, which the workspace then keeps.
func (f *form) change(edit func(*sweep.Plan)) {
	plan := f.plan
	plan.Factors = slices.Clone(plan.Factors)
	edit(&plan)
	writeDraft(f.env, plan)
	f.env.Desk.Message.Outdate()
	f.refresh()
}

// layout cuts the form off the top of area, and reports whether a sweep was started.
func (f *form) layout(area *paint.Rect) (started bool) {
	f.refresh()
	env := f.env
	c := env.UI
	c.Heading("runs.vary", env.Words.Get("runs.vary"), area.CutTop(space.SectionLine, space.Small), ui.Heading)
	f.factor(area, 0)
	switch len(f.plan.Factors) {
	case 1:
		if c.Button(env.StyledButton("sweep-second", ui.Linked), widget.LinkRow(env, area, 0)) {
			f.addFactor()
		}
	case sweep.MaxFactors:
		area.CutTop(space.Small, 0)
		f.factor(area, 1)
	}
	area.CutTop(space.Small, 0)
	c.Heading("runs.repeat", env.Words.Get("runs.repeat"), area.CutTop(space.SectionLine, space.Small), ui.Heading)
	f.repetition(area)
	area.CutTop(space.Medium, 0)

	run := env.StyledButton("sweep-run", ui.Primary)
	run.Label = env.Text.Words("button.sweep-run", env.Text.Count(f.plan.Runs()))
	started = c.Button(run, area.CutTop(c.RowHeight(), space.Large)) && f.start()
	c.Paragraph("sweep-note", f.note, area, space.Large, ui.Small, c.Theme.Muted)
	return started
}

// row cuts a row off the top of area, writes its label, and returns the room for its control.
func (f *form) row(area *paint.Rect, key string) (label string, control paint.Rect) {
	const labelWidth = 72
	c := f.env.UI
	label = f.env.Words.Get(key)
	control = area.CutTop(c.RowHeight(), space.Medium)
	c.Caption(label, control.CutLeft(labelWidth, 0), ui.Body, paint.Left, c.Theme.Muted)
	return label, control
}

func (f *form) addFactor() {
	name := "layers"
	if f.plan.Varies(name) {
		name = "rate"
	}
	f.choose(1, name)
	f.env.UI.SetFocus("sweep-setting-2")
}

// choose makes a setting the i-th factor, or with noSetting drops that. One that is the other factor changes places.
func (f *form) choose(i int, name string) {
	if !slices.ContainsFunc(f.settings, func(option ui.Option) bool { return option.Value == name }) {
		return
	}
	f.change(func(plan *sweep.Plan) {
		others := plan.Factors[min(i+1, len(plan.Factors)):]
		switch {
		case name == noSetting:
			plan.Factors = append(plan.Factors[:i], others...)
		case !plan.Varies(name):
			plan.Factors = slices.Concat(plan.Factors[:i], []sweep.Factor{suggested(f.env, sweep.Factor{Name: name}.Setting())}, others)
		case plan.Factors[i].Name != name:
			slices.Reverse(plan.Factors)
		}
	})
}

func (f *form) factor(area *paint.Rect, i int) {
	env := f.env
	c := env.UI
	ordinal := env.Text.Int(i + 1)
	label, r := f.row(area, env.Text.Join("runs.setting-", ordinal))
	list := ui.Select{ID: c.ID("sweep-setting-", ordinal), Label: label, Value: noSetting, Options: f.settings}
	if i < len(f.plan.Factors) {
		list.Value = f.plan.Factors[i].Name
	}
	if name, chosen := c.Select(list, r); chosen {
		f.choose(i, name)
	}
	if i >= len(f.plan.Factors) {
		return
	}
	setting := f.plan.Factors[i].Setting()
	id := c.ID("sweep-values-", ordinal)
	label = env.Text.Words("runs.values-of", env.SettingLabel(setting))
	r = area.CutTop(c.RowHeight(), space.Small)
	if isPicked(setting) {
		in := c.Add(ui.Node{ID: id, Role: ui.RoleButton, Label: env.Text.Join(label, ": ", f.values[i]), Bounds: r})
		c.Dropdown(f.values[i], r, in)
		if in.Kind == ui.Activate {
			env.Frame.ShowDialog(newPicker(f, i, r))
		}
		return
	}
	if text, typed := c.Field(ui.Field{ID: id, Label: label, Help: env.SettingHelp(setting), Value: f.values[i]}, r); typed {
		f.setValues(i, sweep.SplitValues(setting, text))
	}
	if sweep.IsList(setting) {
		c.Paragraph(c.ID(id, "-hint"), env.Words.Get("runs.slashes"), area, space.Small, ui.Small, c.Theme.Muted)
	}
}

func (f *form) setValues(i int, values []string) {
	factor, err := sweep.Factor{Name: f.plan.Factors[i].Name, Values: values}.Checked()
	if err != nil {
		f.env.Desk.Message.Refuse(err)
		return
	}
	f.change(func(plan *sweep.Plan) { plan.Factors[i] = factor })
}

func (f *form) repetition(area *paint.Rect) {
	env := f.env
	c := env.UI
	label, r := f.row(area, "runs.times")
	times := ui.Select{ID: "sweep-repeats", Label: label, Value: env.Text.Int(f.plan.Repeats), Options: f.repeats}
	if value, chosen := c.Select(times, r); chosen {
		f.change(func(plan *sweep.Plan) { plan.Repeats, _ = strconv.Atoi(value) }) // What is no number becomes 1.
	}
	label, r = f.row(area, "runs.with-new")
	if value, chosen := c.Select(ui.Select{ID: "sweep-renew", Label: label, Value: string(f.plan.Renew), Options: f.renewals}, r); chosen {
		f.change(func(plan *sweep.Plan) { plan.Renew = sweep.Renewal(value) })
	}
	label, r = f.row(area, "runs.epochs")
	if text, typed := c.Field(ui.Field{ID: "sweep-epochs", Label: label, Value: env.Text.Int(f.plan.Epochs)}, r); typed {
		f.setEpochs(text)
	}
}

func (f *form) setEpochs(text string) {
	epochs, err := number.Parse(text)
	switch {
	case number.IsAmbiguous(err):
		f.env.Desk.Message.Refuse(err)
	case err != nil || epochs != math.Trunc(epochs) || epochs < 0 || epochs > config.MaxWhole:
		f.env.Desk.Message.Refuse(words.Errorf("sweep.bad-epochs", config.MaxWhole))
	default:
		f.change(func(plan *sweep.Plan) { plan.Epochs = int(epochs) })
	}
}

func (f *form) start() (started bool) {
	env := f.env
	plan := f.plan
	if !plan.Varies("stop-epoch") { // The form says how long the runs are.
		plan.Fixed = append(slices.Clip(plan.Fixed), scene.Change{Name: "stop-epoch", Value: "0"})
	}
	next, err := sweep.New(env.Run().Setup(), plan)
	if err != nil {
		env.Desk.Message.Refuse(err)
		return false
	}
	env.Desk.Library.Retry()
	env.Work.SetChoice(rowChoice, "")
	former := env.Work.Experiments().Sweep()
	undo := env.Work.Experiments().SetSweep(next)
	env.Desk.Message.Outdate()
	if former != nil {
		env.Desk.Message.OfferUndo(words.Errorf("runs.replaced"), undo)
	}
	return true
}

// picker is a popover in which each of a setting's choices is taken into the sweep or left out.
type picker struct {
	form    *form
	factor  int
	setting *scene.Setting
	choices []string
	anchor  paint.Rect
}

func newPicker(f *form, factor int, anchor paint.Rect) *picker {
	setting := f.plan.Factors[factor].Setting()
	choices := []string{"true", "false"}
	if setting.Kind == scene.KindChoice {
		choices = slices.DeleteFunc(slices.Clone(setting.Choices), func(choice string) bool { return !allows(f.env, setting, choice) })
	}
	return &picker{form: f, factor: factor, setting: setting, choices: choices, anchor: anchor}
}

func (p *picker) Layout() (open bool) {
	env := p.form.env
	c := env.UI
	factors := p.form.plan.Factors
	if p.factor >= len(factors) || factors[p.factor].Name != p.setting.Name {
		return false // A script has changed the data, which this setting no longer suits.
	}
	taken := factors[p.factor].Values
	popover, open := c.BeginPopover("sweep-values-dialog", env.SettingLabel(p.setting), p.anchor, widget.NarrowMenu)
	popover.Content = popover.Content.Inset(space.Medium, 0)
	for _, choice := range p.choices {
		on := slices.Contains(taken, choice)
		label := sweep.ValueLabel(p.setting, choice, env.Words)
		flipped := c.Checkbox(c.ID("sweep-value-", choice), label, "", on, popover.Content.CutTop(c.RowHeight(), 0))
		if flipped && (!on || len(taken) > 1) { // The last value stays.
			next := widget.Flipped(taken, choice)
			p.form.setValues(p.factor, slices.DeleteFunc(slices.Clone(p.choices), func(other string) bool { return !slices.Contains(next, other) }))
		}
	}
	c.EndDialog(popover)
	return open
}
