package lesson

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/lab/run"
	"glassnet/internal/number"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// defaultTolerance is how near two sides of ~ must be: enough for an answer with two decimals.
const defaultTolerance = 0.005

// relations has those of two characters first, so that they are found first.
var relations = []string{"<=", ">=", "!=", "=", "<", ">", "~"}

// Goal is a list of conditions that must hold at once.
type Goal []condition

type condition struct {
	left, right term
	relation    string
	tolerance   float64
	written     string
}

// term is a number, a measure with its arguments, a setting's name, or a word to compare with.
type term struct {
	name      string
	arguments []int
	number    float64 // if that is what it is
}

func parseGoal(text string) (Goal, error) {
	if text == "" {
		return nil, nil
	}
	var goal Goal
	for part := range strings.SplitSeq(text, " and ") {
		c, err := parseCondition(part)
		if err != nil {
			return nil, err
		}
		goal = append(goal, c)
	}
	return goal, nil
}

func parseCondition(text string) (c condition, err error) {
	badGoal := words.Errorf("lesson.bad-goal", strconv.Quote(text))
	sides, tolerance, hasTolerance := strings.Cut(text, " within ")
	c.written = strings.TrimSpace(text)
	c.tolerance = defaultTolerance
	if hasTolerance {
		c.tolerance, err = number.Parse(tolerance)
	}
	found := slices.IndexFunc(relations, func(relation string) bool { return strings.Contains(sides, relation) })
	if found < 0 || err != nil {
		return c, badGoal
	}
	c.relation = relations[found]
	left, right, _ := strings.Cut(sides, c.relation)
	c.left = parseTerm(left)
	c.right = parseTerm(right)
	setting := c.left.setting()
	if !c.left.isMeasure() && setting == nil {
		known := strings.Join(slices.Sorted(maps.Keys(measures)), ", ")
		return c, words.Errorf("lesson.unknown-measure", strconv.Quote(strings.TrimSpace(left)), known)
	}
	if c.comparesText() {
		// The value is kept as the setting itself writes it, so that "none" equals no layers.
		var settings scene.Settings
		err = setting.Set(&settings, right)
		if err == nil {
			c.right = term{name: setting.Text(&settings)}
		}
		return c, err
	}
	if c.right.isMeasure() {
		return c, nil
	}
	if setting != nil && setting.Percent {
		c.right.name = strings.TrimSuffix(c.right.name, "%") // The setting is in per cent already.
	}
	c.right.number, err = number.Parse(c.right.name)
	if err != nil && !number.IsAmbiguous(err) {
		return c, badGoal
	}
	return c, err
}

func parseTerm(text string) term {
	name, list, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), "(")
	t := term{name: name}
	for argument := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ')' }) {
		index, _ := strconv.Atoi(argument) // What is no number names no neuron.
		t.arguments = append(t.arguments, index)
	}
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

// named returns the weight that a term's arguments name, or the first one of the neuron that they name.
func (t term) named() (w run.Weight) {
	if len(t.arguments) == 0 {
		return w
	}
	w.Layer = t.arguments[0] - 1
	w.To = t.arguments[len(t.arguments)-1] - 1
	if len(t.arguments) == weightArguments {
		w.From = t.arguments[1] - 1
	}
	return w
}

// hasWeight reports whether a network of this shape has a weight.
func hasWeight(shape []int, w run.Weight) bool {
	if min(w.Layer, w.From, w.To) < 0 || w.Layer >= len(shape)-1 {
		return false
	}
	return w.From < shape[w.Layer] && w.To < shape[w.Layer+1]
}

func (t term) value(p *Player) float64 {
	switch {
	case !hasWeight(p.sizes(), t.named()):
		return math.NaN()
	case t.isMeasure():
		return measures[t.name].of(p, t.named())
	case t.setting() != nil:
		return t.setting().Number(p.Lab.Settings())
	}
	return t.number
}

// comparesText reports whether the condition is on a setting that is no number, such as activation = relu.
func (c condition) comparesText() bool {
	setting := c.left.setting()
	if setting == nil || setting.Kind == scene.KindNumber || setting.Kind == scene.KindWhole {
		return false
	}
	return c.relation == "=" || c.relation == "!="
}

// holds is false, whatever the relation, where a side has no value.
func (c condition) holds(p *Player) bool {
	if c.comparesText() {
		return c.holdsOf(p.Lab.Settings())
	}
	return c.relates(c.left.value(p), c.right.value(p))
}

func (c condition) relates(leftValue, rightValue float64) bool {
	// Settings are float32, so 0.1 must equal 0.1 in that precision.
	left := float32(leftValue)
	right := float32(rightValue)
	switch c.relation {
	case "<":
		return left < right
	case "<=":
		return left <= right
	case ">":
		return left > right
	case ">=":
		return left >= right
	case "=":
		return left == right
	case "!=":
		return left < right || left > right
	}
	return math.Abs(float64(left-right)) <= c.tolerance
}

func (g Goal) holds(p *Player) bool {
	for _, c := range g {
		if !c.holds(p) {
			return false
		}
	}
	return true
}

// CountsEpochsWith reports whether the goal has conditions on both a setting and the epoch.
func (g Goal) CountsEpochsWith(setting string) bool { return g.isOn(setting) && g.isOn("epoch") }

// IsPastLastEpoch reports whether the run has trained for longer than its goal allows, so that more training cannot meet it.
func (p *Player) IsPastLastEpoch() bool {
	return slices.ContainsFunc(p.Goal, func(c condition) bool {
		if c.left.name != "epoch" || c.right.isMeasure() {
			return false
		}
		epoch := c.left.value(p)
		return epoch >= c.right.number && !c.holds(p) && !c.relates(epoch+1, c.right.number)
	})
}

func (g Goal) isOn(name string) bool {
	return slices.ContainsFunc(g, func(c condition) bool { return c.left.name == name })
}

// AsksForAnswer reports whether the reader must type a number.
func (g Goal) AsksForAnswer() bool { return slices.ContainsFunc(g, condition.isOnAnswer) }

func (c condition) isOnAnswer() bool { return c.left.name == "answer" || c.right.name == "answer" }

// asked returns what the answer is compared with, or the zero term.
func (g Goal) asked() term {
	for _, c := range g {
		if c.left.name == "answer" {
			return c.right
		}
		if c.right.name == "answer" {
			return c.left
		}
	}
	return term{}
}

// parseWeights reads a list such as "weight(1,1,1), weight(1,2,1)".
func parseWeights(text string) ([]run.Weight, error) {
	const most = 2
	var weights []run.Weight
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ')' }) {
		t := parseTerm(strings.TrimLeft(item, ", "))
		if t.name != "weight" || !t.isMeasure() || len(weights) == most {
			return nil, words.Errorf("lesson.bad-follow")
		}
		weights = append(weights, t.named())
	}
	return weights, nil
}
