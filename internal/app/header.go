package app

import (
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/sim"
)

// tabsWidth is the narrowest header that has room for the activities and all the buttons.
const tabsWidth = 860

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

	share, help, language := a.button("share"), a.button("help"), a.button("lang")
	share.Style, help.Style, language.Style = ui.Primary, ui.Quiet, ui.Quiet
	buttons := []ui.Button{language, help, a.button("open"), a.button("save"), a.button("export"), share}
	if bar.W < tabsWidth {
		a.press(c.ButtonsRight([]ui.Button{share, a.button("menu")}, &row, 8), paint.Rect{X: bar.W, H: bar.H - 4})
		return
	}
	strip := row.CutRight(c.ButtonsWidth(buttons, 8), 0)
	for of, id := range activityIDs {
		tab := a.button(id)
		tab.Style, tab.Toggle, tab.On = ui.Tab, true, activity(of) == a.activity()
		if r := row.CutLeft(c.ButtonWidth(tab), 2); !a.hides(id) && c.Button(tab, paint.Rect{X: r.X, Y: bar.Y, W: r.W, H: bar.H + 1}) {
			a.press(id, r)
		}
	}
	a.press(c.ButtonsRight(buttons, &strip, 8), bar)
}

func (a *App) showMenu() bool {
	c := &a.ui
	d, open := c.BeginPopover("menu-dialog", words.Get("button.menu"), a.anchor, 280)
	open = a.menuItems(&d.Content, activityIDs[:]...) && open
	c.List.Box(d.Content.CutTop(9, 0).Inset(10, 4), 0, c.Theme.Border)
	open = a.menuItems(&d.Content, "open", "save", "export", "help", "lang") && open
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
