// Package runs is the Runs view: it plans a sweep, and shows its results beside the pinned runs.
package runs

import (
	"cmp"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/internal/sweep"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

func init() {
	panel.Register(panel.View{
		Name:   "runs",
		Show:   "runs",
		Needs:  func(*data.Set) bool { return true },
		Room:   panel.WithOwnColumn,
		Pauses: true,
		Title:  title,
		New:    func(env *panel.Env) panel.Panel { return &view{env: env, form: form{env: env}} },
	})
}

const (
	// From this width on, the plot stands beside the table.
	leastSideBySide = 780
	plotShare       = 0.39
	plotGap         = 20
	// belowHeight is that of the plot with its controls, where it comes below the table.
	belowHeight = 330
	mostPlot    = 560
)

type view struct {
	env  *panel.Env
	form form
	// planning says that the user has unfolded the form, where it has no column of its own.
	planning bool
	// restorations is the desk's count when the view last looked. A figure that is reset folds the form.
	restorations int

	// These follow from the work, as of read.
	read     viewKey
	sheet    *sheet // nil without a sweep
	pins     pinList
	measures []sweep.Measure
	// steep makes the log scale the one to begin with.
	steep bool

	chart   widget.Chart
	plotted plotted
	// These are room that each pass uses again.
	options, rowOptions []ui.Option
}

type viewKey struct {
	experiments workspace.ExperimentsRevision
	// compared counts the changes of the run that Compare has pinned.
	compared int
}

func (v *view) refresh() {
	if count := v.env.Desk.Restorations; count != v.restorations {
		v.restorations = count
		v.planning = false
	}
	experiments := v.env.Work.Experiments()
	experiments.Wanted = true
	key := viewKey{experiments: experiments.Revision()}
	if v.env.Lab.Pinned() {
		key.compared = v.env.Lab.Revisions().Metrics
	}
	if key == v.read && v.measures != nil {
		return
	}
	v.read = key
	switch s := experiments.Sweep(); {
	case s == nil:
		v.sheet = nil
	case v.sheet == nil || v.sheet.sweep != s:
		v.sheet = newSheet(s, v.env.Words)
	default:
		v.sheet.refresh()
	}
	v.pins.refresh(v.env)
	v.listMeasures()
	v.plotted = plotted{}
}

func (v *view) isEmpty() bool { return v.sheet == nil && len(v.pins.rows) == 0 }

// LayoutColumn implements [panel.Columned].
func (v *view) LayoutColumn(area *paint.Rect) {
	if !v.env.Hides("sweep-run") {
		v.form.layout(area)
	}
	v.offerPin(area)
}

func (v *view) offerPin(area *paint.Rect) {
	env := v.env
	c := env.UI
	if env.Hides("pin-run") || c.Has("pin-run") {
		return
	}
	area.CutTop(space.Small, 0)
	if c.Button(env.Button("pin-run"), area.CutTop(c.RowHeight(), space.Medium)) {
		widget.PinRun(env)
	}
	c.Paragraph("pin-note", env.Words.Get("runs.about-pins"), area, space.Large, ui.Small, c.Theme.Muted)
}

func (v *view) Layout(r paint.Rect) {
	v.refresh()
	env := v.env
	if v.hasImages() {
		env.Desk.Message.Retract(errAwaitingImages)
	}
	margin := widget.ViewMargin(r)
	v.nameOpenRun(&r, margin)
	beside := r.W >= leastSideBySide && r.H >= belowHeight && !v.isEmpty()
	var plot paint.Rect
	if beside {
		if v.sheet != nil {
			top := r.Inset(margin, space.Medium)
			v.layOutVerdict(&top)
			r.CutTop(top.Y-r.Y-space.Medium, 0)
		}
		plot = r.CutRight(paint.Round(r.W*plotShare), 0)
		plot.CutRight(margin, 0)
		plot.CutLeft(space.Medium, 0)
		plot = plot.Inset(0, space.Small)
		plot.H = min(plot.H, mostPlot)
	}
	scroll := widget.Scrolling(env, "runs-view", r, margin, space.Medium)
	area := &scroll.Content
	hasColumn := env.UI.Has("sweep-run") || env.Hides("sweep-run")
	if !hasColumn && (v.planning || v.isEmpty()) {
		v.layOutNarrowForm(area)
	} else if !hasColumn {
		v.offerForm(area)
	}
	if v.sheet != nil && !beside {
		v.layOutVerdict(area)
	}
	v.layOutTables(area)
	if !beside && !v.isEmpty() {
		v.layOutPlot(area.CutTop(belowHeight, space.Large))
	}
	v.layOutButtons(area)
	if v.isEmpty() && hasColumn {
		v.introduce(area)
	}
	if !hasColumn && env.Can.ShowAll {
		v.offerPin(area)
	}
	env.UI.EndScroll(scroll)
	if beside {
		v.layOutPlot(plot)
	}
}

func (v *view) layOutNarrowForm(area *paint.Rect) {
	const mostWidth = 420
	column := *area
	column.W = min(column.W, mostWidth)
	if v.form.layout(&column) {
		v.planning = false
		v.env.UI.SetFocus("sweep-plan")
		ui.ScrollToTop(v.env.UI, area.Y-space.Medium) // The results begin where the form did.
	}
	area.CutTop(column.Y-area.Y, 0)
}

func (v *view) offerForm(area *paint.Rect) {
	env := v.env
	if env.UI.Button(env.StyledButton("sweep-plan", ui.Linked), widget.LinkRow(env, area, 0)) {
		v.planning = true
		env.UI.SetFocus("sweep-setting-1")
	}
}

// introduce says what the view is for, while it has nothing to show.
func (v *view) introduce(area *paint.Rect) {
	const width, headroom = 460, 70
	env := v.env
	c := env.UI
	area.CutTop(headroom, 0)
	text := area.Inset(max(area.W-width, 0)/2, 0)
	c.Heading("runs-title", env.Words.Get("runs.title"), text.CutTop(space.SectionLine, space.Large), ui.Title)
	c.Paragraph("runs-about", env.Words.Get("runs.about"), &text, space.Large, ui.Body, c.Theme.Muted)
	area.CutTop(text.Y-area.Y, 0)
}

// layOutVerdict cuts off the top of area what the runs support, or how far they have come.
func (v *view) layOutVerdict(area *paint.Rect) {
	env := v.env
	c := env.UI
	s := v.sheet.sweep
	button := env.Button("sweep-stop")
	if !s.Running() {
		button = env.Button("sweep-resume")
		button.ID = "sweep-stop"
	}
	var buttonWidth float32
	if !s.Complete() {
		buttonWidth = c.ButtonWidth(button) + space.Gap
	}
	sentence := v.sheet.sentence
	if s.Running() && s.LacksImages() {
		sentence = env.Words.Get("runs.awaiting-images")
	}
	_, height := c.Type.Block(sentence, ui.Body, area.W-2*space.Gap-buttonWidth)
	box := area.CutTop(max(height+2*space.Roomy, c.RowHeight()+2*space.Small), space.Large)
	c.List.Box(box, ui.Radius, c.Theme.Wash)
	if s.Running() {
		const tint = 0.18
		done := box
		done.W *= s.Progress()
		clip := c.List.Clip(done)
		c.List.Box(box, ui.Radius, c.Theme.Accent.Fade(tint))
		c.List.RestoreClip(clip)
	}
	text := widget.Centered(box, box.W-2*space.Gap, height)
	text.W -= buttonWidth
	if s.Running() { // A screen reader would read out each count.
		c.Paragraph("sweep-sentence", sentence, &text, 0, ui.Body, c.Theme.Text)
	} else {
		widget.Spoken(env, "sweep-sentence", sentence, text, ui.Body, c.Theme.Text)
	}
	if !s.Complete() {
		box.CutRight(space.Small, 0)
		room := box.CutRight(c.ButtonWidth(button), 0)
		if c.Button(button, widget.Centered(room, room.W, c.RowHeight())) {
			v.stopOrResume()
		}
	}
	if s.Running() && s.LacksImages() {
		widget.DownloadNote(env, area.CutTop(c.RowHeight(), space.Large))
	}
}

func (v *view) stopOrResume() {
	if s := v.sheet.sweep; s.Running() {
		s.Stop()
	} else {
		s.Resume()
	}
}

func (v *view) layOutTables(area *paint.Rect) {
	const leastForMouse, leastForFinger, pinSide = 28, 40, 52
	env := v.env
	c := env.UI
	if v.sheet != nil {
		t := table{Pen: env.Pen(), sheet: v.sheet, leastTile: leastForMouse, mostTile: largestTile, onRun: v.offerRun, onGroup: v.tellGroup}
		if c.Large {
			t.leastTile = leastForFinger
		}
		t.draw(area)
		area.CutTop(space.Medium, 0)
		about := v.sheet.description
		if v.sheet.hasMatrices() {
			about = env.Text.Words("sweep.and", about, env.Words.Get("runs.matrices"))
		}
		if v.canOpen() {
			about = env.Text.Words("sweep.and", about, env.Words.Get("runs.click"))
		}
		c.Paragraph("sweep-description", about, area, space.Large, ui.Small, c.Theme.Muted)
	}
	if len(v.pins.rows) > 0 {
		v.pins.draw(env.Pen(), area, pinSide, c.RowHeight(), v.offerPinned)
		area.CutTop(space.Large, 0)
	}
	if v.pins.caveat != "" {
		c.Paragraph("pins-caveat", v.pins.caveat, area, space.Large, ui.Small, c.Theme.Text)
	}
}

// tellGroup gives a screen reader the figures of a row or a cell.
func (v *view) tellGroup(index int, r paint.Rect) {
	env := v.env
	g := &v.sheet.groups[index]
	left := env.Text.Words("sweep.named", v.sheet.left.Name(env.Words), g.left)
	right := env.Text.Words("sweep.named", v.sheet.right.Name(env.Words), g.right)
	text := env.Text.Words("runs.group", g.title, left, right, cmp.Or(g.note, g.spread))
	env.UI.Add(ui.Node{ID: env.UI.ID("group-", env.Text.Int(index+1)), Role: ui.RoleText, Label: text, Bounds: r})
}

func (v *view) layOutButtons(area *paint.Rect) {
	env := v.env
	c := env.UI
	if v.isEmpty() {
		return
	}
	var row paint.Rect
	pressed := func(id string) bool {
		b := env.Button(id)
		if env.Hides(id) {
			return false
		}
		if c.ButtonWidth(b) > row.W {
			row = area.CutTop(c.RowHeight(), space.Medium)
		}
		return c.ButtonLeft(b, &row, space.Medium)
	}
	experiments := env.Work.Experiments()
	if v.sheet != nil && pressed("sweep-csv") {
		widget.SaveCSV(env, "sweep", v.sheet.sweep.CSV())
	}
	if len(experiments.Pins()) > 0 && pressed("pins-csv") {
		widget.SaveCSV(env, "pins", sweep.PinsCSV(experiments.Pins()))
	}
	if pressed("runs-figure") {
		v.saveFigure()
	}
	if v.sheet != nil && !env.Can.Restore && pressed("sweep-clear") {
		env.Desk.Message.OfferUndo(words.Errorf("runs.cleared"), experiments.SetSweep(nil))
	}
}
