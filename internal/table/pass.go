package table

import (
	"errors"
	"io"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/words"
)

// cellsInAStep is about how many are read between two looks at the clock.
const cellsInAStep = 2000

var errUnfinished = words.Errorf("table.unfinished")

// pass is a reading of all the rows, and a [job.Job].
type pass struct {
	rows *rowReader // nil once the pass has ended
	take func(cells []string) error
	// finish, unless it is nil, follows the last row.
	finish func() error
	counts rowCounts
	err    error
}

// secondPass reads the rows that the survey has counted.
func (t *Table) secondPass(take func(cells []string) error) pass {
	rows := t.layout.rows(t.source.text())
	rows.endLine = t.totalsLine
	return pass{rows: rows, take: take}
}

// Advance reads rows for about as long as the budget, and reports whether the reading has ended.
func (p *pass) Advance(budget time.Duration) (done bool) {
	return p.rows == nil || job.Repeat(budget, p.readSomeRows)
}

// Progress returns the share of the file that has been read.
func (p *pass) Progress() float32 {
	if p.rows == nil {
		return 1
	}
	return p.rows.text.Progress()
}

// Cancel ends a reading that is under way, which then has no result.
func (p *pass) Cancel() {
	if p.rows != nil {
		p.end(errUnfinished)
	}
}

func (p *pass) readSomeRows() (done bool) {
	for range 1 + cellsInAStep/len(p.rows.layout.names) {
		cells, err := p.rows.next()
		if errors.Is(err, io.EOF) {
			p.end(nil)
			if p.finish != nil {
				p.err = p.finish()
			}
			return true
		}
		if err == nil {
			err = p.take(cells)
		}
		if err != nil {
			p.end(err)
			return true
		}
	}
	return false
}

func (p *pass) end(err error) {
	p.counts = p.rows.counts
	p.rows = nil
	p.err = err
}

// outcome returns nil only if every row has been read.
func (p *pass) outcome() error {
	if p.rows != nil {
		return errUnfinished
	}
	return p.err
}
