package panel

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// View is a panel that is reached by a tab. The tabs, `show`, Share and picture export all come from the views.
type View struct {
	// Name makes its tab's id, "view-NAME". The tab has the words of Show, or if Name is another those of
	// "button.view-NAME".
	Name string
	// Show is the value of the setting `show` that brings it. Several views may have the same.
	Show string
	// PartOf names a view that shows all that this one does. This one then has a tab only where `show` names it.
	PartOf string
	// Needs reports whether the view can show this data.
	Needs func(*data.Set) bool
	Room  Room
	// Pauses stops training when the view is opened.
	Pauses bool
	// Title, unless it is nil, heads an exported picture that is not of the present run.
	Title func(*Env) string
	// Settings are offered with it where it has taken the sidebar's room.
	Settings []string
	New      func(*Env) Panel
}

// Room says how much of the screen a view takes.
type Room int

// The amounts of room.
const (
	// Sidebar is for a view whose controls a wide screen shows all the time. Only a narrow one has its tab.
	Sidebar Room = iota
	// Beside shares the screen with the plane.
	Beside
	// BesideIfWide takes the plane's room too, on a narrow screen.
	BesideIfWide
	// WithSmallPlane takes the plane's room, and leaves a small plane with the run's controls.
	WithSmallPlane
	// WithoutThePlane takes the plane's room, and draws any plane and loss plot that it needs itself.
	WithoutThePlane
	// WithOwnColumn takes the room of the plane and of the run's controls. Its panel is [Columned].
	WithOwnColumn
)

// Columned is a view that fills the column beside it itself, where the screen has one. LayoutColumn comes before Layout.
type Columned interface {
	LayoutColumn(area *paint.Rect)
}

var views []*View

// Register adds a view. It is for a package's init. The views take the order of their values of `show`,
// which must be among that setting's choices.
func Register(view View) {
	choices := scene.Lookup("show").Choices
	if !slices.Contains(choices, view.Show) {
		panic("the view " + view.Name + " needs " + view.Show + " among the choices of show")
	}
	views = append(views, &view)
	slices.SortStableFunc(views, func(a, b *View) int {
		return slices.Index(choices, a.Show) - slices.Index(choices, b.Show)
	})
}

// Views returns all the views, in the order of their tabs.
func Views() []*View { return views }

// ViewNamed returns the view that has a name, or nil.
func ViewNamed(name string) *View {
	if i := slices.IndexFunc(views, func(view *View) bool { return view.Name == name }); i >= 0 {
		return views[i]
	}
	return nil
}

// LooksInside is true of the views that are more than the network and the settings.
func (v *View) LooksInside() bool { return v.Room > Beside }

// OfOtherRuns is true of a view that shows nothing of the present run, whose scores would mislead beside it.
func (v *View) OfOtherRuns() bool { return v.Room == WithOwnColumn }

// Offered reports whether the view suits the data, and `show`, `hide` and a presenter leave it on the screen.
func (v *View) Offered(env *Env) bool {
	switch {
	case !v.Needs(env.Data()):
		return false
	case len(env.Presented) > 0:
		return env.Shows(v.Show)
	case env.Lab.View().Shows(v.Show):
		return true
	case v.PartOf != "" || env.Hides(env.Text.Join("view-", v.Name)):
		return false
	case v.LooksInside():
		// These go with the network, wherever the user is free to explore.
		return env.Can.ShowAll && env.Shows("network") && env.Offers("microscope")
	}
	return env.Shows(v.Show)
}

// Open chooses the view.
func (v *View) Open(env *Env) {
	env.Work.SetView(v.Name)
	if v.Pauses && !env.Lab.View().Shows(v.Show) {
		env.Apply(lab.Pause{})
	}
}
