package sweep

import (
	"cmp"
	"math"
	"slices"
)

// fewestToTell is how many repeats it takes to tell a difference from luck. Of two groups that are alike, one has all
// its three runs ahead of the other's three once in twenty sweeps.
const fewestToTell = 3

// Finding is what the runs support.
type Finding string

// The findings.
const (
	NoResults    Finding = "no-results"
	AllDiverged  Finding = "all-diverged"
	OneGroup     Finding = "one-group"     // there is nothing to compare
	NoEffect     Finding = "no-effect"     // every value gave the very same weights
	TooFew       Finding = "too-few"       // there are too few repeats to tell
	WithinSpread Finding = "within-spread" // the best group is clear of no other
	AheadOfSome  Finding = "ahead-of-some"
	AheadOfAll   Finding = "ahead-of-all"
)

// NoGroup stands where there is no group to name.
const NoGroup = -1

// Verdict compares the groups. Two tie if their medians read the same in the table. Otherwise one is clear of another if
// its worst run beat the other's best, or if it won more of their duels than luck would. A run that diverged loses to any that did not.
type Verdict struct {
	Finding Finding
	// By is the measure that decided.
	By Measure
	// Level is the accuracy on which all the groups tie, so that By is the loss. Otherwise it is empty.
	Level Measure
	// Best has the best median. Close is the best of those that it is not clear of. Either may be NoGroup.
	Best, Close int
	// Tied are the others that tie with Best.
	Tied []int
	// Beaten are those that Best is clear of, the better ones first.
	Beaten []int
	// Apart says that the worst run of Best beat every run of all the others.
	Apart bool
	// Duels are those of Best against Close.
	Duels Duels
}

// Shown returns the two measures by which runs are listed: the most telling that they all have.
func Shown(results []*Result) (train, test Measure) {
	allHave := func(measure Measure) bool {
		return !slices.ContainsFunc(results, func(r *Result) bool { return r != nil && !r.Diverged && r.Has(TrainLoss) && !r.Has(measure) })
	}
	switch {
	case allHave(TrainAccuracy):
		return TrainAccuracy, TestAccuracy
	case allHave(TrainRMSE):
		return TrainRMSE, TestRMSE
	}
	return TrainLoss, TestLoss
}

// Shown is the function of that name for the sweep's runs, and is known before they end unless their data varies.
func (s *Sweep) Shown() (train, test Measure) {
	switch {
	case s.plan.Varies("data"):
		return Shown(s.results)
	case hasUnits(s.start.Data):
		return TrainRMSE, TestRMSE
	case s.start.Data.Regression():
		return TrainLoss, TestLoss
	}
	return TrainAccuracy, TestAccuracy
}

// Verdict judges the results so far.
func (s *Sweep) Verdict() Verdict {
	var groups []int
	diverged := 0
	for group := range s.plan.Groups() {
		diverged += s.Diverged(group)
		if s.Ended(group) > 0 {
			groups = append(groups, group)
		}
	}
	v := Verdict{By: s.Judged(), Best: NoGroup, Close: NoGroup}
	switch {
	case len(groups) == 0:
		v.Finding = NoResults
	case diverged == s.Done():
		v.Finding = AllDiverged
	case len(groups) == 1:
		v.Finding = OneGroup
		v.Best = groups[0]
	case len(groups) == s.plan.Groups() && s.allAlike():
		v.Finding = NoEffect
	default:
		s.compare(&v, groups)
	}
	return v
}

// Judged returns the measure by which the groups are ranked: the test score, or the training score where a run lacks that.
func (s *Sweep) Judged() Measure {
	train, test := s.Shown()
	lacksTest := func(result *Result) bool { return result != nil && !result.Diverged && !result.Has(test) }
	if slices.ContainsFunc(s.results, lacksTest) {
		return train
	}
	return test
}

// allAlike reports whether each repeat ended at the same weights in all the groups that have made it, and whether
// some repeat has been made by them all.
func (s *Sweep) allAlike() bool {
	compared := false
	for repeat := range s.plan.Repeats {
		var made []*Result
		for group := range s.plan.Groups() {
			if result := s.Repeats(group)[repeat]; result != nil {
				made = append(made, result)
			}
		}
		for _, result := range made {
			if result.Weights != made[0].Weights || merit(result, TrainLoss) != merit(made[0], TrainLoss) {
				return false
			}
		}
		compared = compared || len(made) == s.plan.Groups()
	}
	return compared
}

// Median returns a group's middle score, with the runs that diverged as its worst. It is NaN where half of them did.
func (s *Sweep) Median(group int, measure Measure) float64 {
	return scoreOf(s.merit(group, measure).Median, measure)
}

// tie reports whether two groups have medians that read the same.
func (s *Sweep) tie(group, other int, measure Measure) bool {
	own := s.Median(group, measure)
	return !math.IsNaN(own) && measure.Text(own) == measure.Text(s.Median(other, measure))
}

// apart reports whether the worst run of a group beat the other's best, by enough to be read in the table.
func (s *Sweep) apart(group, other int, measure Measure) bool {
	worst := s.merit(group, measure).Low
	best := s.merit(other, measure).High
	return worst > best && measure.Text(scoreOf(worst, measure)) != measure.Text(scoreOf(best, measure))
}

// scoreOf takes back [merit]. A run that diverged has no score.
func scoreOf(merit float64, measure Measure) float64 {
	switch {
	case math.IsInf(merit, 0):
		return math.NaN()
	case measure.IsAccuracy():
		return merit
	}
	return -merit
}

// merit returns a run's score so that more is better.
func merit(result *Result, measure Measure) float64 {
	score := result.Score(measure)
	switch {
	case result.Diverged || math.IsNaN(score):
		return math.Inf(-1)
	case measure.IsAccuracy():
		return score
	}
	return -score
}

func (s *Sweep) merit(group int, measure Measure) Spread {
	var merits []float64
	for _, result := range s.finished(group) {
		merits = append(merits, merit(result, measure))
	}
	return spreadOf(merits)
}

// lossBehind has the loss that decides where all the groups tie on an accuracy.
var lossBehind = map[Measure]Measure{TestAccuracy: TestLoss, TrainAccuracy: TrainLoss}

func (s *Sweep) compare(v *Verdict, groups []int) {
	differs := func(group int) bool { return !s.tie(groups[0], group, v.By) }
	if v.By.IsAccuracy() && !slices.ContainsFunc(groups, differs) {
		v.Level = v.By
		v.By = lossBehind[v.By]
	}
	merits := map[int]Spread{}
	fewest := s.plan.Repeats
	for _, group := range groups {
		merits[group] = s.merit(group, v.By)
		fewest = min(fewest, s.Ended(group))
	}
	slices.SortStableFunc(groups, func(a, b int) int {
		return cmp.Or(cmp.Compare(merits[b].Median, merits[a].Median), cmp.Compare(merits[b].Low, merits[a].Low),
			cmp.Compare(merits[b].High, merits[a].High))
	})
	v.Best = groups[0]
	for _, group := range groups[1:] {
		if s.tie(v.Best, group, v.By) {
			v.Tied = append(v.Tied, group)
		}
	}
	if fewest < fewestToTell || math.IsNaN(s.Median(v.Best, v.By)) {
		v.Finding = TooFew
		return
	}
	v.Apart = true
	for _, group := range groups[1:] {
		apart := s.apart(v.Best, group, v.By)
		v.Apart = v.Apart && apart
		duels := s.duels(v.Best, group, v.By)
		if !slices.Contains(v.Tied, group) && (apart || duels.decisive()) {
			v.Beaten = append(v.Beaten, group)
		} else if v.Close == NoGroup {
			v.Close = group
			v.Duels = duels
		}
	}
	switch {
	case v.Close == NoGroup:
		v.Finding = AheadOfAll
	case v.Beaten == nil:
		v.Finding = WithinSpread
	default:
		v.Finding = AheadOfSome
	}
}

// Duels is how one group did against another, repeat against repeat.
type Duels struct{ Wins, Losses, Count int }

func (s *Sweep) duels(group, other int, measure Measure) Duels {
	var d Duels
	for repeat, own := range s.Repeats(group) {
		rival := s.Repeats(other)[repeat]
		if own == nil || rival == nil {
			continue
		}
		d.Count++
		if merit(own, measure) > merit(rival, measure) {
			d.Wins++
		} else if merit(own, measure) < merit(rival, measure) {
			d.Losses++
		}
	}
	return d
}

// decisive is the sign test: tossed coins would be as lopsided, either way, less than once in a hundred times.
// Ranges only widen with more repeats, so without it a larger sweep would tell less.
func (d Duels) decisive() bool {
	const level = 0.01
	tosses := d.Wins + d.Losses
	exactly := math.Pow(0.5, float64(tosses)) // the chance of just so many losses, beginning with none
	var atMost float64
	for losses := range d.Losses + 1 {
		atMost += exactly
		exactly *= float64(tosses-losses) / float64(losses+1)
	}
	return 2*atMost < level
}

// slimLead returns by how many of how many test points the best group leads the next that it is clear of, if that is
// less than the standard error of its accuracy. Repeats with new weights alone all share those points' luck.
func (s *Sweep) slimLead(v Verdict) (lead float64, points int, slim bool) {
	if v.Beaten == nil || v.By != TestAccuracy || s.plan.Renew != NewWeights || s.mixesPoints(v.By) {
		return 0, 0, false
	}
	points = s.finished(v.Best)[0].TestPoints
	best, next := s.merit(v.Best, v.By).Median, s.merit(v.Beaten[0], v.By).Median
	// The error is that of the two groups' mean, since one of 100% would seem to have none.
	mean := (best + next) / 2
	if points == 0 || math.IsInf(mean, 0) || best-next >= math.Sqrt(mean*(1-mean)/float64(points)) {
		return 0, 0, false
	}
	// The median of an even number of repeats may lie halfway between two counts.
	return math.Round(2*(best-next)*float64(points)) / 2, points, true
}

// Leader returns the group that the runs show to be better than some other, or NoGroup.
func (v Verdict) Leader() int {
	if v.Beaten == nil {
		return NoGroup
	}
	return v.Best
}
