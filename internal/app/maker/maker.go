// Package maker is the dialog in which a teacher builds an assignment from menus.
package maker

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/assignment"
	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Dialog is Make a task. The draft outlasts it, so that each task can be made on a scene of its own.
type Dialog struct {
	env   *panel.Env
	draft assignment.Draft
	// chosen is the index of the task that is shown.
	chosen int
	// onScreen is a new task for the scene of the work that is open.
	onScreen assignment.DraftTask
	// refusal says why the draft cannot be set as it is, or is "".
	refusal string
	// sceneName names the data of the new task's scene, which the marks or a list may be hiding.
	sceneName string
	removal   *desk.DraftRemoval
	start     startCheck
}

// New returns the dialog at the draft's task for the scene on the screen, which it adds if there is none.
// It pauses training, so that the trained weights which it offers stay those on the screen.
func New(env *panel.Env) (*Dialog, error) {
	env.Apply(lab.Pause{})
	experiment := env.Work.Experiment()
	onScreen, err := assignment.NewDraftTask(experiment)
	if err != nil {
		return nil, words.Errorf("maker.no-link", err)
	}
	d := &Dialog{env: env, onScreen: onScreen, removal: &env.Desk.Preferences.DraftRemoval}
	d.sceneName = env.Words.Get("setting.data." + experiment.Settings.Data)
	if kept := env.Desk.Preferences.Draft; kept != nil {
		d.draft = kept.Clone()
	}
	d.followTraining()
	d.moveRefusedTasks()
	isBlank := func(task assignment.DraftTask) bool {
		return task.Text == "" && task.Title == "" && task.Link != onScreen.Link
	}
	begun := onScreen
	if blank := slices.IndexFunc(d.draft.Tasks, isBlank); blank >= 0 {
		begun = d.draft.Tasks[blank]
	}
	d.draft.Tasks = slices.DeleteFunc(d.draft.Tasks, isBlank)
	d.chosen = slices.IndexFunc(d.draft.Tasks, func(task assignment.DraftTask) bool { return task.Link == onScreen.Link })
	if d.chosen < 0 {
		d.addTask(d.moved(begun))
	}
	return d, nil
}

// followTraining offers the tasks on the screen's scene its weights as they are now. One that begins at trained
// weights keeps its own.
func (d *Dialog) followTraining() {
	for i, task := range d.draft.Tasks {
		if task.Link == d.onScreen.Link && !task.Trained {
			d.draft.Tasks[i].TrainedLink = d.onScreen.TrainedLink
		}
	}
}

// moveRefusedTasks brings each number that cannot be worked out on its own scene to the one on the screen, if it can be there.
// The teacher was told to change the scene, and comes back having done so.
func (d *Dialog) moveRefusedTasks() {
	if d.onScreen.WhyNotByHand() != nil {
		return
	}
	for i, task := range d.draft.Tasks {
		if task.Kind == assignment.NumberKind && task.WhyNotByHand() != nil {
			d.draft.Tasks[i] = d.moved(task)
			d.keep()
		}
	}
}

// moved returns a task on the screen's scene, with the words of one begun on another, and those choices that suit any scene.
func (d *Dialog) moved(begun assignment.DraftTask) assignment.DraftTask {
	task := d.onScreen.Clone()
	task.Title = begun.Title
	task.Text = begun.Text
	task.Hint = begun.Hint
	task.SetKind(begun.Kind)
	task.Marks = begun.Marks
	task.Personal = begun.Personal
	task.Silent = begun.Silent
	return task
}

func (d *Dialog) addTask(task assignment.DraftTask) {
	if len(d.draft.Tasks) < lesson.MaxSteps {
		d.draft.Tasks = append(d.draft.Tasks, task)
	}
	d.chosen = len(d.draft.Tasks) - 1
}

func (d *Dialog) task() *assignment.DraftTask { return &d.draft.Tasks[d.chosen] }

// keep follows each change.
func (d *Dialog) keep() {
	d.refusal = ""
	d.env.Desk.Assignments().KeepDraft(d.draft.Clone())
}

// Layout implements [panel.Dialog].
func (d *Dialog) Layout() bool {
	const width, tallest = 920, 600
	env := d.env
	c := env.UI
	dialog, stays := c.BeginGrowingDialog("maker-dialog", env.Words.Get("button.make-task"), width, tallest)
	area := &dialog.Content
	d.textField(area, "maker-assignment", &d.draft.Title, env.Words.Get("maker.untitled"))
	d.taskChooser(area)
	widget.Rule(env, area, space.Large)
	d.form(area)
	widget.Rule(env, area, space.Large)
	d.actions(area)
	d.warnOfStart(area)
	c.EndDialog(dialog)
	return stays
}

// form has two columns where there is room for them.
func (d *Dialog) form(area *paint.Rect) {
	const leastForTwo = 720
	if area.W < leastForTwo {
		d.wording(area)
		d.rules(area)
		return
	}
	left := area.Column(0, 2, widget.BesideGap)
	right := area.Column(1, 2, widget.BesideGap)
	d.wording(&left)
	d.rules(&right)
	area.CutTop(max(left.Y, right.Y)-area.Y, 0)
}

// textField cuts a row off the top of area. The prompt stands in for an empty text.
func (d *Dialog) textField(area *paint.Rect, id string, text *string, prompt string) {
	env := d.env
	c := env.UI
	field := ui.Field{ID: id, Label: env.Words.Get(id), Value: *text, Live: true}
	if *text == "" {
		field.Shown = prompt
	}
	row := widget.FormRow(env, area, id)
	if typed, entered := c.Field(field, row); entered {
		*text = strings.Clone(typed) // A pass's texts do not last.
		d.keep()
	}
	if c.Type.Width(*text, ui.Body) > row.W-2*space.Gap {
		c.Paragraph("", *text, area, space.Medium, ui.Small, c.Theme.Muted)
	}
}

func (d *Dialog) taskChooser(area *paint.Rect) {
	env := d.env
	c := env.UI
	row := widget.FormRow(env, area, "maker-task")
	add := env.IconButton("maker-add", ui.IconPlus, ui.Outlined)
	add.Disabled = len(d.draft.Tasks) == lesson.MaxSteps
	remove := env.IconButton("maker-remove", ui.IconMinus, ui.Outlined)
	remove.Disabled = len(d.draft.Tasks) == 1
	buttons := []ui.Button{add, remove}
	strip := row.CutRight(c.ButtonsWidth(buttons, space.Small), space.Medium)
	titles := make([]string, len(d.draft.Tasks))
	for i, task := range d.draft.Tasks {
		titles[i] = strconv.Itoa(i+1) + ". " + cmp.Or(task.Title, task.Text, env.Words.Format("maker.task", i+1))
	}
	d.chosen, _ = d.choose("maker-task", titles, d.chosen, row)
	switch c.ButtonsRight(buttons, &strip, space.Small) {
	case "maker-add":
		d.addTask(d.onScreen.Clone())
		d.keep()
	case "maker-remove":
		d.removal.Before = new(d.draft.Clone())
		d.draft.Tasks = slices.Delete(d.draft.Tasks, d.chosen, d.chosen+1)
		d.chosen = max(d.chosen-1, 0)
		d.removal.After = d.draft.Clone()
		d.keep()
	}
	note := env.Text.Words("maker.scene.on-screen", d.sceneName, shapeText(d.onScreen.Shape))
	if !d.task().IsOnSceneOf(&d.onScreen) {
		note = env.Words.Get("maker.scene.earlier")
	}
	c.Paragraph("maker-scene", note, area, space.Large, ui.Small, c.Theme.Muted)
}

// shapeText writes the widths of a network's layers, such as 2–4–2.
func shapeText(shape []int) string {
	widths := make([]string, len(shape))
	for i, width := range shape {
		widths[i] = strconv.Itoa(width)
	}
	return strings.Join(widths, "–")
}

// choose offers some labels in a list. It returns the index that is chosen now, and whether the user has just done so.
func (d *Dialog) choose(id string, labels []string, chosen int, r paint.Rect) (index int, changed bool) {
	env := d.env
	list := ui.Select{ID: id, Label: env.Words.Get(strings.TrimRight(id, "-0123456789")), Value: strconv.Itoa(chosen)}
	for i, label := range labels {
		list.Options = append(list.Options, ui.Option{Value: strconv.Itoa(i), Label: label})
	}
	value, changed := env.UI.Select(list, r)
	index, err := strconv.Atoi(value)
	if !changed || err != nil || index < 0 || index >= len(labels) {
		return chosen, false
	}
	return index, true
}

func (d *Dialog) actions(area *paint.Rect) {
	env := d.env
	c := env.UI
	if d.refusal != "" {
		_, height := c.Type.Block(d.refusal, ui.Body, area.W)
		widget.Spoken(env, "maker-refusal", d.refusal, area.CutTop(height, space.Large), ui.Body, c.Theme.Danger)
	}
	buttons := []ui.Button{env.StyledButton("maker-try", ui.Primary), env.Button("maker-save"), env.Button("maker-link"), env.Button("maker-clear")}
	if d.removal.Before != nil {
		buttons = append(buttons, env.Button("maker-undo"))
	}
	var row paint.Rect
	for _, b := range buttons {
		if c.ButtonWidth(b) > row.W {
			row = area.CutTop(c.RowHeight(), space.Medium)
		}
		if c.ButtonLeft(b, &row, space.Medium) {
			d.press(b.ID)
		}
	}
}

func (d *Dialog) press(id string) {
	switch id {
	case "maker-clear":
		d.removal.Before = new(d.draft.Clone())
		d.draft = assignment.Draft{}
		d.addTask(d.onScreen.Clone())
		d.removal.After = d.draft.Clone()
		d.keep()
	case "maker-undo":
		present := d.draft.Clone()
		d.draft = *d.removal.Before
		d.removal.Before = nil
		if !reflect.DeepEqual(present, d.removal.After) {
			d.removal.Before = &present // What was typed meanwhile can be brought back in turn.
		}
		d.removal.After = assignment.Draft{}
		d.chosen = 0
		d.keep()
	default:
		if err := d.deliver(id); err != nil {
			d.refusal = d.env.Words.Explain(err)
		}
	}
}

// finished returns the draft as it is to be set. Opening the dialog on another scene adds a task, which is left out
// until it is touched. Texts are trimmed only here, because they are kept letter by letter.
func (d *Dialog) finished() assignment.Draft {
	draft := d.draft.Clone()
	if last := len(draft.Tasks) - 1; last > 0 && reflect.DeepEqual(draft.Tasks[last], d.onScreen.Clone()) {
		draft.Tasks = draft.Tasks[:last]
	}
	draft.Title = strings.TrimSpace(draft.Title)
	for i := range draft.Tasks {
		task := &draft.Tasks[i]
		task.Title = strings.TrimSpace(task.Title)
		task.Text = strings.TrimSpace(task.Text)
		task.Hint = strings.TrimSpace(task.Hint)
	}
	return draft
}

func (d *Dialog) deliver(id string) error {
	env := d.env
	draft := d.finished()
	made, err := draft.Lesson(env.Words)
	if err != nil {
		if task, mistake := draft.FirstMistake(env.Words); mistake != nil {
			d.chosen = task
		}
		return err
	}
	switch id {
	case "maker-try":
		advice := "maker.trying"
		if env.Work.Activity() == workspace.Playground {
			advice = "maker.trying.playground"
		}
		env.Leave(func() {
			env.Desk.Assignments().OpenLessonFile(made)
			env.Desk.Message.Advise(words.Errorf(advice))
		})
	case "maker-save":
		env.Host.SaveFile(assignment.SafeName(made.Title)+".md", []byte(made.Source))
	case "maker-link":
		link, leftOut, err := workspace.AssignmentScene(made).LinkWithWarnings(cmp.Or(env.Desk.Share.Address, env.Host.Address()))
		if err != nil || leftOut != nil {
			return words.Errorf("maker.link-too-long")
		}
		env.Host.Copy(link)
		if env.Desk.Share.CheckAddress() != nil {
			return words.Errorf("maker.link-unreachable")
		}
	}
	return nil
}
