package app

import (
	"slices"

	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

const (
	gap          = 12
	headerHeight = 52
	sidebarWidth = 224
	// Below phoneWidth controls are large; from wideWidth and wideHeight on, every panel shows at once.
	phoneWidth = 600
	wideWidth  = 1080
	wideHeight = 620
)

// dialog names what covers the screen.
type dialog uint8

const (
	noDialog dialog = iota
	menuDialog
	moreDialog
	featuresDialog
	classesDialog
	classMenu
	toolMenu
	shapeDialog
	openDialog
	sharingDialog
	helpDialog
	lessonMenu
	importDialog
	exportMenu
)

func (a *App) screen() {
	c := &a.ui
	area := c.Screen
	if a.embedded {
		c.List.Box(area, 0, c.Theme.Card)
		c.Add(ui.Node{ID: "title", Role: ui.RoleTitle, Label: words.Get("app.name")})
	} else {
		c.List.Box(area, 0, c.Theme.Page)
		a.header(area.CutTop(headerHeight, 0))
	}
	a.plane.Part, a.network.Lit = a.network.shownOnPlane(), figure.NoPart
	switch wide := len(a.lab.View().Show) == 0 && !a.embedded && area.W >= wideWidth && c.Screen.H >= wideHeight; {
	case a.player() != nil:
		a.lessonScreen(area)
	case a.course.active:
		a.lessonList(area)
	case wide && a.onDigits():
		a.wideDigits(area.Inset(gap, gap))
	case a.inside.open != nil && !a.onDigits():
		a.insideScreen(area.Inset(gap, gap-4*float32(count(area.W < phoneWidth))))
	case wide:
		a.wideScreen(area.Inset(gap, gap))
	default:
		a.compactScreen(area)
	}
	a.narrate()
	a.endInside()
	a.networkTooltip()
	a.wantFrame(a.plane.Part != a.network.shownOnPlane() && a.shows("plane"))
	a.showDialog()
	a.showMessage()
	a.shortcuts()
}

func (a *App) wideScreen(area paint.Rect) {
	const padding, leastNetwork = 16, 400
	c := &a.ui
	sidebar := area.CutLeft(sidebarWidth, gap)
	c.Card(sidebar)
	a.sidebar(sidebar)

	bottom := area.CutBottom(max(120, paint.Round(area.H*0.16)), gap)
	toolbarHeight, footerHeight := c.RowHeight()+24, a.planeFooterHeight()
	side := area.H - toolbarHeight - footerHeight
	card := area.CutLeft(min(side+2*padding, area.W-leastNetwork), gap)
	c.Card(card)
	card = card.Inset(padding, 0)
	a.toolbar(card.CutTop(toolbarHeight, 0).Inset(0, 12), true)
	footer := card.CutBottom(footerHeight, 0)
	a.showPlane(card)
	a.planeFooter(footer)

	c.Card(area)
	a.showNetwork(area.Inset(padding, 0), true)

	c.Card(bottom)
	a.wideTransport(bottom.Inset(padding, 12))
}

func (a *App) showDialog() {
	open := false
	switch a.dialog {
	case noDialog:
	case menuDialog:
		open = a.showMenu()
	case moreDialog:
		open = a.showMoreSettings()
	case featuresDialog:
		open = a.showFeatures()
	case classesDialog:
		open = a.showClasses()
	case classMenu:
		open = a.showClassMenu()
	case toolMenu:
		open = a.showToolMenu()
	case shapeDialog:
		open = a.showShape()
	case openDialog:
		open = a.showOpen()
	case sharingDialog:
		open = a.showShare()
	case lessonMenu:
		open = a.showLessonMenu()
	case importDialog:
		open = a.showImport()
	case exportMenu:
		open = a.showExport()
	case helpDialog:
		open = a.showHelp()
	}
	if !open {
		a.dialog = a.next
	}
	if a.next = noDialog; a.dialog != importDialog {
		a.importer = nil
	}
	if a.dialog != exportMenu {
		a.film = nil
	}
}

// show opens a dialog, from the next pass on: the event that opened it must not reach it.
func (a *App) show(d dialog, anchor paint.Rect) { a.next, a.anchor = d, anchor }

// button is a button whose words are the string table's "button.ID" and, if it has one, "button.ID.help".
func (a *App) button(id string) ui.Button {
	b := ui.Button{ID: id, Label: words.Get(a.ui.Scratch.Join("button.", id))}
	if help := a.ui.Scratch.Join("button.", id, ".help"); words.Has(help) {
		b.Help = words.Get(help)
	}
	return b
}

func (a *App) iconButton(id string, icon ui.Icon, style ui.Style) ui.Button {
	b := a.button(id)
	b.Icon, b.Style = icon, style
	b.Disabled = id == "undo" && !a.lab.CanUndo() || id == "redo" && !a.lab.CanRedo()
	return b
}

// press does what a button does that several layouts have.
func (a *App) press(id string, anchor paint.Rect) {
	switch id {
	case "":
	case "play":
		a.togglePlay()
	case "step":
		a.apply(lab.Step{})
	case "reset", "restart":
		a.reset(id)
	case "new-weights":
		a.apply(lab.NewWeights{})
	case "undo":
		a.apply(lab.Undo{})
	case "redo":
		a.apply(lab.Redo{})
	case "clear":
		a.apply(lab.ClearPoints{})
	case "zoom-in":
		a.zoom(1.5, a.plane.axes.Rect.Center())
	case "zoom-out":
		a.zoom(1/1.5, a.plane.axes.Rect.Center())
	case "zoom-fit":
		a.set("window", "0,0,1")
	case activityIDs[playing], activityIDs[learning], activityIDs[reading]:
		if id == activityIDs[learning] && a.course.active {
			a.closeLesson()
		}
		a.switchTo(activity(slices.Index(activityIDs[:], id)))
	case "lang":
		a.switchLanguage()
	case "microscope":
		a.openView(&views[0])
	case "classes":
		a.show(classesDialog, anchor)
	case "menu":
		a.show(menuDialog, anchor)
	case "help":
		a.show(helpDialog, anchor)
	case "open":
		a.beginOpen()
	case "export":
		a.show(exportMenu, paint.Rect{X: a.ui.Screen.W, H: headerHeight - 4})
	case "save":
		a.save()
	case "share":
		a.beginShare()
	}
}

func (a *App) shortcuts() {
	e := a.ui.Shortcut()
	if e.Kind != ui.Key || a.dialog != noDialog {
		return
	}
	id := ""
	switch control := e.Modifiers&ui.Control != 0; {
	case control && (e.Text == "y" || e.Text == "z" && e.Modifiers&ui.Shift != 0):
		id = "redo"
	case control && e.Text == "z":
		id = "undo"
	case control && e.Text == "s" && !a.embedded:
		id = "save"
	case control && e.Text == "o" && !a.embedded:
		id = "open"
	case e.Is("p") || e.Is(" "):
		id = "play"
	case e.Is("s"):
		id = "step"
	case e.Is("r"):
		id = "reset"
	case e.Is("?") && !a.embedded:
		id = "help"
	case e.Is("Escape") && (a.message.text != "" || a.network.editing()):
		a.message = message{}
		a.closeInspector()
		a.ui.Use()
	case len(e.Text) == 1 && e.Text >= "0" && e.Text <= "9" && e.Is(e.Text):
		a.chooseClass(int(e.Text[0]-'0'+9) % 10)
		a.ui.Use()
	}
	if id != "" && !a.hides(id) {
		a.press(id, a.ui.Screen)
		a.dialog, a.next = a.next, noDialog
		a.ui.Use()
	}
}
