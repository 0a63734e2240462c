package sweep

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/job/crew"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Sweep is a plan with its results so far. It is for one goroutine.
type Sweep struct {
	start *scene.Scene
	plan  Plan
	// results has one for each run, which is nil until that has ended.
	results []*Result
	// encoded has those results as JSON that have been stored.
	encoded [][]byte
	// leftOut marks the runs that had not ended when the user stopped the sweep.
	leftOut  []bool
	revision int

	// batch is the last that was started, of so many runs, when so many others were done.
	batch                 *crew.Batch
	batchRuns, doneBefore int

	// outlines has one for each group.
	outlines []outline
}

// New returns a sweep with no results yet, or refuses a plan of which any run could not be made.
// Only the settings and the points of the source count: every run starts from drawn weights, at epoch 0.
func New(source *scene.Scene, plan Plan) (*Sweep, error) {
	plan, err := plan.checked()
	if err != nil {
		return nil, err
	}
	if plan.Length == Given {
		source = source.WithoutPresetEndings() // A stored scene does not tell which a preset set.
	}
	s := &Sweep{start: untrained(source), plan: plan}
	s.results = make([]*Result, plan.Runs())
	s.encoded = make([][]byte, plan.Runs())
	s.leftOut = make([]bool, plan.Runs())
	var firstPoints *data.Set
	for group := range plan.Groups() {
		// The last repeat has the highest seed and draw.
		run := (group+1)*plan.Repeats - 1
		first, err := s.checked(run)
		if err != nil {
			return nil, err
		}
		if group == 0 {
			firstPoints = first.Data
		}
		own := outlineOf(s.order(run).withLength(first))
		own.otherPoints = !SamePoints(first.Data, firstPoints)
		s.outlines = append(s.outlines, own)
	}
	return s, nil
}

func untrained(source *scene.Scene) *scene.Scene {
	start := source.Alone().WithDraw(0)
	start.Network = start.Start // This mends the cut connections.
	start.KeptPoints = nil
	start.Settings.View = scene.Defaults().View
	return start
}

// checked returns a run before its training, or says why it cannot be made.
func (s *Sweep) checked(run int) (*scene.Scene, error) {
	first, err := s.start.Override(s.changes(run)...)
	switch {
	case err != nil:
		return nil, err
	case first.Settings.Data != s.start.Settings.Data && (first.Data.HasImages() || s.start.Data.HasImages()):
		return nil, words.Errorf("sweep.images-and-points")
	case !s.LacksImages() && !slices.Contains(first.Data.HeldOut, false):
		return nil, words.Errorf("lab.no-points")
	}
	return first, nil
}

func (s *Sweep) changes(run int) []scene.Change { return s.plan.changes(s.start.Settings, run) }

// Plan returns the plan, for reading.
func (s *Sweep) Plan() *Plan { return &s.plan }

// Start returns the scene that the plan changes to make each run.
func (s *Sweep) Start() *scene.Scene { return s.start }

// StartOf returns a run before its training, and the epochs that lab.TrainFor needs to repeat it. It allocates.
func (s *Sweep) StartOf(run int) (first *scene.Scene, epochs int) { return s.order(run).begin() }

// Revision rises whenever the sweep changes.
func (s *Sweep) Revision() int { return s.revision }

// Result returns that of a run, or nil if it has none yet.
func (s *Sweep) Result(run int) *Result { return s.results[run] }

// Repeats returns the results of a group's runs, with nil for those that have none yet.
func (s *Sweep) Repeats(group int) []*Result {
	return s.results[group*s.plan.Repeats:][:s.plan.Repeats]
}

// Done returns how many runs have a result.
func (s *Sweep) Done() int {
	done := 0
	for _, result := range s.results {
		if result != nil {
			done++
		}
	}
	return done
}

// Complete reports whether every run has a result.
func (s *Sweep) Complete() bool { return !slices.Contains(s.results, nil) }

// Running reports whether any run is still to be trained.
func (s *Sweep) Running() bool {
	for run := range s.results {
		if s.awaits(run) {
			return true
		}
	}
	return false
}

func (s *Sweep) awaits(run int) bool { return s.results[run] == nil && !s.leftOut[run] }

// Stop leaves out the runs that have not ended.
func (s *Sweep) Stop() {
	for run, result := range s.results {
		s.leftOut[run] = result == nil
	}
	s.revision++
}

// Resume takes back [Sweep.Stop].
func (s *Sweep) Resume() {
	clear(s.leftOut)
	s.revision++
}
