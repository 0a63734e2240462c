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

// Verdict compares the groups. One is clear of another if its worst run beat the other's best, or if it won
// more of their duels than luck would. A run that diverged loses to any that did not.
type Verdict struct {
	Finding Finding
	// By is the measure that decided.
	By Measure
	// Best has the best median. Close is the best of those that it is not clear of. Either may be NoGroup.
	Best, Close int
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
	v := Verdict{By: s.deciding(groups), Best: NoGroup, Close: NoGroup}
	switch {
	case len(groups) == 0:
		v.Finding = NoResults
	case diverged == s.Done():
		v.Finding = AllDiverged
	case len(groups) == 1:
		v.Finding = OneGroup
		v.Best = groups[0]
	case s.allAlike(groups):
		v.Finding = NoEffect
	default:
		s.compare(&v, groups)
	}
	return v
}

// deciding returns the held-out accuracy, or the next best measure where that is missing or the same for all.
func (s *Sweep) deciding(groups []int) Measure {
	train, measure := s.Shown()
	loss := TestLoss
	lacksTest := func(result *Result) bool { return result != nil && !result.Diverged && !result.Has(measure) }
	if slices.ContainsFunc(s.results, lacksTest) {
		measure = train
		loss = TrainLoss
	}
	if len(groups) < 2 {
		return measure
	}
	for _, group := range groups[1:] {
		if s.merit(group, measure).Median != s.merit(groups[0], measure).Median {
			return measure
		}
	}
	return loss
}

// allAlike reports whether each repeat ended at the same weights in all the groups that have made it.
func (s *Sweep) allAlike(groups []int) bool {
	compared := false
	for _, group := range groups[1:] {
		for repeat, result := range s.Repeats(group) {
			first := s.Repeats(groups[0])[repeat]
			if result == nil || first == nil {
				continue
			}
			if result.Weights != first.Weights || result.Score(TrainLoss) != first.Score(TrainLoss) {
				return false
			}
			compared = true
		}
	}
	return compared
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

func (s *Sweep) compare(v *Verdict, groups []int) {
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
	if fewest < fewestToTell {
		v.Finding = TooFew
		return
	}
	v.Apart = true
	for _, group := range groups[1:] {
		apart := merits[v.Best].Low > merits[group].High
		v.Apart = v.Apart && apart
		duels := s.duels(v.Best, group, v.By)
		if apart || duels.decisive() {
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
func (s *Sweep) slimLead(v Verdict) (lead, points int, slim bool) {
	if v.Beaten == nil || v.By != TestAccuracy || s.plan.Renew != NewWeights {
		return 0, 0, false
	}
	points = s.finished(v.Best)[0].TestPoints
	best, next := s.merit(v.Best, v.By).Median, s.merit(v.Beaten[0], v.By).Median
	// The error is that of the two groups' mean, since one of 100% would seem to have none.
	mean := (best + next) / 2
	if points == 0 || math.IsInf(mean, 0) || best-next >= math.Sqrt(mean*(1-mean)/float64(points)) {
		return 0, 0, false
	}
	return int(math.Round((best - next) * float64(points))), points, true
}

// Leader returns the group that the runs show to be better than some other, or NoGroup.
func (v Verdict) Leader() int {
	if v.Beaten == nil {
		return NoGroup
	}
	return v.Best
}
