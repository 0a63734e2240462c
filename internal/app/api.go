package app

import (
	"encoding/json"
	"errors"
	"slices"

	"glassnet/internal/app/desk"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Call serves the page API, which docs/page.md describes. The argument and the result are JSON.
// An error is in the screen's language.
func (a *App) Call(name, argument string, reply func(result string, err error)) {
	a.desk.WhenSettled(func() { a.call(name, argument, reply) })
}

func (a *App) call(name, argument string, reply func(result string, err error)) {
	answer := func(result any, err error) {
		if err != nil {
			reply("", errors.New(a.Language().Explain(err)))
			return
		}
		reply(asJSON(result))
	}
	switch name {
	case "status":
		a.scoreRequests.add(a, func(present status) { answer(present, nil) })
	case "scene":
		reply(string(a.Document()), nil)
	case "suspend":
		// An embed that gives up its frame keeps this text, and later passes it to "resume".
		answer(string(desk.Suspend(a.desk.Present())), nil)
	case "interrupt":
		answer(a.interruptTrainings(), nil)
	case "link":
		answer(a.desk.Present().Linked().Link(a.host.Address()))
	case "handIn":
		answer(a.handIn())
	case "train":
		a.callTrain(argument, answer)
	case "sweep":
		a.callSweep(argument, answer)
	default:
		err := a.change(name, argument)
		a.desk.WhenSettled(func() {
			// The script may go on to another entry of the history at once, and this one must know its work by then.
			a.desk.Autosave()
			a.layOutAgain()
			answer(nil, err)
		})
	}
}

func asJSON(result any) (string, error) {
	if result == nil {
		return "", nil
	}
	text, err := json.Marshal(result)
	return string(text), err
}

// change serves the calls that have no result.
func (a *App) change(name, argument string) error {
	switch name {
	case "load":
		return a.desk.Open("", sourceOf(argument))
	case "resume":
		return a.desk.Resume(sourceOf(argument))
	case "set":
		return a.callSet(argument)
	case "play":
		return a.present().env.Try(lab.Play{})
	case "pause":
		return a.present().env.Try(lab.Pause{})
	}
	return words.Errorf("api.unknown", name)
}

// sourceOf returns the text of a scene, which may come as an object or as a string.
func sourceOf(argument string) []byte {
	var text string
	if json.Unmarshal([]byte(argument), &text) == nil {
		return []byte(text)
	}
	return []byte(argument)
}

func (a *App) callSet(argument string) error {
	changes, err := scene.ChangesFromJSON([]byte(argument))
	if err != nil {
		return err
	}
	env := a.present().env
	if err := env.Try(lab.Set(changes)); err != nil {
		return err
	}
	// The setting `lesson` is a place to go to, and does not stay with the scene.
	if view := *env.Lab.View(); view.Lesson > 0 {
		_ = env.Try(lab.SetTo("lesson", "0", "lesson-step", "1")) // They are valid.
		a.desk.OpenLesson(workspace.PlaceNamed(&view))
	}
	return nil
}

type status struct {
	lab.Status
	Playing bool `json:"playing"`
	Saved   bool `json:"saved"`
}

func (a *App) status() status {
	l := a.desk.Present().Lab()
	return status{Status: l.Status(), Playing: l.Playing(), Saved: a.desk.Saved()}
}

// training is a call of train that has not been answered yet.
type training struct {
	epochs int
	// begun is false while it waits for its images.
	begun bool
	// from is the epoch at which it began.
	from   int
	answer func(result any, err error)
}

func (a *App) callTrain(argument string, answer func(any, error)) {
	var epochs *int
	if json.Unmarshal([]byte(argument), &epochs) != nil || epochs == nil || *epochs < 0 {
		answer(nil, words.Errorf("api.bad-epochs"))
		return
	}
	a.desk.Library.Retry()
	a.trainings = append(a.trainings, &training{epochs: *epochs, answer: answer})
	a.beginTrainings()
}

// beginTrainings starts those that have their images, and refuses those whose images cannot come.
func (a *App) beginTrainings() {
	env := a.present().env
	waitsForImages := env.Data().HasImages() && !env.Data().Drawn() && env.Data().Len() == 0
	a.finishTrainings(func(t *training) (finished bool) {
		switch {
		case t.begun:
		case !waitsForImages:
			t.begun = true
			t.from = env.Run().Epoch()
			_ = env.Try(lab.TrainFor{Epochs: t.epochs}) // It cannot fail.
		case len(env.Work.Images().MissingImages()) > 0:
			t.answer(nil, words.Errorf("digits.no-images"))
			return true
		case a.desk.Library.ImagesFailed():
			t.answer(nil, a.desk.Library.Failure())
			return true
		}
		return false
	})
}

// answerTrainings answers the calls of train once their epochs are over, or something else has ended them.
func (a *App) answerTrainings() {
	if a.desk.Present().Lab().Rushing() {
		return
	}
	a.finishTrainings(func(t *training) (finished bool) {
		if t.begun {
			a.layOutAgain()
			a.scoreRequests.add(a, func(present status) { t.answer(present, nil) })
		}
		return t.begun
	})
}

// interruptTrainings drops the calls of train unanswered, for an embed that makes them again in a new frame.
// It returns the epochs that the last still has to train.
func (a *App) interruptTrainings() (epochsLeft int) {
	env := a.present().env
	for _, t := range a.trainings {
		epochsLeft = t.epochs
		if t.begun {
			epochsLeft -= env.Run().Epoch() - t.from
		}
	}
	a.trainings = nil
	if env.Lab.Rushing() {
		_ = env.Try(lab.Pause{}) // It cannot fail.
	}
	return max(epochsLeft, 0)
}

// finishTrainings drops those that are finished. An answer may bring another call, which is kept.
func (a *App) finishTrainings(finish func(*training) (finished bool)) {
	waiting := a.trainings
	a.trainings = nil
	waiting = slices.DeleteFunc(waiting, finish)
	a.trainings = append(waiting, a.trainings...)
}
