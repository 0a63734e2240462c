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
	Version      = 1
	Extension    = ".glassnet.json"
	MaxFileBytes = 128 << 20

	// seededStart stands for starting weights that follow from the settings.
	seededStart = `"seed"`
)

// encoding says how a file is made smaller.
type encoding struct {
	brief   bool // leave out the weights that follow from the rest
	rounded bool // round the weights of large layers
}

// Encode returns the scene file, from which [Decode] restores every bit.
func (s *Scene) Encode() []byte { return s.encode(encoding{}) }

// EncodeLean returns a scene file without the optimizer's memory, and without weights that follow from the seed.
func (s *Scene) EncodeLean() []byte { return s.withoutOptimizerMemory().encode(encoding{brief: true}) }

// EncodeToRun returns a scene file that is a quarter of the size, for a model that is only to be run: the
// weights of large layers are rounded to 255 levels, and the optimizer's memory is left out.
func (s *Scene) EncodeToRun() []byte {
	return s.withoutOptimizerMemory().encode(encoding{brief: true, rounded: true})
}

func (s *Scene) withoutOptimizerMemory() *Scene {
	next := *s
	next.Progress = s.Progress.Forgotten()
	return &next
}

func (s *Scene) encode(how encoding) []byte {
	w := &jsonnode.Writer{}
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

	w.Raw(`{"glassnet": `)
	w.Whole(Version)
	w.Key("settings")
	s.Settings.write(w, "\n  ")
	if !s.Data.HasImages() {
		pointsfile.WriteDescription(w, s.Data)
	}
	if s.Settings.Data == OwnPoints { // Other points follow from the settings.
		pointsfile.WritePoints(w, s.Data)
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
	if json.Valid(s.Workspace) {
		w.Key("workspace")
		w.Raw(string(s.Workspace))
	}
	w.Raw("}\n")
	return w.Bytes
}

// MarshalJSON returns every setting under its name, as in the scene file.
func (s Settings) MarshalJSON() ([]byte, error) {
	w := &jsonnode.Writer{}
	s.write(w, "")
	return w.Bytes, nil
}

// write puts indent before each setting.
func (s *Settings) write(w *jsonnode.Writer, indent string) {
	w.Raw("{")
	for i, setting := range Table {
		if i > 0 {
			w.Raw(",")
		}
		w.Raw(indent + `"` + setting.Name + `": `)
		text := setting.Text(s)
		switch {
		case setting.Kind == KindChoices || setting.Kind == KindNames:
			w.Texts(usertext.List(text))
		case setting.Kind == KindWidths || setting.Kind == KindWindow:
			w.Raw("[" + text + "]")
		case slices.Contains(setting.Choices, text):
			w.Text(text)
		default:
			w.Raw(text)
		}
	}
	w.Raw("}")
}
