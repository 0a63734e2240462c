package runs

import (
	"glassnet/internal/figure/curves"
	"glassnet/internal/figure/tile"
	"glassnet/internal/lab/portrait"
	"glassnet/internal/paint"
	"glassnet/internal/sweep"
	"glassnet/internal/words"
)

// distinctColors is how many lines a plot can tell apart.
const distinctColors = 10

// sheet is a sweep's results as they are shown, with their texts.
type sheet struct {
	sweep       *sweep.Sweep
	language    words.Language
	description string
	// factors has each factor's name, and labels its values.
	factors []string
	labels  [][]string
	tiles   []tile.Tile // one for each run

	// The rest is as of a revision of the sweep.
	revision    int
	sentence    string
	verdict     sweep.Verdict
	train, test sweep.Measure
	// left and right are the measures of a list's two columns. Judged is the one of them that ranks the groups,
	// which has the range, and which a grid shows.
	left, right, judged sweep.Measure
	groups              []group
}

// group is what is written of one combination.
type group struct {
	label, title string
	// These are the medians of the sheet's measures, and the range of the judged one.
	left, right, judged, spread string
	// note stands in for the spread where runs have diverged.
	note string
}

func newSheet(s *sweep.Sweep, language words.Language) *sheet {
	plan := s.Plan()
	sh := &sheet{sweep: s, language: language, description: description(s, language), tiles: make([]tile.Tile, plan.Runs())}
	for _, factor := range plan.Factors {
		var labels []string
		for _, value := range factor.Values {
			labels = append(labels, sweep.ValueLabel(factor.Setting(), value, language))
		}
		sh.factors = append(sh.factors, language.Get("setting."+factor.Name))
		sh.labels = append(sh.labels, labels)
	}
	sh.sumUp()
	return sh
}

func (sh *sheet) refresh() {
	if sh.revision != sh.sweep.Revision() {
		sh.sumUp()
	}
}

func (sh *sheet) sumUp() {
	s := sh.sweep
	sh.revision = s.Revision()
	sh.train, sh.test = s.Shown()
	// No verdict is given on runs that are still coming in, as it would come and go with them.
	sh.verdict = sweep.Verdict{By: s.Judged(), Best: sweep.NoGroup}
	sh.sentence = sh.language.Format("runs.progress", s.Done(), s.Plan().Runs())
	if !s.Running() {
		sh.verdict = s.Verdict()
		sh.sentence = s.Sentence(sh.language)
	}
	sh.judged = sh.verdict.By
	sh.left, sh.right = sh.train, sh.test
	if sh.verdict.Level != "" {
		sh.left, sh.right = sh.verdict.Level, sh.judged
	}
	sh.groups = sh.groups[:0]
	for index := range s.Plan().Groups() {
		sh.groups = append(sh.groups, sh.describe(index))
	}
}

func (sh *sheet) describe(index int) group {
	s := sh.sweep
	median := func(measure sweep.Measure) string { return measure.Text(s.Median(index, measure)) }
	g := group{
		label:  s.Plan().Label(index, sh.language),
		title:  s.Plan().Title(index, sh.language),
		left:   median(sh.left),
		right:  median(sh.right),
		judged: median(sh.judged),
	}
	if len(sh.factors) == 0 {
		g.label = sh.language.Get("runs.all")
		g.title = g.label
	}
	spread := s.Spread(index, sh.judged)
	ended, diverged := s.Ended(index), s.Diverged(index)
	if spread.Low < spread.High {
		g.spread = sh.judged.Range(spread)
	} else if ended > 1 {
		g.spread = sh.language.Get("runs.alike")
	}
	if diverged > 0 {
		g.note = sh.language.Format("runs.diverged-count", diverged)
	}
	return g
}

// scoresOf returns the scores of a run that has ended, as a pass's text.
func (sh *sheet) scoresOf(text *paint.Scratch, run int) string {
	result := sh.sweep.Result(run)
	if result.Diverged {
		return text.Words("runs.diverged-at", text.Count(result.Epoch))
	}
	scale := curves.Linear
	if sh.test.IsAccuracy() {
		scale = curves.Percent
	}
	return text.Words("compare.scores", scale.Text(text, result.Score(sh.train)), scale.Text(text, result.Score(sh.test)))
}

// columns returns how many groups share a value of the first factor.
func (sh *sheet) columns() int {
	if len(sh.labels) < sweep.MaxFactors {
		return 1
	}
	return len(sh.labels[1])
}

// colorOf returns the colour of a group's line. With two factors it is that of the second one's value.
func (sh *sheet) colorOf(theme *paint.Theme, group int) paint.Color {
	if len(sh.labels) == sweep.MaxFactors {
		group %= sh.columns()
	}
	return theme.Classes[group%distinctColors]
}

// lines returns each group's median with its band. With two factors they are those of one value of the first.
func (sh *sheet) lines(theme *paint.Theme, measure sweep.Measure, row int) []curves.Line {
	first, count := 0, len(sh.groups)
	if len(sh.labels) == sweep.MaxFactors {
		first, count = row*sh.columns(), sh.columns()
	}
	var lines []curves.Line
	for i := range count {
		line := curves.Line{Name: sh.groups[first+i].label, Color: sh.colorOf(theme, first+i)}
		if len(sh.labels) == sweep.MaxFactors {
			line.Name = sh.labels[1][i]
		}
		times, spreads := sh.sweep.Band(first+i, measure)
		for at, spread := range spreads {
			line.Points = append(line.Points, curves.Point{Time: times[at], Value: spread.Median, Low: spread.Low, High: spread.High})
		}
		lines = append(lines, line)
	}
	return lines
}

// hasMatrices reports whether a run's picture is a confusion matrix, which is too small for labels of its own.
func (sh *sheet) hasMatrices() bool {
	for run := range sh.tiles {
		if result := sh.sweep.Result(run); result != nil && result.Portrait.Kind == portrait.Confusion {
			return true
		}
	}
	return false
}
