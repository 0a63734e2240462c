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

var randomCommands = flag.Int("commands", 20_000, "how many random commands to send")

func randomSetting(r *rand.Rand) Set {
	pick := func(values ...string) string { return values[r.IntN(len(values))] }
	setting := scene.Table[r.IntN(len(scene.Table))]
	var value string
	switch {
	case r.IntN(20) == 0:
		return SetTo("preset", pick("classic", "best"), "layers", "3")
	case setting.Name == "speed":
		value = pick("point", "5", "60", "max")
	case setting.Effect == scene.OnView:
		value = setting.Default
	case setting.Kind == scene.KindChoice:
		value = pick(setting.Choices...)
	case setting.Kind == scene.KindChoices:
		value = pick(setting.Choices...) + "," + pick(setting.Choices...)
	case setting.Kind == scene.KindWidths:
		value = pick("", "1", "4", "3,5", "2,2,2")
	default:
		value = pick("0", "1", "1", "2", "7", "30", "90", "0.01")
	}
	return SetTo(setting.Name, value)
}

func randomCommand(r *rand.Rand, l *Lab) Command {
	number := func() float32 { return []float32{1, 1, 1, 1, 1, 100, 1e14}[r.IntN(7)] * (r.Float32()*12 - 6) }
	point, class := r.IntN(l.Data().Len()+1), r.IntN(len(l.Data().Classes)+1)
	w := run.Weight{Layer: r.IntN(3), From: r.IntN(4) - 1, To: r.IntN(3)}
	history := l.History()
	commands := []Command{
		randomSetting(r), randomSetting(r), randomSetting(r), randomSetting(r), randomSetting(r), randomSetting(r),
		AddPoints{{number(), number(), class, number()}}, AddPoints{{1, 2, 0, 3}, {-1, 0, class, 0}},
		MovePoint{point, number(), number()}, ErasePoints{point}, ClearPoints{},
		AddClass{}, RenameClass{class, fmt.Sprint(r.IntN(5))}, RemoveClass{class},
		SetWeight{w.Layer, w.From, w.To, number()}, Cut{w.Layer, w.From, w.To, r.IntN(2) == 0},
		Reset{}, NewWeights{}, Undo{}, Undo{}, Redo{}, BeginGesture{}, EndGesture{}, EndGesture{},
		Play{}, Play{}, Play{}, Pause{}, Step{}, Pin{}, Unpin{}, CancelGesture{},
		Seek{To: history[r.IntN(len(history))].At}, Seek{To: run.Position{Epoch: r.IntN(l.Run().Epoch() + 2)}}, Load{l.Scene()},
	}
	for _, finding := range analysis.Diagnose(l.Timeline()) {
		commands = append(commands, UseRemedy{Remedy: finding.Remedy()})
	}
	if m, err := analysis.NewMicroscope(l.Run(), analysis.Probe{Point: point}); err == nil {
		commands = append(commands, TakeStep{Microscope: m})
	}
	return commands[r.IntN(len(commands))]
}

func TestRandomCommands(t *testing.T) {
	const perRound = 100
	for round := range *randomCommands / perRound {
		r := rand.New(rand.NewPCG(uint64(round), 1))
		l := start(t, "samples", "20", "layers", "3")
		first, now := l.Scene(), noon
		do(t, l, Load{first})
		for range perRound {
			before := l.Scene()
			command := randomCommand(r, l)
			if _, undoes := command.(Undo); undoes && len(l.undo.past) == 1 {
				continue // Training is no undo step, so only the first Load leads back to before it.
			}
			if err := l.Apply(command); err != nil {
				wantScene(t, l, before)
			}
			for range r.IntN(6) {
				now = now.Add(40 * time.Millisecond)
				l.Work(now, 0)
			}
			wantScene(t, open(t, l.Scene().Encode()), l.Scene())
			if _, err := json.Marshal([]any{l.Run().Metrics(), l.History()}); err != nil {
				t.Fatalf("round %d: %v", round, err)
			}
		}
		do(t, l, Pause{})
		settle(l)
		for l.CanUndo() {
			do(t, l, Undo{})
		}
		wantScene(t, l, first)
	}
}
