package config

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/words"
)

// Text returns the setting's value as it is written in a flag or a link.
func (s *Setting) Text(settings *Settings) string { return string(s.AppendText(nil, settings)) }

// AppendText appends [Setting.Text], and allocates only to grow dst.
func (s *Setting) AppendText(dst []byte, settings *Settings) []byte {
	switch value := s.field(settings).(type) {
	case chosen:
		return append(dst, s.Choices[value.index()]...)
	case *string:
		return append(dst, *value...)
	case *[]string:
		return jsonnode.AppendItems(dst, *value, func(dst []byte, item string) []byte { return append(dst, item...) })
	case *bool:
		return strconv.AppendBool(dst, *value)
	case *int:
		return jsonnode.AppendWhole(dst, *value)
	case *int64:
		return strconv.AppendInt(dst, *value, 10)
	case *float32:
		return jsonnode.AppendNumber(dst, *value)
	case *[]int:
		return jsonnode.AppendItems(dst, *value, jsonnode.AppendWhole)
	case *Speed:
		return value.appendText(dst)
	case *WhatIf:
		return value.appendText(dst)
	case *Window:
		return value.appendText(dst)
	}
	return dst
}

// Number returns the value of a whole or fractional setting, 1 for true, and otherwise 0.
func (s *Setting) Number(settings *Settings) float64 {
	switch value := s.field(settings).(type) {
	case *int:
		return float64(*value)
	case *int64:
		return float64(*value)
	case *float32:
		return float64(*value)
	case *bool:
		if *value {
			return 1
		}
	}
	return 0
}

// Chosen reports whether a choice is the setting's value, or among its values.
func (s *Setting) Chosen(settings *Settings, choice string) bool {
	switch value := s.field(settings).(type) {
	case chosen:
		return s.Choices[value.index()] == choice
	case *string:
		return *value == choice
	case *[]string:
		return slices.Contains(*value, choice)
	}
	return false
}

// allowedKeys has the text that describes each kind of value.
var allowedKeys = map[Kind]string{
	KindChoice:  "allowed.choice",
	KindChoices: "allowed.choices",
	KindNames:   "allowed.names",
	KindBool:    "allowed.bool",
	KindWhole:   "allowed.whole",
	KindNumber:  "allowed.number",
	KindWidths:  "allowed.widths",
	KindSpeed:   "allowed.speed",
	KindCells:   "allowed.cells",
	KindWindow:  "allowed.window",
}

// Allowed says which values the setting takes, as a phrase for [words.Language.Explain].
func (s *Setting) Allowed() error {
	key := allowedKeys[s.Kind]
	switch {
	case s.Kind == KindNumber && s.AboveMin:
		key = "allowed.positive"
	case s.Kind == KindChoices && s.Min > 0:
		key = "allowed.some-choices"
	}
	low := strconv.FormatFloat(s.Min, 'f', -1, 64)
	high := strconv.FormatFloat(s.Max, 'f', -1, 64)
	return words.Errorf(key, strings.Join(s.Choices, ", "), low, high, MaxLayers, MaxPan, MaxWidth, MaxImageLayers)
}
