package importer

import (
	"errors"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/table"
	"glassnet/internal/table/numeral"
	"glassnet/internal/table/passes"
	"glassnet/internal/table/plaintext"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// lackingInputs returns the names of the trained table's inputs that the file does not have.
func (r *reading) lackingInputs() []string {
	isInFile := func(name string) bool { return r.table.Named(name) >= 0 }
	return slices.DeleteFunc(slices.Clone(r.trained.Columns), isInFile)
}

// canAsk reports whether the file looks like more rows of the trained table, by having at least half of its inputs.
func (r *reading) canAsk() bool {
	return r.trained != nil && r.table != nil && 2*len(r.lackingInputs()) <= r.trained.Dims
}

// asks reports whether the rows are put to the present network, and not learnt from.
// Unless the user has chosen, they are where the file has no labels.
func (r *reading) asks() bool {
	if !r.canAsk() {
		return false
	}
	if r.picks.ask != nil {
		return *r.picks.ask
	}
	return r.trainedLabel() == nil
}

// trainedLabel returns the label's column, or its one-hot columns, where the file is more of the trained table with
// its label filled in. Otherwise it returns nil.
func (r *reading) trainedLabel() []int {
	if !r.canAsk() {
		return nil
	}
	label := r.columnsNamed([]string{r.trained.Label})
	if label == nil {
		label = r.columnsNamed(r.trained.Classes)
	}
	isFilled := func(column int) bool { return r.table.Why(column) != table.IsEmpty }
	isInput := func(column int) bool { return slices.Contains(r.trained.Columns, r.table.Columns[column].Name) }
	if !slices.ContainsFunc(label, isFilled) || slices.ContainsFunc(label, isInput) {
		return nil
	}
	return label
}

// areCodes reports whether most of a column's texts are numbers.
func areCodes(texts []string) bool { return 2*numeral.Count(texts) > len(texts) }

// codeColumns returns the names of the inputs that were learnt as codes.
func codeColumns(trained *data.Set) (names []string) {
	for column, name := range trained.Columns {
		if areCodes(trained.Column(column).Values) {
			names = append(names, name)
		}
	}
	return names
}

// adoptTrainedOptions gives more rows of the trained table its words for "missing", its texts and its decimal mark.
// It reports whether they must be read again.
func (r *reading) adoptTrainedOptions() (changed bool) {
	if !r.canAsk() {
		return false
	}
	if r.options.Missing == nil && r.trained.Table.Missing != nil {
		r.options.Missing = r.trained.Table.Missing
		changed = true
	}
	r.options.Learnt = table.LearntFrom(r.trained)
	return changed || r.table.MayNeedLearnt()
}

// startQuery takes the rows as the trained table's were taken, and keeps all their other columns as text.
func (r *reading) startQuery() {
	if lacking := r.lackingInputs(); len(lacking) > 0 {
		r.err = words.Errorf("predict.lacking", usertext.QuoteList(lacking))
		return
	}
	query := table.Query{Inputs: r.columnsNamed(r.trained.Columns), Fill: r.trained.Table.FillsGaps}
	for column := range r.table.Columns {
		// Earlier predictions would stand under the same names as the new ones.
		if !slices.Contains(query.Inputs, column) && !r.table.IsPrediction(column) {
			query.Keep = append(query.Keep, column)
		}
	}
	withoutPoints := &data.Set{Dims: r.trained.Dims, Columns: r.trained.Columns, Table: r.trained.Table}
	question := passes.Question{File: r.file(), Table: r.table, Trained: withoutPoints, Query: query}
	r.err = nil
	r.taking = passes.Query.Start(r.crew, []passes.Question{question}, r.takeRows)
}

func (r *reading) takeRows(_ int, queried passes.Queried) {
	r.dropPoints()
	r.rows = queried.Rows
	r.rowWarnings = queried.Warnings
	r.err = queried.Err
}

// tryTrainedEncoding reports whether it has changed the options' encoding. A file that is not Unicode gets the trained
// table's, and loses it again unless it proves to be more of that table.
func (r *reading) tryTrainedEncoding() (changed bool) {
	if r.borrowsEncoding {
		r.borrowsEncoding = false
		if r.canAsk() {
			return false
		}
		r.options.Encoding = ""
		return true
	}
	if r.trainedEncoding == "" || !errors.Is(r.err, plaintext.ErrNotUnicode) {
		return false
	}
	r.options.Encoding = r.trainedEncoding
	r.trainedEncoding = ""
	r.borrowsEncoding = true
	return true
}
