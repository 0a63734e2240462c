package analysis

import (
	"glassnet/internal/lab/run"
	"glassnet/internal/words"
)

// Code names a finding about a run.
type Code string

// The codes. docs/diagnosis.md says what each one needs as evidence.
const (
	Diverged    Code = "diverged"
	RateTooHigh Code = "rate-too-high"
	RateTooLow  Code = "rate-too-low"
	NoGradient  Code = "no-gradient"
	Symmetric   Code = "symmetric"
	DeadNeurons Code = "dead-neurons"
	Saturated   Code = "saturated"
	Vanishing   Code = "vanishing"
	Linear      Code = "linear"
	TooSmall    Code = "too-small"
	Noisy       Code = "noisy"
	Overfitting Code = "overfitting"
	Stalled     Code = "stalled"
	Converged   Code = "converged"
)

// Finding says why a run is not learning, or that it has finished.
type Finding struct {
	Code    Code
	Neurons []run.Neuron // those concerned, if any

	sentence string // a key of the string table
	helped   *trial // the trial of the remedy, or nil where nothing is known to help
}

// Sentence says the finding in one calm sentence.
func (f Finding) Sentence(language words.Language) string { return language.Get(f.sentence) }

// HasRemedy reports whether there is something to offer. It turns true only once a trial has helped.
func (f Finding) HasRemedy() bool { return f.helped != nil || f.OnlyPauses() }

// OnlyPauses reports whether the remedy is just to stop, which is no use to a run that is paused.
func (f Finding) OnlyPauses() bool { return f.Code == Converged }

// Remedy returns what helps. Where nothing does, it changes nothing.
func (f Finding) Remedy() Remedy {
	switch {
	case f.helped != nil:
		return f.helped.remedy
	case f.OnlyPauses():
		return Remedy{Then: Pause}
	}
	return Remedy{}
}

// RemedyLabel says all that [Finding.Remedy] changes, or "" where there is none. It allocates only the first time.
func (f Finding) RemedyLabel(language words.Language) string {
	switch {
	case f.helped != nil:
		return f.helped.label.in(language)
	case f.OnlyPauses():
		return language.Get("remedy.stop")
	}
	return ""
}
