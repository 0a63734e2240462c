package scene

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"glassnet/internal/words"
)

const (
	maxListItems  = 200
	maxNameLength = 64
	maxQuoted     = 40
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
		return appendList(dst, *value, func(dst []byte, item string) []byte { return append(dst, item...) })
	case *bool:
		return strconv.AppendBool(dst, *value)
	case *int:
		return appendInt(dst, *value)
	case *int64:
		return strconv.AppendInt(dst, *value, 10)
	case *float32:
		return appendNumber(dst, *value)
	case *[]int:
		return appendList(dst, *value, appendInt)
	case *Speed:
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

// Allowed says in words which values the setting takes.
func (s *Setting) Allowed() string {
	choices := strings.Join(s.Choices, ", ")
	low, high := strconv.FormatFloat(s.Min, 'f', -1, 64), strconv.FormatFloat(s.Max, 'f', -1, 64)
	key := [...]string{
		KindChoice: "choice", KindChoices: "choices", KindNames: "names", KindBool: "bool", KindWhole: "whole",
		KindNumber: "number", KindWidths: "widths", KindSpeed: "speed", KindWindow: "window",
	}[s.Kind]
	switch {
	case s.Kind == KindNumber && s.AboveMin:
		key = "positive"
	case s.Kind == KindChoices && s.Min > 0:
		key = "some-choices"
	}
	return words.Format("allowed."+key, choices, low, high, MaxLayers, MaxPan, MaxWidth, MaxImageLayers)
}

// set parses text into the setting's field. After an error the field holds nothing of use.
func (s *Setting) set(settings *Settings, text string) error {
	plain := fold(text)
	var ok bool
	var number float64
	switch value := s.field(settings).(type) {
	case chosen:
		plain, ok = s.parseChoice(plain)
		value.choose(slices.Index(s.Choices, plain))
	case *string:
		*value, ok = s.parseChoice(plain)
	case *[]string:
		*value, ok = s.parseNames(plain)
	case *bool:
		*value, ok = parseBool(plain)
	case *int:
		number, ok = s.parseWhole(plain)
		*value = int(number)
	case *int64:
		number, ok = s.parseWhole(plain)
		*value = int64(number)
	case *float32:
		*value, ok = s.parseNumber(plain)
	case *[]int:
		*value, ok = s.parseWidths(plain)
	case *Speed:
		*value, ok = s.parseSpeed(plain)
	case *Window:
		*value, ok = s.parseWindow(plain)
	}
	if !ok {
		return s.refuse(text)
	}
	return nil
}

func (s *Setting) refuse(text string) error {
	return words.Errorf("scene.bad-setting", s.Name, quote(text), s.Allowed())
}

func (s *Setting) parseChoice(text string) (string, bool) {
	choice := strings.NewReplacer("_", "-", " ", "-").Replace(text)
	if s.Name == "lang" {
		choice, _, _ = strings.Cut(choice, "-") // zh-CN is zh.
	}
	return choice, slices.Contains(s.Choices, choice)
}

func (s *Setting) parseNames(text string) ([]string, bool) {
	var names []string
	for i, name := range splitList(text) {
		ok := len(name) <= maxNameLength && !strings.ContainsFunc(name, isNotOfAName)
		if s.Kind == KindChoices {
			name, ok = s.parseChoice(name)
		}
		if !ok || i == maxListItems {
			return nil, false
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, len(names) >= int(s.Min)
}

func isNotOfAName(r rune) bool {
	return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '-' && r != '_'
}

func parseBool(text string) (value, ok bool) {
	value = slices.Contains([]string{"true", "yes", "on", "1"}, text)
	return value, value || slices.Contains([]string{"false", "no", "off", "0"}, text)
}

func (s *Setting) parseWhole(text string) (float64, bool) {
	v, err := strconv.ParseFloat(text, 64)
	return v, err == nil && v == math.Trunc(v) && v >= s.Min && v <= s.Max
}

func (s *Setting) parseNumber(text string) (float32, bool) {
	if s.Percent {
		text = strings.TrimSpace(strings.TrimSuffix(text, "%"))
	}
	wide, err := strconv.ParseFloat(text, 32)
	v := float32(wide)
	if v == 0 {
		v = 0 // not -0
	}
	return v, err == nil && v >= float32(s.Min) && v <= float32(s.Max) && (!s.AboveMin || v > float32(s.Min))
}

func (s *Setting) parseWidths(text string) ([]int, bool) {
	if text == "none" {
		return nil, true
	}
	var widths []int
	for i, item := range splitList(text) {
		width, ok := s.parseWhole(item)
		if !ok || i == MaxLayers {
			return nil, false
		}
		widths = append(widths, int(width))
	}
	return widths, true
}

func (s *Setting) parseSpeed(text string) (Speed, bool) {
	switch text {
	case "point":
		return SpeedPoint, true
	case "max":
		return SpeedMax, true
	}
	v, ok := s.parseNumber(text)
	return Speed(v), ok
}

func (s *Setting) parseWindow(text string) (Window, bool) {
	items := splitList(text)
	if len(items) != 3 {
		return Window{}, false
	}
	pan := Setting{Min: -MaxPan, Max: MaxPan}
	x, xOK := pan.parseNumber(items[0])
	y, yOK := pan.parseNumber(items[1])
	zoom, zoomOK := s.parseNumber(items[2])
	return Window{x, y, zoom}, xOK && yOK && zoomOK
}

// splitList reads a list as people type it: with commas or spaces, in brackets or not.
// It stops one item past maxListItems.
func splitList(text string) []string {
	var items []string
	isGap := func(r rune) bool { return r == ',' || r == '，' || unicode.IsSpace(r) }
	for item := range strings.FieldsFuncSeq(strings.Trim(text, "[]"), isGap) {
		if items = append(items, item); len(items) > maxListItems {
			break
		}
	}
	return items
}

// fold removes what never matters in a name or a value: letter case and the spaces round it.
func fold(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// quote makes a user's text safe and short enough to repeat in a message.
func quote(text string) string {
	count := 0
	for at := range text {
		if count++; count > maxQuoted {
			return strconv.Quote(text[:at] + "…")
		}
	}
	return strconv.Quote(text)
}

// IsBool reports whether text is one of the spellings of true and false.
func IsBool(text string) bool {
	_, ok := parseBool(fold(text))
	return ok
}
