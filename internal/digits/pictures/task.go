package pictures

import (
	"time"

	"glassnet/internal/job"
	"glassnet/internal/job/crew"
)

// Gathered is what [Gathering.Table] returns.
type Gathered struct {
	Table    []byte
	Warnings []error
	Err      error
}

// GatherZip is a [Gathering] of a zip's pictures, off the screen's thread.
var GatherZip = crew.Define("pictures", func(zip []byte, send func(Gathered)) job.Job {
	gathering, err := gatherZip(zip)
	if err != nil {
		return job.Once(func() { send(Gathered{Err: err}) })
	}
	return sending{Gathering: gathering, send: send}
})

func gatherZip(zip []byte) (*Gathering, error) {
	files, err := InZip(zip)
	if err != nil {
		return nil, err
	}
	return Gather(files)
}

type sending struct {
	*Gathering
	send func(Gathered)
}

func (s sending) Advance(budget time.Duration) (done bool) {
	if !s.Gathering.Advance(budget) {
		return false
	}
	table, warnings, err := s.Table()
	s.send(Gathered{Table: table, Warnings: warnings, Err: err})
	return true
}
