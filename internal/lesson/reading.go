package lesson

import (
	"math"
	"strconv"
	"strings"

	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Reading is one of a goal's conditions, as it stands.
type Reading struct {
	// Condition is in words, such as "Test accuracy ≥ 95%". Now is its left side's value, such as "82.5%".
	Condition, Now string
	// Value is that of the left side. It is NaN where that has none, or is no number.
	Value float64
	Holds bool
}

var relationSigns = map[string]string{"<=": "≤", ">=": "≥", "!=": "≠", "=": "=", "<": "<", ">": ">", "~": "≈"}

// shownDigits is how many significant ones a fraction is written with.
const shownDigits = 3

// noValue stands for a value that there is not.
const noValue = "–"

// Readings returns the goal's conditions with their present values, but for those on the answer, which would give it
// away. They hold until the next call.
func (p *Player) Readings(language words.Language) []Reading {
	if now := p.goalInputs(); now != p.read || language != p.readIn {
		p.read = now
		p.readIn = language
		p.readings = p.readings[:0]
		for _, c := range p.Goal {
			if !c.isOnAnswer() {
				p.readings = append(p.readings, c.reading(p, language))
			}
		}
	}
	return p.readings
}

func (c condition) reading(p *Player, language words.Language) Reading {
	r := Reading{Value: math.NaN(), Holds: c.holds(p)}
	var wanted string
	if setting := c.left.setting(); c.comparesText() {
		wanted = valueInWords(setting, c.right.name, language)
		r.Now = valueInWords(setting, setting.Text(p.Lab.Settings()), language)
	} else {
		r.Value = c.left.value(p)
		r.Now = c.left.format(r.Value, shownDigits)
		wanted = c.left.format(c.right.value(p), shownDigits)
		if r.Now == wanted && !r.Holds { // 94.96% must not seem to meet a goal of 95%.
			r.Now = c.left.format(r.Value, 2*shownDigits)
		}
		if c.left.name == "epoch" && c.relation == ">=" && p.Lab.Data().HasImages() {
			// An epoch of images is long, so the screen's counter shows its hundredths.
			r.Now = strconv.FormatFloat(run.ToHundredths(p.Lab.Run().Time()), 'f', -1, 64)
		}
	}
	if c.right.isMeasure() {
		wanted = c.right.label(language) + " (" + wanted + ")"
	}
	if c.relation == "~" {
		wanted += " ± " + c.left.format(c.tolerance, shownDigits)
	}
	r.Condition = c.left.label(language) + " " + relationSigns[c.relation] + " " + wanted
	return r
}

// valueInWords names a value of a setting that is no number, as its control does.
func valueInWords(setting *scene.Setting, text string, language words.Language) string {
	switch key := "setting." + setting.Name + "." + text; {
	case text == "":
		return language.Get("measure.none")
	case setting.Kind == scene.KindBool:
		return language.Get("measure." + map[string]string{"true": "on", "false": "off"}[text])
	case language.Has(key):
		return language.Get(key)
	}
	return text
}

func (t term) label(language words.Language) string {
	if !t.isMeasure() {
		return language.Get("setting." + t.name)
	}
	arguments := make([]any, len(t.arguments))
	for i, argument := range t.arguments {
		arguments[i] = argument
	}
	return language.Format("measure."+t.name, arguments...)
}

// format writes a value in the term's unit.
func (t term) format(value float64, digits int) string {
	unit := ""
	switch setting := t.setting(); {
	case !isFinite(value), t.name == "digit" && value == NoDigit:
		return noValue
	case strings.HasSuffix(t.name, "accuracy"):
		value *= 100
		unit = "%"
	case setting != nil && setting.Percent:
		unit = "%"
	}
	if value != math.Trunc(value) {
		value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64) // It has just been written.
	}
	text := strconv.FormatFloat(value, 'f', -1, 64)
	if math.Abs(value) >= 1e9 || value != 0 && math.Abs(value) < 1e-5 {
		text = strconv.FormatFloat(value, 'g', digits, 64)
	}
	return strings.ReplaceAll(text, "-", "−") + unit
}
