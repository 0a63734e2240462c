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
	Epoch, Place                int
	Time                        float64 // the same moment, in epochs and their fractions
	TrainLoss, TestLoss         float64
	TrainAccuracy, TestAccuracy float64
}

// Write rounds the numbers, since they are only there to be drawn.
func (p Point) Write(w *jsonnode.Writer) {
	const scoreDigits, timeSteps = 4, 1000
	w.Raw("[")
	w.Whole(p.Epoch)
	w.Raw(",")
	w.Whole(p.Place)
	w.Raw("," + strconv.FormatFloat(math.Round(p.Time*timeSteps)/timeSteps, 'f', -1, 64))
	for _, score := range []float64{p.TrainLoss, p.TestLoss, p.TrainAccuracy, p.TestAccuracy} {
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
	p := Point{TrainLoss: nan, TestLoss: nan, TrainAccuracy: nan, TestAccuracy: nan}
	fields := []any{&p.Epoch, &p.Place, &p.Time, &p.TrainLoss, &p.TestLoss, &p.TrainAccuracy, &p.TestAccuracy}
	items, err := node.List(len(fields))
	if err != nil || len(items) != len(fields) {
		return Point{}, refusal
	}
	for i, item := range items {
		if item.Given() && json.Unmarshal(item.Raw, fields[i]) != nil {
			return Point{}, refusal
		}
	}
	for _, score := range []float64{p.TrainLoss, p.TestLoss, p.TrainAccuracy, p.TestAccuracy} {
		if math.Abs(score) > 2*math.MaxFloat32 { // No mean of float32 numbers is that large, even when rounded.
			return Point{}, refusal
		}
	}
	if p.Place < 0 || p.Place > math.MaxInt32 || p.Time < float64(p.Epoch) || p.Time > float64(p.Epoch)+1 {
		return Point{}, refusal
	}
	return p, nil
}
