// Package passes makes the two readings of a table into tasks for a crew.
package passes

import (
	"time"

	"glassnet/internal/job"
	"glassnet/internal/job/crew"
	"glassnet/internal/job/wire"
	"glassnet/internal/scene"
	"glassnet/internal/table"
)

// Each task only opens the file in its first step, so a refusal of the file or the choice comes at once.
var (
	// Survey sends what a sample of the rows shows, if there are many, and then what all of them do.
	Survey = crew.Define("survey", func(file File, send func(Surveyed)) job.Job { return &surveying{file: file, send: send} })
	// Import sends the points.
	Import = crew.Define("import", func(order Order, send func(Imported)) job.Job { return &importing{order: order, send: send} })
)

// File is a table to be read.
type File struct {
	Name    string
	Content []byte
	Options table.Options
}

// Surveyed has a table without its file, or an error. Unless Whole, more will follow.
type Surveyed struct {
	Table *table.Table
	Whole bool
	Err   error
}

// Order asks for some columns of a file, of which Table is the whole survey.
type Order struct {
	File   File
	Table  *table.Table
	Choice table.Choice
}

// Imported has the points, and an untrained scene of them, or else an error.
type Imported struct {
	Result *table.Result
	Scene  *scene.Scene
	Err    error
}

type surveying struct {
	file    File
	send    func(Surveyed)
	survey  *table.SurveyJob
	sampled bool
}

func (s *surveying) Advance(budget time.Duration) (done bool) {
	// sampleRows are enough for a preview.
	const sampleRows = 200
	var err error
	switch {
	case s.survey == nil:
		s.survey, err = table.StartSurvey(s.file.Content, s.file.Options)
	case s.survey.Advance(budget):
		var whole *table.Table
		whole, err = s.survey.Table()
		if err == nil {
			s.send(Surveyed{Table: whole.WithoutFile(), Whole: true})
			return true
		}
	case !s.sampled && s.survey.Rows() >= sampleRows:
		s.sampled = true
		// The survey goes on writing to what its sample shares with it.
		s.send(Surveyed{Table: wire.Copy(s.survey.Sample().WithoutFile())})
	}
	if err != nil {
		s.send(Surveyed{Whole: true, Err: err})
	}
	return err != nil
}

func (s *surveying) Progress() float32 {
	if s.survey == nil {
		return 0
	}
	return s.survey.Progress()
}

func (s *surveying) Cancel() { *s = surveying{} }

type importing struct {
	order  Order
	send   func(Imported)
	taking *table.ImportJob
}

func (im *importing) Advance(budget time.Duration) (done bool) {
	var err error
	switch {
	case im.taking == nil:
		err = im.begin()
	case im.taking.Advance(budget):
		err = im.finish()
		done = true
	}
	if err != nil {
		im.send(Imported{Err: err})
	}
	return done || err != nil
}

func (im *importing) begin() error {
	whole, err := im.order.Table.WithFile(im.order.File.Content)
	if err == nil {
		im.taking, err = whole.StartImport(im.order.Choice)
	}
	return err
}

func (im *importing) finish() error {
	result, err := im.taking.Result()
	if err == nil {
		result.Set.Table.Name = table.FileName(im.order.File.Name)
		im.send(Imported{Result: result, Scene: scene.FromPoints(result.Set)})
	}
	return err
}

func (im *importing) Progress() float32 {
	if im.taking == nil {
		return 0
	}
	return im.taking.Progress()
}

func (im *importing) Cancel() { *im = importing{} }
