package gallery_test

import (
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"glassnet/assets"
	"glassnet/internal/digits"
	"glassnet/internal/gallery"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/workspace"
)

// trial is an entry's runs, trained until its answer should show.
type trial struct {
	*testing.T
	*gallery.Outcome
	entry *gallery.Entry
}

func (t trial) above(what string, value, least float64) {
	t.Helper()
	t.Logf("%s: %.4g", what, value)
	if value < least || math.IsNaN(value) {
		t.Errorf("%s is %.4g, under %.4g", what, value, least)
	}
}

func (t trial) below(what string, value, most float64) {
	t.Helper()
	t.Logf("%s: %.4g", what, value)
	if value > most || math.IsNaN(value) {
		t.Errorf("%s is %.4g, over %.4g", what, value, most)
	}
}

func (t trial) holds(what string, isTrue bool) {
	t.Helper()
	if !isTrue {
		t.Errorf("it is not true that %s", what)
	}
}

func train(l *lab.Lab) run.Score { return l.Run().Metrics().Train }
func test(l *lab.Lab) run.Score  { return l.Run().Metrics().Test }

func trainOn(l *lab.Lab, epochs int) *lab.Lab {
	_ = l.Apply(lab.TrainFor{Epochs: epochs})
	for l.Rushing() {
		l.Work(time.Now(), time.Second)
	}
	l.Measure()
	return l
}

// with trains the entry's run under other settings.
func (t trial) with(settings string) *lab.Lab {
	changed := *t.entry
	changed.Against = settings
	return trainOn(lab.New(changed.SecondStart()), t.entry.Epochs)
}

func (t trial) finding(code analysis.Code) analysis.Finding {
	t.Helper()
	findings := t.Main.Diagnoser().Settle(t.Main.Timeline())
	i := slices.IndexFunc(findings, func(f analysis.Finding) bool { return f.Code == code })
	if i < 0 {
		t.Fatalf("the diagnosis lacks %s", code)
	}
	return findings[i]
}

// succeedsWhereTheSecondFails is the claim of most comparisons.
func succeedsWhereTheSecondFails(secondAtMost float64) func(trial) {
	return func(t trial) {
		t.above("the test accuracy", test(t.Main).Accuracy, 0.95)
		t.below("the second run's", test(t.Second).Accuracy, secondAtMost)
	}
}

// claims has, for each entry, what its answer says.
var claims = map[string]func(trial){
	"xor":    succeedsWhereTheSecondFails(0.7),
	"circle": succeedsWhereTheSecondFails(0.87),
	"linear": succeedsWhereTheSecondFails(0.93),
	"adam":   succeedsWhereTheSecondFails(0.7),
	"spiral": func(t trial) {
		t.holds("it has eight hidden neurons", t.Main.Settings().Text("layers") == "5,3" && t.entry.Epochs == 800)
		t.above("the training accuracy", train(t.Main).Accuracy, 0.9)
		t.above("the test accuracy", test(t.Main).Accuracy, 0.9)
		t.below("that from the next start", test(t.with("draw=1")).Accuracy, 0.9)
	},
	"features": func(t trial) {
		t.holds("it has six parameters", t.Main.Run().Network().ParameterCount() == 6)
		t.above("the test accuracy", test(t.Main).Accuracy, 0.95)
		t.below("that from x and y", test(t.with("features=x,y")).Accuracy, 0.7)
	},
	"untangle": func(t trial) {
		t.above("the training accuracy", train(t.Main).Accuracy, 1)
		t.below("that of one line on the plane itself", train(t.with("layers=")).Accuracy, 0.92)
	},
	"pieces": func(t trial) {
		t.below("the loss", train(t.Main).Loss, 0.02)
		t.above("that of two neurons", train(t.with("layers=2")).Loss, 2.5*train(t.Main).Loss)
	},
	"needed": func(t trial) {
		for input, name := range t.Main.Run().Encoder().Names {
			size := math.Abs(float64(t.Main.Run().Network().Weight(0, input, 0)))
			if name == "xy" {
				t.above("the weight of xy", size, 1)
			} else {
				t.below("the weight of "+name, size, 0.05)
			}
		}
	},
	"one-step": func(t trial) {
		probe := analysis.Probe{Point: analysis.HardestPoint(t.Main.Run())}
		before, err := analysis.NewMicroscope(t.Main.Run(), probe)
		t.holds("the step can be applied", err == nil && t.Main.Apply(lab.TakeStep{Microscope: before}) == nil)
		after, _ := analysis.NewMicroscope(t.Main.Run(), probe)
		t.below("the loss after it", float64(after.Loss), 0.9*float64(before.Loss))
	},
	"downhill": func(t trial) {
		step := func(l *lab.Lab) float64 {
			before := l.Run().Network().Weight(0, 0, 0)
			return math.Abs(float64(trainOn(l, 1).Run().Network().Weight(0, 0, 0) - before))
		}
		t.below("a late step", step(t.Main), step(lab.New(t.entry.Start()))/3)
	},
	"too-fast": func(t trial) {
		t.finding(analysis.RateTooHigh)
		t.above("the loss", train(t.Main).Loss, 1)
		t.above("the second run's accuracy", min(train(t.Second).Accuracy, test(t.Second).Accuracy), 1)
	},
	"luck": func(t trial) {
		var learnt, stuck int
		for draw := range t.entry.Repeats {
			switch accuracy := train(t.with("draw=" + strconv.Itoa(draw))).Accuracy; {
			case accuracy > 0.95:
				learnt++
			case accuracy < 0.8:
				stuck++
			}
		}
		t.holds("seven learn and one is stuck", learnt == 7 && stuck == 1)
		t.below("the accuracy in the picture's second run", train(t.Second).Accuracy, 0.8)
	},
	"twins": func(t trial) {
		t.holds("all four are alike", len(t.finding(analysis.Symmetric).Neurons) == 4)
		t.below("the accuracy", train(t.Main).Accuracy, 0.7)
		t.above("that from random weights", train(t.with("init=normal")).Accuracy, 0.95)
	},
	"dead-relus": func(t trial) {
		dead := len(t.finding(analysis.DeadNeurons).Neurons)
		t.above("the dead neurons", float64(dead), 8)
		t.holds("the rate can be lowered", t.Main.Apply(lab.SetTo("rate", "0.1")) == nil)
		t.below("the accuracy after that", train(trainOn(t.Main, t.entry.Epochs)).Accuracy, 0.7)
	},
	"vanishing": func(t trial) {
		t.finding(analysis.Vanishing)
		// Under SGD a layer's step is in proportion to its gradient.
		before := t.Main.Scene().Network
		_ = t.Main.Apply(lab.SetTo("batch", "300"))
		after := trainOn(t.Main, 1).Scene().Network
		last := len(before) - 1
		t.below("the first layer's share", stepSize(before[0], after[0])/stepSize(before[last], after[last]), 0.01)
		t.above("the accuracy with tanh", test(t.with("activation=tanh")).Accuracy, 0.95)
	},
	"noise": func(t trial) {
		t.finding(analysis.Overfitting)
		t.above("the training accuracy", train(t.Main).Accuracy, 0.95)
		t.above("the test loss", test(t.Main).Loss, 2*test(trainOn(lab.New(t.entry.Start()), 20)).Loss)
	},
	"penalty": func(t trial) {
		t.below("the training accuracy", train(t.Main).Accuracy, train(t.Second).Accuracy-0.01)
		t.above("the test accuracy", test(t.Main).Accuracy, test(t.Second).Accuracy+0.02)
		t.below("the test loss", test(t.Main).Loss, test(t.Second).Loss/2)
	},
	"more-data": func(t trial) {
		t.holds("they learn a half and a tenth of 300 points", t.Main.Data().Len() == 300 && t.Main.Settings().Test == 50 && t.Second.Settings().Test == 90)
		t.above("the lower training accuracy", min(train(t.Main).Accuracy, train(t.Second).Accuracy), 0.85)
		t.above("the test accuracy", test(t.Main).Accuracy, 0.93)
		t.below("the second run's", test(t.Second).Accuracy, 0.8)
	},
	"penguins": func(t trial) {
		t.above("the test accuracy", test(t.Main).Accuracy, 0.92)
		set := t.Main.Data()
		counts := make([]int, len(set.Classes))
		for i := range set.Len() {
			counts[set.Class(i)]++
		}
		t.below("the commonest species' share", float64(slices.Max(counts))/float64(set.Len()), 0.49)
	},
	"fool": func(t trial) {
		reader := t.reader()
		var job digits.FoolJob
		job.Follow(reader.Model(), &digits.Trick{Image: *reader.Pad.Image(), Target: t.choice("fool-target"), Strength: t.choice("fool-strength")})
		job.Advance(time.Minute)
		t.misreads(job.Result.Before, job.Result.Fooled.Verdict)
		t.holds("noise does not fool it", job.Result.Noisy.Class == job.Result.Before.Class)
	},
	"moved": func(t trial) {
		reader := t.reader()
		var job digits.MoveJob
		job.Follow(reader.Model(), reader.Pad.Image(), digits.Pose{Turn: t.choice("move-turn")})
		job.Advance(time.Minute)
		t.misreads(job.Result.Before, job.Result.At(t.choice("move-x"), 0))
	},
}

func stepSize(before, after scene.Layer) float64 {
	var sum float64
	for i, weight := range before.Weights {
		change := float64(after.Weights[i] - weight)
		sum += change * change
	}
	return math.Sqrt(sum / float64(len(before.Weights)))
}

// reader returns the pad and the network with which the entry opens.
func (t trial) reader() *workspace.Reader {
	content, err := unzip.File(assets.Fetched, digits.ModelFile)
	if err != nil {
		t.Fatal(err)
	}
	model, _, err := scene.Decode(content)
	if err != nil {
		t.Fatal(err)
	}
	work, _ := workspace.Open(t.entry.Scene())
	work.Reader().SupplyReadyMade(workspace.NewReadyMade(model))
	return work.Reader()
}

func (t trial) choice(name string) int {
	number, err := strconv.Atoi(t.entry.Choices[name])
	if err != nil {
		t.Fatal(name, err)
	}
	return number
}

func (t trial) misreads(before, after digits.Verdict) {
	t.Helper()
	if got := strconv.Itoa(before.Class) + " → " + strconv.Itoa(after.Class); got != t.entry.Misreading {
		t.Errorf("it reads %s, and the picture says %s", got, t.entry.Misreading)
	}
}

func TestEachSceneShowsWhatItClaims(t *testing.T) {
	if len(claims) != len(gallery.Entries()) {
		t.Errorf("there are %d claims for %d scenes", len(claims), len(gallery.Entries()))
	}
	for _, entry := range gallery.Entries() {
		t.Run(entry.Name, func(t *testing.T) {
			claim := claims[entry.Name]
			if claim == nil {
				t.Fatal("its claim has no check")
			}
			var outcome *gallery.Outcome
			if entry.Pad == nil {
				outcome = gallery.NewOutcome(entry)
				for !outcome.Advance(time.Second) {
					continue
				}
			}
			claim(trial{T: t, Outcome: outcome, entry: entry})
		})
	}
}
