// Package open is the dialog that opens a file, a link, or work that was kept.
package open

import (
	"strings"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/store"
	"glassnet/internal/ui"
)

// Dialog is Open.
type Dialog struct {
	env  *panel.Env
	rows []*row
	// renaming and deleting are the ids of the work that the user is giving a name, or is asked about.
	renaming, deleting string
	// nextFocus is a control that takes the focus once it is there, which is in the next pass.
	nextFocus string
	// closed says that the user has chosen the work that is on the screen already.
	closed bool
}

// New returns the dialog. Its list fills once the store has answered.
func New(env *panel.Env) *Dialog {
	d := &Dialog{env: env}
	d.refresh()
	return d
}

func (d *Dialog) refresh() {
	d.env.Desk.List(func(entries []store.Entry, presentID string) { d.rows = newRows(d.env.Words, entries, presentID) })
}

// Layout implements [panel.Dialog].
func (d *Dialog) Layout() bool {
	const width = 560
	env := d.env
	c := env.UI
	dialog, stays := c.BeginDialog("open-dialog", env.Words.Get("button.open"), width)
	area := &dialog.Content
	if d.nextFocus != "" {
		c.SetFocus(d.nextFocus)
		d.nextFocus = ""
	}
	d.sources(area)
	if len(d.rows) > 0 {
		d.list(area)
	}
	c.EndDialog(dialog)
	return stays && !d.closed
}

// sources offers a file, a fresh scene and a link.
func (d *Dialog) sources(area *paint.Rect) {
	env := d.env
	c := env.UI
	buttons := area.CutTop(c.RowHeight(), space.Medium)
	if c.ButtonLeft(env.StyledButton("open-file", ui.Primary), &buttons, space.Large) {
		env.Host.PickFile()
	}
	afresh, start := env.Button("open-new"), env.Desk.StartAfresh
	if file := desk.OneFileOf(env.Desk); file.Is() {
		afresh, start = env.Button("open-held"), file.Restart
	}
	if c.ButtonLeft(afresh, &buttons, space.Large) {
		env.Leave(start)
	}
	c.Paragraph("open-hint", env.Words.Get("files.hint"), area, space.Gap, ui.Small, c.Theme.Muted)
	link := ui.Field{ID: "open-link", Label: env.Words.Get("files.link"), Shown: env.Words.Get("files.link")}
	// A field holds one line, so pasted cells are opened as they come.
	if pasted := c.Aimed(link.ID); pasted.Kind == ui.Typed && strings.ContainsAny(strings.TrimSpace(pasted.Text), "\r\n") {
		c.Use()
		env.Leave(func() { env.Frame.Open("", []byte(pasted.Text)) })
	}
	if text, typed := c.Field(link, area.CutTop(c.RowHeight(), space.Small)); typed && text != "" {
		env.Leave(func() { env.Frame.Open("", []byte(text)) })
	}
}

func (d *Dialog) list(area *paint.Rect) {
	env := d.env
	c := env.UI
	widget.Section(env, area, "work.heading")
	if env.Desk.SaveFailure() != nil {
		c.Paragraph("work-rule", env.Words.Get("work.unsaved"), area, space.Large, ui.Small, c.Theme.Danger)
	} else {
		rule := env.Text.Words("work.rule", env.Text.Int(store.MostLookedAt))
		c.Paragraph("work-rule", rule, area, space.Large, ui.Small, c.Theme.Muted)
	}
	for _, work := range d.rows {
		d.layOutRow(work, area.CutTop(rowHeight, space.Small))
	}
}
