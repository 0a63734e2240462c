package lesson

import (
	"math"
	"slices"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

const mostInputs = 4

// Player is one step being played: its lab, and what the reader has done besides.
type Player struct {
	*Setup
	Lab *lab.Lab
	// Answer is the number that was typed, or NaN. Digit is what the pad reads, or -1.
	Answer float64
	Digit  int
	// Inputs are on the sliders of the neuron figure.
	Inputs []float32
	// Corrections counts those of the slope figure, and Handles has two for each of the lines figure's lines.
	Corrections int
	Handles     [][2]Place

	sketched int
	met      bool
	checked  checkKey
	trace    *lab.Microscope
	traced   lab.Revisions
}

// checkKey is all that a goal depends on.
type checkKey struct {
	lab.Revisions
	answer uint64
	digit  int
	inputs [mostInputs]float32
}

// Play begins a step, whose lesson has been read without an error. Before is the player of the step
// before it, or nil.
func Play(setup *Setup, before *Player) *Player {
	s, err := setup.Scene()
	if err != nil {
		panic(err)
	}
	if setup.Continues && before != nil {
		view := s.Settings.View
		s = before.Lab.Scene()
		s.Settings.View = view
	}
	p := &Player{Setup: setup, Lab: lab.New(s), Answer: math.NaN(), Digit: -1}
	switch {
	case !setup.Figure.fits(s):
	case setup.Figure == Neuron:
		p.Inputs = make([]float32, s.Shape()[0])
	case setup.Figure == Lines:
		p.placeLines()
		p.Lab = lab.New(p.Lab.Scene()) // The first lines are nothing to undo.
	}
	if setup.Pinned {
		p.apply(lab.Pin{})
	}
	return p
}

// apply carries out commands that cannot be refused while the figure is shown.
func (p *Player) apply(commands ...lab.Command) {
	for _, command := range commands {
		_ = p.Lab.Apply(command)
	}
}

// Shown returns the step's figure, or "" once the network is no longer one that it can show.
func (p *Player) Shown() Figure {
	sizes := p.Lab.Network().Config().Sizes
	if !p.Figure.suits(p.Lab.Settings(), sizes, p.Lab.Data().Dims) || p.Figure == Neuron && len(p.Inputs) != sizes[0] || p.Figure == Lines && len(p.Handles) != sizes[1] {
		return ""
	}
	return p.Figure
}

// Trace follows the first point, or the neuron figure's inputs, through the network.
func (p *Player) Trace() *lab.Microscope {
	var probe lab.Probe
	if p.Shown() == Neuron {
		probe.Inputs = p.Inputs
	}
	if p.trace == nil || p.traced != p.Lab.Revisions() || probe.Inputs != nil && !slices.Equal(p.trace.Inputs, p.Inputs) {
		p.trace, _ = p.Lab.Microscope(probe) // The inputs fit.
		p.traced = p.Lab.Revisions()
	}
	return p.trace
}

// Met reports whether the goal holds, or has held at an earlier call. A step without one is met at once.
func (p *Player) Met() bool {
	key := checkKey{Revisions: p.Lab.Revisions(), answer: math.Float64bits(p.Answer), digit: p.Digit}
	if copy(key.inputs[:], p.Inputs); !p.met && key != p.checked {
		p.checked, p.met = key, !slices.ContainsFunc(p.Goal, func(c condition) bool { return !c.holds(p) })
	}
	return p.met
}

// Free returns the step's scene as it is now, for the full playground.
func (p *Player) Free() *scene.Scene {
	s := p.Lab.Scene()
	view := &s.Settings.View
	view.Show, view.Hide, view.Lesson, view.LessonStep = nil, nil, 0, 1
	return s
}
