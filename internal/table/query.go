package table

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/table/category"
	"glassnet/internal/table/lines"
	"glassnet/internal/table/numeral"
	"glassnet/internal/table/percent"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// Query says which columns are put to a trained network, counting from 0.
type Query struct {
	// Inputs has one column for each of the network's.
	Inputs []int
	// Keep are copied as text. Measurements with a decimal comma get a point, as the predictions beside them have.
	Keep []int
	// Fill answers for the rows that lack an input too.
	Fill bool
}

// QueryJob is a second reading that takes every row, as the points of a trained set were taken.
type QueryJob struct {
	pass
	table   *Table
	trained *data.Set
	query   Query
	inputs  []*cellReader
	found   *data.Rows
	// respell says, for each kept column, whether it holds measurements with a decimal comma.
	respell []bool

	unanswered, filled, unfilled, outside lines.WithColumns
	notData                               lines.List
	// unseen has, for each input, its first texts that the training did not have.
	unseen [][]string
}

// StartQuery begins to take the rows of a table that was surveyed with [Options.Learnt].
func (t *Table) StartQuery(trained *data.Set, query Query) (*QueryJob, error) {
	q := &QueryJob{table: t, trained: trained, query: query, unseen: make([][]string, trained.Dims)}
	for i, column := range query.Inputs {
		reader, err := t.newCellReader(column, trained.Column(i))
		if err != nil {
			return nil, err
		}
		c := &t.Columns[column]
		numbers := c.numbers.extent(reader.decimalComma)
		found := percent.Found{Unit: c.Unit(), Low: numbers.low, High: numbers.high, InWorkbook: t.source.book != nil}
		reader.percent = percent.ChangeFor(found, trained.Column(i))
		q.inputs = append(q.inputs, reader)
	}
	for _, column := range query.Keep {
		comma, err := t.decimalComma(column)
		measures := t.Why(column) == Usable && t.Columns[column].Numeric()
		q.respell = append(q.respell, measures && comma && err == nil)
	}
	q.found = &data.Rows{Cells: make([]float32, 0, t.Rows*trained.Dims), Spelt: map[int]string{}, KeptNames: t.Names(query.Keep)}
	q.pass = t.secondPass(q.addRow)
	return q, nil
}

func (q *QueryJob) addRow(cells []string) error {
	rows := q.found
	for i, column := range q.query.Keep {
		cell := cellAt(cells, column)
		if q.respell[i] {
			cell = numeral.WithPoint(cell)
		}
		rows.Kept = append(rows.Kept, strings.Clone(cell))
	}
	isData := q.rows.isData(cells)
	if !isData {
		cells = nil
	}
	hasIgnoredCell := false
	for i, reader := range q.inputs {
		cell, problem := reader.read(cells)
		if written := cellAt(cells, reader.column); problem != sound && written != "" {
			rows.Spelt[len(rows.Cells)] = strings.Clone(written)
			q.note(i, written, problem)
		}
		hasIgnoredCell = hasIgnoredCell || problem == unreadable || problem == unseen
		rows.Cells = append(rows.Cells, cell)
	}
	row := rows.Cells[len(rows.Cells)-len(q.inputs):]
	filled, unfilled := q.trained.GapsOfRow(row)
	gaps := slices.Concat(filled, unfilled)
	answerable := len(gaps) == 0 || q.query.Fill && len(gaps) < len(q.inputs)
	rows.Answerable = append(rows.Answerable, answerable)
	outside := q.trained.FarOutside(row)
	rows.Guessed = append(rows.Guessed, answerable && (hasIgnoredCell || len(unfilled) > 0 || len(outside) > 0))
	if !isData {
		q.notData.Add(q.rows.line)
		return nil
	}
	if !answerable {
		q.unanswered.Add(q.rows.line, gaps)
		return nil
	}
	if len(filled) > 0 {
		q.filled.Add(q.rows.line, filled)
	}
	if len(unfilled) > 0 {
		q.unfilled.Add(q.rows.line, unfilled)
	}
	if len(outside) > 0 {
		q.outside.Add(q.rows.line, outside)
	}
	return nil
}

func (q *QueryJob) note(input int, written string, problem problem) {
	const maxNoted = 20
	if problem != unseen || len(q.unseen[input]) == maxNoted {
		return
	}
	if text := category.Tidied(written); !slices.Contains(q.unseen[input], text) {
		q.unseen[input] = append(q.unseen[input], strings.Clone(text))
	}
}

// Rows returns what was taken, once the reading has ended. The warnings say which rows have no answer, or a doubtful one.
func (q *QueryJob) Rows() (rows *data.Rows, warnings []error, err error) {
	if err := q.outcome(); err != nil {
		return nil, nil, err
	}
	if q.outside.Count > 0 {
		warnings = append(warnings, q.outside.Warning("predict.outside"))
	}
	if q.unfilled.Count > 0 {
		warnings = append(warnings, q.unfilled.Warning("table.unfilled-rows"))
	}
	if q.unanswered.Count > 0 {
		warnings = append(warnings, q.unanswered.Warning("table.unanswered"))
	}
	if q.notData.Count > 0 {
		warnings = append(warnings, words.Errorf("table.not-data", q.notData.Count, q.notData.String()))
	}
	if q.filled.Count > 0 {
		warnings = append(warnings, q.filled.Warning("table.filled-rows"))
	}
	for _, reader := range q.inputs {
		if warning := reader.percent.Warning(q.table.quotedName(reader.column)); warning != nil {
			warnings = append(warnings, warning)
		}
	}
	for i, texts := range q.unseen {
		if texts != nil {
			name := q.table.quotedName(q.query.Inputs[i])
			warnings = append(warnings, words.Errorf("table.unseen", name, usertext.QuoteList(texts)))
		}
	}
	return q.found, append(warnings, q.table.passedOver(q.counts)...), nil
}
