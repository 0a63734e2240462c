package app

import (
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/sim"
)

func (a *App) header(bar paint.Rect) {
	c := &a.ui
	c.List.Box(bar, 0, c.Theme.Card)
	c.List.Box(paint.Rect{Y: bar.Bottom(), W: bar.W, H: 1}, 0, c.Theme.Border)
	row := bar.Inset(gap, (bar.H-c.RowHeight())/2)
	row.CutLeft(6, 0)
	name := words.Get("app.name")
	title := row.CutLeft(c.Type.Width(name, ui.Title)+1, 20)
	c.Add(ui.Node{ID: "title", Role: ui.RoleTitle, Label: name, Bounds: title})
	c.Caption(name, title, ui.Title, paint.Left, c.Theme.Text)

	share := a.button("share")
	share.Style = ui.Primary
	if bar.W < phoneWidth {
		a.press(c.ButtonsRight([]ui.Button{share, a.button("menu")}, &row, 8), paint.Rect{X: bar.W, H: bar.H - 4})
		return
	}
	help := a.button("help")
	help.Style = ui.Quiet
	buttons := []ui.Button{help, a.button("open"), a.button("save"), share}
	if tagline := words.Get("app.tagline"); c.Type.Width(tagline, ui.Body) < row.W-c.ButtonsWidth(buttons, 8)-20 {
		c.Label("tagline", tagline, row.CutLeft(c.Type.Width(tagline, ui.Body)+1, 0), ui.Body, paint.Left, c.Theme.Muted)
	}
	a.press(c.ButtonsRight(buttons, &row, 8), bar)
}

func (a *App) showMenu() bool {
	c := &a.ui
	d, open := c.BeginPopover("menu-dialog", words.Get("button.menu"), a.anchor, 280)
	open = a.menuItems(&d.Content, "open", "save", "help") && open
	d.Content = d.Content.Inset(10, 0)
	d.Content.CutTop(6, 0)
	a.control(scene.Lookup("theme"), &d.Content)
	c.EndDialog(d)
	return open
}

// menuItems lists shared buttons in a menu, and reports whether it stays open.
func (a *App) menuItems(area *paint.Rect, ids ...string) (open bool) {
	open = true
	for _, id := range ids {
		if b := a.iconButton(id, ui.NoIcon, ui.Quiet); !a.hides(id) && a.ui.MenuItem(b, area) {
			a.press(id, a.anchor)
			open = false
		}
	}
	return open
}

func (a *App) showHelp() bool {
	c := &a.ui
	d, open := c.BeginDialog("help-dialog", words.Get("help.title"), 560)
	for _, topic := range [...]string{"help.plane", "help.network", "help.training", "help.keys"} {
		c.Heading(c.Scratch.Join(topic, ".title"), words.Get(c.Scratch.Join(topic, ".title")), d.Content.CutTop(22, 0), ui.Heading)
		c.Paragraph(topic, words.Get(topic), &d.Content, 10, ui.Body, c.Theme.Text)
	}
	c.Paragraph("kernel", c.Scratch.Words("help.kernel", sim.Kernel()), &d.Content, 0, ui.Small, c.Theme.Muted)
	c.EndDialog(d)
	return open
}
