package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

const progressInterval = 100 * time.Millisecond

type trainCommand struct {
	Source      string `arg:"" optional:"" help:"cli.source"`
	Epochs      *int   `placeholder:"N" help:"cli.train.epochs"`
	Out         string `placeholder:"SCENE" help:"cli.train.out"`
	JSON        bool   `help:"cli.json"`
	sourceFlags `embed:""`
}

func (c *trainCommand) Validate() error {
	if c.Epochs != nil && *c.Epochs < 0 {
		return words.Errorf("cli.train.negative-epochs")
	}
	return nil
}

func (c *trainCommand) Run(ctx context.Context, streams Streams) error {
	s, err := c.open(c.Source, streams)
	if err != nil {
		return err
	}
	if err := checkDestination(c.Out); err != nil {
		return err
	}
	if s.Data.Len() == 0 {
		streams.say(words.Get("lab.no-points"))
	}
	l := lab.New(s.Scene)
	interrupted := train(ctx, l, c.epochs(s.Scene), progressWriter(streams.Err))

	if c.Out != "" {
		if err := streams.save(c.Out, l.Scene().Encode()); err != nil {
			return err
		}
	}
	if c.Out == "-" {
		streams.Out = streams.Err // Keep the scene alone on standard output.
	}
	if err := c.report(l, streams); err != nil {
		return err
	}
	switch {
	case l.Diverged():
		return words.Errorf("cli.train.diverged", l.Epoch())
	case interrupted:
		return words.Errorf("cli.train.interrupted", l.Epoch())
	}
	return nil
}

func (c *trainCommand) epochs(s *scene.Scene) int {
	switch {
	case c.Epochs != nil:
		return *c.Epochs
	case s.Data.Images != nil:
		return 5
	}
	return 1000
}

// train runs until the epochs are done, the run diverges or the user interrupts it.
func train(ctx context.Context, l *lab.Lab, epochs int, progress io.Writer) (interrupted bool) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	bar := progressbar.NewOptions(max(epochs, 1), progressbar.OptionSetWriter(progress),
		progressbar.OptionSetDescription(words.Get("cli.train.progress")), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(progressInterval), progressbar.OptionClearOnFinish())
	first := l.Epoch()
	for l.TrainFor(epochs); l.Playing() && ctx.Err() == nil; {
		l.Work(time.Now(), progressInterval)
		_ = bar.Set(l.Epoch() - first) // A bar that cannot be drawn is no reason to stop.
	}
	_ = bar.Finish()
	return l.Playing()
}

func progressWriter(w io.Writer) io.Writer {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return w
	}
	return io.Discard
}

func (c *trainCommand) report(l *lab.Lab, streams Streams) error {
	status := l.Status()
	if c.JSON {
		return streams.printJSON(status)
	}
	lines := []string{words.Format("cli.train.epoch", status.Epoch)}
	for _, part := range []struct {
		key            string
		loss, accuracy *float64
	}{{"cli.train.training", status.TrainLoss, status.TrainAccuracy}, {"cli.train.test", status.TestLoss, status.TestAccuracy}} {
		if part.loss == nil {
			continue
		}
		line := words.Format(part.key, strconv.FormatFloat(*part.loss, 'g', 4, 64))
		if part.accuracy != nil {
			line = words.Format("cli.train.accuracy", line, strconv.FormatFloat(100**part.accuracy, 'f', 1, 64))
		}
		lines = append(lines, line)
	}
	for _, finding := range l.Diagnosis() {
		lines = append(lines, finding.Sentence())
	}
	_, err := fmt.Fprintln(streams.Out, strings.Join(lines, "\n"))
	return err
}
