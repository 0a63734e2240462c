package sweep

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// mostNamed is how many beaten groups a sentence names. More are only counted.
const mostNamed = 3

// otherTrainingPoints are the settings whose values differ in their training points alone.
var otherTrainingPoints = []string{"train-images", "validation"}

// Sentence says what the results so far support. Its medians are those of [Sweep.Median].
func (s *Sweep) Sentence(language words.Language) string {
	v := s.Verdict()
	var sentences []string
	if v.Level != "" {
		sentences = append(sentences, language.Format("sweep.level", v.Level.Name(language)))
	}
	if v.Finding == OneGroup && s.plan.Groups() > 1 {
		sentences = append(sentences, language.Format("sweep.only", s.plan.Title(v.Best, language)))
	}
	sentences = append(sentences, s.finding(v, language))
	if v.Finding != NoResults {
		sentences = append(sentences, s.caveats(v, language)...)
	}
	return language.Join("sweep.and", sentences)
}

func (s *Sweep) finding(v Verdict, language words.Language) string {
	key := "sweep.finding." + string(v.Finding)
	switch {
	case v.Best == NoGroup:
		return language.Get(key)
	case math.IsNaN(s.Median(v.Best, v.By)):
		return language.Get("sweep.finding.no-median")
	}
	measure := v.By.Name(language)
	median := v.By.Text(s.Median(v.Best, v.By))
	best := s.plan.Title(v.Best, language)
	d := v.Duels
	switch {
	case v.Finding == OneGroup:
		return s.findingOfOne(v, language)
	case v.Tied != nil && v.Beaten != nil:
		return language.Format("sweep.finding.tied-ahead", best, measure, median, s.named(v.Tied, language), s.named(v.Beaten, language))
	case v.Tied != nil:
		return language.Format("sweep.finding.tied", best, measure, median, s.named(v.Tied, language))
	case v.Finding == AheadOfAll && !v.Apart:
		return language.Format("sweep.finding.won-duels", best, measure, median)
	case v.Finding == WithinSpread:
		return language.Format(key, best, measure, median, s.rival(v.Close, language), d.Wins, d.Losses, d.Count)
	case v.Finding == AheadOfSome:
		beaten := s.named(v.Beaten, language)
		return language.Format(key, best, measure, median, s.rival(v.Close, language), d.Wins, d.Losses, d.Count, beaten)
	}
	return language.Format(key, best, measure, median)
}

// findingOfOne is for a group that has none to be compared with. Runs that diverged leave it without a range.
func (s *Sweep) findingOfOne(v Verdict, language words.Language) string {
	measure := v.By.Name(language)
	median := v.By.Text(s.Median(v.Best, v.By))
	runs := s.Ended(v.Best)
	switch {
	case runs == 1:
		return language.Format("sweep.finding.one-run", measure, median)
	case s.Diverged(v.Best) > 0:
		return language.Format("sweep.finding.one-median", runs, measure, median)
	}
	spread := s.Spread(v.Best, v.By)
	return language.Format("sweep.finding.one-group", runs, measure, v.By.Text(spread.Low), v.By.Text(spread.High), median)
}

// rival names a group that the best is compared with. Words are quoted, or "beat none" would say that it beat nothing.
// So are values with a comma, or the layers 8,8 would read as two items of a list.
func (s *Sweep) rival(group int, language words.Language) string {
	label := s.plan.Label(group, language)
	if first, _ := utf8.DecodeRuneInString(label); unicode.IsLetter(first) || strings.Contains(label, ",") {
		return language.Format("sweep.quoted", label)
	}
	return label
}

func (s *Sweep) named(groups []int, language words.Language) string {
	if len(groups) > mostNamed || len(groups) > 1 && len(s.plan.Factors) > 1 {
		return language.Format("sweep.others", len(groups))
	}
	groups = slices.Sorted(slices.Values(groups)) // As in the table, since a list claims no ranking.
	list := s.rival(groups[0], language)
	if _, err := strconv.Atoi(list); err == nil && len(groups) == 1 {
		return s.plan.Title(groups[0], language) // "Beat 1" would read as a count.
	}
	for i, group := range groups[1:] {
		key := "sweep.list"
		if i == len(groups)-2 {
			key = "sweep.list-end"
		}
		list = language.Format(key, list, s.rival(group, language))
	}
	return list
}

// caveats are what a reader must know to weigh the finding.
func (s *Sweep) caveats(v Verdict, language words.Language) []string {
	var caveats []string
	if lead, points, slim := s.slimLead(v); slim {
		count := strconv.FormatFloat(lead, 'f', -1, 64)
		caveats = append(caveats, language.Format("sweep.caveat.slim", s.rival(v.Beaten[0], language), count, points))
	}
	diverged := 0
	for group := range s.plan.Groups() {
		diverged += s.Diverged(group)
	}
	if diverged > 0 && v.Finding != AllDiverged {
		caveats = append(caveats, language.Format("sweep.caveat.diverged", diverged, s.Done()))
	}
	compares := v.Best != NoGroup && v.Finding != OneGroup
	if compares && s.mixesPoints(v.By) {
		caveats = append(caveats, language.Get("sweep.caveat.other-points"))
	}
	if compares && !v.By.IsAccuracy() && s.mixesLosses() {
		caveats = append(caveats, language.Get("sweep.caveat.other-losses"))
	}
	if !s.Complete() {
		caveats = append(caveats, language.Format("sweep.caveat.unfinished", s.Done(), s.plan.Runs()))
	}
	return caveats
}

// mixesPoints reports whether the groups took a measure on different points.
func (s *Sweep) mixesPoints(measure Measure) bool {
	isOfTraining := measure == TrainLoss || measure == TrainAccuracy || measure == TrainRMSE
	if isOfTraining && slices.ContainsFunc(otherTrainingPoints, s.plan.Varies) {
		return true
	}
	return slices.ContainsFunc(s.outlines, func(group outline) bool { return group.otherPoints })
}

// Name returns the measure as a sentence has it.
func (m Measure) Name(language words.Language) string {
	return language.Get("sweep.measure." + m.Key())
}

// Key returns the measure as the string table and the controls' ids spell it.
func (m Measure) Key() string { return measureKeys[m] }

var measureKeys = map[Measure]string{
	TrainLoss: "train-loss", TestLoss: "test-loss", TrainAccuracy: "train-accuracy", TestAccuracy: "test-accuracy",
	TrainRMSE: "train-rmse", TestRMSE: "test-rmse",
}

// Text returns a value of the measure: an accuracy in per cent, or a loss to three digits.
func (m Measure) Text(value float64) string {
	const lossDigits, leastWhole, mostWhole = 3, 100, 1e7
	switch {
	case math.IsNaN(value):
		return "–"
	case m.IsAccuracy():
		return strconv.FormatFloat(100*value, 'f', 1, 64) + "%"
	case value >= leastWhole && value < mostWhole:
		return withThousands(strconv.FormatFloat(value, 'f', 0, 64))
	}
	return strconv.FormatFloat(value, 'g', lossDigits, 64)
}

// withThousands sets them apart from five digits on, as the scores beside the play button do.
func withThousands(digits string) string {
	const group, fewest = 3, 5
	if len(digits) < fewest {
		return digits
	}
	for end := len(digits) - group; end > 0; end -= group {
		digits = digits[:end] + "," + digits[end:]
	}
	return digits
}

// Range returns the ends of a spread of the measure.
func (m Measure) Range(spread Spread) string {
	if math.IsNaN(spread.Median) || spread.Low == spread.High {
		return m.Text(spread.Median)
	}
	return strings.TrimSuffix(m.Text(spread.Low), "%") + "–" + m.Text(spread.High)
}

// ValueLabel returns a setting's value as the screen shows it.
func ValueLabel(setting *scene.Setting, value string, language words.Language) string {
	switch setting.Kind {
	case scene.KindChoice:
		return language.Get("setting." + setting.Name + "." + value)
	case scene.KindChoices:
		var labels []string
		for choice := range strings.SplitSeq(value, ",") {
			labels = append(labels, language.Get("setting."+setting.Name+"."+choice))
		}
		return strings.Join(labels, ",")
	case scene.KindBool:
		return language.Get("sweep.value." + value)
	}
	if value == "" {
		return language.Get("sweep.value.none")
	}
	if setting.Percent {
		return value + "%"
	}
	return value
}

// Describe names settings with their values.
func Describe(changes []scene.Change, language words.Language) string {
	var parts []string
	for _, change := range changes {
		setting := Factor{Name: change.Name}.Setting()
		named := language.Format("sweep.named", language.Get("setting."+change.Name), ValueLabel(setting, change.Value, language))
		parts = append(parts, named)
	}
	return language.Join("sweep.list", parts)
}

// Title names a group by its settings and their values.
func (p *Plan) Title(group int, language words.Language) string {
	return Describe(p.Varied(group), language)
}

// Label names a group by its values alone.
func (p *Plan) Label(group int, language words.Language) string {
	var labels []string
	for i, change := range p.Varied(group) {
		labels = append(labels, ValueLabel(p.Factors[i].Setting(), change.Value, language))
	}
	return strings.Join(labels, " · ")
}
