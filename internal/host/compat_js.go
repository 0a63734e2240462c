package host

import (
	"errors"
	"syscall/js"

	"glassnet/internal/autosave"
)

// Keeper returns the autosave in the browser's storage, or nil for an embed, which must not touch it.
func (b *Browser) Keeper() *autosave.Keeper {
	if b.Embedded() {
		return nil
	}
	storage := b.bridge.Get("storage")
	keeper := &autosave.Keeper{Store: pageStorage{storage}}
	keeper.Own = storage.Call("resume", js.FuncOf(func(js.Value, []js.Value) any {
		b.program.Flush()
		return keeper.Own
	})).String()
	return keeper
}

// pageStorage is an autosave.Store on web/storage.js.
type pageStorage struct{ storage js.Value }

// call turns what the browser throws when storage is blocked or full into an error.
func (s pageStorage) call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errors.New(thrown.Get("name").String())
		default:
			panic(thrown)
		}
	}()
	return s.storage.Call(method, args...), nil
}

func (s pageStorage) Keys() ([]string, error) {
	list, err := s.call("keys")
	if err != nil {
		return nil, err
	}
	keys := make([]string, list.Length())
	for i := range keys {
		keys[i] = list.Index(i).String()
	}
	return keys, nil
}

func (s pageStorage) Read(key string) ([]byte, error) {
	text, err := s.call("read", key)
	return []byte(text.String()), err
}

func (s pageStorage) Write(key string, content []byte) error {
	_, err := s.call("write", key, string(content))
	return err
}

func (s pageStorage) Remove(key string) error {
	_, err := s.call("remove", key)
	return err
}
