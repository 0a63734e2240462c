package maker

import (
	"math"
	"slices"
	"strconv"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/assignment"
	"glassnet/internal/assignment/audit"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const maxConditions = 6

// wording cuts the chosen task's texts, its kind and its options off the top of area.
func (d *Dialog) wording(area *paint.Rect) {
	env := d.env
	task := d.task()
	d.textField(area, "maker-title", &task.Title, env.Words.Format("maker.task", d.chosen+1))
	d.textField(area, "maker-text", &task.Text, env.Words.Get("maker-text.prompt"))
	d.textField(area, "maker-hint", &task.Hint, env.Words.Get("maker-hint.prompt"))
	d.kindRow(area)
	d.options(area)
}

// rules cuts what the chosen task asks for, and what it allows, off the top of area.
func (d *Dialog) rules(area *paint.Rect) {
	task := d.task()
	switch task.Kind {
	case assignment.GoalKind:
		d.conditions(area)
	case assignment.NumberKind:
		d.asked(area)
	}
	if task.Kind != assignment.NumberKind {
		d.controls(area)
	}
}

// pick is choose among names, whose words have a prefix in the string table.
func pick[Name ~string](d *Dialog, id, prefix string, names []Name, chosen *Name, r paint.Rect) (changed bool) {
	labels := make([]string, len(names))
	for i, name := range names {
		labels[i] = d.env.Words.Get(prefix + string(name))
	}
	index, changed := d.choose(id, labels, max(slices.Index(names, *chosen), 0), r)
	if changed {
		*chosen = names[index]
		d.keep()
	}
	return changed
}

func (d *Dialog) kindRow(area *paint.Rect) {
	const marksWidth = 72
	env := d.env
	task := d.task()
	kind := task.Kind
	if pick(d, "maker-kind", "maker.kind.", assignment.Kinds, &kind, widget.FormRow(env, area, "maker-kind")) {
		task.SetKind(kind)
		d.keep()
	}
	if task.Kind == assignment.WrittenKind {
		return
	}
	row := widget.FormRow(env, area, "maker-marks")
	field := ui.Field{ID: "maker-marks", Label: env.Words.Get("maker-marks")}
	marks, entered := widget.NumberField(env, field, float32(task.Marks), row.CutLeft(marksWidth, 0))
	switch {
	case !entered:
	case marks < 0 || marks > lesson.MaxMarks || float64(marks) != math.Trunc(float64(marks)):
		env.Desk.Message.Refuse(words.Errorf("assignment.bad-marks", lesson.MaxMarks))
	default:
		task.Marks = int(marks)
		d.keep()
	}
}

func (d *Dialog) heading(area *paint.Rect, key string) {
	d.env.UI.Heading(key, d.env.Words.Get(key), area.CutTop(space.SectionLine, space.Tiny), ui.Heading)
}

func (d *Dialog) conditions(area *paint.Rect) {
	env := d.env
	c := env.UI
	task := d.task()
	d.heading(area, "maker.goal")
	removed := -1
	for i := range task.Conditions {
		if d.condition(area.CutTop(c.RowHeight(), space.Small), i) {
			removed = i
		}
	}
	if removed >= 0 {
		task.Conditions = slices.Delete(task.Conditions, removed, removed+1)
		d.keep()
	}
	add := env.StyledButton("maker-condition", ui.Linked)
	add.Disabled = len(task.Conditions) == maxConditions
	row := widget.LinkRow(env, area, space.Tiny)
	if c.ButtonLeft(add, &row, 0) {
		task.Conditions = append(task.Conditions, assignment.UsualCondition("parameters"))
		d.keep()
	}
}

// condition lays one out in a row, and reports whether the user has asked to remove it.
func (d *Dialog) condition(row paint.Rect, i int) (removes bool) {
	const relationWidth, valueWidth = 58, 64
	env := d.env
	c := env.UI
	condition := &d.task().Conditions[i]
	number := strconv.Itoa(i + 1)
	removeRoom := row.CutRight(row.H, space.Tiny)
	valueRoom := row.CutRight(valueWidth, space.Small)
	relationRoom := row.CutRight(relationWidth, space.Small)
	if pick(d, c.ID("maker-measure", "-", number), "measure.", assignment.Measures, &condition.Measure, row) {
		*condition = assignment.UsualCondition(condition.Measure)
		d.keep()
	}
	relations := []bool{false, true}
	if index, changed := d.choose(c.ID("maker-relation", "-", number), []string{"≥", "≤"}, slices.Index(relations, condition.AtMost), relationRoom); changed {
		condition.AtMost = relations[index]
		d.keep()
	}
	field := ui.Field{ID: "maker-value-" + number, Label: env.Words.Get("maker-value")}
	if condition.IsPercent() {
		field.Shown = env.Text.Join(env.Text.Exact(condition.Value), "%")
	}
	if value, entered := widget.NumberField(env, field, condition.Value, valueRoom); entered {
		d.setValue(condition, value)
	}
	remove := env.IconButton("maker-drop", ui.IconClose, ui.Quiet)
	remove.ID = "maker-drop-" + number
	return c.Button(remove, removeRoom)
}

// setValue gives a condition a typed value, unless that is an accuracy which there cannot be.
func (d *Dialog) setValue(condition *assignment.Condition, value float32) {
	if condition.IsPercent() && (value < 0 || value > 100) {
		d.env.Desk.Message.Refuse(words.Errorf("maker.bad-accuracy"))
		return
	}
	// A lesson's file writes 90% as 0.9, and nobody asks for an accuracy of 0.9%.
	if condition.IsPercent() && value <= 1 {
		value = paint.Round(value*10_000) / 100
	}
	condition.Value = value
	d.keep()
}

// asked cuts the lists that name the number to be worked out off the top of area.
func (d *Dialog) asked(area *paint.Rect) {
	env := d.env
	task := d.task()
	asked := &task.Asked
	if err := task.WhyNotByHand(); err != nil {
		env.UI.Paragraph("maker-not-by-hand", env.Words.Explain(err), area, space.Large, ui.Small, env.UI.Theme.Danger)
		return
	}
	pick(d, "maker-asked", "maker.asked.", assignment.Askable, &asked.Measure, widget.FormRow(env, area, "maker-asked"))
	d.place(area, "maker-layer", &asked.Layer, d.layerNames(len(task.Shape)-1))
	if asked.IsOfWeight() {
		d.place(area, "maker-from", &asked.From, numbersUpTo(task.Shape[asked.Layer-1]))
	}
	d.place(area, "maker-neuron", &asked.To, numbersUpTo(task.Shape[asked.Layer]))
}

// layerNames returns the headings that the worksheet gives its layers after the inputs.
func (d *Dialog) layerNames(count int) []string {
	var names []string
	for layer := 1; layer < count; layer++ {
		names = append(names, d.env.Words.Format("microscope.column.hidden", layer))
	}
	return append(names, d.env.Words.Get("microscope.column.output"))
}

func numbersUpTo(most int) []string {
	labels := make([]string, most)
	for i := range labels {
		labels[i] = strconv.Itoa(i + 1)
	}
	return labels
}

// place offers a label for each place from 1, and keeps a place among them.
func (d *Dialog) place(area *paint.Rect, id string, place *int, labels []string) {
	const width = 128
	row := widget.FormRow(d.env, area, id)
	index, _ := d.choose(id, labels, min(max(*place, 1), len(labels))-1, row.CutLeft(width, 0))
	if *place != index+1 {
		*place = index + 1
		d.keep()
	}
}

func (d *Dialog) controls(area *paint.Rect) {
	env := d.env
	task := d.task()
	d.heading(area, "maker.controls")
	flow := widget.Flow{Env: env, Area: area}
	for _, name := range task.Offerable {
		offered := slices.Contains(task.Controls, name)
		if flow.Checkbox("maker-control-"+name, env.Words.Explain(audit.Named(name)), "", offered) {
			task.Offer(name, !offered)
			d.keep()
		}
	}
	area.CutTop(space.Medium, 0)
}

func (d *Dialog) options(area *paint.Rect) {
	env := d.env
	task := d.task()
	flow := widget.Flow{Env: env, Area: area}
	option := func(id string, on *bool) {
		if flow.Checkbox(id, env.Words.Get(id), env.Words.Get(id+".help"), *on) {
			*on = !*on
			d.keep()
		}
	}
	option("maker-personal", &task.Personal)
	if task.Kind == assignment.NumberKind {
		option("maker-silent", &task.Silent)
	}
	if task.MayBeginTrained() {
		option("maker-trained", &task.Trained)
	}
	area.CutTop(space.Medium, 0)
}
