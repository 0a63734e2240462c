package gallery

import (
	"slices"

	"glassnet/internal/digits"
	"glassnet/internal/scene"
	"glassnet/internal/sweep"
	"glassnet/internal/workspace"
)

func sceneOf(settings string) *scene.Scene {
	s, _, err := scene.ParseLink("#" + settings)
	must(err)
	return s
}

// Start returns the entry's run, untrained and alone.
func (e *Entry) Start() *scene.Scene { return sceneOf(e.Settings) }

// SecondStart returns the run that it is set against, or nil.
func (e *Entry) SecondStart() *scene.Scene {
	if e.Against == "" {
		return nil
	}
	return sceneOf(e.Settings + "&" + e.Against)
}

// Scene returns the entry as it opens: in its view, with whatever that needs.
func (e *Entry) Scene() *scene.Scene {
	start := e.Start()
	if e.View == "compare" {
		start.Pinned = e.SecondStart()
	}
	work, err := workspace.Open(start)
	must(err)
	work.SetChoice(workspace.GalleryChoice, e.Name)
	work.SetView(e.View)
	for name, text := range e.Choices {
		work.SetChoice(name, text)
	}
	if e.Repeats > 0 {
		repeats, err := sweep.New(start, sweep.Plan{Repeats: e.Repeats, Renew: sweep.NewWeights, Epochs: e.Epochs})
		must(err)
		work.Experiments().SetSweep(repeats)
	}
	if e.Pad != nil {
		work.Reader().Choose(workspace.ReadyMadeNetwork)
		e.Draw(&work.Reader().Pad)
	}
	return work.Linked()
}

// Draw draws the entry's digit on a pad.
func (e *Entry) Draw(pad *workspace.Pad) {
	for _, stroke := range e.Pad {
		pad.BeginStroke(digits.Place{X: stroke[0][0], Y: stroke[0][1]})
		for _, at := range stroke[1:] {
			pad.Extend(digits.Place{X: at[0], Y: at[1]})
		}
		pad.EndStroke()
	}
}

// Panels returns the `show` with which an embed has all that the answer speaks of.
func (e *Entry) Panels() []string {
	switch {
	case e.Pad != nil:
		return []string{"pad", e.View}
	case e.View == "runs" || e.View == "microscope":
		return []string{e.View}
	case e.View == "compare" || e.View == "gradients":
		return []string{e.View, "controls"}
	}
	return []string{"plane", e.View, "controls"}
}

// Of returns the entry that some work began as, or nil. Work under the gallery's tab that has none shows their list.
func Of(work *workspace.Workspace) *Entry { return Named(work.Choice(workspace.GalleryChoice)) }

// AsFigure gives a scene of the gallery its panels, unless its author has chosen some. Any other stays as it is.
func AsFigure(s *scene.Scene) *scene.Scene {
	entry := Named(workspace.GalleryChoiceOf(s))
	if entry == nil || len(s.Settings.View.Show) > 0 {
		return s
	}
	figure := *s
	view := &figure.Settings.View
	view.Show = entry.Panels()
	if !slices.Contains(view.Show, "controls") {
		// No reader could pause it.
		view.Autoplay = false
		view.Hide = append(slices.Clip(view.Hide), "play")
	}
	return &figure
}
