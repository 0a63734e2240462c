package lesson

import (
	"math"
	"slices"

	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/scene"
)

// NoDigit is the Digit of a player on whose pad nothing has been read.
const NoDigit = -1

// Player is one step being played: its lab, and what the reader has done besides.
type Player struct {
	*Setup
	Lab *lab.Lab
	// Answer is the number that was typed, or NaN.
	Answer float64
	// Digit is what the pad reads.
	Digit int
	// Inputs are on the sliders of the neuron figure, from 0 to 1.
	Inputs []float32
	// Corrections counts those of the slope figure.
	Corrections int
	// Handles are where those of the lines figure were last put. [Player.LineHandles] says where they are now.
	Handles [][2]Place

	sketched int // slots of the sketch figure that were drawn over
	met      bool
	// checked is what the goal was last judged on.
	checked goalInputs
	// trace is the microscope's working, as of the revisions in traced.
	trace  *analysis.Microscope
	traced lab.Revisions
}

// goalInputs is all that a goal depends on. Its zero value is no player's.
type goalInputs struct {
	known      bool
	revisions  lab.Revisions
	answerBits uint64 // NaN would equal nothing
	digit      int
	sliders    [maxSliders]float32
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
	p := &Player{Setup: setup, Lab: lab.New(s), Answer: math.NaN(), Digit: NoDigit}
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
	inputs := p.Lab.Run().Network().Config().Sizes[0]
	switch {
	case !p.Figure.suits(p.Lab.Settings(), inputs, p.Lab.Data().Dims):
		return ""
	case p.Figure == Neuron && len(p.Inputs) != inputs:
		return ""
	case p.Figure == Lines && len(p.Handles) < p.LineCount():
		return ""
	}
	return p.Figure
}

// Trace follows the first point, or the neuron figure's inputs, through the network.
func (p *Player) Trace() *analysis.Microscope {
	var probe analysis.Probe
	if p.Shown() == Neuron {
		probe.Inputs = p.Inputs
	}
	stale := p.trace == nil || p.traced != p.Lab.Revisions()
	if stale || probe.Inputs != nil && !slices.Equal(p.trace.Inputs, probe.Inputs) {
		p.trace, _ = analysis.NewMicroscope(p.Lab.Run(), probe) // The inputs fit.
		p.traced = p.Lab.Revisions()
	}
	return p.trace
}

// Met reports whether the goal holds, or has held at an earlier call. A step without one is met at once.
func (p *Player) Met() bool {
	now := goalInputs{known: true, revisions: p.Lab.Revisions(), answerBits: math.Float64bits(p.Answer), digit: p.Digit}
	copy(now.sliders[:], p.Inputs)
	if !p.met && now != p.checked {
		p.checked = now
		p.met = p.Goal.holds(p)
	}
	return p.met
}

// Free returns the step's scene as it is now, for the full playground.
func (p *Player) Free() *scene.Scene {
	s := p.Lab.Scene()
	view := &s.Settings.View
	view.Show = nil
	view.Hide = nil
	view.Lesson = 0
	view.LessonStep = 1
	return s
}
