// Package panel says what a part of the screen is, and what it may know.
//
// A panel is made for one lab of one workspace, and is dropped with it. It owns its state, sees [Env], and never
// another panel. What it remembers of the scene, such as a class or a neuron, it checks against the scene in the
// one method through which it reads that.
package panel

import (
	"time"

	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// Panel is a part of the screen. Layout runs once for each event and once to paint, and starts no long work.
type Panel interface {
	Layout(area paint.Rect)
}

// Dialog covers the screen. Layout reports whether it stays open.
type Dialog interface {
	Layout() (open bool)
}

// Worker is a panel or dialog that owns a job. It is given time only while it is on the screen.
type Worker interface {
	// Work advances the job for about as long as the budget. It reports whether there is more to do at once.
	Work(budget time.Duration) (busy bool)
	// Stop cancels the job, when the worker leaves the screen. If it comes back, Work begins again.
	Stop()
}

// Editor is a view with a card that floats over other controls.
type Editor interface {
	// CloseEditor is called when the view leaves the screen.
	CloseEditor()
}

// Drawing draws a figure with no controls. It reports whether another call would draw it more finely.
type Drawing = func(pen figure.Pen, area paint.Rect) (unfinished bool)

// Lister is an [Illustrator] whose picture has any number of rows, and grows to hold them.
type Lister interface {
	// IllustrationHeight returns the least height that holds every row at a width.
	IllustrationHeight(width float32) float32
}

// Illustrator is a view that can be exported as a picture.
type Illustrator interface {
	// Illustration returns what the view shows now, or nil while it has nothing to show.
	Illustration() Drawing
}

// Frame is what a panel may ask of the screen round it.
type Frame interface {
	// ShowDialog opens a dialog, in place of any that is open.
	ShowDialog(Dialog)
	HasDialog() bool
	// IsWide reports whether the screen has its wide layout, with the plane or the pad beside the views.
	IsWide() bool
	// Open opens a file's content or a link as the user's own choice, and shows why not where it is refused.
	Open(name string, content []byte)
	// ChooseColumns shows the columns of the present table again, with the named one as the label.
	ChooseColumns(label string)
	// Repaint asks for a frame, because a job has something new to show.
	Repaint()
	// BelowView cuts off the top of area what a view has taken the room of, and returns the rest.
	BelowView(area paint.Rect) paint.Rect
	// OpenView returns the view whose tab is chosen, or nil.
	OpenView() *View
	// Panel returns a view's own panel, whether or not it is on the screen. It is only for making figures.
	Panel(*View) Panel
	// Preview returns a scene as an embed shows it.
	Preview(*scene.Scene) Preview
}

// Preview is an embed that is painted into a dialog. Its owner passes on Work.
type Preview interface {
	Work(budget time.Duration) (busy bool)
	Paint(area paint.Rect)
}

// Abilities say what the place that Glassnet runs in lets it do. A window has them all, but for the last two.
type Abilities struct {
	// Navigate gives a header, and lets the user go to other work: files, activities, the list of lessons.
	Navigate bool
	// FillScreen says that nothing lies round Glassnet, so that the wheel and drags are its own.
	FillScreen bool
	// ShowAll shows every panel where `show` names none. Without it that is the plane, its tools and the controls.
	ShowAll bool
	// Restore makes Reset bring back the scene as it was opened.
	Restore bool
	// LinkOut offers a link to the full playground.
	LinkOut bool
}

// The abilities of the playground, and of a figure in someone else's page.
var (
	Window = Abilities{Navigate: true, FillScreen: true, ShowAll: true}
	Embed  = Abilities{Restore: true, LinkOut: true}
)
