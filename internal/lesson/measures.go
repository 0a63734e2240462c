package lesson

import (
	"math"

	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/sim"
)

// How many arguments a measure takes. They count from 1.
const (
	neuronArguments = 2 // a layer and a neuron
	weightArguments = 3 // a layer, a sender and a neuron
)

// measure is a figure of the lab or of the reader's doing. It is NaN where there is none.
type measure struct {
	arguments int
	of        func(p *Player, at run.Weight) float64
}

// Seen is what the views beside the lab have found. The workspace keeps it up to date.
type Seen struct {
	// Runs counts those of the sweep that have ended.
	Runs int
	// Misread says that moving the drawing has changed what it reads as. Fooled says that following the gradient has
	// changed that to the chosen digit.
	Misread, Fooled bool
}

// measures are what a goal may name, beside the settings.
var measures = map[string]measure{
	"epoch":       ofPlayer(func(p *Player) int { return p.Lab.Run().Epoch() }),
	"points":      ofPlayer(func(p *Player) int { return p.Lab.Data().Len() }),
	"corrections": ofPlayer(func(p *Player) int { return p.Corrections }),
	"sketched":    ofPlayer(func(p *Player) int { return p.sketched }),
	"digit":       ofPlayer(func(p *Player) int { return p.Digit }),
	"answer":      ofPlayer(func(p *Player) float64 { return p.Answer }),
	"gap":         ofPlayer((*Player).gap),
	"nudge":       ofPlayer(func(p *Player) float64 { return float64(p.Nudge) }),

	"runs":    ofPlayer(func(p *Player) int { return p.Seen.Runs }),
	"misread": ofPlayer(func(p *Player) int { return oneIf(p.Seen.Misread) }),
	"fooled":  ofPlayer(func(p *Player) int { return oneIf(p.Seen.Fooled) }),

	"parameters":    ofPlayer(func(p *Player) int { return p.Lab.Run().Network().ParameterCount() }),
	"hidden-layers": ofPlayer(func(p *Player) int { return len(p.Lab.Settings().Layers) }),

	"accuracy":      ofPlayer(func(p *Player) float64 { return accuracy(p.Lab.Run().Metrics().Train) }),
	"test-accuracy": ofPlayer(func(p *Player) float64 { return accuracy(p.Lab.Run().Metrics().Test) }),
	"loss":          ofPlayer(func(p *Player) float64 { return loss(p.Lab.Run().Metrics().Train) }),
	"test-loss":     ofPlayer(func(p *Player) float64 { return loss(p.Lab.Run().Metrics().Test) }),

	"sum":      ofNeuron(func(layer *sim.LayerTrace) []float32 { return layer.Sums }),
	"output":   ofNeuron(func(layer *sim.LayerTrace) []float32 { return layer.Outputs }),
	"error":    ofNeuron(func(layer *sim.LayerTrace) []float32 { return layer.Errors }),
	"slope":    ofNeuron(func(layer *sim.LayerTrace) []float32 { return layer.Slopes }),
	"delta":    ofNeuron(func(layer *sim.LayerTrace) []float32 { return layer.Deltas }),
	"gradient": ofWeight(gradient),
	"weight":   ofWeight(func(m *analysis.Microscope, at run.Weight) float32 { return at.In(m.Before) }),
	"change":   ofWeight((*analysis.Microscope).Change),
}

func ofPlayer[Number int | float64](value func(*Player) Number) measure {
	return measure{of: func(p *Player, _ run.Weight) float64 { return float64(value(p)) }}
}

func ofNeuron(values func(*sim.LayerTrace) []float32) measure {
	return measure{arguments: neuronArguments, of: func(p *Player, at run.Weight) float64 {
		return float64(values(&p.Trace().Layers[at.Layer])[at.To])
	}}
}

func ofWeight(value func(*analysis.Microscope, run.Weight) float32) measure {
	return measure{arguments: weightArguments, of: func(p *Player, at run.Weight) float64 {
		return float64(value(p.Trace(), at))
	}}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// gradient is the slope of the first point's loss, whatever the rule.
func gradient(m *analysis.Microscope, at run.Weight) float32 {
	trace := m.ByRule[sim.Gradient]
	return -trace.Layers[at.Layer].Deltas[at.To] * at.Input(trace)
}

func accuracy(score run.Score) float64 {
	if !score.HasAccuracy {
		return math.NaN()
	}
	return score.Accuracy
}

func loss(score run.Score) float64 {
	if !score.HasLoss {
		return math.NaN()
	}
	return score.Loss
}
