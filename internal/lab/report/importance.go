package report

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab/run"
)

// A trial is a point with one of its cells taken from another point.
const (
	// Few points are shuffled several times, until each column has had so many trials.
	wantedTrials = 2000
	mostShuffles = 20
	// Of many points, or where a trial costs much, a sample is tried.
	mostTrials     = 10_000
	fewestTrials   = 256
	mostTrialsWork = 4e9 // counted as [run.Run.Cost] does
	// encodingWork is that of preparing one input, in the same measure.
	encodingWork = 8

	shuffleStream = 0x73687566666c65
)

// Reliance is what the score loses when one column's cells are shuffled among the points.
type Reliance struct {
	Column int
	// Lost is the fall of the accuracy, the rise of the RMSE, or in [Shuffling.ByBelief] the fall of the belief. By luck it can be under 0.
	Lost float64
}

// Shuffling is the job that finds which columns a network relies on.
type Shuffling struct {
	// Reliances has one for each column, the greatest first, once the job has ended. Images have no columns.
	Reliances []Reliance
	// ByBelief is nil unless one class far outnumbers the rest, where accuracy hardly moves. It then ranks the columns
	// by the network's belief in the right class, averaged within each class and then over the classes.
	ByBelief []Reliance
	// Sampled is how many points were tried, where that is not all of them, and else 0.
	Sampled int

	run     *run.Run
	outcome outcome
	trials  []trial
	cells   []float32

	// The batch of trials from first on is being tried with this column shuffled, or at unshuffled with none.
	first, column int
	plain         tally
	shuffled      []tally
	// beliefs has that with no column shuffled, and then one for each column. It is nil where accuracy will do.
	beliefs []belief
}

const unshuffled = -1

type trial struct{ point, donor int }

// NewShuffling begins it for some of a run's points, with the present weights.
func NewShuffling(r *run.Run, points []int) *Shuffling {
	s := &Shuffling{run: r, outcome: newOutcome(r, r.Network().Clone(), batchRows), column: unshuffled}
	set := r.Data()
	if len(points) == 0 || set.HasImages() {
		return s
	}
	s.cells = make([]float32, set.Dims)
	s.shuffled = make([]tally, set.Dims)
	if isLopsided(set) {
		s.beliefs = make([]belief, 1+set.Dims)
	}
	work := float64(set.Dims) * float64(r.Cost()+encodingWork*len(r.Encoder().Names))
	affordable := int(min(max(mostTrialsWork/work, fewestTrials), mostTrials))
	random := rand.New(rand.NewPCG(uint64(r.Settings().Seed), shuffleStream))
	if affordable < len(points) {
		s.Sampled = affordable
		points = shuffled(points, random)[:affordable]
	}
	shuffles := min(min(wantedTrials, affordable)/len(points), mostShuffles)
	for range max(shuffles, 1) {
		for place, donor := range shuffled(points, random) {
			s.trials = append(s.trials, trial{point: points[place], donor: donor})
		}
	}
	return s
}

func shuffled(points []int, random *rand.Rand) []int {
	mixed := slices.Clone(points)
	random.Shuffle(len(mixed), func(i, j int) { mixed[i], mixed[j] = mixed[j], mixed[i] })
	return mixed
}

// Advance implements [job.Job].
func (s *Shuffling) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, s.step) }

// Progress implements [job.Job].
func (s *Shuffling) Progress() float32 {
	if s.first == len(s.trials) {
		return 1
	}
	inBatch := float32(len(s.batch())) * float32(s.column+1) / float32(len(s.shuffled)+1)
	return (float32(s.first) + inBatch) / float32(len(s.trials))
}

// Cancel implements [job.Job].
func (s *Shuffling) Cancel() { *s = Shuffling{} }

func (s *Shuffling) batch() []trial { return s.trials[s.first:min(s.first+batchRows, len(s.trials))] }

func (s *Shuffling) step() (done bool) {
	if s.first == len(s.trials) {
		s.rank()
		return true
	}
	batch := s.batch()
	s.try(batch)
	s.column++
	if s.column == len(s.shuffled) {
		s.column = unshuffled
		s.first += len(batch)
	}
	return false
}

func (s *Shuffling) try(batch []trial) {
	set := s.run.Data()
	counted := &s.plain
	if s.column != unshuffled {
		counted = &s.shuffled[s.column]
	}
	for row, t := range batch {
		copy(s.cells, set.Point(t.point))
		if s.column != unshuffled {
			s.cells[s.column] = set.Point(t.donor)[s.column]
		}
		s.outcome.encoder.Encode(s.outcome.pass.Input(row), s.cells)
	}
	s.outcome.pass.Run(len(batch))
	for row, t := range batch {
		counted.add(s.outcome.predicted(row), set.Labels[t.point])
		if s.beliefs != nil {
			class := set.Class(t.point)
			s.beliefs[1+s.column].add(class, s.outcome.share(row, class))
		}
	}
}

func (s *Shuffling) rank() {
	s.Reliances = s.Reliances[:0]
	for column := range s.shuffled {
		lost := s.plain.accuracy() - s.shuffled[column].accuracy()
		if s.run.Data().Regression() {
			lost = s.shuffled[column].rmse() - s.plain.rmse()
		}
		s.Reliances = append(s.Reliances, Reliance{Column: column, Lost: lost})
	}
	slices.SortStableFunc(s.Reliances, greatestFirst)
	if s.beliefs == nil {
		return
	}
	s.ByBelief = s.ByBelief[:0]
	for column := range s.shuffled {
		lost := s.beliefs[0].mean() - s.beliefs[1+column].mean()
		s.ByBelief = append(s.ByBelief, Reliance{Column: column, Lost: lost})
	}
	slices.SortStableFunc(s.ByBelief, greatestFirst)
}

func greatestFirst(a, b Reliance) int { return cmp.Compare(b.Lost, a.Lost) }
