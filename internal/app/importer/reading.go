package importer

import (
	"cmp"
	"slices"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job/crew"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/table/passes"
	"glassnet/internal/table/workbook"
)

// reading takes a file through its two passes, and holds what the user has chosen meanwhile.
type reading struct {
	name    string
	content []byte
	options table.Options
	// trained is the table on the screen, whose network may be asked about the file's rows. It is nil where there is none.
	trained *data.Set
	// trainedEncoding is that of its file, to be tried once on a file that is not Unicode. borrowsEncoding says that it is on trial.
	trainedEncoding string
	borrowsEncoding bool

	// One of the two jobs may be under way.
	survey, taking *crew.Batch
	// crew is nil where the file is read in slices.
	crew *crew.Crew
	// table is of a sample until the survey has ended, and nil before it has begun.
	table *table.Table

	picks picks
	// choice is what follows from the picks and the guesses.
	choice table.Choice
	// result and scene are nil until the points have been taken.
	result *table.Result
	scene  *scene.Scene
	// rows take their place where the network is asked.
	rows        *data.Rows
	rowWarnings []error
	err         error
	// changes counts the tables and results there have been, so that their words are made once.
	changes int
}

// picks are what the user has said. They go by name, so they last while the file is read in other ways.
// Each that is nil is guessed.
type picks struct {
	label, inputs   []string
	regression, ask *bool
	skip            bool
	// codesSettled says that the options name the columns of codes, which are not guessed again.
	codesSettled bool
}

// start reads the file from its beginning.
func (r *reading) start(options table.Options) {
	r.stop()
	r.options = options
	r.table = nil
	r.err = nil
	r.survey = passes.Survey.Start(r.crew, []passes.File{r.file()}, r.takeTable)
	r.survey.Advance(0)
}

// crewFor returns nil for a file that is read sooner than a Web Worker is fetched.
func crewFor(c *crew.Crew, content []byte) *crew.Crew {
	const mostBytesInSlices = 500_000
	// A workbook is zipped to about a fifth.
	const workbookShrinkage = 5
	size := len(content)
	if workbook.Is(content) {
		size *= workbookShrinkage
	}
	if size <= mostBytesInSlices {
		return nil
	}
	return c
}

func (r *reading) file() passes.File {
	return passes.File{Name: r.name, Content: r.content, Options: r.options}
}

func (r *reading) stop() {
	if r.survey != nil {
		r.survey.Cancel()
	}
	r.survey = nil
	r.dropPoints()
}

func (r *reading) dropPoints() {
	if r.taking != nil {
		r.taking.Cancel()
	}
	r.taking = nil
	r.result = nil
	r.scene = nil
	r.rows = nil
	r.changes++
}

func (r *reading) busy() bool { return r.survey != nil || r.taking != nil }

// progress gives each of the two jobs half of the way.
func (r *reading) progress() float32 {
	if r.survey != nil {
		return r.survey.Progress() / 2
	}
	return (1 + r.taking.Progress()) / 2
}

// batch returns the job that is under way, or nil.
func (r *reading) batch() *crew.Batch { return cmp.Or(r.survey, r.taking) }

// advance reports whether more is due at once.
func (r *reading) advance(budget time.Duration) (due bool) {
	batch := r.batch()
	batch.Advance(budget)
	if batch.Err() != nil {
		r.stop()
		r.err = batch.Err()
	}
	return r.busy() && r.batch().Busy()
}

func (r *reading) takeTable(_ int, surveyed passes.Surveyed) {
	if surveyed.Whole {
		r.stop()
	}
	r.table = surveyed.Table
	r.err = surveyed.Err
	if r.tryTrainedEncoding() {
		r.start(r.options)
		return
	}
	r.follow()
}

func (r *reading) takePoints(_ int, imported passes.Imported) {
	r.dropPoints()
	r.result = imported.Result
	r.scene = imported.Scene
	r.err = imported.Err
}

// follow works out the choice, and takes its points if the survey has ended.
func (r *reading) follow() {
	r.dropPoints()
	t := r.table
	if t == nil {
		return
	}
	if r.survey == nil && r.adoptTrainedOptions() {
		r.start(r.options)
		return
	}
	if r.survey == nil && !r.picks.codesSettled && r.guessCodes() {
		r.start(r.options)
		return
	}
	if r.asks() {
		if r.survey == nil {
			r.startQuery()
		}
		return
	}
	label := r.columnsNamed(r.picks.label)
	keepsLabel := len(label) == 0 && r.trainedLabel() != nil
	if keepsLabel {
		label = r.trainedLabel()
	}
	if len(label) == 0 {
		label = []int{t.DefaultLabel(nil)}
		if group := t.OneHotAround(label[0]); group != nil {
			label = group
		}
	}
	inputs := r.columnsNamed(r.picks.inputs)
	if inputs == nil && keepsLabel {
		inputs = r.columnsNamed(r.trained.Columns)
	}
	if inputs == nil {
		inputs = t.AllInputs(label)
	}
	inputs = slices.DeleteFunc(inputs, func(column int) bool { return slices.Contains(label, column) || !t.CanBeInput(column) })
	r.choice = t.Choose(inputs, label)
	r.choice.Fill = !r.picks.skip
	if keepsLabel && t.Columns[label[0]].Numeric() {
		r.choice.Regression = r.trained.Regression()
	}
	if r.picks.regression != nil {
		r.choice.Regression = *r.picks.regression
	}
	if r.survey == nil {
		r.err = nil
		r.taking = passes.Import.Start(r.crew, []passes.Order{{File: r.file(), Table: t, Choice: r.choice}}, r.takePoints)
		// In slices, the first step refuses a bad choice at once. For a worker it copies the survey, which can wait its turn.
		if r.crew == nil {
			r.taking.Advance(0)
		}
	}
}

// guessCodes adds the columns that look like codes to the options, and reports whether there were any.
// More of the trained table is read as that was.
func (r *reading) guessCodes() (found bool) {
	if r.canAsk() {
		return false
	}
	for column := range r.table.Columns {
		if c := &r.table.Columns[column]; c.LooksLikeCodes() {
			r.options.AsText = append(r.options.AsText, c.Name)
			found = true
		}
	}
	r.picks.codesSettled = found
	return found
}

// columnsNamed returns nil for no pick, or for one with a name that the table no longer has.
func (r *reading) columnsNamed(names []string) []int {
	if names == nil {
		return nil
	}
	columns := []int{}
	for _, name := range names {
		column := r.table.Named(name)
		if column < 0 {
			return nil
		}
		columns = append(columns, column)
	}
	return columns
}

// pickLabel keeps the ticks as they are. The old label gets none, since it often gives the new one away.
func (r *reading) pickLabel(label []int) {
	if r.columnsNamed(r.picks.inputs) == nil {
		r.picks.inputs = r.table.Names(r.choice.Inputs)
	}
	r.picks.label = r.table.Names(label)
	r.picks.regression = nil
	r.follow()
}

func (r *reading) pickInputs(inputs []int) {
	r.picks.inputs = r.table.Names(inputs)
	r.follow()
}
