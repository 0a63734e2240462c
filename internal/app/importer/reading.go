package importer

import (
	"slices"
	"time"

	"glassnet/internal/scene"
	"glassnet/internal/table"
)

// reading takes a file through its two passes, and holds what the user has chosen meanwhile.
type reading struct {
	name    string
	content []byte
	options table.Options

	// One of the two jobs may be under way.
	survey *table.SurveyJob
	taking *table.ImportJob
	// table is of a sample until the survey has ended, and nil before it has begun.
	table *table.Table

	picks picks
	// choice is what follows from the picks and the guesses.
	choice table.Choice
	// result and scene are nil until the points have been taken.
	result *table.Result
	scene  *scene.Scene
	err    error
	// changes counts the tables and results there have been, so that their words are made once.
	changes int
}

// picks are what the user has said. They go by name, so they last while the file is read in other ways.
// Each that is nil is guessed.
type picks struct {
	label, inputs []string
	regression    *bool
	skip          bool
}

// start reads the file from its beginning.
func (r *reading) start(options table.Options) {
	r.stop()
	r.options = options
	r.table = nil
	r.survey, r.err = table.StartSurvey(r.content, options)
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

func (r *reading) advance(budget time.Duration) {
	switch {
	case r.survey != nil:
		r.advanceSurvey(budget)
	case r.taking != nil && r.taking.Advance(budget):
		r.result, r.err = r.taking.Result()
		r.taking = nil
		r.changes++
		if r.err == nil {
			r.result.Set.Table.Name = table.FileName(r.name)
			r.scene = scene.FromPoints(r.result.Set)
		}
	}
}

func (r *reading) advanceSurvey(budget time.Duration) {
	// sampleRows are enough for a preview.
	const sampleRows = 200
	switch {
	case r.survey.Advance(budget):
		r.table, r.err = r.survey.Table()
		r.survey = nil
		r.follow()
	case r.table == nil && r.survey.Rows() >= sampleRows:
		r.table = r.survey.Sample()
		r.follow()
	}
}

// follow works out the choice, and takes its points if the survey has ended.
func (r *reading) follow() {
	r.dropPoints()
	t := r.table
	if t == nil {
		return
	}
	label := r.columnsNamed(r.picks.label)
	if len(label) == 0 {
		label = []int{t.DefaultLabel(nil)}
		if group := t.OneHotAround(label[0]); group != nil {
			label = group
		}
	}
	inputs := r.columnsNamed(r.picks.inputs)
	if inputs == nil {
		inputs = t.AllInputs(label)
	}
	inputs = slices.DeleteFunc(inputs, func(column int) bool { return slices.Contains(label, column) || !t.CanBeInput(column) })
	r.choice = t.Choose(inputs, label)
	r.choice.Fill = !r.picks.skip
	if r.picks.regression != nil {
		r.choice.Regression = *r.picks.regression
	}
	if r.survey == nil {
		r.taking, r.err = t.StartImport(r.choice)
	}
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

func (r *reading) pickLabel(label []int) {
	r.picks.label = r.table.Names(label)
	r.picks.regression = nil
	r.follow()
}

func (r *reading) pickInputs(inputs []int) {
	r.picks.inputs = r.table.Names(inputs)
	r.follow()
}
