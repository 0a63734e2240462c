package host

import (
	"syscall/js"

	"glassnet/internal/words"
)

// HeldScene returns the scene of a one-file page, or "" in any other.
func (b *Browser) HeldScene() string { return b.bridge.Get("heldScene").String() }

// ReadSiteFile reads one of the site's files as it is stored.
func (b *Browser) ReadSiteFile(name string, done func([]byte, error)) {
	b.lastTicket++
	b.awaited[b.lastTicket] = func(content js.Value, failureKey string) {
		if failureKey != "" {
			done(nil, words.Errorf(failureKey))
		} else {
			done(bytesOf(content, nil), nil)
		}
	}
	b.bridge.Call("readSiteFile", name, b.lastTicket)
}
