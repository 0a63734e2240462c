package lab

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/job"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/words"
	"glassnet/sim"
)

func look(t *testing.T, l *Lab, probe analysis.Probe) *analysis.Microscope {
	t.Helper()
	m, err := analysis.NewMicroscope(l.Run(), probe)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestMicroscopeAgreesWithTheWorkedCases(t *testing.T) {
	eachWorkedCase(t, func(t *testing.T, l *Lab, want workedCase) {
		untouched := l.Scene()
		for k, layer := range look(t, l, analysis.Probe{}).Layers {
			if !nearAll(layer.Outputs, want.Outputs[k]) {
				t.Errorf("layer %d gives %v, want %v", k, layer.Outputs, want.Outputs[k])
			}
		}
		wantScene(t, l, untouched)
		if l.Settings().Batch > 1 {
			return
		}
		for step := range want.Epochs * l.Data().Len() {
			do(t, l, TakeStep{Microscope: look(t, l, analysis.Probe{Point: step % l.Data().Len()})})
		}
		want.checkWeights(t, l)
		if got, trained := l.Scene().WeightsSHA256(), train(New(untouched), want.Epochs).Scene().WeightsSHA256(); got != trained {
			t.Error("applying each step gave other bits than training")
		}
	})
}

func TestMicroscopePartsAddUp(t *testing.T) {
	for _, rule := range []string{"gradient", "transpose", "proportional"} {
		l := start(t, "rule", rule, "layers", "3,2")
		do(t, l, Cut{Layer: 1, From: 0, To: 1})
		m := look(t, l, analysis.Probe{Inputs: []float32{0.3, -1}, Targets: []float32{0, 0, 1}})
		for from, want := range m.Layers[0].Errors {
			var sum float32
			for to := range 2 {
				w := run.Weight{Layer: 1, From: from, To: to}
				sum += m.Carrier(w) * m.Blame(run.Neuron{Layer: 1, Index: to})
				if !near(w.In(m.Before)+m.Change(w), w.In(m.After), 1e-6) {
					t.Errorf("%s: %v changes by %v, from %v to %v", rule, w, m.Change(w), w.In(m.Before), w.In(m.After))
				}
			}
			if want == 0 || !near(sum, want, 1e-5) {
				t.Errorf("%s: the shares add up to %v, not %v", rule, sum, want)
			}
		}
		if m.ByRule[sim.Gradient].Layers[0].Errors[0] == m.ByRule[sim.Transpose].Layers[0].Errors[0] {
			t.Error("the rules should differ two layers back")
		}
	}
	if _, err := analysis.NewMicroscope(start(t).Run(), analysis.Probe{Inputs: []float32{1}}); err == nil {
		t.Error("one input was accepted for two")
	}
}

func TestTheMicroscopeUsesTypedNumbersOnAnEmptyPlane(t *testing.T) {
	l := start(t, "data", "points", "layers", "", "output", "linear", "bias", "false")
	do(t, l, SetWeight{From: 0, Value: 2}, SetWeight{From: 1, Value: 3})
	m := look(t, l, analysis.Probe{Point: analysis.HardestPoint(l.Run()), Inputs: []float32{1, 0.5}, Targets: []float32{4}})
	if output := m.Layers[0]; output.Outputs[0] != 3.5 || output.Errors[0] != 0.5 {
		t.Errorf("1·2 + 0.5·3 gave %v, with the error %v from 4", output.Outputs, output.Errors)
	}
}

var (
	latexFormula = regexp.MustCompile(`(?s)\$\$\n(.*?)\n\$\$`)
	latexMatrix  = regexp.MustCompile(`\\begin\{bmatrix\} (.*?) \\end\{bmatrix\}`)
	latexPower   = strings.NewReplacer(` \cdot 10^{`, "e", "}", "")
)

// matrix is a list of rows.
type matrix [][]float64

func matricesIn(t *testing.T, formula string) (matrices []matrix) {
	t.Helper()
	for _, match := range latexMatrix.FindAllStringSubmatch(formula, -1) {
		var m matrix
		for line := range strings.SplitSeq(match[1], ` \\ `) {
			var row []float64
			for cell := range strings.SplitSeq(line, " & ") {
				number, err := strconv.ParseFloat(latexPower.Replace(cell), 64)
				if err != nil {
					t.Fatalf("%v in %s", err, formula)
				}
				row = append(row, number)
			}
			m = append(m, row)
		}
		matrices = append(matrices, m)
	}
	return matrices
}

// times returns the matrix's product with a column.
func (m matrix) times(column matrix) (product matrix) {
	for _, row := range m {
		sum := 0.0
		for i, number := range row {
			sum += number * column[i][0]
		}
		product = append(product, []float64{sum})
	}
	return product
}

func (m matrix) combined(other matrix, operation func(a, b float64) float64) (result matrix) {
	for j, row := range m {
		result = append(result, nil)
		for i, number := range row {
			result[j] = append(result[j], operation(number, other[j][i]))
		}
	}
	return result
}

func (m matrix) flat() (numbers []float32) {
	for _, number := range slices.Concat(m...) {
		numbers = append(numbers, float32(number))
	}
	return numbers
}

// workOut does a formula's sum from the matrices before its last. It returns nil for a formula that shows no sum.
func workOut(formula string, m []matrix) matrix {
	add := func(a, b float64) float64 { return a + b }
	switch {
	case strings.HasPrefix(formula, "z_") && strings.Contains(formula, "+ b_"):
		return m[0].times(m[1]).combined(m[2], add)
	case strings.Contains(formula, "= t - o_"):
		return m[0].combined(m[1], func(a, b float64) float64 { return a - b })
	case strings.HasPrefix(formula, "z_"), strings.HasPrefix(formula, "e_"):
		return m[0].times(m[1])
	case strings.HasPrefix(formula, `\delta_`):
		return m[0].combined(m[1], func(a, b float64) float64 { return a * b })
	case strings.HasPrefix(formula, "W_"):
		return m[0].combined(m[1], add)
	}
	return nil
}

func TestEverySumInTheMarkdownAddsUp(t *testing.T) {
	fiveDigits := func(a, b float32) bool { return near(a, b, 2e-4*max(1, math.Abs(float64(b)))) }
	eachWorkedCase(t, func(t *testing.T, l *Lab, want workedCase) {
		text := look(t, l, analysis.Probe{}).Markdown(words.English)
		sums, layer := 0, 0
		var previous []float32
		for _, match := range latexFormula.FindAllStringSubmatch(text, -1) {
			formula := match[1]
			matrices := matricesIn(t, formula)
			var expected []float32
			if strings.HasPrefix(formula, "o_") {
				expected = want.Outputs[layer]
				layer++
			} else if strings.Contains(formula, `\partial`) { // Softmax's deltas are the errors just worked out.
				expected = previous
				sums++
			} else if result := workOut(formula, matrices); result != nil {
				expected = result.flat()
				sums++
			} else {
				continue
			}
			if !slices.EqualFunc(matrices[len(matrices)-1].flat(), expected, fiveDigits) {
				t.Errorf("%s should end in %v", formula, expected)
			}
			previous = expected
		}
		// Each layer has its sums, its errors, its deltas and its update.
		if layer != len(want.Outputs) || sums != 4*layer || strings.Contains(text, "%!") {
			t.Errorf("%d layers and %d sums in\n%s", layer, sums, text)
		}
	})
}

func TestTheMarkdownIsInTheGivenLanguage(t *testing.T) {
	m := look(t, start(t, "rate", "0.03"), analysis.Probe{})
	for _, language := range words.Languages {
		text := m.Markdown(language)
		if !strings.HasPrefix(text, "# "+language.Get("markdown.title")) || !strings.Contains(text, "0.03") {
			t.Errorf("in %v:\n%.200s", language, text)
		}
	}
}

func startLandscape(t *testing.T, l *Lab, weights ...run.Weight) *analysis.LandscapeJob {
	t.Helper()
	j, err := analysis.NewLandscapeJob(l.Timeline(), weights, nil)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func TestALandscapeAgreesWithTheRun(t *testing.T) {
	l := train(start(t, "batch", "1000"), 3)
	untouched, w := l.Scene(), run.Weight{Layer: 1, From: 2, To: 1}
	j := startLandscape(t, l, w)
	job.Finish(j)
	curve := j.Result()
	axis, middle := curve.Axes[0], curve.Side/2
	if !near(float64(curve.Loss), *l.Status().TrainLoss, 1e-5) {
		t.Errorf("the landscape's loss is %v, the run's %v", curve.Loss, *l.Status().TrainLoss)
	}
	rise := curve.Losses[middle+1] - curve.Losses[middle-1]
	slope := rise / (axis.Place(middle+1, curve.Side) - axis.Place(middle-1, curve.Side))
	if axis.Slope == 0 || !near(slope, axis.Slope, 2e-3) {
		t.Errorf("the tangent's slope is %v, the curve's %v", axis.Slope, slope)
	}
	wantScene(t, l, untouched)
	if moved := weight(train(l, 1), w) - axis.Value; !near(moved, axis.Step, 1e-6) {
		t.Errorf("the step was given as %v, and was %v", axis.Step, moved)
	}
}

func TestALandscapeOfTwoWeightsIsOfTheMomentItBegan(t *testing.T) {
	l := train(start(t, "samples", "40"), 3)
	first, second := run.Weight{Layer: 1, From: 2, To: 1}, run.Weight{From: run.BiasInput}
	then := New(l.Scene())
	j := startLandscape(t, l, first, second)
	for progress := float32(0); !j.Advance(0); progress = j.Progress() {
		if j.Result() != nil || j.Progress() < progress {
			t.Fatalf("the progress went from %v to %v, with the result %v", progress, j.Progress(), j.Result())
		}
		do(t, l, Step{})
		l.Work(noon, 0)
	}
	grid := j.Result()
	if len(grid.Path) < 4 || grid.Path[len(grid.Path)-1][0] != weight(then, first) {
		t.Errorf("the path is %v", grid.Path)
	}
	const column, row = 3, 30
	do(t, then,
		SetWeight{Layer: 1, From: 2, To: 1, Value: grid.Axes[0].Place(column, grid.Side)},
		SetBias{Value: grid.Axes[1].Place(row, grid.Side)})
	if got, want := grid.Losses[row*grid.Side+column], *then.Status().TrainLoss; !near(float64(got), want, 1e-5) {
		t.Errorf("the landscape has the loss %v where the network has %v", got, want)
	}
}

func TestALandscapeIsRefusedOrCancelled(t *testing.T) {
	l := start(t)
	for _, weights := range [][]run.Weight{nil, {{}, {}}, {{Layer: 9}}, {{}, {From: 1}, {To: 1}}} {
		if _, err := analysis.NewLandscapeJob(l.Timeline(), weights, nil); err == nil {
			t.Errorf("%v was accepted", weights)
		}
	}
	j := startLandscape(t, l, run.Weight{})
	j.Advance(0)
	j.Cancel()
	if !j.Advance(0) || j.Result() != nil {
		t.Error("a cancelled job went on")
	}
}
