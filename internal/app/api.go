package app

import (
	"encoding/json"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Call serves the page API, which docs/page.md describes. The argument and the result are JSON.
func (a *App) Call(name, argument string, reply func(result string, err error)) {
	var result any
	var err error
	switch name {
	case "load":
		// A scene may come as an object or as text.
		source := argument
		_ = json.Unmarshal([]byte(argument), &source)
		err = a.open("", []byte(source), false)
	case "resume":
		// An embed that gave up its frame comes back as the reader left it, and Reset still leads to the author's.
		if original := a.figure.original; !a.course.active {
			err = a.open("", []byte(argument), false)
			a.figure.original = original
		}
	case "scene":
		reply(string(a.lab.Scene().Encode()), nil)
		return
	case "link":
		result, err = a.linked().Link(a.host.Address())
	case "set":
		var changes []scene.Change
		if changes, err = scene.ChangesFromJSON([]byte(argument)); err == nil {
			err = a.run(lab.Set(changes))
			a.followLessonSetting()
		}
	case "play":
		err = a.run(lab.Play{})
	case "pause":
		err = a.run(lab.Pause{})
	case "status":
		answer(a.status(), nil, reply)
		return
	case "train":
		var epochs *int
		if json.Unmarshal([]byte(argument), &epochs) == nil && epochs != nil && *epochs >= 0 {
			a.train(*epochs, reply)
			return
		}
		err = words.Errorf("api.bad-epochs")
	default:
		err = words.Errorf("api.unknown", name)
	}
	a.settle()
	answer(result, err, reply)
}

// train waits for the images where the scene needs them.
func (a *App) train(epochs int, reply func(string, error)) {
	if a.onDigits() && a.lab.Data().Len() == 0 {
		a.library.retry()
		a.library.waiting = append(a.library.waiting, func(err error) {
			if err != nil {
				reply("", err)
			} else {
				a.train(epochs, reply)
			}
		})
		a.supplyDigits()
		return
	}
	a.lab.TrainFor(epochs)
	a.onTrained = append(a.onTrained, func() { answer(a.status(), nil, reply) })
	a.saver.touched, a.digits.yours = true, a.digits.yours || a.onDigits()
}

func answer(result any, err error, reply func(string, error)) {
	if result == nil || err != nil {
		reply("", err)
		return
	}
	text, err := json.Marshal(result)
	reply(string(text), err)
}

func (a *App) status() any {
	return struct {
		lab.Status
		Playing bool `json:"playing"`
	}{a.lab.Status(), a.lab.Playing()}
}

// answerTrained answers the calls of train once their epochs are over, or something else has ended them.
func (a *App) answerTrained() {
	if len(a.onTrained) == 0 || a.lab.Rushing() {
		return
	}
	waiting := a.onTrained
	a.onTrained = nil
	a.settle()
	for _, reply := range waiting {
		reply()
	}
}
