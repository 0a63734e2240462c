package cli

import (
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/lab/report"
	labrun "glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

type reportCommand struct {
	Scene string `arg:"" help:"cli.scene"`
	JSON  bool   `help:"cli.json"`
}

// findings are all that a report says.
type findings struct {
	set             *data.Set
	points, heldOut int
	// constant is the answer of the first baseline.
	constant                  float32
	network, baseline, linear report.Score
	confusion                 labrun.Confusion
	shuffling                 *report.Shuffling
}

func (c *reportCommand) Run(streams Streams) error {
	s, err := readScene(c.Scene, streams)
	if err != nil {
		return err
	}
	if own := s.Journal().Images; own != "" {
		streams.say(words.Errorf("cli.mnist-instead", strconv.Quote(own)))
	}
	s, err = withImages(s)
	if err != nil {
		return err
	}
	if s.Data.Len() == 0 {
		return words.Errorf("cli.report.no-points")
	}
	if !s.HasOwnWeights() {
		streams.say(words.Errorf("cli.report.untrained"))
	}
	found := examine(labrun.New(s), streams)
	if c.JSON {
		return streams.printJSON(found.asJSON())
	}
	return found.print(streams)
}

func examine(r *labrun.Run, streams Streams) *findings {
	points := report.HeldOutPoints.Points(r)
	f := &findings{set: r.Data(), heldOut: len(points), constant: report.ConstantAnswer(r)}
	if len(points) == 0 {
		streams.say(words.Errorf("results.none-held-out"))
		points = report.TrainingPoints.Points(r)
	}
	f.points = len(points)

	answering := report.NewAnswering(r)
	streams.finish(answering, "cli.report.progress")
	linear := report.NewLinear(r)
	streams.finish(linear, "results.linear")
	f.shuffling = report.NewShuffling(r, points)
	streams.finish(f.shuffling, "results.relies")

	f.network = report.ScoreOf(f.set, points, answering.Predicted)
	f.baseline = report.ScoreOf(f.set, points, func(int) float32 { return f.constant })
	f.linear = report.ScoreOf(f.set, points, linear.Predicted)
	if !f.set.Regression() {
		report.Confuse(&f.confusion, f.set, points, answering.Predicted)
	}
	return f
}

// figureOrNull is for JSON, which has no number that is not finite.
func figureOrNull(figure float64) any {
	if !report.Finite(figure) {
		return nil
	}
	return figure
}

// shareOrZero counts a share of no points as 0, as scikit-learn does.
func shareOrZero(share float64) float64 {
	if !report.Finite(share) {
		return 0
	}
	return share
}

func (f *findings) asJSON() map[string]any {
	importance := map[string]any{}
	for _, reliance := range f.shuffling.Reliances {
		importance[f.set.Columns[reliance.Column]] = figureOrNull(reliance.Lost)
	}
	object := map[string]any{"held_out": f.heldOut, "points": f.points, "label": f.set.Label, "importance": importance}
	if f.set.Regression() {
		object["rmse"] = figureOrNull(f.network.RMSE)
		object["mae"] = figureOrNull(f.network.MAE)
		object["r2"] = figureOrNull(f.network.R2)
		object["baseline_rmse"] = figureOrNull(f.baseline.RMSE)
		object["linear_rmse"] = figureOrNull(f.linear.RMSE)
		return object
	}
	var confusion [][]int
	var precision, recall []float64
	for class := range f.set.Classes {
		confusion = append(confusion, f.confusion[class][:len(f.set.Classes)])
		precision = append(precision, shareOrZero(report.Precision(&f.confusion, class)))
		recall = append(recall, shareOrZero(report.Recall(&f.confusion, class)))
	}
	object["classes"] = f.set.Classes
	object["accuracy"] = f.network.Accuracy
	object["baseline_accuracy"] = f.baseline.Accuracy
	object["linear_accuracy"] = f.linear.Accuracy
	object["confusion"] = confusion
	object["precision"] = precision
	object["recall"] = recall
	return object
}

// reportPage is a report in words, as tables with an empty row between them.
type reportPage struct {
	*findings
	text paint.Scratch
	rows [][]string
}

func (f *findings) print(streams Streams) error {
	page := &reportPage{findings: f, text: paint.Scratch{Language: streams.Language}}
	if f.set.Regression() {
		page.valueScores()
	} else {
		page.classScores()
		page.matrix()
	}
	page.reliances()
	return streams.printLines(inColumns(page.rows)...)
}

func (p *reportPage) line(cells ...string) { p.rows = append(p.rows, cells) }

// printable writes a name so that it cannot steer the terminal.
func printable(name string) string {
	inQuotes := usertext.QuoteName(name)
	return inQuotes[1 : len(inQuotes)-1]
}

func (p *reportPage) subject() string {
	if p.heldOut == 0 {
		return p.text.Words("results.of-training", p.text.Count(p.points))
	}
	return p.text.Words("results.of-held-out", p.text.Count(p.points))
}

func (p *reportPage) classScores() {
	commonest := printable(p.set.Classes[int(p.constant)])
	p.line(p.text.Words("results.right", p.subject()), p.text.Percent(p.network.Accuracy, 1))
	p.line(p.text.Words("results.always", commonest), p.text.Percent(p.baseline.Accuracy, 1))
	p.line(p.text.Words("results.linear"), p.text.Percent(p.linear.Accuracy, 1))
	if p.network.WorseThan(p.baseline) {
		p.line(p.text.Words("results.worse", commonest))
	}
}

func (p *reportPage) valueScores() {
	const r2Decimals = 3
	scores := func(title string, score report.Score) {
		rmse := p.text.Amount(float32(score.RMSE))
		mae := p.text.Amount(float32(score.MAE))
		p.line(title, rmse, mae, p.text.Fixed(float32(score.R2), r2Decimals))
	}
	p.line(printable(p.set.Label), "RMSE", "MAE", "R²")
	scores(p.text.Words("cli.report.network", p.subject()), p.network)
	scores(p.text.Words("results.always-mean"), p.baseline)
	scores(p.text.Words("results.linear"), p.linear)
	if p.network.WorseThan(p.baseline) {
		p.line(p.text.Words("results.worse-than-mean"))
	}
}

func (p *reportPage) matrix() {
	heads := []string{p.text.Words("cli.report.corner")}
	precisions := []string{p.text.Words("results.precision")}
	for class, name := range p.set.Classes {
		heads = append(heads, printable(name))
		precisions = append(precisions, p.text.Percent(report.Precision(&p.confusion, class), 1))
	}
	p.line()
	p.line(append(heads, p.text.Words("results.recall"))...)
	for actual, name := range p.set.Classes {
		cells := []string{printable(name)}
		for predicted := range p.set.Classes {
			cells = append(cells, strconv.Itoa(p.confusion[actual][predicted]))
		}
		p.line(append(cells, p.text.Percent(report.Recall(&p.confusion, actual), 1))...)
	}
	p.line(precisions...)
}

func (p *reportPage) reliances() {
	const percent = 100
	if len(p.shuffling.Reliances) == 0 {
		return
	}
	p.line()
	if p.set.Regression() {
		p.line(p.text.Words("results.relies.values"))
	} else {
		p.line(p.text.Words("results.relies.classes"))
	}
	if p.shuffling.Sampled > 0 {
		p.line(p.text.Words("results.relies.sampled", p.text.Count(p.shuffling.Sampled)))
	}
	for _, reliance := range p.shuffling.Reliances {
		lost := p.text.Fixed(float32(-percent*reliance.Lost), 1)
		if p.set.Regression() {
			lost = p.text.Amount(float32(reliance.Lost))
		}
		p.line(printable(p.set.Columns[reliance.Column]), lost)
	}
}
