package app

import (
	"glassnet/internal/app/maker"
	"glassnet/internal/app/marks"
	"glassnet/internal/paint"
)

func (s *screen) showMarks(area paint.Rect) {
	if s.marks == nil {
		s.marks = marks.New(s.env)
	}
	s.marks.Layout(area)
	s.noteShown(s.marks)
}

// takeHandIns gives a file to the class. Where that does not lead to the marks, it asks what the file is for.
func (s *screen) takeHandIns(name string, content []byte) {
	env := s.env
	if err := env.Desk.Open(name, content); err != nil {
		env.Desk.Message.Refuse(err)
		return
	}
	s.dialog = nil
	if !env.Work.Homework().Marking() {
		s.ShowDialog(marks.NewQuestion(env))
	}
}

func (s *screen) makeTask() {
	dialog, err := maker.New(s.env)
	if err != nil {
		s.env.Desk.Message.Refuse(err)
		return
	}
	s.ShowDialog(dialog)
}

// handIn serves the page's call of that name.
func (a *App) handIn() (string, error) {
	h, err := a.desk.Present().Homework().HandIn()
	if err != nil {
		return "", err
	}
	content, err := h.Encode()
	return string(content), err
}
