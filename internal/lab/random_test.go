package lab

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

var rounds = flag.Int("rounds", 0, "how many series of random commands to send, in place of the usual number")

// eachRound runs a seeded series of random commands for each round.
func eachRound(t *testing.T, usual int, series func(t *testing.T, u *randomUser)) {
	count := usual
	if testing.Short() {
		count /= 5
	}
	if *rounds > 0 {
		count = *rounds
	}
	for seed := range count {
		u := &randomUser{Rand: rand.New(rand.NewPCG(uint64(seed), 1)), lab: start(t, "samples", "20", "layers", "3"), now: noon}
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { series(t, u) }) {
			return
		}
	}
}

type randomUser struct {
	*rand.Rand
	lab *Lab
	now time.Time
}

func pick[T any](u *randomUser, choices ...T) T { return choices[u.IntN(len(choices))] }

func (u *randomUser) setting(effects ...scene.Effect) Set {
	setting := pick(u, scene.Table...)
	for effect := pick(u, effects...); setting.Effect != effect; {
		setting = pick(u, scene.Table...)
	}
	var value string
	switch {
	case setting.Name == "speed":
		value = pick(u, "point", "5", "60", "max")
	case setting.Effect == scene.OnView:
		value = setting.Default
	case setting.Kind == scene.KindChoice:
		value = pick(u, setting.Choices...)
	case setting.Kind == scene.KindChoices:
		value = pick(u, setting.Choices...) + "," + pick(u, setting.Choices...)
	case setting.Kind == scene.KindWidths:
		value = pick(u, "", "1", "4", "3,5", "2,2,2")
	default:
		value = pick(u, "0", "1", "1", "2", "7", "30", "90", "0.01")
	}
	return SetTo(setting.Name, value)
}

func (u *randomUser) number() float32 {
	return pick[float32](u, 1, 1, 1, 1, 1, 1, 1, 1, 100, 1e14) * (u.Float32()*12 - 6)
}

// edit returns a command after which the run goes on.
func (u *randomUser) edit() Command {
	l := u.lab
	point, class := u.IntN(l.Data().Len()+1), u.IntN(len(l.Data().Classes)+1)
	layer, from, to := u.IntN(3), u.IntN(4)-1, u.IntN(3)
	microscope, _ := analysis.NewMicroscope(l.Run(), analysis.Probe{Point: point}) // Nothing is typed.
	return pick[Command](u,
		u.setting(scene.Continues), u.setting(scene.Continues), u.setting(scene.Continues), u.setting(scene.Reshapes),
		AddPoints{{X: u.number(), Y: u.number(), Class: class, Value: u.number()}},
		AddPoints{{X: 1, Y: 2, Value: 3}, {X: -1, Class: class}},
		MovePoint{Index: point, X: u.number(), Y: u.number()}, ErasePoints{point}, ErasePoints{point, point / 2, 0},
		AddClass{}, RenameClass{Class: class, Name: fmt.Sprint(u.IntN(5))}, RemoveClass{Class: class},
		SetWeight{Layer: layer, From: from, To: to, Value: u.number()},
		Cut{Layer: layer, From: from, To: to, Mend: u.IntN(2) == 0},
		TakeStep{Microscope: microscope},
	)
}

// move returns a command that goes along the history, or groups edits.
func (u *randomUser) move() Command {
	return pick[Command](u,
		Play{}, Play{}, Play{}, Play{}, Pause{}, Step{}, Undo{}, Undo{}, Redo{},
		BeginGesture{}, EndGesture{}, EndGesture{}, CancelGesture{},
		Seek{To: pick(u, u.lab.History()...).At}, Seek{To: run.Position{Epoch: u.IntN(u.lab.Run().Epoch() + 2)}},
	)
}

func (u *randomUser) restart() Command {
	return pick[Command](u,
		u.setting(scene.Restarts, scene.Redraws), u.setting(scene.Redraws), u.setting(scene.OnView),
		SetTo("preset", pick(u, "classic", "best"), "layers", "3"), SetTo("data", "points"),
		ClearPoints{}, Reset{}, NewWeights{}, Pin{}, Pin{}, Unpin{}, Load{Scene: u.lab.Scene()},
	)
}

// apply gives a command, and then lets a few slices of work be done.
func (u *randomUser) apply(t *testing.T, command Command) {
	t.Helper()
	before := u.lab.Scene()
	if err := u.lab.Apply(command); err != nil {
		wantSame(t, u.lab.Scene(), before)
	}
	for range u.IntN(8) {
		u.now = u.now.Add(40 * time.Millisecond)
		u.lab.Work(u.now, 0)
	}
}

func TestAnyCommandsLeaveASceneThatOpensAndCanAllBeUndone(t *testing.T) {
	eachRound(t, 50, func(t *testing.T, u *randomUser) {
		l := u.lab
		first := l.Scene()
		do(t, l, Load{Scene: first})
		for range 100 {
			command := pick(u, u.edit, u.move, u.restart)()
			if _, undoes := command.(Undo); undoes && len(l.undo.past) == 1 {
				continue // Training is no undo step, so only the first Load leads back to before it.
			}
			u.apply(t, command)
			wantSame(t, parse(t, l.Scene().Encode()), l.Scene())
			if _, err := json.Marshal([]any{l.Run().Metrics(), l.History()}); err != nil {
				t.Fatal(err)
			}
		}
		do(t, l, Pause{})
		settle(l)
		for l.CanUndo() {
			do(t, l, Undo{})
		}
		wantSame(t, l.Scene(), first)
	})
}

func TestAfterAnyEditsUndoesAndRewindsAReplayGivesTheSameBits(t *testing.T) {
	edits, stops := 0, 0
	eachRound(t, 80, func(t *testing.T, u *randomUser) {
		for range 3 {
			u.apply(t, u.restart())
		}
		if u.IntN(2) == 0 {
			u.apply(t, SetTo("validation", "30", "patience", pick(u, "1", "2"), "stop-epoch", pick(u, "0", "9")))
		}
		u.apply(t, SetTo("dropout", pick(u, "0", "30"), "learn-bias", pick(u, "true", "true", "false")))
		for range 4 {
			u.apply(t, Play{})
			for range 25 {
				command := pick(u, u.edit, u.move)()
				if u.IntN(100) == 0 {
					command = u.restart()
				}
				u.apply(t, command)
			}
			s := u.saveAndOpen(t)
			edits += len(s.Journal().Edits)
			stops += earlyStops(s)
			wantReplay(t, s)
			if s.Pinned != nil {
				wantReplay(t, s.Pinned)
			}
			u.lab = New(s)
			wantScene(t, u.lab, s)
		}
	})
	if edits < 100 || stops < 5 {
		t.Errorf("the journals held only %d edits, of which %d were early stops", edits, stops)
	}
}

// saveAndOpen takes the lab's scene through a file or a link, and sometimes gives it a flag.
func (u *randomUser) saveAndOpen(t *testing.T) *scene.Scene {
	t.Helper()
	saved := u.lab.Scene()
	source := saved.Encode()
	if link, leftOut, err := saved.LinkWithWarnings(""); err == nil && leftOut == nil && u.IntN(2) == 0 {
		source = []byte(link)
		saved.KeptPoints = nil
	}
	s := parse(t, source)
	wantSame(t, s, saved)
	if u.IntN(4) > 0 {
		return s
	}
	overridden, err := s.Override(u.setting(scene.Continues, scene.Reshapes, scene.Restarts, scene.Redraws)...)
	if err != nil {
		return s
	}
	return parse(t, overridden.Encode())
}
