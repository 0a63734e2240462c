package analysis

import (
	"glassnet/internal/lab/run"
	"glassnet/sim"
)

const (
	tracedPoints = 16
	// VanishedShare is how little of the last layer's gradient the first must get for it to have vanished.
	VanishedShare = 0.05
)

// gradientCheck measures how much of the error reaches the first layer, at a run's starting weights.
type gradientCheck struct {
	run    *run.Run
	start  *sim.Network
	traced int
	// The mean squared delta of those layers, summed over the points.
	first, last float64
}

func (c *gradientCheck) step() {
	if c.start == nil {
		c.start = c.run.Setup().Restarted().NewNetwork()
		return
	}
	point := c.run.TrainingPoints()[c.traced*c.run.TrainingSize()/tracedPoints]
	inputs, label := c.run.Sample(point)
	layers := c.start.Trace(inputs, c.run.Targets(label), c.run.Settings().Rule).Layers
	c.first += meanSquare(layers[0].Deltas)
	c.last += meanSquare(layers[len(layers)-1].Deltas)
	c.traced++
	if c.finished() {
		c.start = nil
	}
}

func meanSquare(numbers []float32) float64 {
	var sum float64
	for _, v := range numbers {
		sum += float64(float64(v) * float64(v))
	}
	return sum / float64(len(numbers))
}

func (c *gradientCheck) finished() bool    { return c.traced == tracedPoints }
func (c *gradientCheck) progress() float32 { return float32(c.traced) / tracedPoints }
func (c *gradientCheck) vanishes() bool    { return c.first < VanishedShare*VanishedShare*c.last }
