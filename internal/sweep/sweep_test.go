package sweep

import (
	"encoding/csv"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/job"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab/portrait"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sceneOf(settings ...string) *scene.Scene { return must(scene.New(scene.Changes(settings...)...)) }

// planOf takes each factor as on the command line.
func planOf(repeats, epochs int, factors ...string) Plan {
	plan := Plan{Repeats: repeats, Renew: NewWeights, Epochs: epochs}
	for _, factor := range factors {
		name, values, _ := strings.Cut(factor, "=")
		plan.Factors = append(plan.Factors, Factor{Name: name, Values: strings.Split(values, "/")})
	}
	return plan
}

func finishedSweep(source *scene.Scene, plan Plan) *Sweep {
	s := must(New(source, plan))
	job.Finish(s.Train(nil, Scores))
	return s
}

func keyOf(err error) string {
	if refusal, is := errors.AsType[*words.Error](err); is {
		return refusal.Key
	}
	return ""
}

// scored returns a sweep of the rates 1, 2 and so on, whose runs have these accuracies. One below 0 has diverged.
func scored(groups ...[]float64) *Sweep {
	var rates []string
	for group := range groups {
		rates = append(rates, strconv.Itoa(group+1))
	}
	s := must(New(scene.Default(), planOf(len(groups[0]), 1, "rate="+strings.Join(rates, "/"))))
	for run, accuracy := range slices.Concat(groups...) {
		scores := map[Measure]float64{TestAccuracy: math.Abs(accuracy), TrainAccuracy: 1, TrainLoss: 1, TestLoss: 1 / float64(run+1)}
		s.results[run] = &Result{Scores: scores, Diverged: accuracy < 0, TestPoints: 50, Weights: strconv.Itoa(run)}
	}
	return s
}

func TestTheSentenceClaimsOnlyWhatTheRunsSupport(t *testing.T) {
	low, middle, high := []float64{.5, .6, .7}, []float64{.78, .9, .79}, []float64{.8, .85, .95}
	cases := []struct {
		sweep   *Sweep
		finding Finding
		leader  int
		says    string
	}{
		{scored(low, high), AheadOfAll, 1, "Learning rate 2 did best, with a median test accuracy of 85.0%"},
		{scored(middle, high), WithinSpread, NoGroup, "Against 1 it won 2 and lost 1 of 3 repeats"},
		{scored(low, high, middle), AheadOfSome, 1, "clearly beat Learning rate 1. Against 3 it won"},
		{scored(low, []float64{.7, .8, .9}), WithinSpread, NoGroup, "within the spread"},
		{scored([]float64{.88, .88, .88}, []float64{.9, .9, .9}), AheadOfAll, 1, "lead over 1 is only 1 of the 50 test points"},
		{scored(slices.Repeat(middle[:2], 4), slices.Repeat(high[1:], 4)), AheadOfAll, 1, "won too often for luck"},
		{scored(slices.Repeat(middle[:2], 3), slices.Repeat(high[1:], 3)), WithinSpread, NoGroup, "won 6 and lost 0"},
		{scored(slices.Repeat(middle, 4), slices.Repeat(high, 4)), WithinSpread, NoGroup, "won 8 and lost 4"},
		{scored(low, high, high), AheadOfSome, 1, "2 tied with Learning rate 3 for the best median"},
		{scored(low, high, high, middle), AheadOfSome, 1, "tied with Learning rate 3 for the best median test accuracy, 85.0%, and clearly beat Learning rate 1."},
		{scored(high, high, []float64{.85, .85, .85}, []float64{.82, .85, .9}, low), AheadOfSome, 2, "3 tied with 1, 2 and 4"},
		{scored(low[:2], high[:2]), TooFew, NoGroup, "may be luck"},
		{scored(high), OneGroup, NoGroup, "from 80.0% to 95.0%, with a median of 85.0%"},
		{scored(low, []float64{-1, -1, -1}), AheadOfAll, 0, "3 of the 6 runs diverged"},
		{scored(low, []float64{1, 1, -1}), WithinSpread, NoGroup, "1 of the 6 runs diverged"},
		{scored([]float64{-1}, []float64{-1}), AllDiverged, NoGroup, "Every run diverged"},
		{scored([]float64{1, 1, 1}, []float64{1, 1, 1}), AheadOfAll, 1, "median test loss of 0.2"},
	}
	for _, c := range cases {
		verdict, sentence := c.sweep.Verdict(), c.sweep.Sentence(words.English)
		if verdict.Finding != c.finding || verdict.Leader() != c.leader || !strings.Contains(sentence, c.says) {
			t.Errorf("want %s, led by %d, saying %q; got %+v: %s", c.finding, c.leader, c.says, verdict, sentence)
		}
		if strings.Contains(sentence, "test points") != strings.Contains(c.says, "test points") {
			t.Errorf("a wide lead is called slim: %s", sentence)
		}
		if strings.Contains(sentence, "tied with") != strings.Contains(c.says, "tied with") {
			t.Errorf("a lead is called a tie: %s", sentence)
		}
		if chinese := c.sweep.Sentence(words.Chinese); strings.ContainsAny(chinese, "{}") || strings.Contains(chinese, "sweep.") {
			t.Errorf("in Chinese it says %s", chinese)
		}
	}
}

func TestGroupsThatAreAlikeAreSeldomToldApart(t *testing.T) {
	const sweeps = 1000
	random := rand.New(rand.NewPCG(1, 2))
	s := scored(make([]float64, DefaultRepeats), make([]float64, DefaultRepeats))
	claims := 0
	for range sweeps {
		for _, result := range s.results {
			result.Scores[TestAccuracy] = random.Float64()
		}
		if s.Verdict().Leader() != NoGroup {
			claims++
		}
	}
	// Of the 252 ways to order two groups of five, two set them wholly apart.
	if claims == 0 || claims > 2*sweeps*2/252 {
		t.Errorf("%d of %d sweeps claim a difference", claims, sweeps)
	}
}

func TestTheSentenceKnowsRealSweeps(t *testing.T) {
	moons := sceneOf("data", "moons", "samples", "60", "layers", "3")
	cases := map[string]*Sweep{
		"very same network":          finishedSweep(moons, planOf(2, 3, "penalty-rate=0/1")),
		"scored on different points": finishedSweep(moons, planOf(1, 3, "noise=0/50")),
		"different points":           finishedSweep(sceneOf("test", "0", "samples", "60"), planOf(1, 3, "validation=0/40")),
		"training accuracy":          finishedSweep(sceneOf("test", "0", "samples", "60"), planOf(1, 9, "rate=0.00001/1")),
		"test loss":                  finishedSweep(sceneOf("data", "plane", "samples", "60"), planOf(3, 3, "rate=0.00001/0.1")),
		"3 of the 6 runs diverged":   finishedSweep(sceneOf("data", "plane", "activation", "linear"), planOf(3, 5, "rate=0.01/100")),
	}
	for says, s := range cases {
		if sentence := s.Sentence(words.English); !strings.Contains(sentence, says) {
			t.Errorf("%q lacks %q", sentence, says)
		}
	}
}

func TestSpreadsAndBandsAreThoseOfTheRepeats(t *testing.T) {
	if got := scored([]float64{.5, .25, 1, .75}).Spread(0, TestAccuracy); got != (Spread{Median: .625, Low: .25, High: 1}) {
		t.Errorf("the spread is %+v", got)
	}
	source := sceneOf("data", "moons", "samples", "80", "noise", "25", "validation", "30", "patience", "5")
	s := finishedSweep(source, planOf(4, 400))
	times, spreads := s.Band(0, TestLoss)
	epochs := map[int]bool{}
	for _, result := range s.results {
		epochs[result.Epoch] = true
	}
	if len(epochs) < 2 || times[0] != 0 || !slices.IsSorted(times) {
		t.Fatalf("the runs end at %v, and the band has the times %v", epochs, times)
	}
	if last := spreads[len(spreads)-1]; last != s.Spread(0, TestLoss) {
		t.Errorf("the band ends at %+v, and the scores are %+v", last, s.Spread(0, TestLoss))
	}
}

func TestResultsAreTheSameOnAnyNumberOfWorkersAndAfterAStop(t *testing.T) {
	source := sceneOf("samples", "60")
	plan := planOf(3, 20, "rate=0.01/0.3", "layers=none/4,4")
	whole := finishedSweep(source, plan)

	s := must(New(source, plan))
	batch := s.Train(nil, Scores)
	for s.Done() < 5 {
		batch.Advance(0)
	}
	batch.Cancel()
	s.Stop()
	if s.Running() || s.Repeats(3)[0] == nil || !strings.Contains(s.Sentence(words.English), "Only 5 of the 12") {
		t.Fatalf("after a stop it says %s", s.Sentence(words.English))
	}
	shared := must(Open(s.Recipe()))
	job.Finish(shared.Train(nil, Scores))
	if string(shared.CSV()) != string(s.CSV()) {
		t.Errorf("its recipe gives\n%s\nand not\n%s", shared.CSV(), s.CSV())
	}
	copied := must(New(source, plan))
	job.Finish(copied.Train(crew.Workers(2, new(crew.Rehearsal).Open), Statuses))
	if string(copied.CSV()) != string(whole.CSV()) || copied.Result(0).Status.Epoch != 20 {
		t.Errorf("Web Workers give\n%s", copied.CSV())
	}
	s = must(Open(s.Scene()))
	s.Resume()
	job.Finish(s.Train(crew.Goroutines(3, nil), Scores))
	rows := must(csv.NewReader(strings.NewReader(string(s.CSV()))).ReadAll())
	if string(s.CSV()) != string(whole.CSV()) || len(rows) != 13 || !slices.Equal(rows[5][:4], []string{"0.01", "[4,4]", "1", "20"}) {
		t.Errorf("it ends as\n%s\nand not\n%s", s.CSV(), whole.CSV())
	}
}

func TestAPlanThatCannotBeRunIsRefusedByItsCause(t *testing.T) {
	farSeed := planOf(3, 1, "seed=9007199254740990")
	farSeed.Renew = NewEverything
	cases := map[string][]Plan{
		"sweep.too-many-runs":     {planOf(501, 1, "rate=1/2"), planOf(math.MaxInt, 1, "rate=1/2/3/4")},
		"sweep.too-many-factors":  {planOf(1, 1, "rate=1", "batch=1", "noise=1")},
		"sweep.varied-twice":      {planOf(1, 1, "rate=1", " Rate=2")},
		"sweep.view-setting":      {planOf(1, 1, "theme=dark")},
		"sweep.bad-repeats":       {planOf(0, 1)},
		"sweep.bad-epochs":        {planOf(1, -1)},
		"sweep.images-and-points": {planOf(1, 1, "data=xor/digits")},
		"lab.no-points":           {planOf(1, 1, "data=points")},
		"scene.unknown-setting":   {planOf(1, 1, "pace=1")},
		"scene.bad-setting":       {planOf(1, 1, "rate=0.1/fast"), planOf(1, 1, "rate="), planOf(1, 1, "layers=4/500"), farSeed},
		"scene.tanh-classes":      {planOf(1, 1, "output=softmax/tanh")},
	}
	for key, plans := range cases {
		for _, plan := range plans {
			if _, err := New(scene.Default(), plan); keyOf(err) != key {
				t.Errorf("%+v gives %v, not %s", plan, err, key)
			}
		}
	}
	if _, err := New(scene.Default(), planOf(500, 1, "rate=1/2")); err != nil {
		t.Errorf("a sweep at the limit gives %v", err)
	}
}

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	cases := []struct{ name, typed, want string }{
		{"rate", "0.01, 0.1, 1", "0.01|0.1|1"},
		{"rate", "0.01,0.1,1,", "0.01|0.1|1"},
		{"rate", " 1e-2 0.10\t1 ", "0.01|0.1|1"},
		{"rate", "0,01; 0,1; 1", "0.01|0.1|1"},
		{"rate", "0.01，0.1、1", "0.01|0.1|1"},
		{"noise", "0%/10 %/ 25 %", "0|10|25"},
		{"layers", "none / 4 / 8, 8", "|4|8,8"},
		{"layers", "8，8；2", "8,8|2"},
		{"features", "x,y / X, y, xy", "x,y|x,y,xy"},
	}
	for _, c := range cases {
		factor, err := Factor{Name: c.name, Values: SplitValues(scene.Lookup(c.name), c.typed)}.Checked()
		if got := strings.Join(factor.Values, "|"); got != c.want {
			t.Errorf("%q gives %q and %v, not %q", c.typed, got, err, c.want)
		}
	}
}

func TestEachKindOfDataHasItsPortrait(t *testing.T) {
	kinds := map[string]portrait.Kind{
		"blobs": portrait.Regions, "bumps": portrait.Values, "curve": portrait.Curve, "penguins": portrait.Regions,
	}
	for name, kind := range kinds {
		picture := finishedSweep(sceneOf("data", name), planOf(1, 5)).Result(0).Portrait
		if picture.Kind != kind || !picture.Sound() {
			t.Errorf("%s has a portrait of %s", name, picture.Kind)
		}
	}
	s := finishedSweep(sceneOf("data", "blobs", "noise", "0"), planOf(1, 20))
	picture, set := s.Result(0).Portrait, s.Start().Data
	across, up := set.Plane()
	for i := range set.Len() {
		column := int((set.Point(i)[0] - across.Min) / (across.Max - across.Min) * float32(picture.Side))
		row := int((up.Max - set.Point(i)[1]) / (up.Max - up.Min) * float32(picture.Side))
		if class := int(picture.Classes[row*picture.Side+column]); class != set.Class(i) {
			t.Fatalf("point %d lies in the region of class %d", i, class)
		}
	}
}

func FuzzStoredSweep(f *testing.F) {
	start := sceneOf("samples", "20")
	f.Add(finishedSweep(start, planOf(1, 2, "rate=0.1/1")).Scene().Workspace)
	f.Add([]byte(`{"repeats":2,"renew":"everything","left-out":[1],"results":[{"curve":[],"scores":{"test_loss":1e308}}]}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		carrier := *start
		carrier.Workspace = content
		s, err := Open(&carrier)
		if err != nil {
			return
		}
		s.Sentence(words.English)
		s.Band(0, TestLoss)
		if again, err := Open(s.Scene()); err != nil || string(again.CSV()) != string(s.CSV()) {
			t.Errorf("it does not open again as it was: %v", err)
		}
	})
}

func FuzzRequest(f *testing.F) {
	f.Add(`{"vary":{"layers":[[],[4,4],"8"],"bias":[true,false]},"repeats":2,"epochs":3,"renew":"everything"}`)
	f.Add(`{"vary":{"rate":0.1}}`)
	start := sceneOf("samples", "20")
	f.Fuzz(func(t *testing.T, request string) {
		plan, err := ReadRequest([]byte(request), start)
		if err == nil {
			_, err = New(start, plan)
		}
		if err != nil && keyOf(err) == "" {
			t.Errorf("the refusal %v has no words", err)
		}
	})
}

func TestTheSentenceQuotesAValueThatIsAWord(t *testing.T) {
	s := scored([]float64{.5, .6, .7}, []float64{.8, .85, .95}, []float64{.78, .9, .79})
	s.plan.Factors = []Factor{{Name: "layers", Values: []string{"", "32", "4"}}}
	if sentence := s.Sentence(words.English); !strings.Contains(sentence, "clearly beat “none”. Against 4 it won") {
		t.Errorf("the sentence is %q", sentence)
	}
}

func TestTheSentenceQuotesAValueWithAComma(t *testing.T) {
	low, high := []float64{.5, .6, .7}, []float64{.8, .85, .95}
	s := scored(low, low, high)
	s.plan.Factors = []Factor{{Name: "layers", Values: []string{"2", "8,8", "32"}}}
	if got := s.named([]int{0, 1, 2}, words.English); got != "2, “8,8” and 32" {
		t.Errorf("the list is %q", got)
	}
}

func TestTheSentenceWarnsOfOtherLossesOnlyWhereTheOutputsDiffer(t *testing.T) {
	values := finishedSweep(sceneOf("data", "plane", "samples", "60"), planOf(1, 3, "preset=classic/best"))
	if sentence := values.Sentence(words.English); strings.Contains(sentence, "kind of output") {
		t.Errorf("values always have a linear output, but: %q", sentence)
	}
	if classes := must(New(sceneOf("data", "xor"), planOf(1, 3, "preset=classic/best"))); !classes.mixesLosses() {
		t.Error("the presets give classes different outputs")
	}
}
