package app

import (
	"slices"

	"glassnet/internal/app/open"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/share"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/gallery"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

const (
	headerHeight = 52
	// fullHeaderWidth is the narrowest header that has the activities, and more buttons than Share and Menu.
	fullHeaderWidth = 960
	// controlsOfferWidth is what it needs more to offer the controls that a link hides.
	controlsOfferWidth = 150
)

// The header's commands, but for Share, which is always there.
var (
	// asButtons is their order in the header. The first few are quiet.
	asButtons = [...]string{"lang", "help", "make-task", "present", "open", "save", "export"}
	// inMenu is their order in its menu.
	inMenu = [...]string{"present", "open", "save", "export", "make-task", "help", "lang"}
	// firstToGo is the order in which they move there, as the header narrows.
	firstToGo = [...]string{"make-task", "present", "export", "save", "lang", "help", "open"}
)

const quietButtons = 3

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

	var offerWidth float32
	if env.Desk.HidesControls() {
		offerWidth = controlsOfferWidth
	}
	var room [len(asButtons) + 2]ui.Button
	buttons := append(room[:0], env.StyledButton("share", ui.Primary), env.Button("menu"))
	if bar.W >= fullHeaderWidth+offerWidth {
		s.activityTabs(&row, bar)
		buttons = buttonsThatFit(env, room[:0], row.W-offerWidth)
	}
	strip := row.CutRight(c.ButtonsWidth(buttons, space.Large), space.Large)
	s.headerButtons = strip
	s.offerControls(row)
	s.press(c.ButtonsRight(buttons, &strip, space.Large))
}

// activityTabs cuts them off the left of a row. They are as tall as the bar.
func (s *screen) activityTabs(row *paint.Rect, bar paint.Rect) {
	env := s.env
	c := env.UI
	for _, activity := range workspace.Activities {
		if env.Hides(string(activity)) {
			continue
		}
		tab := env.Toggle(string(activity), activity == env.Work.Activity().Tab())
		tab.Style = ui.Tab
		r := row.CutLeft(c.ButtonWidth(tab), space.Tiny)
		if c.Button(tab, paint.Rect{X: r.X, Y: bar.Y, W: r.W, H: bar.H + space.Line}) {
			s.press(tab.ID)
		}
	}
}

// buttonsThatFit appends as many of the commands as a width has room for, then Share, and Menu if it is needed.
func buttonsThatFit(env *panel.Env, buttons []ui.Button, width float32) []ui.Button {
	for i, id := range asButtons {
		b := env.Button(id)
		if i < quietButtons {
			b.Style = ui.Quiet
		}
		buttons = append(buttons, b)
	}
	buttons = append(buttons, env.StyledButton("share", ui.Primary))
	for i, id := range firstToGo {
		if env.UI.ButtonsWidth(buttons, space.Large) <= width {
			break
		}
		if i == 0 {
			buttons = append(buttons, env.Button("menu"))
		}
		buttons = slices.DeleteFunc(buttons, func(b ui.Button) bool { return b.ID == id })
	}
	return buttons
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
	case string(workspace.Playground), string(workspace.Gallery), string(workspace.Lessons), string(workspace.Digits):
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

// goTo goes on with an activity. From a lesson, Lessons leads to their list, and Gallery likewise.
func (s *screen) goTo(activity workspace.Activity) {
	env := s.env
	message := &env.Desk.Message
	message.ForgetRefusal()
	if message.IsPlainNews() { // An offer to undo keeps its time.
		message.ForgetNews()
	}
	switch {
	case activity == workspace.Lessons && env.Player != nil:
		env.Leave(env.Desk.ListLessons)
	case activity == workspace.Gallery && gallery.Of(env.Work) != nil:
		env.Leave(env.Desk.Gallery.List)
	case activity != env.Work.Activity().Tab():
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
		if !env.Hides(id) && !c.Has(id) && c.MenuItem(env.Button(id), area) {
			m.screen.press(id)
			stays = false
		}
	}
	top := area.Y
	for _, activity := range workspace.Activities {
		item(string(activity))
	}
	if area.Y > top {
		c.List.Box(area.CutTop(2*space.Small+space.Line, 0).Inset(space.Roomy, space.Small), 0, c.Theme.Border)
	}
	for _, id := range inMenu {
		item(id)
	}
	if env.Desk.HidesControls() {
		item("show-controls")
	}
	*area = area.Inset(space.Roomy, 0)
	area.CutTop(space.Medium, 0)
	widget.Settings(env, area, "theme", "text-size")
	c.EndDialog(popover)
	return stays
}
