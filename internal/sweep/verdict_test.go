package sweep

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/words"
)

// randomSweep has made-up results of classes or values, with ties, diverged runs and runs that have not ended.
func randomSweep(random *rand.Rand) *Sweep {
	const points = 20
	source := sceneOf("samples", "20", "data", []string{"xor", "plane"}[random.IntN(2)])
	rates := []string{"0.1", "0.2", "0.3", "0.4"}[:1+random.IntN(4)]
	repeats := []int{1, 2, 3, 4, 5, 10}[random.IntN(6)]
	s := must(New(source, planOf(repeats, 1, "rate="+strings.Join(rates, "/"))))
	diverging := []float64{0, 0, 0.2, 0.7}[random.IntN(4)]
	missing := []float64{0, 0, 0.1, 0.7}[random.IntN(4)]
	lead := random.IntN(3)
	noise := 1 + random.IntN(4)
	hasTest := random.IntN(4) > 0
	for run := range s.results {
		if random.Float64() < missing {
			continue
		}
		accuracy := float64(10+lead*(run/repeats)+random.IntN(noise)) / points
		loss := 1 - accuracy + 0.002*random.Float64()
		scores := map[Measure]float64{TrainLoss: loss / 2, TrainAccuracy: accuracy}
		if hasTest {
			scores[TestLoss] = loss
			scores[TestAccuracy] = accuracy
		}
		s.results[run] = &Result{Scores: scores, Diverged: random.Float64() < diverging, TestPoints: points}
	}
	return s
}

// ranks returns a group's scores in the order of the repeats, so that more is better. A run that has not ended has NaN.
func ranks(s *Sweep, group int, measure Measure) []float64 {
	var all []float64
	for _, result := range s.Repeats(group) {
		switch {
		case result == nil:
			all = append(all, math.NaN())
		case result.Diverged:
			all = append(all, math.Inf(-1))
		case measure.IsAccuracy():
			all = append(all, result.Scores[measure])
		default:
			all = append(all, -result.Scores[measure])
		}
	}
	return all
}

func sortedRanks(s *Sweep, group int, measure Measure) []float64 {
	return slices.Sorted(slices.Values(slices.DeleteFunc(ranks(s, group, measure), math.IsNaN)))
}

func middle(sorted []float64) float64 { return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2 }

func TestEveryVerdictFollowsFromItsTable(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	found := map[Finding]bool{}
	for trial := range 3000 {
		s := randomSweep(random)
		v := s.Verdict()
		found[v.Finding] = true
		sentence := s.Sentence(words.English)
		want := func(holds bool, claim string) {
			if !holds {
				t.Fatalf("trial %d: it is false that %s\n%+v\n%s\n%s", trial, claim, v, sentence, s.CSV())
			}
		}
		says := func(part string) bool { return strings.Contains(sentence, part) }
		for _, text := range []string{sentence, s.Sentence(words.Chinese)} {
			want(!strings.ContainsAny(text, "{}–") && !strings.Contains(text, "Inf"), "every blank is filled")
		}
		want(says("runs have ended") == (!s.Complete() && s.Done() > 0), "an unfinished sweep says so")
		want(says("diverged") == slices.ContainsFunc(s.results, func(r *Result) bool { return r != nil && r.Diverged }), "divergence is told")
		want(says("compared by the loss") == (v.Level != ""), "a change of measure is told")
		want(says("tied with") == (v.Tied != nil), "a tie is told")
		if v.Best == NoGroup {
			continue
		}
		best := sortedRanks(s, v.Best, v.By)
		median := v.By.Text(math.Abs(middle(best)))
		want(says("has a median") == math.IsInf(middle(best), 0), "a lack of medians is told")
		want(says("has a median") || says(median) && median == v.By.Text(s.Median(v.Best, v.By)), "the median is the table's")
		for group := range s.plan.Groups() {
			if group != v.Best && s.Ended(group) > 0 {
				checkRival(s, v, group, says, want)
			}
		}
	}
	if len(found) < 7 {
		t.Errorf("the trials found only %v", found)
	}
}

// checkRival holds what is said of the best group against another group's scores.
func checkRival(s *Sweep, v Verdict, group int, says func(string) bool, want func(bool, string)) {
	cell := func(group int, measure Measure) string { return measure.Text(s.Median(group, measure)) }
	best, other := sortedRanks(s, v.Best, v.By), sortedRanks(s, group, v.By)
	want(middle(best) >= middle(other), "no median is better than the best")
	tied := cell(group, v.By) == cell(v.Best, v.By) && !math.IsInf(middle(best), 0)
	want(slices.Contains(v.Tied, group) == tied, "medians tie just where they read the same")
	want(v.Level == "" || cell(group, v.Level) == cell(v.Best, v.Level), "all the accuracies tie")
	apart := best[0] > other[len(other)-1]
	want(!says("even its worst") || apart, "its worst beat every other run")
	var duels Duels
	for repeat, own := range ranks(s, v.Best, v.By) {
		rival := ranks(s, group, v.By)[repeat]
		if own > rival {
			duels.Wins++
		} else if own < rival {
			duels.Losses++
		}
	}
	want(group != v.Close || duels.Wins == v.Duels.Wins && duels.Losses == v.Duels.Losses, "the wins are counted")
	if slices.Contains(v.Beaten, group) {
		want(!tied && min(len(best), len(other)) >= 3 && (apart || duels.Wins >= 8), "the win is clear")
	} else {
		want(!says("did best"), "the best beat all")
	}
}

func TestOnlyPointsThatDifferAreCalledDifferent(t *testing.T) {
	s := finishedSweep(sceneOf("data", "penguins"), planOf(1, 1, "noise=0/50", "rate=0.001/0.1"))
	if sentence := s.Sentence(words.English); strings.Contains(sentence, "different points") {
		t.Errorf("a table takes no notice of noise, but: %q", sentence)
	}
}
