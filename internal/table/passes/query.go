package passes

import (
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/job/crew"
	"glassnet/internal/table"
)

// Query sends every row, ready for a network that was trained on another file.
var Query = crew.Define("query", func(question Question, send func(Queried)) job.Job {
	return &querying{question: question, send: send}
})

// Question asks for the rows of a file, of which Table is the whole survey.
type Question struct {
	File  File
	Table *table.Table
	// Trained says how each column was taken in training. It needs no points.
	Trained *data.Set
	Query   table.Query
}

// Queried has the rows and what is doubtful about them, or else an error.
type Queried struct {
	Rows     *data.Rows
	Warnings []error
	Err      error
}

type querying struct {
	question Question
	send     func(Queried)
	taking   *table.QueryJob
}

func (q *querying) Advance(budget time.Duration) (done bool) {
	if q.taking == nil {
		err := q.begin()
		if err != nil {
			q.send(Queried{Err: err})
		}
		return err != nil
	}
	if !q.taking.Advance(budget) {
		return false
	}
	rows, warnings, err := q.taking.Rows()
	q.send(Queried{Rows: rows, Warnings: warnings, Err: err})
	return true
}

func (q *querying) begin() error {
	whole, err := q.question.Table.WithFile(q.question.File.Content)
	if err == nil {
		q.taking, err = whole.StartQuery(q.question.Trained, q.question.Query)
	}
	return err
}

func (q *querying) Progress() float32 {
	if q.taking == nil {
		return 0
	}
	return q.taking.Progress()
}

func (q *querying) Cancel() { *q = querying{} }
