package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/schollz/progressbar/v3"

	"glassnet/internal/job/crew"
	"glassnet/internal/scene"
	"glassnet/internal/sweep"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

type sweepCommand struct {
	Source      string   `arg:"" optional:"" help:"cli.source"`
	Vary        []string `required:"" sep:"none" placeholder:"NAME=V1/V2/..." help:"cli.sweep.vary"`
	Repeats     *int     `placeholder:"N" help:"cli.sweep.repeats"`
	Renew       string   `enum:"weights,everything" default:"weights" help:"cli.sweep.renew"`
	Epochs      *int     `placeholder:"N" help:"cli.sweep.epochs"`
	Jobs        *int     `placeholder:"N" help:"cli.sweep.jobs"`
	Out         string   `placeholder:"SCENE" help:"cli.sweep.out"`
	JSON        bool     `xor:"format" help:"cli.json"`
	CSV         bool     `xor:"format" help:"cli.sweep.csv"`
	sourceFlags `embed:""`
}

func (c *sweepCommand) Validate() error {
	for _, vary := range c.Vary {
		if !strings.Contains(vary, "=") {
			return words.Errorf("cli.sweep.bad-vary", usertext.Quote(vary))
		}
	}
	switch {
	case c.Epochs != nil && *c.Epochs < 0:
		return words.Errorf("cli.train.negative-epochs")
	case c.Repeats != nil && *c.Repeats < 1:
		return words.Errorf("sweep.bad-repeats")
	case c.Jobs != nil && *c.Jobs < 1:
		return words.Errorf("cli.sweep.bad-jobs")
	}
	return nil
}

func (c *sweepCommand) Run(ctx context.Context, streams Streams) error {
	if err := checkDestination(c.Out); err != nil {
		return err
	}
	start, err := c.start(streams)
	if err != nil {
		return err
	}
	plan := c.plan(start)
	s, err := sweep.New(start, plan)
	if err != nil {
		streams.say(slashHints(plan)...)
		return err
	}
	c.train(ctx, s, streams)
	if c.Out != "" {
		if err := saveSweep(s, c.Out, streams); err != nil {
			return err
		}
	}
	if c.Out == standardStream {
		streams.Out = streams.Err // Keep the scene alone on standard output.
	}
	if err := c.print(s, streams); err != nil {
		return err
	}
	if !s.Complete() {
		return words.Errorf("cli.sweep.interrupted", s.Done(), s.Plan().Runs())
	}
	return nil
}

// start opens the source with its data alone. The other flags wait for each run's own settings, since a preset
// depends on the data and gives way to whatever is given beside it.
func (c *sweepCommand) start(streams Streams) (*scene.Scene, error) {
	source, err := c.read(c.Source, streams)
	if err != nil {
		return nil, err
	}
	streams.say(source.warnings...)
	start, err := source.scene.Override(slices.DeleteFunc(c.changes(), func(change scene.Change) bool { return change.Name != "data" })...)
	if err != nil {
		return nil, err
	}
	warnOfAbsentImages(start, streams)
	return withImages(start)
}

func (c *sweepCommand) plan(start *scene.Scene) sweep.Plan {
	plan := sweep.Plan{Fixed: c.changes(), Repeats: sweep.DefaultRepeats, Renew: sweep.Renewal(c.Renew)}
	plan.SetEpochs(c.Epochs, start)
	for _, vary := range c.Vary {
		name, values, _ := strings.Cut(vary, "=")
		plan.Factors = append(plan.Factors, sweep.Factor{Name: name, Values: strings.Split(values, "/")})
	}
	if c.Repeats != nil {
		plan.Repeats = *c.Repeats
	}
	return plan
}

// slashHints are for values that were parted by commas, which one value may have itself.
func slashHints(plan sweep.Plan) (hints []error) {
	for _, factor := range plan.Factors {
		if _, err := factor.Checked(); err == nil || factor.Setting() == nil {
			continue
		}
		meant := sweep.Factor{Name: factor.Name, Values: sweep.SplitValues(factor.Setting(), strings.Join(factor.Values, "/"))}
		if _, err := meant.Checked(); err == nil {
			hints = append(hints, words.Errorf("cli.sweep.slashes", meant.Name+"="+strings.Join(meant.Values, "/")))
		}
	}
	return hints
}

// train works until every run has ended, or the user interrupts it.
func (c *sweepCommand) train(ctx context.Context, s *sweep.Sweep, streams Streams) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	jobs := runtime.GOMAXPROCS(0)
	if c.Jobs != nil {
		jobs = *c.Jobs
	}
	detail := sweep.Scores
	if c.JSON {
		detail = sweep.Statuses
	}
	bar := streams.progressBar("cli.train.progress", s.Plan().Runs(), progressbar.OptionShowCount())
	batch := s.Train(crew.Goroutines(jobs, nil), detail)
	for ctx.Err() == nil && !batch.Advance(progressInterval) {
		_ = bar.Set(s.Done()) // A bar that cannot be drawn is no reason to stop.
	}
	batch.Cancel()
	s.Stop()
	_ = bar.Finish()
}

// saveSweep writes a scene that opens at the Runs view, with the first run ready in the playground.
func saveSweep(s *sweep.Sweep, path string, streams Streams) error {
	first, _ := s.StartOf(0)
	first.Settings.View.Autoplay = false
	first.Experiments.Sweep = s.Scene()
	first.Workspace = []byte(`{"view":"runs"}`)
	content, leftOut := first.EncodeWithWarnings()
	streams.say(leftOut...)
	return streams.save(path, content)
}

func (c *sweepCommand) print(s *sweep.Sweep, streams Streams) error {
	switch {
	case c.JSON:
		return streams.printJSON(s.Report(streams.Language))
	case c.CSV:
		return streams.save(standardStream, s.CSV())
	}
	const columnGap = 3
	table := tabwriter.NewWriter(streams.Out, 0, 0, columnGap, ' ', 0)
	for _, row := range sweepRows(s) {
		_, _ = fmt.Fprintln(table, strings.Join(row, "\t")) // Flush reports what went wrong.
	}
	if err := table.Flush(); err != nil {
		return err
	}
	return streams.printLines("", s.Sentence(streams.Language))
}

// sweepRows returns a header of the flags' and the keys' names, and a row for each combination.
func sweepRows(s *sweep.Sweep) [][]string {
	plan := s.Plan()
	measures := []sweep.Measure{sweep.TrainLoss, sweep.TestLoss}
	if train, test := s.Shown(); train != sweep.TrainLoss {
		measures = append(measures, train, test)
	}
	var header []string
	for _, factor := range plan.Factors {
		header = append(header, factor.Name)
	}
	for _, measure := range measures {
		header = append(header, string(measure))
	}
	rows := [][]string{append(header, "diverged")}
	for group := range plan.Groups() {
		var row []string
		for _, change := range plan.Varied(group) {
			row = append(row, cmp.Or(change.Value, "none"))
		}
		for _, measure := range measures {
			spread := s.Spread(group, measure)
			cell := measure.Text(spread.Median)
			if spread.Low < spread.High {
				cell += " (" + measure.Range(spread) + ")"
			}
			row = append(row, cell)
		}
		rows = append(rows, append(row, strconv.Itoa(s.Diverged(group))))
	}
	return rows
}
