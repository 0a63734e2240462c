package lesson

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Goal is a list of conditions that must hold at once.
type Goal []condition

type condition struct {
	left, right term
	relation    string
	tolerance   float64
}

// term is a number, a measure with its arguments, a setting's name, or a word to compare with.
type term struct {
	name      string
	arguments []int
}

// measure is a figure of the lab or of the reader's doing. It is NaN where there is none.
type measure struct {
	// arguments is 0, 2 for a layer and a neuron, or 3 for a layer, a sender and a neuron. They count from 1.
	arguments int
	of        func(p *Player, w lab.Weight) float64
}

func whole(of func(*Player) int) measure {
	return measure{0, func(p *Player, _ lab.Weight) float64 { return float64(of(p)) }}
}

func score(of func(lab.Metrics) (float64, bool)) measure {
	return measure{0, func(p *Player, _ lab.Weight) float64 {
		if value, known := of(p.Lab.Metrics()); known {
			return value
		}
		return math.NaN()
	}}
}

func traced(arguments int, of func(*lab.Microscope, lab.Weight) float32) measure {
	return measure{arguments, func(p *Player, w lab.Weight) float64 { return float64(of(p.Trace(), w)) }}
}

var measures = map[string]measure{
	"epoch":         whole(func(p *Player) int { return p.Lab.Epoch() }),
	"points":        whole(func(p *Player) int { return p.Lab.Data().Len() }),
	"corrections":   whole(func(p *Player) int { return p.Corrections }),
	"sketched":      whole(func(p *Player) int { return p.sketched }),
	"digit":         whole(func(p *Player) int { return p.Digit }),
	"accuracy":      score(func(m lab.Metrics) (float64, bool) { return m.Train.Accuracy, m.Train.HasAccuracy }),
	"test-accuracy": score(func(m lab.Metrics) (float64, bool) { return m.Test.Accuracy, m.Test.HasAccuracy }),
	"loss":          score(func(m lab.Metrics) (float64, bool) { return m.Train.Loss, m.Train.HasLoss }),
	"test-loss":     score(func(m lab.Metrics) (float64, bool) { return m.Test.Loss, m.Test.HasLoss }),
	"answer":        {0, func(p *Player, _ lab.Weight) float64 { return p.Answer }},
	"gap":           {0, func(p *Player, _ lab.Weight) float64 { return p.gap() }},
	"sum":           traced(2, func(m *lab.Microscope, w lab.Weight) float32 { return m.Layers[w.Layer].Sums[w.To] }),
	"output":        traced(2, func(m *lab.Microscope, w lab.Weight) float32 { return m.Layers[w.Layer].Outputs[w.To] }),
	"error":         traced(2, func(m *lab.Microscope, w lab.Weight) float32 { return m.Layers[w.Layer].Errors[w.To] }),
	"weight":        traced(3, func(m *lab.Microscope, w lab.Weight) float32 { return w.In(m.Before) }),
	"change":        traced(3, (*lab.Microscope).Change),
}

// relations has those of two characters first, so that they are found first.
var relations = []string{"<=", ">=", "!=", "=", "<", ">", "~"}

func parseGoal(text string) (goal Goal, err error) {
	if text == "" {
		return nil, nil
	}
	for part := range strings.SplitSeq(text, " and ") {
		c := condition{tolerance: 0.005}
		sides, tolerance, given := strings.Cut(part, " within ")
		if given {
			c.tolerance, err = strconv.ParseFloat(strings.TrimSpace(tolerance), 64)
		}
		found := slices.IndexFunc(relations, func(relation string) bool { return strings.Contains(sides, relation) })
		if found < 0 || err != nil {
			return nil, words.Errorf("lesson.bad-goal", strconv.Quote(part))
		}
		left, right, _ := strings.Cut(sides, relations[found])
		c.left, c.relation, c.right = parseTerm(left), relations[found], parseTerm(right)
		if !c.left.isMeasure() && c.left.setting() == nil {
			return nil, words.Errorf("lesson.unknown-measure", strconv.Quote(strings.TrimSpace(left)), strings.Join(slices.Sorted(maps.Keys(measures)), ", "))
		}
		if _, notNumber := strconv.ParseFloat(c.right.name, 64); notNumber != nil && !c.right.isMeasure() && !c.comparesText() {
			return nil, words.Errorf("lesson.bad-goal", strconv.Quote(part))
		}
		goal = append(goal, c)
	}
	return goal, nil
}

func parseTerm(text string) (t term) {
	name, list, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), "(")
	for argument := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ')' }) {
		index, _ := strconv.Atoi(argument) // What is no number names no neuron.
		t.arguments = append(t.arguments, index)
	}
	t.name = name
	return t
}

func (t term) isMeasure() bool {
	m, known := measures[t.name]
	return known && m.arguments == len(t.arguments)
}

func (t term) setting() *scene.Setting {
	if len(t.arguments) > 0 {
		return nil
	}
	return scene.Lookup(t.name)
}

func (c condition) comparesText() bool {
	setting := c.left.setting()
	return setting != nil && setting.Kind != scene.KindNumber && setting.Kind != scene.KindWhole && (c.relation == "=" || c.relation == "!=")
}

// weight returns what a term's arguments name, and whether a network of this shape has it.
func (t term) weight(shape []int) (w lab.Weight, exists bool) {
	if len(t.arguments) == 0 {
		return w, true
	}
	if w = (lab.Weight{Layer: t.arguments[0] - 1, To: t.arguments[len(t.arguments)-1] - 1}); len(t.arguments) == 3 {
		w.From = t.arguments[1] - 1
	}
	return w, min(w.Layer, w.From, w.To) >= 0 && w.Layer+1 < len(shape) && w.From < shape[w.Layer] && w.To < shape[w.Layer+1]
}

func (t term) value(p *Player) float64 {
	w, exists := t.weight(p.Lab.Network().Config().Sizes)
	switch {
	case !exists:
		return math.NaN()
	case t.isMeasure():
		return measures[t.name].of(p, w)
	case t.setting() != nil:
		return t.setting().Number(p.Lab.Settings())
	}
	number, _ := strconv.ParseFloat(t.name, 64) // The goal's reader has checked it.
	return number
}

func (c condition) holds(p *Player) bool {
	if c.comparesText() {
		return (c.left.setting().Text(p.Lab.Settings()) == c.right.name) == (c.relation == "=")
	}
	// Settings are float32, so 0.1 must equal 0.1 in that precision.
	left, right := float32(c.left.value(p)), float32(c.right.value(p))
	if c.relation == "~" {
		return math.Abs(float64(left-right)) <= c.tolerance
	}
	has := func(sign string) bool { return strings.Contains(c.relation, sign) }
	return left < right && (has("<") || has("!")) || left > right && (has(">") || has("!")) || left == right && has("=") && !has("!")
}

// AsksForAnswer reports whether the reader must type a number.
func (g Goal) AsksForAnswer() bool {
	return slices.ContainsFunc(g, func(c condition) bool { return c.left.name == "answer" })
}

func (g Goal) check(s *scene.Scene) error {
	for _, c := range g {
		for _, t := range []term{c.left, c.right} {
			if _, exists := t.weight(s.Shape()); !exists {
				return words.Errorf("lesson.no-such-neuron", t.name)
			}
		}
		if c.comparesText() {
			if _, err := s.Override(scene.Change{Name: c.left.name, Value: c.right.name}); err != nil {
				return err
			}
		}
	}
	return nil
}
