// Package losses holds the points of a loss curve as a scene keeps them, and reads and writes them in a scene file.
package losses

import (
	"encoding/json"
	"math"
	"strconv"

	"glassnet/internal/scene/jsonnode"
)

// Point is the scores at one moment of training. One that is missing is NaN.
type Point struct {
	Epoch, Place                       int
	Time                               float64 // the same moment, in epochs and their fractions
	TrainLoss, TestLoss                float64
	TrainAccuracy, TestAccuracy        float64
	ValidationLoss, ValidationAccuracy float64
}

// validationScores is how many numbers at the end of a row are left out where there are no validation points.
const validationScores = 2

func (p Point) scores() []float64 {
	return []float64{p.TrainLoss, p.TestLoss, p.TrainAccuracy, p.TestAccuracy, p.ValidationLoss, p.ValidationAccuracy}
}

// Write rounds the numbers, since they are only there to be drawn.
func (p Point) Write(w *jsonnode.Writer) {
	const scoreDigits, timeSteps = 4, 1000
	w.Raw("[")
	w.Whole(p.Epoch)
	w.Raw(",")
	w.Whole(p.Place)
	w.Raw("," + strconv.FormatFloat(math.Round(p.Time*timeSteps)/timeSteps, 'f', -1, 64))
	scores := p.scores()
	if math.IsNaN(p.ValidationLoss) {
		scores = scores[:len(scores)-validationScores]
	}
	for _, score := range scores {
		if math.IsNaN(score) {
			w.Raw(",null")
		} else {
			w.Raw("," + strconv.FormatFloat(score, 'g', scoreDigits, 64))
		}
	}
	w.Raw("]")
}

// Read reads what [Point.Write] wrote.
func Read(node jsonnode.Node) (Point, error) {
	refusal := node.Want("want.losses")
	nan := math.NaN()
	p := Point{TrainLoss: nan, TestLoss: nan, TrainAccuracy: nan, TestAccuracy: nan, ValidationLoss: nan, ValidationAccuracy: nan}
	fields := []any{
		&p.Epoch, &p.Place, &p.Time,
		&p.TrainLoss, &p.TestLoss, &p.TrainAccuracy, &p.TestAccuracy, &p.ValidationLoss, &p.ValidationAccuracy,
	}
	items, err := node.List(len(fields))
	if err != nil || len(items) != len(fields) && len(items) != len(fields)-validationScores {
		return Point{}, refusal
	}
	for i, item := range items {
		if item.Given() && json.Unmarshal(item.Raw, fields[i]) != nil {
			return Point{}, refusal
		}
	}
	for _, score := range p.scores() {
		if math.Abs(score) > 2*math.MaxFloat32 { // No mean of float32 numbers is that large, even when rounded.
			return Point{}, refusal
		}
	}
	if p.Place < 0 || p.Place > math.MaxInt32 || p.Time < float64(p.Epoch) || p.Time > float64(p.Epoch)+1 {
		return Point{}, refusal
	}
	return p, nil
}
