package cli

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"

	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/words"
)

// tableFlags say how to read a table.
type tableFlags struct {
	Columns  string `placeholder:"A,B" help:"cli.table.columns"`
	Encoding string `placeholder:"NAME" help:"cli.table.encoding"`
}

// reading is a pass over a table.
type reading interface {
	Advance() (done bool, err error)
	Progress() float32
}

func finish(r reading, progress io.Writer) error {
	bar := progressbar.NewOptions(100, progressbar.OptionSetWriter(progress), progressbar.OptionSetDescription(words.Get("cli.table.progress")),
		progressbar.OptionThrottle(progressInterval), progressbar.OptionClearOnFinish())
	for {
		if done, err := r.Advance(); done {
			_ = bar.Finish() // A bar that cannot be drawn is no reason to stop.
			return err
		}
		_ = bar.Set(int(100 * r.Progress()))
	}
}

func (f *tableFlags) survey(content []byte, streams Streams) (*table.Table, error) {
	survey, err := table.NewSurvey(content, f.Encoding)
	if err == nil {
		err = finish(survey, progressWriter(streams.Err))
	}
	if errors.Is(err, table.ErrNotUnicode) {
		return nil, words.Errorf("cli.table.not-unicode", err)
	} else if err != nil {
		return nil, err
	}
	return survey.Table, nil
}

// inputs returns the columns that --columns names, or nil.
func (f *tableFlags) inputs(t *table.Table) (columns []int, err error) {
	for name := range strings.FieldsFuncSeq(f.Columns, func(r rune) bool { return r == ',' }) {
		column, err := t.Find(name)
		if err != nil {
			return nil, err
		}
		columns = append(columns, column)
	}
	return columns, nil
}

func take(t *table.Table, choice table.Choice, streams Streams) (*table.Points, error) {
	points, err := t.Import(choice)
	if err == nil {
		err = finish(points, progressWriter(streams.Err))
	}
	if err != nil {
		return nil, err
	}
	return points.Points()
}

func (f *sourceFlags) openTable(content []byte, streams Streams) (*opened, error) {
	t, err := f.survey(content, streams)
	if err != nil {
		return nil, err
	}
	inputs, err := f.inputs(t)
	label := t.DefaultLabel(inputs)
	if f.Label != "" && err == nil {
		label, err = t.Find(f.Label)
	}
	if err != nil {
		return nil, err
	}
	choice := t.Default(label, 2)
	if inputs != nil {
		choice.Inputs = inputs
	}
	if i := slices.IndexFunc(f.changes(), func(c scene.Change) bool { return c.Name == "output" }); i >= 0 {
		choice.Regression = strings.EqualFold(f.changes()[i].Value, "linear")
	}
	points, err := take(t, choice, streams)
	if err != nil {
		return nil, err
	}
	return &opened{scene.FromPoints(points.Set), points.Warnings, points.Skipped}, nil
}
