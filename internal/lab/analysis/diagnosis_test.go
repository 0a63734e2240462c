package analysis_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// changesOf reads settings written as "name=value name=value".
func changesOf(settings string) (changes []scene.Change) {
	for setting := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(setting, "=")
		changes = append(changes, scene.Change{Name: name, Value: value})
	}
	return changes
}

func trained(t *testing.T, settings string, epochs int) *lab.Lab {
	t.Helper()
	s, err := scene.New(changesOf(settings)...)
	if err != nil {
		t.Fatal(err)
	}
	l := lab.New(s)
	trainOn(t, l, epochs)
	return l
}

func apply(t *testing.T, l *lab.Lab, command lab.Command) {
	t.Helper()
	if err := l.Apply(command); err != nil {
		t.Fatal(err)
	}
}

func trainOn(t *testing.T, l *lab.Lab, epochs int) {
	t.Helper()
	apply(t, l, lab.TrainFor{Epochs: epochs})
	for idle := false; !idle; {
		_, idle = l.Work(time.Time{}, time.Second)
	}
}

// diagnosed returns the findings as a screen has them once every trial is over.
func diagnosed(l *lab.Lab) []analysis.Finding {
	l.Measure()
	l.Diagnoser().Follow(l.Timeline(), false)
	job.Finish(l.Diagnoser())
	return l.Diagnoser().Findings()
}

func codesOf(findings []analysis.Finding) string {
	var codes []string
	for _, finding := range findings {
		codes = append(codes, string(finding.Code))
	}
	return strings.Join(codes, " ")
}

func eachSeed(t *testing.T, settings string, epochs int, check func(l *lab.Lab, findings []analysis.Finding) bool) {
	t.Helper()
	for seed := 1; seed <= 3; seed++ {
		l := trained(t, fmt.Sprint(settings, " seed=", seed), epochs)
		if findings := diagnosed(l); !check(l, findings) {
			t.Errorf("%s, seed %d: got %q with %+v", settings, seed, codesOf(findings), l.Run().Metrics())
		}
	}
}

func TestXORWithTheProductFeatureIsNotCalledLinear(t *testing.T) {
	eachSeed(t, "data=xor features=x,y,xy layers= noise=25", 1000, func(l *lab.Lab, findings []analysis.Finding) bool {
		return l.Run().Metrics().Train.Accuracy < 0.96 && codesOf(findings) == "noisy converged"
	})
}

func TestNoisyBlobsAreCalledNoisyAndNotLinear(t *testing.T) {
	eachSeed(t, "data=blobs layers= noise=60", 300, func(_ *lab.Lab, findings []analysis.Finding) bool {
		return codesOf(findings) == "noisy converged" && !findings[0].HasRemedy()
	})
}

func TestACircleWithTwoNeuronsIsCalledTooSmallAndNotSaturated(t *testing.T) {
	for _, epochs := range []int{300, 3000} {
		eachSeed(t, "data=circle layers=2", epochs, func(_ *lab.Lab, findings []analysis.Finding) bool {
			return strings.TrimSuffix(codesOf(findings), " stalled") == "too-small"
		})
	}
}

func TestWithoutAHiddenLayerTheRemedyAddsOne(t *testing.T) {
	for _, activation := range []string{"tanh", "step"} {
		eachSeed(t, "data=circle layers= activation="+activation, 50, func(_ *lab.Lab, findings []analysis.Finding) bool {
			return codesOf(findings) == "linear" && strings.HasPrefix(findings[0].RemedyLabel(words.English), "Restart with Neurons = 8")
		})
	}
}

func TestARunThatIsOnlyOnAPlateauIsLeftAlone(t *testing.T) {
	l := trained(t, "data=spiral", 50)
	before := l.Status()
	trainOn(t, l, 1000)
	if after := l.Status(); len(before.Diagnosis) > 0 || *before.TrainAccuracy > 0.7 || *after.TrainAccuracy < 0.9 {
		t.Errorf("got %v, and the accuracy went from %v to %v", before.Diagnosis, *before.TrainAccuracy, *after.TrainAccuracy)
	}
}

func TestARateOf100IsNamedAsTheCause(t *testing.T) {
	for _, settings := range []string{"", "activation=relu", "activation=sigmoid", "optimizer=adam", "data=curve", "data=spiral"} {
		for _, epochs := range []int{1, 200} {
			eachSeed(t, "rate=100 "+settings, epochs, func(l *lab.Lab, findings []analysis.Finding) bool {
				return causeOf(l.Status().Diagnosis) == analysis.RateTooHigh &&
					strings.Contains(findings[0].Sentence(words.English), "learning rate")
			})
		}
	}
}

// troubles has a scene for each way of finding a remedy.
var troubles = []struct {
	settings string
	epochs   int
	codes    string
	remedy   string
}{
	{settings: "data=plane activation=relu rate=50", epochs: 20,
		codes: "diverged rate-too-high", remedy: "Restart with Learning rate = 0.1"},
	{settings: "activation=relu rate=3", epochs: 100,
		codes: "rate-too-high dead-neurons", remedy: "Restart with Learning rate = 0.1"},
	{settings: "optimizer=momentum rate=3", epochs: 20,
		codes: "rate-too-high saturated", remedy: "Restart with Learning rate = 0.03"},
	{settings: "data=plane scale=none activation=linear rate=0.1", epochs: 20,
		codes: "diverged rate-too-high", remedy: "Restart with Learning rate = 0.03"},
	{settings: "rate=0.000001", epochs: 200,
		codes: "rate-too-low stalled", remedy: "Restart with Learning rate = 0.1"},
	{settings: "activation=step", epochs: 100,
		codes: "no-gradient", remedy: "Restart with Activation = tanh"},
	{settings: "init=zero", epochs: 100,
		codes: "no-gradient symmetric", remedy: "Restart from new weights with Start = normal"},
	{settings: "init=constant", epochs: 100,
		codes: "symmetric", remedy: "Restart from new weights with Start = normal"},
	{settings: "init=large", epochs: 50,
		codes: "saturated", remedy: "Restart from new weights with Start = normal"},
	{settings: "init=large activation=sigmoid output=sigmoid data=moons", epochs: 50,
		codes: "saturated", remedy: "Restart from new weights with Start = normal"},
	{settings: "activation=sigmoid layers=6,6,6,6,6,6", epochs: 200,
		codes: "vanishing stalled", remedy: "Restart with Activation = tanh"},
	{settings: "data=xor activation=linear", epochs: 100,
		codes: "linear", remedy: "Restart with Neurons = 8,8, Activation = tanh"},
	{settings: "data=spiral layers=1", epochs: 300,
		codes: "too-small stalled", remedy: "Restart with Neurons = 24,24, Optimizer = Adam, Learning rate = 0.01"},
	{settings: "data=circle noise=40 samples=100 test=50 layers=16,16", epochs: 1500,
		codes: "overfitting", remedy: "Go on with Penalty = L2, Penalty rate = 0.01"},
	{settings: "penalty=l2 penalty-rate=0.1", epochs: 200,
		codes: "stalled", remedy: "Restart with Penalty = none"},
	{settings: "dropout=50", epochs: 1000,
		codes: "stalled", remedy: "Restart with Dropout = 0"},
	{settings: "data=circle learn-bias=false", epochs: 1000,
		codes: "stalled", remedy: "Restart with Learn the biases = on"},
	{settings: "rule=proportional", epochs: 1000,
		codes: "stalled", remedy: "Restart with Error rule = gradient"},
	{settings: "data=circle bias=false", epochs: 1000,
		codes: "stalled", remedy: "Restart with Biases = on"},
	{settings: "data=xor features=x", epochs: 1000,
		codes: "stalled", remedy: "Restart with Features = x,y"},
}

func TestEachTroubleIsNamedAndItsRemedyHelpsAsItsLabelSays(t *testing.T) {
	for _, trouble := range troubles {
		l := trained(t, trouble.settings, trouble.epochs)
		findings := diagnosed(l)
		if codesOf(findings) != trouble.codes || findings[0].RemedyLabel(words.English) != trouble.remedy {
			t.Errorf("%s: got %q", trouble.settings, codesOf(findings))
			for _, finding := range findings {
				t.Log(finding.RemedyLabel(words.English))
			}
			continue
		}
		finding := findings[0]
		for _, language := range words.Languages {
			if text := finding.Sentence(language) + finding.RemedyLabel(language); rawKey.MatchString(text) {
				t.Errorf("%s: %s", trouble.settings, text)
			}
		}

		settingsBefore := *l.Settings()
		before := l.Run().Metrics().Test
		apply(t, l, lab.UseRemedy{Remedy: finding.Remedy()})
		if strings.HasPrefix(trouble.remedy, "Go on") && !l.Playing() {
			t.Errorf("%s: the run does not go on", trouble.settings)
		}
		settingsBefore.Draw = l.Settings().Draw // The label calls that new weights.
		if changed := settingsBefore.Differences(l.Settings()); len(changed) != strings.Count(trouble.remedy, "=") {
			t.Errorf("%s: the remedy changed %d settings", trouble.settings, len(changed))
		}
		trainOn(t, l, 300)
		after := l.Status()
		if before.HasLoss && *after.TestLoss > 0.8*before.Loss {
			t.Errorf("%s: the test loss went from %v to %v", trouble.settings, before.Loss, *after.TestLoss)
		}
		// A penalty lessens overfitting, and need not end it.
		if slices.Contains(after.Diagnosis, finding.Code) && finding.Code != analysis.Overfitting {
			t.Errorf("%s: the remedy led to %v", trouble.settings, after.Diagnosis)
		}
		apply(t, l, lab.Undo{})
		if l.CanUndo() {
			t.Errorf("%s: the remedy is more than one undo step", trouble.settings)
		}
	}
}

var rawKey = regexp.MustCompile(`(diagnosis|remedy|setting)\.[a-z]`)

func TestFindingsAboutNeuronsPointAtThem(t *testing.T) {
	l := trained(t, "activation=relu layers=3,3", 0)
	want := []run.Neuron{{Layer: 1, Index: 0}, {Layer: 1, Index: 1}, {Layer: 1, Index: 2}}
	for _, neuron := range want {
		apply(t, l, lab.SetWeight{Layer: neuron.Layer, From: run.BiasInput, To: neuron.Index, Value: -100})
	}
	findings := diagnosed(l)
	if codesOf(findings) != "dead-neurons" || !slices.Equal(findings[0].Neurons, want) || !findings[0].HasRemedy() {
		t.Errorf("got %+v", findings)
	}
}

func TestNoRemedyIsOfferedWhereNoneHelps(t *testing.T) {
	// The outputs alone tell the blobs apart, so the hidden neurons' lack of a slope does no harm.
	findings := diagnosed(trained(t, "data=blobs activation=step layers=24", 300))
	if codesOf(findings) != "no-gradient" || findings[0].HasRemedy() || findings[0].RemedyLabel(words.English) != "" {
		t.Errorf("got %q, with the remedy %+v", codesOf(findings), findings[0].Remedy())
	}
}

func TestANetworkWreckedByAnEarlierRateIsOfferedARestart(t *testing.T) {
	l := trained(t, "rate=100", 20)
	apply(t, l, lab.Set(changesOf("rate=0.1")))
	trainOn(t, l, 3000)
	findings := diagnosed(l)
	if len(findings) == 0 || findings[0].RemedyLabel(words.English) != "Restart" {
		t.Errorf("got %q, with %+v", codesOf(findings), l.Run().Metrics())
	}
}

func TestAfterDivergenceALowerRateAndPlayLearn(t *testing.T) {
	l := trained(t, "data=plane activation=relu rate=50", 20)
	if !l.Run().Diverged() {
		t.Fatal("the run did not diverge")
	}
	apply(t, l, lab.Set(changesOf("rate=0.03")))
	trainOn(t, l, 100)
	if status := l.Status(); status.TrainLoss == nil || *status.TrainLoss > 0.01 {
		t.Errorf("got %v, with %+v", status.Diagnosis, l.Run().Metrics())
	}
}

func TestAConvergedRunOffersToStop(t *testing.T) {
	l := trained(t, "data=blobs", 1000)
	findings := diagnosed(l)
	if codesOf(findings) != "converged" || !findings[0].OnlyPauses() {
		t.Fatalf("got %q", codesOf(findings))
	}
	remedy := findings[0].Remedy()
	apply(t, l, lab.Play{})
	apply(t, l, lab.UseRemedy{Remedy: remedy})
	if l.Playing() {
		t.Error("it is still playing")
	}
}

func TestHealthyRunsRaiseNoAlarm(t *testing.T) {
	seeds := 20
	if testing.Short() {
		seeds = 2
	}
	for _, generator := range data.Generators {
		for seed := 1; seed <= seeds; seed++ {
			settings := fmt.Sprint("data=", generator.Name, " seed=", seed)
			if generator.Name == "spiral" { // The default network is too small for it.
				settings += " preset=best"
			}
			l := trained(t, settings, 0)
			for _, epoch := range []int{0, 1, 5, 10, 20, 50, 100, 200, 300, 500, 1000} {
				trainOn(t, l, epoch-l.Run().Epoch())
				if codes := l.Status().Diagnosis; len(codes) > 0 && codes[0] != analysis.Converged {
					t.Errorf("%s, epoch %d: %v with %+v", settings, epoch, codes, l.Run().Metrics())
				}
			}
		}
	}
}

// A screen's trials are made earlier, in small slices, and on a run that goes on training meanwhile.
func TestBeingWatchedChangesNeitherTheRunNorItsCodes(t *testing.T) {
	for _, trouble := range troubles {
		watched := trained(t, trouble.settings, 0)
		apply(t, watched, lab.TrainFor{Epochs: trouble.epochs})
		for idle := false; !idle; {
			_, idle = watched.Work(time.Time{}, 0)
			watched.Diagnoser().Follow(watched.Timeline(), true)
			watched.Diagnoser().Advance(0)
		}
		got := watched.Status()
		want := trained(t, trouble.settings, trouble.epochs).Status()
		if got.WeightsSHA256 != want.WeightsSHA256 || !slices.Equal(got.Diagnosis, want.Diagnosis) {
			t.Errorf("%s: got %+v, want %+v", trouble.settings, got, want)
		}
	}
}

func TestAskingAgainNeedsNoTrialAndAllocatesNothing(t *testing.T) {
	for _, settings := range []string{"data=pinwheel", "data=circle layers=2", "data=blobs noise=60 layers=", "activation=step"} {
		l := trained(t, settings, 3000)
		diagnosed(l)
		d := l.Diagnoser()
		allocations := testing.AllocsPerRun(5, func() {
			l.Run().Train(10*l.Run().TrainingSize(), run.Never)
			l.Run().Measure()
			d.Follow(l.Timeline(), true)
			if d.Progress() < 1 {
				t.Errorf("%s: another trial has begun", settings)
			}
			for _, finding := range d.Settle(l.Timeline()) {
				finding.RemedyLabel(words.Chinese)
			}
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations", settings, allocations)
		}
	}
}

func TestAnEditInTheMiddleOfATrialDropsIt(t *testing.T) {
	l := trained(t, "data=circle layers=2", 300)
	d := l.Diagnoser()
	d.Follow(l.Timeline(), false)
	if d.Advance(0) || len(d.Findings()) > 0 {
		t.Fatalf("%q was claimed without a trial", codesOf(d.Findings()))
	}
	apply(t, l, lab.Set(changesOf("data=points")))
	if !d.Advance(0) || len(d.Findings()) > 0 {
		t.Errorf("the trial goes on, with %q", codesOf(d.Findings()))
	}
}

func TestTwinsThatDropoutWillPartAreNotCalledSymmetric(t *testing.T) {
	for settings, symmetric := range map[string]bool{"init=constant": true, "init=constant dropout=20": false} {
		codes := trained(t, settings, 0).Status().Diagnosis
		if slices.Contains(codes, analysis.Symmetric) != symmetric {
			t.Errorf("%s has the codes %v", settings, codes)
		}
	}
}
