package report

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// Part is a part of the points.
type Part int

// The parts. Validation points are only among AllPoints.
const (
	AllPoints Part = iota
	TrainingPoints
	HeldOutPoints
)

// Has reports whether a run's i-th point is in the part.
func (p Part) Has(r *run.Run, i int) bool {
	switch p {
	case TrainingPoints:
		return r.Trains(i)
	case HeldOutPoints:
		return r.Data().HeldOut[i]
	}
	return true
}

// Points returns the indices of those in the part.
func (p Part) Points(r *run.Run) []int {
	var points []int
	for i := range r.Data().Len() {
		if p.Has(r, i) {
			points = append(points, i)
		}
	}
	return points
}

// Score is how well some points were predicted. Classes have an accuracy, and values the rest.
// A figure that there is none of, for lack of points or of finite answers, is not finite.
type Score struct{ Accuracy, RMSE, MAE, R2 float64 }

// WorseThan reports whether a score has the lower accuracy or the higher RMSE of two on the same points.
func (s Score) WorseThan(other Score) bool { return s.Accuracy < other.Accuracy || s.RMSE > other.RMSE }

// tally adds up predictions.
type tally struct {
	points, right      int
	squares, distances float64
}

func (t *tally) add(predicted, label float32) {
	miss := float64(predicted) - float64(label)
	t.points++
	t.squares += miss * miss
	t.distances += math.Abs(miss)
	if predicted == label {
		t.right++
	}
}

func (t *tally) accuracy() float64 { return float64(t.right) / float64(t.points) }
func (t *tally) rmse() float64     { return math.Sqrt(t.squares / float64(t.points)) }

// ScoreOf scores predictions for some of a set's points.
func ScoreOf(set *data.Set, points []int, predicted func(i int) float32) Score {
	var all tally
	for _, i := range points {
		all.add(predicted(i), set.Labels[i])
	}
	if !set.Regression() {
		return Score{Accuracy: all.accuracy()}
	}
	mean := meanLabel(set, points)
	var spread float64
	for _, i := range points {
		deviation := float64(set.Labels[i]) - mean
		spread += deviation * deviation
	}
	return Score{RMSE: all.rmse(), MAE: all.distances / float64(all.points), R2: 1 - all.squares/spread}
}

func meanLabel(set *data.Set, points []int) float64 {
	var sum float64
	for _, i := range points {
		sum += float64(set.Labels[i])
	}
	return sum / float64(max(len(points), 1))
}

// ConstantAnswer returns the best answer that ignores the inputs: the training points' commonest class, or their mean.
func ConstantAnswer(r *run.Run) float32 {
	set := r.Data()
	if set.Regression() {
		return float32(meanLabel(set, r.TrainingPoints()))
	}
	counts := make([]int, len(set.Classes))
	for _, i := range r.TrainingPoints() {
		counts[set.Class(i)]++
	}
	commonest := 0
	for class, count := range counts {
		if count > counts[commonest] {
			commonest = class
		}
	}
	return float32(commonest)
}

// Confuse counts some of a set's points into a matrix, in place of what that held.
func Confuse(counts *run.Confusion, set *data.Set, points []int, predicted func(i int) float32) {
	*counts = run.Confusion{}
	for _, i := range points {
		counts[set.Class(i)][int(predicted(i))]++
	}
}

// Accuracy returns the share of a matrix's points that lie on its diagonal. With none it is not a number.
func Accuracy(counts *run.Confusion) float64 {
	var right, all int
	for actual := range counts {
		right += counts[actual][actual]
		for _, count := range &counts[actual] {
			all += count
		}
	}
	return float64(right) / float64(all)
}

// RMSE returns in the label's units the one that a mean loss stands for. The loss is half the square of a scaled miss.
func RMSE(loss float64, encoder *scene.Encoder) float32 {
	return float32(math.Sqrt(2*loss)) / encoder.ValueScaling().Gain
}

// Precision returns the share of the points taken for a class that really are of it. With none it is not a number.
func Precision(counts *run.Confusion, class int) float64 {
	taken := 0
	for actual := range counts {
		taken += counts[actual][class]
	}
	return float64(counts[class][class]) / float64(taken)
}

// Recall returns the share of a class's points that are taken for it. With none it is not a number.
func Recall(counts *run.Confusion, class int) float64 {
	members := 0
	for _, count := range &counts[class] {
		members += count
	}
	return float64(counts[class][class]) / float64(members)
}

// Finite reports whether there is a figure.
func Finite(figure float64) bool { return !math.IsNaN(figure) && !math.IsInf(figure, 0) }
