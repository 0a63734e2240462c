package app

import (
	"glassnet/internal/app/open"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/share"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
	"glassnet/sim"
)

const (
	headerHeight = 52
	// fullHeaderWidth is the narrowest header that has room for the activities and all the buttons.
	fullHeaderWidth = 1040
	// controlsOfferWidth is what it needs more to offer the controls that a link hides.
	controlsOfferWidth = 150
)

func (s *screen) header(bar paint.Rect) {
	const afterTitle = 20
	env := s.env
	c := env.UI
	c.List.Box(bar, 0, c.Theme.Card)
	c.List.Box(paint.Rect{Y: bar.Bottom(), W: bar.W, H: space.Line}, 0, c.Theme.Border)
	row := bar.Inset(space.Gap, (bar.H-c.RowHeight())/2)
	row.CutLeft(space.Medium, 0)
	name := env.Words.Get("app.name")
	title := row.CutLeft(c.Type.Width(name, ui.Title)+1, afterTitle)
	c.Add(ui.Node{ID: "title", Role: ui.RoleTitle, Label: name, Bounds: title})
	c.Caption(name, title, ui.Title, paint.Left, c.Theme.Text)

	shareButton := env.StyledButton("share", ui.Primary)
	if bar.W < fullHeaderWidth || env.Desk.HidesControls() && bar.W < fullHeaderWidth+controlsOfferWidth {
		s.press(c.ButtonsRight([]ui.Button{shareButton, env.Button("menu")}, &row, space.Large))
		s.offerControls(row)
		return
	}
	buttons := []ui.Button{
		env.StyledButton("lang", ui.Quiet),
		env.StyledButton("help", ui.Quiet),
		env.StyledButton("make-task", ui.Quiet),
		env.Button("present"),
		env.Button("open"),
		env.Button("save"),
		env.Button("export"),
		shareButton,
	}
	strip := row.CutRight(c.ButtonsWidth(buttons, space.Large), 0)
	for _, activity := range workspace.Activities {
		tab := env.Toggle(string(activity), activity == env.Work.Activity().Tab())
		tab.Style = ui.Tab
		r := row.CutLeft(c.ButtonWidth(tab), space.Tiny)
		if !env.Hides(tab.ID) && c.Button(tab, paint.Rect{X: r.X, Y: bar.Y, W: r.W, H: bar.H + space.Line}) {
			s.press(tab.ID)
		}
	}
	s.offerControls(row)
	s.press(c.ButtonsRight(buttons, &strip, space.Large))
}

// offerControls shows the way back to controls that a link hides, if the header has room. Otherwise its menu does.
func (s *screen) offerControls(room paint.Rect) {
	env := s.env
	if !env.Desk.HidesControls() {
		return
	}
	room.CutLeft(space.Large, 0)
	button := env.StyledButton("show-controls", ui.Linked)
	if env.UI.ButtonWidth(button) <= room.W && env.UI.ButtonLeft(button, &room, 0) {
		s.press(button.ID)
	}
}

// underHeader is what the header's menus hang from: its right end.
func (s *screen) underHeader() paint.Rect {
	return paint.Rect{X: s.env.UI.Screen.W, H: headerHeight - space.Small}
}

// press does what a button of the header or of its menu does.
func (s *screen) press(id string) {
	env := s.env
	switch id {
	case string(workspace.Playground), string(workspace.Lessons), string(workspace.Digits):
		s.goTo(workspace.Activity(id))
	case "lang":
		other := words.Chinese
		if env.Words == words.Chinese {
			other = words.English
		}
		env.Desk.ChooseLanguage(other)
	case "show-controls":
		env.Desk.ShowControls()
	case "menu":
		s.ShowDialog(menu{s})
	case "help":
		s.ShowDialog(help{env})
	case "make-task":
		s.makeTask()
	case "present":
		s.startPresenting()
	case "open":
		s.ShowDialog(open.New(env))
	case "save":
		env.Desk.Save()
	case "export":
		s.ShowDialog(share.NewExportMenu(env, s.underHeader()))
	case "share":
		s.ShowDialog(share.NewDialog(env))
	}
}

// goTo goes on with an activity. From a lesson, Lessons leads to their list.
func (s *screen) goTo(activity workspace.Activity) {
	env := s.env
	if activity == workspace.Lessons && env.Player != nil {
		env.Leave(env.Desk.ListLessons)
	} else if activity != env.Work.Activity().Tab() {
		env.Leave(func() { env.Desk.SwitchTo(activity) })
	}
}

// menu holds what a narrow header has no room for.
type menu struct{ screen *screen }

func (m menu) Layout() bool {
	env := m.screen.env
	c := env.UI
	if !c.Has("menu") {
		return false // The window has become wide.
	}
	popover, stays := c.BeginPopover("menu-dialog", env.Words.Get("button.menu"), m.screen.underHeader(), widget.Menu)
	area := &popover.Content
	item := func(id string) {
		if !env.Hides(id) && c.MenuItem(env.Button(id), area) {
			m.screen.press(id)
			stays = false
		}
	}
	for _, activity := range workspace.Activities {
		item(string(activity))
	}
	c.List.Box(area.CutTop(2*space.Small+space.Line, 0).Inset(space.Roomy, space.Small), 0, c.Theme.Border)
	for _, id := range [...]string{"present", "open", "save", "export", "make-task", "help", "lang"} {
		item(id)
	}
	if env.Desk.HidesControls() && !c.Has("show-controls") {
		item("show-controls")
	}
	*area = area.Inset(space.Roomy, 0)
	area.CutTop(space.Medium, 0)
	widget.Settings(env, area, "theme", "text-size")
	c.EndDialog(popover)
	return stays
}

// help says how Glassnet works.
type help struct{ env *panel.Env }

func (h help) Layout() bool {
	const width = 560
	env := h.env
	c := env.UI
	dialog, stays := c.BeginDialog("help-dialog", env.Words.Get("help.title"), width)
	for _, topic := range [...]string{"help.plane", "help.network", "help.views", "help.training", "help.keys"} {
		title := c.ID(topic, ".title")
		c.Heading(title, env.Words.Get(title), dialog.Content.CutTop(space.HeadingLine, 0), ui.Heading)
		c.Paragraph(topic, env.Words.Get(topic), &dialog.Content, space.Roomy, ui.Body, c.Theme.Text)
	}
	c.Paragraph("kernel", env.Text.Words("help.kernel", sim.Kernel()), &dialog.Content, 0, ui.Small, c.Theme.Muted)
	c.EndDialog(dialog)
	return stays
}
