package scene

import (
	"encoding/json"
	"slices"

	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/pointsfile"
	"glassnet/internal/scene/weights"
	"glassnet/internal/usertext"
)

// Facts of the scene file.
const (
	Version      = 2
	Extension    = ".glassnet.json"
	MaxFileBytes = 128 << 20

	// seededStart stands for starting weights that follow from the settings.
	seededStart = `"seed"`
)

// encoding says how a file is made smaller.
type encoding struct {
	brief         bool // leave out the weights that follow from the rest, and a journal that tells nothing
	terse         bool // leave out the settings that follow from the rest
	rounded       bool // round the weights of large layers
	points        pointsfile.Form
	pointsLeftOut int
	// main is the scene that this one is pinned to, or nil. Its points are not written twice.
	main *Scene
}

// EncodeLean returns a scene file of the network alone, without the optimizer's memory, and without weights that
// follow from the seed.
func (s *Scene) EncodeLean() []byte { return s.lean().encode(encoding{brief: true}) }

// EncodeToRun is [Scene.EncodeLean] in a quarter of the size, for a model that is only to be run: the
// weights of large layers are rounded to 255 levels.
func (s *Scene) EncodeToRun() []byte { return s.lean().encode(encoding{brief: true, rounded: true}) }

func (s *Scene) lean() *Scene {
	lean := s.Alone()
	lean.KeptPoints = nil
	lean.Progress = s.Progress.Forgotten()
	return lean
}

func (s *Scene) encode(how encoding) []byte {
	w := &jsonnode.Writer{}
	w.Raw("{")
	w.Key("glassnet")
	w.Whole(Version)
	s.writeRun(w, how)
	if s.KeptPoints != nil {
		w.Key("kept-points")
		w.Raw("{")
		pointsfile.WriteDescription(w, s.KeptPoints)
		pointsfile.WritePoints(w, s.KeptPoints, how.points)
		w.Raw("}")
	}
	if s.Pinned != nil {
		w.Key("pinned")
		w.Raw("{")
		s.Pinned.writeRun(w, encoding{brief: true, terse: true, points: how.points, main: s})
		w.Raw("}")
	}
	if json.Valid(s.Workspace) {
		w.Key("workspace")
		w.Raw(string(s.Workspace))
	}
	w.Raw("}\n")
	return w.Bytes
}

// writeRun writes the keys that a pinned scene has too.
func (s *Scene) writeRun(w *jsonnode.Writer, how encoding) {
	rows := Table
	if how.terse {
		rows = s.speltSettings()
	}
	if how.main != nil {
		rows = slices.DeleteFunc(rows, func(setting *Setting) bool { return setting.Effect == OnView })
	}
	w.Key("settings")
	s.Settings.write(w, rows, "\n  ")
	s.writeData(w, how)
	s.writeWeights(w, how)
	if journal := s.Journal(); !how.brief || !journal.isEmpty(s.Position()) {
		w.Key("journal")
		s.writeJournal(w, journal)
	}
}

func (s *Scene) writeData(w *jsonnode.Writer, how encoding) {
	own := s.Settings.Data == OwnPoints // Other points follow from the settings.
	if s.Data.HasImages() || how.main != nil && (!own || s.hasPointsOf(how.main)) {
		return
	}
	pointsfile.WriteDescription(w, s.Data)
	if own {
		pointsfile.WritePoints(w, s.Data, how.points)
	}
	if how.pointsLeftOut > 0 {
		w.Key("points-left-out")
		w.Whole(how.pointsLeftOut)
	}
}

func (s *Scene) hasPointsOf(other *Scene) bool {
	return other.Settings.Data == OwnPoints && s.Data.Dims == other.Data.Dims && pointsfile.Diff(s.Data, other.Data) == nil
}

func (s *Scene) writeWeights(w *jsonnode.Writer, how encoding) {
	writeWhole := func(key string, value int) {
		w.Key(key)
		w.Whole(value)
	}
	writeLayers := func(key string, layers []Layer) {
		if layers != nil {
			w.Key(key)
			weights.Write(w, layers, weights.Format{Bias: s.Settings.Bias, Rounded: how.rounded})
		}
	}
	if !how.brief || !weights.Same(s.Network, s.Start) {
		writeLayers("network", s.Network)
	}
	if how.brief && s.startIsSeeded() {
		w.Key("start")
		w.Raw(seededStart)
	} else {
		writeLayers("start", s.Start)
	}
	writeWhole("draw", s.Draw)
	writeWhole("epoch", s.Progress.Epoch)
	writeWhole("place", s.Progress.Place)
	writeWhole("steps", s.Progress.Steps)
	writeLayers("velocity", s.Progress.Velocity)
	writeLayers("squares", s.Progress.Squares)
}

// MarshalJSON returns every setting under its name, as in the scene file.
func (s Settings) MarshalJSON() ([]byte, error) {
	w := &jsonnode.Writer{}
	s.write(w, Table, "")
	return w.Bytes, nil
}

// write writes some rows of the table as an object, with indent before each.
func (s *Settings) write(w *jsonnode.Writer, rows []*Setting, indent string) {
	w.Raw("{")
	for i, setting := range rows {
		if i > 0 {
			w.Raw(",")
		}
		w.Raw(indent + `"` + setting.Name + `": `)
		setting.writeValue(w, setting.Text(s))
	}
	w.Raw("}")
}

// writeValue writes the setting's text as JSON.
func (s *Setting) writeValue(w *jsonnode.Writer, text string) {
	switch {
	case s.Kind == KindChoices || s.Kind == KindNames:
		w.Texts(usertext.List(text))
	case s.Kind == KindWidths || s.Kind == KindWindow:
		w.Raw("[" + text + "]")
	case slices.Contains(s.Choices, text):
		w.Text(text)
	default:
		w.Raw(text)
	}
}
