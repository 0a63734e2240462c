// Package open is the dialog that opens a file, a link, or work that was kept.
package open

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/ui"
)

// Dialog is Open.
type Dialog struct{ env *panel.Env }

// New returns the dialog.
func New(env *panel.Env) *Dialog { return &Dialog{env: env} }

// Layout implements [panel.Dialog].
func (d *Dialog) Layout() bool {
	const width = 460
	env := d.env
	c := env.UI
	dialog, stays := c.BeginDialog("open-dialog", env.Words.Get("button.open"), width)
	area := &dialog.Content
	row := area.CutTop(c.RowHeight(), space.Medium)
	if c.ButtonLeft(env.StyledButton("open-file", ui.Primary), &row, space.Large) {
		env.Host.PickFile()
	}
	if c.ButtonLeft(env.Button("open-new"), &row, space.Large) {
		env.Leave(env.Desk.StartAfresh)
	}
	c.Paragraph("open-hint", env.Words.Get("files.hint"), area, space.Gap, ui.Small, c.Theme.Muted)
	link := ui.Field{ID: "open-link", Label: env.Words.Get("files.link"), Shown: env.Words.Get("files.link")}
	if text, typed := c.Field(link, area.CutTop(c.RowHeight(), space.Small)); typed && text != "" {
		env.Leave(func() { env.Frame.Open("", []byte(text)) })
	}
	c.EndDialog(dialog)
	return stays
}
