// Package exhibit has the figures for slides and papers that can be made of the work on the screen, and their dialog.
package exhibit

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/data"
	"glassnet/internal/export"
	"glassnet/internal/figure/sheet"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Slide names the exhibit that has the plane, the open view and the loss.
const Slide = "slide"

// Exhibit is one of the figures.
type Exhibit struct {
	Name string
	env  *panel.Env
	// view is the one that it shows alone, or nil. Part is what it shows where that has no drawing of its own.
	view *panel.View
	part export.Part
	// network is shared by the exhibits of one list.
	network *chosenNetwork
}

// Look is how an exhibit is to be drawn.
type Look struct {
	Size     export.Size
	Dark     bool
	Untitled bool
}

// partsOfViews are the views that the export draws itself. Compare is a whole slide.
var partsOfViews = map[string]export.Part{"network": export.NetworkAlone, "compare": export.Whole}

// shapes has the room of the views that would leave much of a slide empty.
var shapes = map[string]paint.Rect{
	"hidden-space": {W: 560, H: 580},
	"loss":         {W: 640, H: 400},
	"landscape":    {W: 680, H: 540},
	"confusion":    {W: 600, H: 440},
	"mistakes":     {W: 640, H: 560},
	"fool":         {W: 900, H: 400},
	"backwards":    {W: 900, H: 430},
}

func shapeOf(view *panel.View, set *data.Set) paint.Rect {
	const fewClasses = 5
	switch {
	case view.Name != "results":
		return shapes[view.Name]
	case set.Regression():
		return paint.Rect{W: 720, H: 480}
	case len(set.Classes) <= fewClasses:
		return paint.Rect{W: 680, H: 380}
	}
	return paint.Rect{}
}

// OfScreen returns the slide.
func OfScreen(env *panel.Env) *Exhibit {
	return &Exhibit{Name: Slide, env: env, network: &chosenNetwork{env: env}}
}

// All returns those that suit the data: the slide, the plane, the diagrams, and each view that is more than controls.
func All(env *panel.Env) []*Exhibit {
	slide := OfScreen(env)
	all := []*Exhibit{slide}
	add := func(name string, view *panel.View, part export.Part) {
		all = append(all, &Exhibit{Name: name, env: env, view: view, part: part, network: slide.network})
	}
	if env.Data().OnPlane() {
		add("plane", nil, export.PlaneAlone)
	}
	add("diagram", nil, export.Diagram)
	add("diagram-weights", nil, export.DiagramWithWeights)
	for _, view := range panel.Views() {
		if !view.Needs(env.Data()) {
			continue
		}
		if _, draws := env.Frame.Panel(view).(panel.Illustrator); draws {
			add(view.Name, view, export.Whole)
		} else if part, isPart := partsOfViews[view.Name]; isPart {
			add(view.Name, view, part)
		}
	}
	return all
}

// suitsData is true when the exhibit is made. A script can change the data later.
func (e *Exhibit) suitsData() bool {
	if view := e.shownView(); view != nil {
		return view.Needs(e.env.Data())
	}
	return e.part != export.PlaneAlone || e.env.Data().OnPlane()
}

// Named returns the exhibit that has a name, or says which there are.
func Named(all []*Exhibit, name string) (*Exhibit, error) {
	if i := slices.IndexFunc(all, func(e *Exhibit) bool { return e.Name == name }); i >= 0 {
		return all[i], nil
	}
	var names []string
	for _, e := range all {
		names = append(names, e.Name)
	}
	return nil, words.Errorf("figure.unknown", strings.Join(names, ", "))
}

// Label is the exhibit's name for the user, which for a view is that of its tab.
func (e *Exhibit) Label() string {
	switch {
	case e.view == nil:
		return e.env.Words.Get("figure.view." + e.Name)
	case e.view.Name == e.view.Show:
		return e.env.ChoiceLabel(scene.Lookup("show"), e.Name)
	}
	return e.env.Words.Get("button.view-" + e.Name)
}

// shownView returns the view that is in the figure, or nil.
func (e *Exhibit) shownView() *panel.View {
	if e.Name == Slide {
		return e.env.Frame.OpenView()
	}
	return e.view
}

func (e *Exhibit) shownPanel() panel.Panel {
	if view := e.shownView(); view != nil {
		return e.env.Frame.Panel(view)
	}
	return nil
}

// Work lets the view work out what it shows. It implements [panel.Worker].
func (e *Exhibit) Work(budget time.Duration) (busy bool) {
	worker, hasJob := e.shownPanel().(panel.Worker)
	return e.network.score(budget) || hasJob && worker.Work(budget)
}

// Stop ends the job of a view that is not on the screen. It implements [panel.Worker].
func (e *Exhibit) Stop() {
	if worker, hasJob := e.shownPanel().(panel.Worker); hasJob && e.shownView() != e.env.Frame.OpenView() {
		worker.Stop()
	}
}

// Figure returns the exhibit as it is now, or says why there is nothing to show.
func (e *Exhibit) Figure(look Look) (*export.Figure, error) {
	shown, content, err := e.content()
	if err != nil {
		return nil, err
	}
	content.Untitled = look.Untitled
	style := export.Style{Typesetter: e.env.UI.Type, Language: e.env.Words, Dark: look.Dark}
	return export.NewFigure(shown, style, content, look.Size)
}

func (e *Exhibit) content() (*lab.Lab, export.Content, error) {
	env := e.env
	shown, err := e.network.lab()
	if err != nil {
		return nil, export.Content{}, err
	}
	content := export.PartAlone(e.part, shown)
	content.Lit = env.Highlights.Cell.Lit(shown.Run())
	content.RingRow = env.Highlights.Row
	if place, scrolled := sheet.ReadPlace(env.Work.Choice(sheet.PlaceChoice)); scrolled {
		content.Rows = &place
	}
	view := e.shownView()
	if view == nil {
		return shown, content, nil
	}
	if illustrator, draws := e.shownPanel().(panel.Illustrator); draws {
		content.Draw = illustrator.Illustration()
	}
	if view.Title != nil && content.Draw != nil {
		content.Title = view.Title(env)
	}
	if lister, lists := e.shownPanel().(panel.Lister); lists {
		content.Shape = export.ShapeFor(lister.IllustrationHeight)
	}
	content.Compare = view.Name == "compare" && shown.Rival() != nil
	if e.Name == Slide {
		content.Alone = view.Room >= panel.WithSmallPlane || !env.Data().OnPlane()
		content.Tall = view.Name == "results" || view.Name == "loss"
		return shown, content, nil
	}
	if content.Draw != nil {
		content.Alone = true
		content.Shape = cmp.Or(content.Shape, shapeOf(view, env.Data()))
	}
	return shown, content, e.refusal(content)
}

// refusal says why a view has nothing to show, or is nil.
func (e *Exhibit) refusal(content export.Content) error {
	if content.Draw != nil || content.Compare || e.part == export.NetworkAlone {
		return nil
	}
	if advice := "figure.nothing." + e.Name; e.env.Words.Has(advice) {
		return words.Errorf(advice)
	}
	return words.Errorf("figure.nothing")
}
