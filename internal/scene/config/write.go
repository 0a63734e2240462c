package config

import (
	"slices"

	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/usertext"
)

// MarshalJSON returns every setting under its name, as in the scene file.
func (s Settings) MarshalJSON() ([]byte, error) {
	w := &jsonnode.Writer{}
	s.Write(w, Table, "")
	return w.Bytes, nil
}

// Write writes some rows of the table as an object, with indent before each.
func (s *Settings) Write(w *jsonnode.Writer, rows []*Setting, indent string) {
	w.Raw("{")
	for i, setting := range rows {
		if i > 0 {
			w.Raw(",")
		}
		w.Raw(indent + `"` + setting.Name + `": `)
		setting.WriteValue(w, setting.Text(s))
	}
	w.Raw("}")
}

// WriteValue writes the setting's text as JSON.
func (s *Setting) WriteValue(w *jsonnode.Writer, text string) {
	switch {
	case s.Kind == KindChoices || s.Kind == KindNames || s.Kind == KindCells:
		w.Texts(usertext.List(text))
	case s.Kind == KindWidths || s.Kind == KindWindow:
		w.Raw("[" + text + "]")
	case slices.Contains(s.Choices, text):
		w.Text(text)
	default:
		w.Raw(text)
	}
}
