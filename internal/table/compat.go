package table

import "time"

// Survey is the old form of [SurveyJob].
type Survey struct {
	*SurveyJob
	Table *Table
}

// NewSurvey is the old form of [StartSurvey].
func NewSurvey(content []byte, encoding string) (*Survey, error) {
	s, err := StartSurvey(content, encoding)
	if err != nil {
		return nil, err
	}
	return &Survey{s, s.table}, nil
}

// Advance is the old form.
func (s *Survey) Advance() (bool, error) {
	done := s.SurveyJob.Advance(time.Millisecond)
	return done, s.err
}

// Import is the old form of [ImportJob].
type Import struct{ *ImportJob }

// Import is the old form of [Table.StartImport].
func (t *Table) Import(choice Choice) (*Import, error) {
	im, err := t.StartImport(choice)
	if err != nil {
		return nil, err
	}
	return &Import{im}, nil
}

// Advance is the old form.
func (im *Import) Advance() (bool, error) {
	done := im.ImportJob.Advance(time.Millisecond)
	return done, im.err
}

// Points is the old form of [Result].
type Points struct {
	*Result
	Warnings []string
}

// Points is the old form of [ImportJob.Result].
func (im *Import) Points() (*Points, error) {
	return oldPoints(im.Result())
}

// Read is the old form of [ReadAll].
func Read(content []byte) (*Points, error) { return oldPoints(ReadAll(content)) }

func oldPoints(result *Result, err error) (*Points, error) {
	if err != nil {
		return nil, err
	}
	points := &Points{Result: result}
	for _, warning := range result.Warnings {
		points.Warnings = append(points.Warnings, warning.Error())
	}
	return points, nil
}
