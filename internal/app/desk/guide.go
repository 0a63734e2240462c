package desk

import "glassnet/internal/workspace"

// Guide says who is welcomed, and how far the tour has come.
type Guide struct {
	// Tour is nil unless one is under way. It ends when other work comes on the screen.
	Tour *Tour

	desk *Desk
	// welcomed is the work with which a first visit began, or nil.
	welcomed *piece
}

// Tour is a walk round the playground.
type Tour struct {
	// Stop counts from 0.
	Stop int
	// Arrival is nil until the stop has been shown. Done says that the visitor has since done what it asks.
	Arrival *Arrival
	Done    bool

	// waiting is the user's own work while the tour has a scene to practise on, or nil.
	waiting *piece
}

// Arrival is how the experiment stood when a stop began.
type Arrival struct {
	Data       string
	Points     int
	Parameters int
}

// Practises reports whether the tour has a scene of its own, which goes when it ends.
func (t *Tour) Practises() bool { return t.waiting != nil }

// Welcomes reports whether the welcome belongs above the present work.
func (g *Guide) Welcomes() bool {
	d := g.desk
	isUsual := d.Present().Activity() == workspace.Playground && !d.HidesControls()
	return g.welcomed == d.present && !d.Preferences.Welcomed && isUsual
}

// CloseWelcome takes the welcome away for good.
func (g *Guide) CloseWelcome() {
	if d := g.desk; !d.Preferences.Welcomed {
		d.Preferences.Welcomed = true
		d.savePreferences()
	}
}

// BeginTour begins at the first stop. A newcomer goes round the scene that is on the screen, and keeps what comes
// of it. Anyone else gets a scene to practise on.
func (g *Guide) BeginTour() {
	g.EndTour()
	d := g.desk
	tour := &Tour{}
	if !g.Welcomes() || d.Present().Edits() > 0 {
		tour.waiting = d.present
		practice := workspace.Fresh(workspace.Playground)
		practice.AdoptLook(d.Present().Lab().View())
		d.show(&piece{work: practice, passing: true})
	}
	g.CloseWelcome()
	g.Tour = tour
}

// EndTour brings back the work that has waited, if any has.
func (g *Guide) EndTour() {
	tour := g.Tour
	g.Tour = nil
	switch {
	case tour == nil || !tour.Practises():
	case tour.waiting.discarded: // It has been deleted meanwhile.
		g.desk.StartAfresh()
	default:
		g.desk.show(tour.waiting)
	}
}
