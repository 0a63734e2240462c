package app

import (
	"slices"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// tabs offers the views that the scene has. It remembers no choice: that is the workspace's.
type tabs struct {
	env *panel.Env
	// These are room that each pass uses again.
	views   []*panel.View
	inSight []*panel.View
	lower   []*panel.View
	options []ui.Option

	known map[*panel.View]*tab
}

func newTabs(env *panel.Env) tabs { return tabs{env: env, known: map[*panel.View]*tab{}} }

// offered returns the views that have a tab. They hold until the next call.
func (t *tabs) offered(withSidebar bool) []*panel.View {
	t.views = t.views[:0]
	for _, view := range panel.Views() {
		inSidebar := withSidebar && view.Room == panel.Sidebar
		if !inSidebar && view.Offered(t.env) {
			t.views = append(t.views, view)
		}
	}
	return t.views
}

// chosen returns the workspace's view if it is among these, and else the first, or nil if there are none.
// No other code reads the choice, so no panel can be asked to show data that it does not suit.
func (t *tabs) chosen(views []*panel.View) *panel.View {
	if wanted := panel.ViewNamed(t.env.Work.View()); wanted != nil {
		if view := standingFor(wanted, views); view != nil {
			return view
		}
	}
	for _, view := range views {
		if !view.LooksInside() {
			return view
		}
	}
	if len(views) > 0 {
		return views[0]
	}
	return nil
}

// standingFor returns the one among some views that is the wanted one or takes it in, or nil. It goes by their
// names, since a view for the plane and one for images may share theirs.
func standingFor(wanted *panel.View, views []*panel.View) *panel.View {
	for _, name := range [...]string{wanted.Name, wanted.PartOf} {
		if i := slices.IndexFunc(views, func(view *panel.View) bool { return view.Name == name }); i >= 0 {
			return views[i]
		}
	}
	return nil
}

// tab is what is worked out once about a view's tab.
type tab struct {
	button                    ui.Button
	textWidth, smallTextWidth float32
	// idsWithParts are its former ids, and those of the tabs of the views that are part of it.
	idsWithParts []string
}

// releasedIDs are those of buttons that these tabs have taken the place of, and that scripts may press.
var releasedIDs = map[string]string{"microscope": "microscope", "network": "leave-inside", "neurons": "tab-weights"}

func (t *tabs) of(view *panel.View) *tab {
	if known := t.known[view]; known != nil {
		return known
	}
	b := t.env.Button("view-" + view.Name)
	if view.Name == view.Show {
		b.Label = t.env.ChoiceLabel(scene.Lookup("show"), view.Show)
		b.Help = t.env.ChoiceHelp(scene.Lookup("show"), view.Show)
	}
	b.Toggle = true
	b.FormerIDs = []string{"tab-" + view.Name}
	if id, found := releasedIDs[view.Name]; found {
		b.FormerIDs = append(b.FormerIDs, id)
	}
	made := &tab{
		button:         b,
		textWidth:      paint.Round(t.env.UI.Type.Width(b.Label, ui.Strong)) + 1,
		smallTextWidth: paint.Round(t.env.UI.Type.Width(b.Label, ui.SmallStrong)) + 1,
		idsWithParts:   slices.Clone(b.FormerIDs),
	}
	for _, part := range panel.Views() {
		if part.PartOf == view.Name {
			made.idsWithParts = append(made.idsWithParts, "view-"+part.Name, "tab-"+part.Name)
		}
	}
	t.known[view] = made
	return made
}

func (t *tabs) help(view *panel.View) string { return t.of(view).button.Help }

func (t *tabs) button(view, chosen *panel.View) ui.Button {
	b := t.of(view).button
	b.On = view == chosen
	partHasTab := func(other *panel.View) bool { return other.PartOf == view.Name && other.Offered(t.env) }
	if !slices.ContainsFunc(panel.Views(), partHasTab) {
		b.FormerIDs = t.of(view).idsWithParts
	}
	return b
}

// underlined lays the tabs out from the left, each as wide as its name.
func (t *tabs) underlined(row paint.Rect, views []*panel.View) {
	const (
		leastPadding  = 12
		leastForLarge = 22
		mostPadding   = 26
	)
	c := t.env.UI
	chosen := t.chosen(views)
	inSight, list := t.fit(&row, views, leastPadding)
	padding := min((row.W-t.totalWidth(inSight, 0))/float32(len(inSight)), mostPadding)
	for _, view := range inSight {
		b := t.button(view, chosen)
		b.Style = ui.Tab
		b.Small = padding < leastForLarge
		if c.Button(b, row.CutLeft(t.width(view, padding), 0)) {
			view.Open(t.env)
		}
	}
	t.list(widget.Centered(list, list.W, c.RowHeight()), views, inSight)
}

func (t *tabs) width(view *panel.View, padding float32) float32 {
	return t.of(view).textWidth + padding
}

func (t *tabs) totalWidth(views []*panel.View, padding float32) (total float32) {
	for _, view := range views {
		total += t.width(view, padding)
	}
	return total
}

// fit returns the tabs that the row has room for. Where that is not all, it cuts the room for their list off its end.
func (t *tabs) fit(row *paint.Rect, views []*panel.View, padding float32) (inSight []*panel.View, list paint.Rect) {
	const listWidth = 32
	if t.totalWidth(views, padding) <= row.W {
		return views, paint.Rect{}
	}
	list = row.CutRight(listWidth, space.Tiny)
	chosen := t.chosen(views)
	t.inSight = append(t.inSight[:0], views...)
	// The later views that look inside go first, and then any but the chosen one.
	for _, onlyInside := range [...]bool{true, false} {
		for i := len(t.inSight) - 1; i >= 0 && t.totalWidth(t.inSight, padding) > row.W; i-- {
			if view := t.inSight[i]; view != chosen && (view.LooksInside() || !onlyInside) {
				t.inSight = slices.Delete(t.inSight, i, i+1)
			}
		}
	}
	return t.inSight, list
}

// list offers in a menu the views that are not in sight, if there is room cut for it.
func (t *tabs) list(r paint.Rect, views, inSight []*panel.View) {
	if r.Empty() {
		return
	}
	env := t.env
	// Scripts know this list by one id on the usual screen of the plane, and by another everywhere else.
	id := "view"
	prefix := ""
	if len(env.Lab.View().Show) > 0 || !env.Data().OnPlane() {
		id = "tab"
		prefix = "tab-"
	}
	t.options = t.options[:0]
	for _, view := range views {
		if !slices.Contains(inSight, view) {
			t.options = append(t.options, ui.Option{Value: env.UI.ID(prefix, view.Name), Label: t.of(view).button.Label, Help: t.help(view)})
		}
	}
	list := ui.Select{ID: id, Label: env.Words.Get("inside.view"), Options: t.options}
	value, changed := env.UI.Select(list, r)
	// A script may name a view that is part of another, for which chosen finds the whole.
	if view := panel.ViewNamed(strings.TrimPrefix(value, prefix)); changed && view != nil {
		if standingFor(view, views) != nil {
			view.Open(env)
		}
	}
}
