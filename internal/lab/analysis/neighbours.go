package analysis

import (
	"math"

	"glassnet/internal/lab/run"
)

// The points that are compared with one another are as many as this work allows, within these limits.
const (
	neighbourWork    = 4_000_000
	fewestNeighbours = 150
	mostNeighbours   = 1000
)

// neighbourCheck measures noise without a network: how much the label of a training point differs from that of
// the point nearest to it.
type neighbourCheck struct {
	run    *run.Run
	points []int // an even sample of the training points
	next   int   // the place in points
	total  float64
}

func newNeighbourCheck(r *run.Run) *neighbourCheck {
	affordable := int(math.Sqrt(float64(neighbourWork / r.Data().Dims)))
	stride := sampleStride(r.TrainingSize(), min(max(affordable, fewestNeighbours), mostNeighbours))
	check := &neighbourCheck{run: r}
	for i := 0; i < r.TrainingSize(); i += stride {
		check.points = append(check.points, r.TrainingPoints()[i])
	}
	return check
}

func (c *neighbourCheck) step() {
	point := c.points[c.next]
	c.next++
	_, label := c.run.Sample(point)
	_, nearestLabel := c.run.Sample(c.nearestTo(point))
	if c.run.Data().Regression() {
		// Two noisy values differ by twice the noise's variance, and the loss is half of that.
		difference := float64(label - nearestLabel)
		c.total += float64(difference*difference) / 4
	} else if label != nearestLabel {
		c.total++
	}
}

// nearestTo goes by the points' own coordinates, whatever features the network is given.
func (c *neighbourCheck) nearestTo(point int) int {
	set := c.run.Data()
	nearest := point
	shortest := math.Inf(1)
	for _, other := range c.points {
		var distance float64
		for axis, bounds := range set.Bounds {
			apart := float64(set.Filled(other, axis)-set.Filled(point, axis)) / float64(bounds.Max-bounds.Min)
			distance += float64(apart * apart)
		}
		if other != point && distance < shortest {
			nearest = other
			shortest = distance
		}
	}
	return nearest
}

func (c *neighbourCheck) finished() bool    { return c.next == len(c.points) }
func (c *neighbourCheck) progress() float32 { return float32(c.next) / float32(len(c.points)) }

// explains reports whether the neighbours disagree about as much as a network is wrong.
func (c *neighbourCheck) explains(f fit) bool {
	const (
		leastShare     = 0.7
		fewestMistakes = 0.02
	)
	disagreement := c.total / float64(len(c.points))
	if f.hasAccuracy {
		mistakes := 1 - f.accuracy
		return mistakes >= fewestMistakes && disagreement >= leastShare*mistakes
	}
	return disagreement >= leastShare*f.train
}
