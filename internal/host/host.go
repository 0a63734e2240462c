// Package host joins a program to its platform: frames, input, files, clipboard and storage, and in the
// browser the DOM mirror and the page API. The platform is chosen by file name.
package host

import (
	"image"
	"time"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// Program is what a host runs. A host never calls it from two goroutines at once.
type Program interface {
	// UI returns the widgets' state, for the cursor and the semantics tree.
	UI() *ui.Context
	// Ready reports whether the first work has come from the store.
	Ready() bool
	SetDisplay(ui.Display)
	// SetVisible stops and resumes frames and training.
	SetVisible(bool)
	// Handle reports whether the event was used.
	Handle(ui.Event) bool
	// Work does a slice of what goes on between frames, and returns how long it can wait for the next.
	// A negative wait lasts until something else happens.
	Work() time.Duration
	// Stale reports whether the screen needs painting.
	Stale() bool
	Paint() *paint.List
	// Open opens a file's content, or a link.
	Open(name string, content []byte)
	OpenPicture(image.Image)
	// Visit shows what belongs to an entry of the browser's history: the stored work with this id, or else the link.
	// Either may be "".
	Visit(workID, link string)
	// Report tells the user the outcome of something that the host did. The message is a words.Error.
	Report(message error, failed bool)
	// Language is the one on the screen.
	Language() words.Language
	// Call serves the page API. The argument and the result are JSON.
	Call(name, argument string, reply func(result string, err error))
	// Document returns the work as a file.
	Document() []byte
	// Flush autosaves now.
	Flush()
	// Close autosaves, and leaves the work to other windows. A page may still come back from the browser's cache.
	Close()
}
