package studio

import (
	"time"

	"glassnet/internal/app"
	"glassnet/internal/app/exhibit"
	"glassnet/internal/digits"
	"glassnet/internal/export"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Figure returns the figure of a scene that the dialog offers under a name, once its view has done all its work.
func Figure(s *scene.Scene, name string, language words.Language, fallback paint.Face, look exhibit.Look) (*export.Figure, error) {
	paused := *s
	paused.Settings.View.Autoplay = false
	host := NewHost()
	host.face = fallback
	a := app.Exhibiting(host, &paused, language.String())
	a.Workspace().Experiments().Wanted = name == "runs"
	for a.Work() == 0 || host.FinishFetches() {
		continue
	}
	fillPad(a.Workspace())
	chosen, err := exhibit.Named(a.Exhibits(), name)
	if err != nil {
		return nil, err
	}
	for chosen.Work(time.Second) {
		continue
	}
	return chosen.Figure(look)
}

// fillPad puts the first test image on a blank pad, since nobody is there to draw. Without any it takes the last image.
func fillPad(work *workspace.Workspace) {
	set := work.Lab().Data()
	if pad := &work.Reader().Pad; set.HasImages() && set.Len() > 0 && pad.Blank() {
		pad.Take(new(digits.Image(set.Image(min(digits.FirstTest(set), set.Len()-1)))))
	}
}
