package lab

import (
	"slices"

	"glassnet/internal/job"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/sim"
)

// The names that callers used before the package was split.

type (
	Run        = history.Timeline
	Moment     = history.Moment
	Position   = run.Position
	Metrics    = run.Metrics
	Score      = run.Score
	Confusion  = run.Confusion
	Weight     = run.Weight
	Neuron     = run.Neuron
	Microscope = analysis.Microscope
	Probe      = analysis.Probe
	Walk       = analysis.Walk
	Stage      = analysis.Stage
	Landscape  = analysis.Landscape
)

const (
	BiasInput    = run.BiasInput
	StageForward = analysis.StageForward
	StageError   = analysis.StageError
	StageBack    = analysis.StageBack
	StageUpdate  = analysis.StageUpdate
	Stages       = analysis.Stages
	Diverged     = analysis.Diverged
	Converged    = analysis.Converged
)

type compat struct {
	findings  []Finding
	survey    Survey
	landscape *Landscape
	weights   int
}

type Finding struct{ analysis.Finding }

func (f Finding) Sentence() string    { return f.Finding.Sentence(words.Current()) }
func (f Finding) RemedyLabel() string { return f.Finding.RemedyLabel(words.Current()) }
func (f Finding) Remedy() Command     { return UseRemedy{f.Finding.Remedy()} }

func (l *Lab) Diagnosis() []Finding {
	c := &l.compat
	c.findings = c.findings[:0]
	l.diagnoser.Follow(l.timeline, l.pace.mode != paused)
	job.Finish(&l.diagnoser)
	for _, finding := range l.diagnoser.Findings() {
		c.findings = append(c.findings, Finding{finding})
	}
	return c.findings
}

type Survey []Weight

func (c Survey) apply(l *Lab) error {
	l.compat.survey, l.compat.landscape = slices.Clone(c), nil
	return nil
}

func (l *Lab) Landscape() *Landscape {
	c := &l.compat
	if c.landscape == nil || c.weights != l.revisions.Weights {
		j, err := analysis.NewLandscapeJob(l.timeline, c.survey, c.landscape)
		if err != nil {
			return nil
		}
		job.Finish(j)
		c.landscape, c.weights = j.Result(), l.revisions.Weights
	}
	return c.landscape
}

func (l *Lab) TrainFor(epochs int) { _ = l.Apply(TrainFor{epochs}) }
func (l *Lab) Microscope(probe Probe) (*Microscope, error) {
	return analysis.NewMicroscope(l.Run(), probe)
}
func (l *Lab) HardestPoint() int                  { return analysis.HardestPoint(l.Run()) }
func (l *Lab) Encoder() *scene.Encoder            { return l.Run().Encoder() }
func (l *Lab) Network() *sim.Network              { return l.Run().Network() }
func (l *Lab) Epoch() int                         { return l.Run().Epoch() }
func (l *Lab) Time() float64                      { return l.Run().Time() }
func (l *Lab) Position() Position                 { return l.Run().Position() }
func (l *Lab) TrainingSize() int                  { return l.Run().TrainingSize() }
func (l *Lab) Metrics() Metrics                   { return l.Run().Metrics() }
func (l *Lab) Diverged() bool                     { return l.Run().Diverged() }
func (l *Lab) Predicted(i int) int                { return l.Run().Predicted(i) }
func (l *Lab) Mistaken(i int) bool                { return l.Run().Mistaken(i) }
func (l *Lab) Confusion() (train, test Confusion) { return l.Run().Confusion() }
