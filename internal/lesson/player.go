package lesson

import (
	"math"
	"slices"

	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// NoDigit is the Digit of a player on whose pad nothing has been read.
const NoDigit = -1

// Player is one step being played: its lab, and what the reader has done besides.
type Player struct {
	*Setup
	Lab *lab.Lab
	// Answer is the number that was typed, or NaN.
	Answer float64
	// Text is the written answer.
	Text string
	// Draft is what stands in the field of the number without having been given, or after being refused.
	Draft string
	// WrongTries counts the answers that [Player.Give] has found wrong.
	WrongTries int
	// Choice is the reader's among the step's choices, from 1, or 0.
	Choice int
	// HintsShown counts those that the reader has asked for.
	HintsShown int
	// Nudge is what the figures nudge and chain add to their weight.
	Nudge float32
	// Digit is what the pad reads.
	Digit int
	Seen  Seen
	// Inputs are on the sliders of the neuron figure, from 0 to 1.
	Inputs []float32
	// Corrections counts those of the slope figure.
	Corrections int
	// Handles are where those of the lines figure were last put. [Player.LineHandles] says where they are now.
	Handles [][2]Place
	// Holding says that a pointer is down. What a drag only passes through does not meet a goal for good.
	Holding bool

	sketched int // slots of the sketch figure that were drawn over
	met      bool
	// checked is what the goal was last judged on.
	checked goalInputs
	// readings are the goal's conditions in readIn, as of read.
	readings []Reading
	read     goalInputs
	readIn   words.Language
	// trace is the microscope's working, as of the revisions in traced.
	trace  *analysis.Microscope
	traced lab.Revisions
}

// goalInputs is all that a goal depends on. Its zero value is no player's.
type goalInputs struct {
	known      bool
	revisions  lab.Revisions
	answerBits uint64 // NaN would equal nothing
	text       string
	digit      int
	seen       Seen
	choice     int
	nudge      float32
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
		// The reader may have changed the scene so that the step's settings no longer fit. It then starts afresh.
		if continued, err := setup.continued(before.Lab.Scene(), s.Settings.View); err == nil {
			s = continued
		}
	}
	p := &Player{Setup: setup, Lab: lab.New(s), Answer: math.NaN(), Digit: NoDigit, Nudge: setup.FirstNudge}
	switch {
	case !setup.Figure.fits(s):
	case setup.Figure.HasSliders():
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
	inputs := p.sizes()[0]
	switch {
	case !p.Figure.suits(p.Lab.Settings(), inputs, p.Lab.Data().Dims):
		return ""
	case p.Figure.HasSliders() && len(p.Inputs) != inputs:
		return ""
	case p.Figure == Lines && len(p.Handles) < p.LineCount():
		return ""
	case (p.Figure == Nudge || p.Figure == Chain) && !hasWeight(p.sizes(), p.Followed()):
		return ""
	case p.Figure == Worksheet && (p.met || !hasWeight(p.sizes(), p.Goal.asked().named())):
		return ""
	}
	return p.Figure
}

func (p *Player) sizes() []int { return p.Lab.Run().Network().Config().Sizes }

// Trace follows the first point, or the neuron figure's inputs, through the network.
func (p *Player) Trace() *analysis.Microscope {
	var probe analysis.Probe
	if p.Shown().HasSliders() {
		probe.Inputs = p.Inputs
	}
	stale := p.trace == nil || p.traced != p.Lab.Revisions()
	if stale || probe.Inputs != nil && !slices.Equal(p.trace.Inputs, probe.Inputs) {
		p.trace, _ = analysis.NewMicroscope(p.Lab.Run(), probe) // The inputs fit.
		p.traced = p.Lab.Revisions()
	}
	return p.trace
}

func (p *Player) goalInputs() goalInputs {
	now := goalInputs{
		known:      true,
		revisions:  p.Lab.Revisions(),
		answerBits: math.Float64bits(p.Answer),
		text:       p.Text,
		digit:      p.Digit,
		seen:       p.Seen,
		choice:     p.Choice,
		nudge:      p.Nudge,
	}
	copy(now.sliders[:], p.Inputs)
	return now
}

// Holds reports whether the goal holds now. A step without one needs the right choice, if it has a question.
func (p *Player) Holds() bool {
	if p.Written {
		return p.Text != ""
	}
	if p.Goal == nil {
		return p.Choice == p.RightChoice
	}
	return p.Goal.holds(p)
}

// Met reports whether the reader is told that the goal holds or, outside an assignment, has held at an earlier call.
func (p *Player) Met() bool {
	if p.Holding && !p.Assignment {
		return p.met
	}
	if now := p.goalInputs(); (!p.met || p.Assignment) && now != p.checked {
		p.checked = now
		p.met = p.Holds() && !p.Silent()
	}
	return p.met
}

// RateIsSpent reports whether the learning rate has decayed to less than a tenth.
func (p *Player) RateIsSpent() bool {
	const spentShare = 0.1
	return p.Lab.Run().Rate() < spentShare*p.Lab.Settings().Rate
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
