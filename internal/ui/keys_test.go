package ui

import (
	"strings"
	"testing"
)

var (
	formerIDs = []string{"old-open"}
	curves    = []Option{{Value: "relu"}, {Value: "tanh"}, {Value: "sigmoid"}}
	stops     = []float32{0, 1, 2, 5}
)

// form has one of each control, and a dialog. Its log says what it was told, in order.
type form struct {
	*bench
	text, choice       string
	number             float32
	hideLast, inDialog bool
	log                []string
}

func newForm(t *testing.T) *form {
	f := &form{text: "0.03", choice: "tanh", number: 1.5}
	f.bench = newBench(t, f.layout)
	return f
}

func (f *form) layout(c *Context) {
	if c.Button(Button{ID: "open", FormerIDs: formerIDs}, row(0)) {
		f.inDialog = true
	}
	c.Button(Button{ID: "off", Disabled: true}, row(1))
	if choice, chosen := c.Select(Select{ID: "curve", Value: f.choice, Options: curves}, row(2)); chosen {
		f.choice = choice
	}
	f.number, _ = c.Slider(Slider{ID: "slider", Value: f.number, Stops: stops}, row(3))
	if text, entered := c.Field(Field{ID: "rate", Value: f.text}, row(4)); entered {
		f.text = text
		f.log = append(f.log, "rate="+text)
	}
	if !f.hideLast {
		c.Button(Button{ID: "last"}, row(5))
	}
	if f.inDialog {
		var dialog Dialog
		dialog, f.inDialog = c.BeginDialog("dialog", "Title", 300)
		c.Button(Button{ID: "ok"}, dialog.Content.CutTop(32, 0))
		c.EndDialog(dialog)
	}
	if key := c.Shortcut(); key.Kind == Key {
		f.log = append(f.log, key.Text)
	}
}

func (f *form) told() string { return strings.Join(f.log, " ") }

// write types as the desktop does, which sends each character as text and as a key.
func (f *form) write(text string) {
	for _, char := range text {
		f.send(Event{Kind: Typed, Text: string(char)})
		f.keys(string(char))
	}
}

func (f *form) tabs(times int, modifiers Modifiers) string {
	var visited []string
	for range times {
		f.send(Event{Kind: Key, Text: "Tab", Modifiers: modifiers})
		visited = append(visited, f.focus.id)
	}
	return strings.Join(visited, " ")
}

func TestTabGoesRoundTheControlsThatCanBeUsed(t *testing.T) {
	want(t, "forward", newForm(t).tabs(6, 0), "open curve slider rate last open")
	want(t, "backward", newForm(t).tabs(6, Shift), "last rate slider curve open last")
}

func TestADialogKeepsTheFocusAndGivesItBack(t *testing.T) {
	f := newForm(t)
	f.keys("Tab", "Enter")
	want(t, "the round", f.tabs(3, 0), "ok dialog-close ok")
	want(t, "the form is inert", f.Inert("rate"), true)
	want(t, "the dialog is inert", f.Inert("ok"), false)
	f.keys("Escape")
	want(t, "open", f.inDialog, false)
	want(t, "the focus", f.focus.id, "open")
	want(t, "shortcuts", f.told(), "")

	f.send(Event{Kind: Activate, ID: "old-open"})
	want(t, "opened by a former id", f.inDialog, true)
	f.click("ok")
	want(t, "open after a press inside", f.inDialog, true)
	f.click("open")
	want(t, "open after a press beside it", f.inDialog, false)
}

func TestTheFocusOfAControlThatGoesFallsIntoNoField(t *testing.T) {
	f := newForm(t)
	f.click("last")
	f.hideLast = true
	f.send(Event{})
	want(t, "the focus", f.focus.id, "slider")
}

func TestAFieldIsEditedAndHandsItsTextOverOnce(t *testing.T) {
	f := newForm(t)
	f.click("rate")
	f.write("0.5率7")
	f.keys("ArrowLeft", "Backspace", "Home", "Delete")
	f.write("1")
	want(t, "before Enter", f.told(), "")
	f.keys("Enter", "Tab")
	want(t, "after Enter", f.told(), "rate=1.57")

	f.click("rate")
	f.write("2")
	f.click("last")
	want(t, "after leaving it", f.told(), "rate=1.57 rate=2")
}

func TestEscapeDropsWhatWasTypedAndOnlyThenActsAsAShortcut(t *testing.T) {
	f := newForm(t)
	f.click("rate")
	f.write("9")
	f.keys("Escape")
	want(t, "shown", f.editor.shown, "0.03")
	want(t, "told", f.told(), "")
	f.keys("Escape", "Tab")
	want(t, "told", f.told(), "Escape")
}

func TestSavingFromAFieldCountsItsTextFirst(t *testing.T) {
	f := newForm(t)
	f.click("rate")
	f.write("0.1")
	f.send(Event{Kind: Key, Text: "z", Modifiers: Control})
	f.send(Event{Kind: Key, Text: "S", Modifiers: Control})
	want(t, "told", f.told(), "rate=0.1 s")
}

func TestUndoWorksFromAFieldOnceItsTextIsEntered(t *testing.T) {
	f := newForm(t)
	f.click("rate")
	f.write("0.1")
	f.keys("Enter")
	f.send(Event{Kind: Key, Text: "z", Modifiers: Control})
	want(t, "told", f.told(), "rate=0.1 z")
}

func TestLettersAreShortcutsInEitherCaseAndAfterAMenu(t *testing.T) {
	f := newForm(t)
	f.click("curve")
	want(t, "the focus in the menu", f.focus.id, "curve-tanh")
	f.click("curve-sigmoid")
	f.write("rP")
	want(t, "the choice", f.choice, "sigmoid")
	want(t, "the focus", f.focus.id, "curve")
	want(t, "told", f.told(), "r p")
}

func TestASelectIsWorkedByKeys(t *testing.T) {
	f := newForm(t)
	f.keys("Tab", "Tab", "ArrowDown", "ArrowDown")
	want(t, "past the end", f.choice, "sigmoid")
	f.keys("Enter", "ArrowUp", "Escape")
	want(t, "after Escape", f.choice, "sigmoid")
	f.keys(" ", "ArrowUp", "ArrowUp", "Enter")
	want(t, "after Enter", f.choice, "relu")
	want(t, "the menu is open", f.Has("curve-menu"), false)
}

func TestKeysTakeASliderFromStopToStop(t *testing.T) {
	for key, wanted := range map[string]float32{"ArrowLeft": 1, "ArrowDown": 1, "ArrowRight": 2, "ArrowUp": 2, "Home": 0, "End": 5} {
		f := newForm(t)
		f.SetFocus("slider")
		f.keys(key)
		want(t, key, f.number, wanted)
		want(t, "shortcuts", f.told(), "")
	}
}
