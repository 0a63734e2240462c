package host

import (
	"syscall/js"

	"glassnet/internal/store"
)

// Store returns the autosave in the browser's storage, or nil for an embed, which must not touch it.
func (b *Browser) Store() *store.Store {
	if b.Embedded() {
		return nil
	}
	return store.New(pageShelf{browser: b, name: "database"}, pageShelf{browser: b, name: "former"})
}

// pageShelf is one of the shelves of web/shelves.js.
type pageShelf struct {
	browser *Browser
	name    string
}

// ask calls a method of the shelf. Its answer comes back through takeAnswer.
func (s pageShelf) ask(method string, argument any, done func(result js.Value, err error)) {
	b := s.browser
	b.lastTicket++
	b.awaited[b.lastTicket] = func(result js.Value, failure string) {
		switch failure {
		case "":
			done(result, nil)
		case "QuotaExceededError":
			done(result, store.ErrFull)
		default:
			done(result, store.ErrBlocked)
		}
	}
	b.bridge.Call("useShelf", s.name, method, argument, b.lastTicket)
}

func (b *Browser) takeAnswer(args []js.Value) {
	ticket := args[0].Int()
	result := args[1]
	failure := args[2].String()
	done := b.awaited[ticket]
	delete(b.awaited, ticket)
	done(result, failure)
	b.mirror.makeDue()
}

func (s pageShelf) Keys(prefix string, done func([]string, error)) {
	s.ask("keys", prefix, func(list js.Value, err error) {
		keys := make([]string, list.Length())
		for i := range keys {
			keys[i] = list.Index(i).String()
		}
		done(keys, err)
	})
}

func (s pageShelf) Read(prefix string, done func(map[string][]byte, error)) {
	s.ask("read", prefix, func(pairs js.Value, err error) {
		values := map[string][]byte{}
		for i := range pairs.Length() {
			pair := pairs.Index(i)
			values[pair.Index(0).String()] = bytesOf(pair.Index(1), nil)
		}
		done(values, err)
	})
}

func (s pageShelf) Write(changes []store.Change, done func(error)) {
	pairs := make([]any, len(changes))
	for i, change := range changes {
		value := js.Null()
		if change.Value != nil {
			value = arrayOf(change.Value)
		}
		pairs[i] = []any{change.Key, value}
	}
	s.ask("write", pairs, func(_ js.Value, err error) { done(err) })
}
