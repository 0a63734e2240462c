package results

import (
	"math"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/lab/report"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// scores are the figures at the top: the network's, and the baselines'.
type scores struct {
	env    *panel.Env
	chosen *confusion

	// answers are needed only for values. The run itself keeps the classes that it predicts.
	answers widget.Latest[*report.Answering]
	linear  widget.Latest[*report.Linear]

	// A figure stays while the next is worked out, so that it does not blink as points are added.
	network, baseline, straight scored
	constant                    float32

	// These are room that each pass uses again.
	tiles  []tile
	sample []int
	tips   widget.RowTips
}

// scored is a score with what it was worked out from.
type scored struct {
	report.Score
	from widget.Task
}

func newScores(env *panel.Env, chosen *confusion) scores {
	const rest = 100 * time.Millisecond
	return scores{env: env, chosen: chosen, answers: widget.Latest[*report.Answering]{Rest: rest}}
}

func (s *scores) work(budget time.Duration) (busy bool) {
	env := s.env
	task := widget.Task{Subject: widget.SubjectOf(env, 0), Weights: env.Lab.Revisions().Weights}
	answer := func() *report.Answering { return report.NewAnswering(env.Run()) }
	if env.Data().Regression() && s.answers.Work(env, budget, task, answer) {
		return true
	}
	task.Weights = 0
	return s.linear.Work(env, budget, task, func() *report.Linear { return report.NewLinear(env.Run()) })
}

// answered reports whether there is an answer for each of the present points.
func (s *scores) answered() bool { return s.answers.EndedTask.Subject == widget.SubjectOf(s.env, 0) }

// update works out the figures whose sources have changed.
func (s *scores) update() {
	env := s.env
	set := env.Data()
	points := s.chosen.points()
	task := widget.Task{Subject: s.chosen.subject()}
	if s.baseline.from != task {
		s.constant = report.ConstantAnswer(env.Run())
		s.baseline = scored{Score: report.ScoreOf(set, points, func(int) float32 { return s.constant }), from: task}
	}
	if s.straight.from != task && s.linear.EndedTask.Subject == widget.SubjectOf(env, 0) {
		s.straight = scored{Score: report.ScoreOf(set, points, s.linear.Ended.Predicted), from: task}
	}
	if !set.Regression() {
		s.chosen.count()
		s.network = scored{Score: report.Score{Accuracy: report.Accuracy(&s.chosen.matrix.Counts)}, from: task}
		return
	}
	task.Weights = s.answers.EndedTask.Weights
	if s.network.from != task && s.answered() {
		s.network = scored{Score: report.ScoreOf(set, points, s.answers.Ended.Predicted), from: task}
	}
}

// alike reports whether a figure that was worked out for one set may stand for another until that has its own.
func alike(old, present *data.Set) bool {
	return old != nil && old.Dims == present.Dims && old.Label == present.Label && len(old.Classes) == len(present.Classes)
}

// shown returns a score, or none where it is of other data.
func (s *scores) shown(kept scored) report.Score {
	if !alike(kept.from.Set, s.env.Data()) {
		none := math.NaN()
		return report.Score{Accuracy: none, RMSE: none, MAE: none, R2: none}
	}
	return kept.Score
}

// pending reports whether the network's score is still that of earlier weights, as a large table's is for a while.
func (s *scores) pending() bool {
	env := s.env
	if env.Data().Regression() {
		return !env.Lab.Playing() && s.answers.EndedTask.Weights != env.Lab.Revisions().Weights
	}
	return run.CertaintyOf(env.Run(), env.Lab.Playing()) == run.Pending
}

// tile is a figure under its title. The first is the network's own score.
type tile struct {
	id, title, value string
	// help is a key of the string table.
	help   string
	bounds paint.Rect
}

func (t *tile) width(pen figure.Pen) float32 {
	const mostForTitle = 170
	return max(min(pen.Type.Width(t.title, ui.Small), mostForTitle), pen.Type.Width(t.value, ui.Figure)) + 1
}

var subjectKeys = [...]string{
	report.AllPoints:      "results.of-all",
	report.TrainingPoints: "results.of-training",
	report.HeldOutPoints:  "results.of-held-out",
}

func (s *scores) writeTiles(text *paint.Scratch) {
	const r2Decimals = 3
	s.update()
	set := s.env.Data()
	network := s.shown(s.network)
	straight := s.shown(s.straight)
	subject := text.Words(subjectKeys[s.chosen.part()], text.Count(len(s.chosen.points())))
	if s.pending() {
		subject = text.Words("status.pending")
	}
	linearTitle := text.Words("results.linear")
	if s.straight.from.Subject != s.chosen.subject() {
		linearTitle = text.Words("results.working", text.Percent(float64(s.linear.Progress()), 0))
	}
	s.tiles = s.tiles[:0]
	add := func(id, title, value, help string) {
		s.tiles = append(s.tiles, tile{id: id, title: title, value: value, help: help})
	}
	if !set.Regression() {
		commonest := set.Classes[int(s.constant)]
		accuracy := text.Percent(network.Accuracy, 1)
		if run.CertaintyOf(s.env.Run(), s.env.Lab.Playing()) == run.Estimated {
			accuracy = text.Words("status.estimated", accuracy)
		}
		add("results-score", text.Words("results.right", subject), accuracy, "results.right.help")
		add("results-baseline", text.Words("results.always", commonest), text.Percent(s.baseline.Accuracy, 1), "results.always.help")
		add("results-linear", linearTitle, text.Percent(straight.Accuracy, 1), "results.linear.help")
		return
	}
	inUnits := func(miss float64) string { return legend.Label(text, set, float32(miss)) }
	add("results-score", text.Words("results.rmse", subject), inUnits(network.RMSE), "results.rmse.help")
	add("results-baseline", text.Words("results.always-mean"), inUnits(s.baseline.RMSE), "results.always-mean.help")
	add("results-linear", linearTitle, inUnits(straight.RMSE), "results.linear.help")
	add("results-mae", text.Words("results.mae"), inUnits(network.MAE), "results.mae.help")
	add("results-r2", text.Words("results.r2"), text.Fixed(float32(network.R2), r2Decimals), "results.r2.help")
}

// verdict says that a network at rest is untrained, worse than the constant answer, or not judged on one of its classes.
// Otherwise it is empty. During training it would come and go, and move all that is under it.
func (s *scores) verdict(text *paint.Scratch) string {
	env := s.env
	if !env.Lab.Playing() && env.Run().Position() == (run.Position{}) {
		return text.Words("results.untrained")
	}
	settled := env.Run().Epoch() > 0 && !env.Lab.Playing() && !s.pending()
	samePoints := s.network.from.Subject == s.baseline.from.Subject
	if !settled || !samePoints {
		return ""
	}
	if !s.network.WorseThan(s.baseline.Score) {
		return s.absentClassNote(text)
	}
	if env.Data().Regression() {
		return text.Words("results.worse-than-mean")
	}
	return text.Words("results.worse", env.Data().Classes[int(s.constant)])
}

// absentClassNote names a class that has points, but none among those that are judged. It is empty if there is none.
func (s *scores) absentClassNote(text *paint.Scratch) string {
	set := s.env.Data()
	if set.Regression() {
		return ""
	}
	var judged [data.MaxClasses]bool
	for _, i := range s.chosen.points() {
		judged[set.Class(i)] = true
	}
	for i := range set.Len() {
		if class := set.Class(i); !judged[class] {
			return text.Words("results.absent-class", set.ClassName(class))
		}
	}
	return ""
}

// dateNote cuts a line off the top of area that names the epoch of a regression's scores and plot, unless the run
// rests there.
func (s *scores) dateNote(area *paint.Rect) {
	env := s.env
	if env.Data().Regression() && s.answered() {
		widget.DateLine(env, "results-epoch", s.answers.EndedEpoch, env.Words.Get("results.dated"), area)
	}
}

// draw cuts the tiles off the top of area, set as the words of a paragraph are.
func (s *scores) draw(pen figure.Pen, area *paint.Rect) {
	const (
		titleHeight = 17
		tileHeight  = 42
		leastGap    = 8
		mostGap     = 18
	)
	s.writeTiles(pen.Scratch)
	spare := area.W
	for i := range s.tiles {
		spare -= s.tiles[i].width(pen)
	}
	gap := min(float32(int(spare)/(len(s.tiles)-1)), mostGap)
	if gap < leastGap {
		gap = mostGap // They need two rows in any case.
	}
	var row paint.Rect
	for i := range s.tiles {
		t := &s.tiles[i]
		width := t.width(pen)
		if width > row.W {
			row = area.CutTop(tileHeight, space.Medium)
		}
		t.bounds = row.CutLeft(min(width, row.W), gap)
		color := pen.Theme.Text
		if i == 0 && s.pending() {
			color = pen.Theme.Muted
		} else if i == 0 {
			color = pen.Theme.Accent
		}
		r := t.bounds
		pen.Type.Line(pen.List, t.title, r.CutTop(titleHeight, 0), ui.Small, paint.Left, pen.Theme.Muted)
		pen.Type.Line(pen.List, t.value, r, ui.Figure, paint.Left, color)
	}
}

func (s *scores) layout(area *paint.Rect) {
	env := s.env
	c := env.UI
	s.draw(env.Pen(), area)
	for _, t := range s.tiles {
		help := env.Words.Get(t.help)
		c.Add(ui.Node{ID: t.id, Role: ui.RoleText, Label: env.Text.Join(t.title, " ", t.value), Help: help, Bounds: t.bounds})
		if c.Attended("results-view") && t.bounds.Contains(c.Pointer()) {
			c.Tooltip(help, t.bounds)
		}
	}
}
