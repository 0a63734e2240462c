package host

import (
	"image"
	"time"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// FormerProgram is the app that still has a global language.
type FormerProgram interface {
	UI() *ui.Context
	SetDisplay(ui.Display)
	SetVisible(bool)
	Handle(ui.Event) bool
	Work() time.Duration
	Stale() bool
	Paint() *paint.List
	Open(name string, content []byte)
	OpenPicture(image.Image)
	Report(text string, failed bool)
	Call(name, argument string, reply func(result string, err error))
	Document() []byte
	Flush()
}

// Adapt makes it a Program.
func Adapt(former FormerProgram) Program { return adapted{former} }

type adapted struct{ FormerProgram }

func (a adapted) Ready() bool                       { return true }
func (a adapted) Visit(_, link string)              { a.Open("", []byte(link)) }
func (a adapted) Report(message error, failed bool) { a.FormerProgram.Report(message.Error(), failed) }
func (a adapted) Language() words.Language          { return words.Current() }
func (a adapted) Close()                            { a.Flush() }
