package scene

import (
	"encoding/json"
	"slices"

	"glassnet/internal/scene/imagesfile"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/pointsfile"
	"glassnet/internal/scene/weights"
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
	writing{Scene: s, w: w, how: how}.writeRun()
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
		asPinned := encoding{brief: true, terse: true, points: how.points, main: s}
		writing{Scene: s.Pinned, w: w, how: asPinned}.writeRun()
		w.Raw("}")
	}
	writeExperiments(w, s, how.points)
	if json.Valid(s.Workspace) {
		w.Key("workspace")
		w.Raw(string(s.Workspace))
	}
	w.Raw("}\n")
	return w.Bytes
}

// writing is a scene on its way into a file.
type writing struct {
	*Scene
	w   *jsonnode.Writer
	how encoding
}

// writeRun writes the keys that a pinned scene has too.
func (s writing) writeRun() {
	rows := withoutDraw(Table)
	if s.how.terse {
		rows = s.speltSettings()
	}
	if s.how.main != nil {
		rows = slices.DeleteFunc(rows, func(setting *Setting) bool { return setting.Effect == OnView })
	}
	s.w.Key("settings")
	s.Settings.Write(s.w, rows, "\n  ")
	s.writeData()
	s.writeWeights()
	if journal := s.Journal(); !s.how.brief || !journal.isEmpty(s.Position()) {
		s.w.Key("journal")
		s.writeJournal(journal)
	}
}

func (s writing) writeData() {
	if s.Data.HasImages() {
		imagesfile.WriteClasses(s.w, s.Data)
		imagesfile.WriteDrawings(s.w, s.Data)
		return
	}
	own := s.Settings.Data == OwnPoints // Other points follow from the settings.
	if s.how.main != nil && (!own || s.hasPointsOf(s.how.main)) {
		return
	}
	pointsfile.WriteDescription(s.w, s.Data)
	if own {
		pointsfile.WritePoints(s.w, s.Data, s.how.points)
	}
	if s.how.pointsLeftOut > 0 {
		s.w.Key("points-left-out")
		s.w.Whole(s.how.pointsLeftOut)
	}
}

func (s writing) hasPointsOf(other *Scene) bool {
	return other.Settings.Data == OwnPoints && s.Data.Dims == other.Data.Dims && pointsfile.Diff(s.Data, other.Data) == nil
}

func (s writing) writeWeights() {
	writeWhole := func(key string, value int) {
		s.w.Key(key)
		s.w.Whole(value)
	}
	writeLayers := func(key string, layers []Layer) {
		if layers != nil {
			s.w.Key(key)
			weights.Write(s.w, layers, weights.Format{Bias: s.Settings.Bias, Rounded: s.how.rounded})
		}
	}
	if !s.how.brief || !weights.Same(s.Network, s.Start) {
		writeLayers("network", s.Network)
	}
	if s.how.brief && s.startIsSeeded() {
		s.w.Key("start")
		s.w.Raw(seededStart)
	} else {
		writeLayers("start", s.Start)
	}
	writeWhole("draw", s.Settings.Draw)
	writeWhole("epoch", s.Progress.Epoch)
	writeWhole("place", s.Progress.Place)
	writeWhole("steps", s.Progress.Steps)
	writeLayers("velocity", s.Progress.Velocity)
	writeLayers("squares", s.Progress.Squares)
	if s.Progress.Best.Exists() {
		s.w.Key("best")
		s.Progress.Best.Write(s.w)
	}
}
