package lesson

import (
	"math"
	"slices"
	"strconv"

	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// interval is the values from low to high. They are float32, as a goal compares them.
type interval struct{ low, high float32 }

var (
	infinity   = float32(math.Inf(1))
	anyValue   = interval{low: -infinity, high: infinity}
	noInterval = interval{low: infinity, high: -infinity}
)

func only(value float64) interval { return interval{low: float32(value), high: float32(value)} }

func (i interval) isEmpty() bool { return i.low > i.high }

func (i interval) and(other interval) interval {
	return interval{low: max(i.low, other.low), high: min(i.high, other.high)}
}

// whyUnmeetable returns why nothing that the step allows can meet its goal, or nil. It finds what follows from the
// ranges of the measures, and cannot know whether training will get there.
func (s *Setup) whyUnmeetable(opened *scene.Scene) error {
	left := map[string]interval{}
	texts := map[string]string{}
	for _, c := range s.Goal {
		written := strconv.Quote(c.written)
		setting := c.left.setting()
		if setting != nil && !c.right.isMeasure() && !s.mayChange(setting, opened) && !c.holdsOf(&opened.Settings) {
			if !c.comparesText() && !isNumeric(setting) {
				return words.Errorf("lesson.never.no-number", written, setting.Name)
			}
			return words.Errorf("lesson.never.not-offered", written, setting.Name)
		}
		if c.comparesText() {
			if other, known := texts[c.left.name]; known && (other == c.right.name) != (c.relation == "=") {
				return words.Errorf("lesson.never.contradicts", written)
			}
			if c.relation == "=" {
				texts[c.left.name] = c.right.name
			}
			continue
		}
		reach := s.reach(c.left, opened)
		wanted := c.wanted(s.reach(c.right, opened))
		switch {
		case reach.isEmpty() || wanted.isEmpty():
			return words.Errorf("lesson.never.no-value", written)
		case reach.and(wanted).isEmpty() && setting != nil && !isNumeric(setting):
			return words.Errorf("lesson.never.no-number", written, setting.Name)
		case reach.and(wanted).isEmpty():
			return words.Errorf("lesson.never.out-of-range", written, c.left.name, bound(reach.low), bound(reach.high))
		}
		name := c.left.label(words.English)
		if earlier, known := left[name]; known {
			wanted = wanted.and(earlier)
		}
		if wanted.isEmpty() {
			return words.Errorf("lesson.never.contradicts", written)
		}
		left[name] = wanted
	}
	return nil
}

// whyUntypeable returns an error where the answer must equal a measure to more decimals than anybody works out.
func (s *Setup) whyUntypeable() error {
	const fourDecimals = 10_000
	for _, c := range s.Goal {
		measure := Goal{c}.asked()
		if c.relation != "=" || !measure.isMeasure() {
			continue
		}
		exact := measure.value(Play(s.For("any student"), nil))
		typed := math.Round(exact*fourDecimals) / fourDecimals
		if isFinite(exact) && !c.relates(typed, exact) {
			return words.Errorf("lesson.never.exact", strconv.Quote(c.written))
		}
	}
	return nil
}

// whyUnitMisleads returns an error where the field asks for per cent, while the goal wants a share from 0 to 1.
func (s *Step) whyUnitMisleads() error {
	asked := s.Goal.asked().name
	isShare := asked == "accuracy" || asked == "test-accuracy"
	if isShare && slices.Contains(s.Units, "%") {
		return words.Errorf("lesson.never.per-cent", asked)
	}
	return nil
}

func bound(value float32) string {
	switch value {
	case infinity:
		return "∞"
	case -infinity:
		return "−∞"
	}
	return strconv.FormatFloat(float64(value), 'f', -1, 32)
}

func isNumeric(setting *scene.Setting) bool {
	return setting.Kind == scene.KindNumber || setting.Kind == scene.KindWhole || setting.Kind == scene.KindBool
}

// holdsOf judges a condition on a setting and a fixed value.
func (c condition) holdsOf(settings *scene.Settings) bool {
	if c.comparesText() {
		return (c.left.setting().Text(settings) == c.right.name) == (c.relation == "=")
	}
	return c.relates(c.left.setting().Number(settings), c.right.number)
}

// wanted returns the values of the left side that could meet the condition, given those of the right.
func (c condition) wanted(right interval) interval {
	if right.isEmpty() {
		return right
	}
	switch c.relation {
	case "<":
		return interval{low: -infinity, high: math.Nextafter32(right.high, -infinity)}
	case "<=":
		return interval{low: -infinity, high: right.high}
	case ">":
		return interval{low: math.Nextafter32(right.low, infinity), high: infinity}
	case ">=":
		return interval{low: right.low, high: infinity}
	case "=":
		return right
	case "~":
		return interval{low: right.low - float32(c.tolerance), high: right.high + float32(c.tolerance)}
	}
	return anyValue
}

// mayChange reports whether a reader could have changed a setting, in this step or in one that it goes on from.
func (s *Setup) mayChange(setting *scene.Setting, opened *scene.Scene) bool {
	view := &opened.Settings.View
	offered := slices.Contains(s.Controls, setting.Name) || slices.Contains(s.Controls, scene.Preset.Name)
	hasAll := !s.Assignment && (len(view.Show) == 0 || view.Shows("settings"))
	addsLines := setting.Name == "layers" && slices.Contains(s.Controls, AddLine)
	drawsPoints := setting.Name == "data" && (view.Shows("tools") || s.Figure == Sketch)
	return offered || hasAll || addsLines || drawsPoints || s.Continues || setting.Effect == scene.OnView
}

// reach returns the values that a term can take in this step.
func (s *Setup) reach(t term, opened *scene.Scene) interval {
	if t.isMeasure() {
		return s.reachOfMeasure(t.name, opened)
	}
	switch setting := t.setting(); {
	case setting == nil:
		return only(t.number)
	case setting.Kind == scene.KindBool:
		return interval{high: 1}
	case isNumeric(setting):
		return interval{low: float32(setting.Min), high: float32(setting.Max)}
	}
	return only(0)
}

func (s *Setup) reachOfMeasure(name string, opened *scene.Scene) interval {
	mayChange := func(setting string) bool { return s.mayChange(scene.Lookup(setting), opened) }
	fromZero := interval{high: infinity}
	hasClasses := !opened.Data.Regression() || mayChange("data")
	holdsOut := slices.Contains(opened.Data.HeldOut, true) || opened.Split().MayHoldOut(opened.Data)
	hasTests := holdsOut || opened.Settings.Data == scene.Digits || mayChange("test") || mayChange("data")
	switch name {
	case "accuracy":
		return either(hasClasses, interval{high: 1}, noInterval)
	case "test-accuracy":
		return either(hasClasses && hasTests, interval{high: 1}, noInterval)
	case "test-loss":
		return either(hasTests, fromZero, noInterval)
	case "loss", "epoch", "points", "parameters":
		return fromZero
	case "hidden-layers":
		return either(mayChange("layers"), interval{high: scene.MaxLayers}, only(float64(len(opened.Settings.Layers))))
	case "corrections":
		return either(slices.Contains(s.Controls, Correct), fromZero, only(0))
	case "sketched":
		return either(s.Figure == Sketch, fromZero, only(0))
	case "gap":
		return either(s.Figure == Slope, anyValue, noInterval)
	case "nudge":
		hasButtons := s.Figure == Nudge || s.Figure == Chain
		return either(hasButtons, interval{low: slices.Min(Nudges), high: slices.Max(Nudges)}, only(float64(s.FirstNudge)))
	case "digit":
		return either(opened.Settings.Data == scene.Digits, interval{low: NoDigit, high: 9}, noInterval)
	}
	return anyValue
}

func either(condition bool, ifSo, otherwise interval) interval {
	if condition {
		return ifSo
	}
	return otherwise
}
