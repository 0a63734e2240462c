package desk

import (
	"encoding/json"

	"glassnet/internal/gallery"
	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// lookSettings are those with which the author of a post fits a figure into it.
var lookSettings = []string{"show", "hide", "theme", "text-size", "lang"}

// StartFigure opens the work of a figure in someone else's page. It says what is wrong with the source or with an
// attribute, and then does without. Attributes that name a setting win over the scene's. The source may be empty.
func (d *Desk) StartFigure(source []byte, attributes map[string]string) {
	d.present.discarded = true
	if lesson.Is(source) {
		d.StartFigure(nil, attributes)
		d.Message.RefuseAny(d.Assignments().openLesson(source))
		return
	}
	if name, given := attributes[gallery.Key]; given && len(source) == 0 {
		source = []byte(gallery.LinkTo(name, ""))
	}
	s := scene.Default()
	if len(source) > 0 {
		opened, warnings, err := readScene(source)
		d.Message.Warn(warnings...)
		if err == nil {
			s = opened
		}
		d.Message.RefuseAny(err)
	}
	mustLearn := learnsAgain(s)
	wasPlaying := s.Settings.View.Autoplay
	s, refusals := overrideEach(s, changesOf(attributes))
	d.Message.Warn(refusals...)
	// A click on the poster trains, unless the reader would have no way to stop that.
	hasPlay := !s.Settings.View.Hides("play") && !s.Settings.View.ShowsOnly("runs")
	// A lesson's step that was at rest stays so, as training could give away its prediction or do its task.
	waitsForReader := workspace.HoldsLesson(s) && !wasPlaying
	if attributes["started-by"] == "poster" && hasPlay && !waitsForReader || mustLearn {
		s.Settings.View.Autoplay = true
	}
	s = gallery.AsFigure(s)
	d.Load(s)
	// A finished run keeps the scores that the post speaks of, until the reader presses Play.
	if l := d.Present().Lab(); l.Playing() && l.Run().Ending() != nil {
		d.Message.RefuseAny(l.Apply(lab.Pause{}))
	}
	for _, name := range lookSettings {
		if value := s.Settings.Text(name); value != scene.Lookup(name).Default {
			d.look = append(d.look, scene.Change{Name: name, Value: value})
		}
	}
}

// learnsAgain reports whether a scene has drawings in place of their network's weights, as a link does. Its figure
// is not the author's until it has learnt them, however it was started. That run ends by itself.
func learnsAgain(s *scene.Scene) bool {
	return s.Data.Drawn() && !s.Progress.Begun() && s.Settings.View.Autoplay && s.Settings.StopEpoch > 0
}

func changesOf(attributes map[string]string) []scene.Change {
	var changes []scene.Change
	for _, setting := range append([]*scene.Setting{scene.Preset}, scene.Table...) {
		value, given := attributes[setting.Name]
		switch {
		case !given:
			continue
		case value == "" && setting.Kind == scene.KindBool:
			value = "true"
		case setting.Name == "lang":
			value = words.Match(value).String() // Any element may have HTML's own lang.
		}
		changes = append(changes, scene.Change{Name: setting.Name, Value: value})
	}
	return changes
}

// overrideEach returns the scene with as many of the changes as it can take, and says why it refuses the others.
func overrideEach(s *scene.Scene, changes []scene.Change) (changed *scene.Scene, refusals []error) {
	if len(changes) == 0 {
		return s, nil
	}
	// Some are valid only together.
	if changed, err := s.Override(changes...); err == nil {
		return changed, nil
	}
	changed = s
	var accepted []scene.Change
	for _, change := range changes {
		next, err := s.Override(append(accepted, change)...)
		if err != nil {
			refusals = append(refusals, err)
			continue
		}
		changed = next
		accepted = append(accepted, change)
	}
	return changed, refusals
}

// suspension is a piece of work, with what a scene file does not say about it.
type suspension struct {
	Document string `json:"document"`
	// OwnRuns says that the sweep or the pins are the reader's.
	OwnRuns bool   `json:"own-runs"`
	RunName string `json:"run-name"`
}

// Suspend returns the text that Resume takes.
func Suspend(work *workspace.Workspace) []byte {
	content, _ := json.Marshal(suspension{ // Texts and truth values cannot fail.
		Document: string(work.Encode()),
		OwnRuns:  work.Experiments().Edited(),
		RunName:  work.Experiments().RunName(work.Lab()),
	})
	return content
}

// Resume brings back a figure as its reader left it, from Suspend's text or a scene file. Its original stays the author's.
func (d *Desk) Resume(content []byte) error {
	var kept suspension
	if json.Unmarshal(content, &kept) != nil || kept.Document == "" {
		kept = suspension{Document: string(content)}
	}
	s, _, err := scene.Decode([]byte(kept.Document))
	if err != nil {
		return err
	}
	d.showScene(s)
	work := d.Present()
	work.Experiments().NameRun(work.Lab(), kept.RunName)
	if kept.OwnRuns {
		work.Experiments().MarkEdited()
	}
	return nil
}
