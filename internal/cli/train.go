package cli

import (
	"context"
	"os"
	"os/signal"
	"time"

	"github.com/schollz/progressbar/v3"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// How long `train` goes on unless it is told.
const (
	defaultEpochs      = 1000
	defaultImageEpochs = 5
)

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
	if err := checkDestination(c.Out); err != nil {
		return err
	}
	source, err := c.open(c.Source, streams)
	if err != nil {
		return err
	}
	if source.scene.Data.Len() == 0 {
		streams.say(words.Errorf("lab.no-points"))
	}
	if c.Out != "" {
		if warning := source.scene.CheckPointsFit(); warning != nil {
			streams.say(warning)
		}
	}
	if c.Epochs != nil {
		source.scene = source.scene.WithoutPresetEndings()
	}
	epochs := c.epochs(source.scene)
	l := lab.New(source.scene)
	if err := l.Apply(lab.TrainFor{Epochs: epochs}); err != nil {
		return err
	}
	interrupted := train(ctx, l, epochs, streams)

	if c.Out != "" {
		content, leftOut := l.Scene().EncodeWithWarnings()
		streams.say(leftOut...)
		if err := streams.save(c.Out, content); err != nil {
			return err
		}
	}
	if c.Out == standardStream {
		streams.Out = streams.Err // Keep the scene alone on standard output.
	}
	printStatus := streams.printStatus
	if interrupted && !measureBriefly(l) {
		printStatus = streams.printUnmeasuredStatus
	}
	if err := printStatus(l, c.JSON); err != nil {
		return err
	}
	switch run := l.Run(); {
	case run.Diverged():
		return words.Errorf("cli.train.diverged", run.Epoch())
	case interrupted:
		return words.Errorf("cli.train.interrupted", run.Epoch())
	}
	return nil
}

func (c *trainCommand) epochs(s *scene.Scene) int {
	switch {
	case c.Epochs != nil:
		return *c.Epochs
	case s.Settings.StopEpoch > s.Progress.Epoch:
		return s.Settings.StopEpoch - s.Progress.Epoch
	case s.Data.HasImages():
		return defaultImageEpochs
	}
	return defaultEpochs
}

// train works until the epochs are done, the run diverges or the user interrupts it.
func train(ctx context.Context, l *lab.Lab, epochs int, streams Streams) (interrupted bool) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	bar := streams.progressBar("cli.train.progress", epochs, progressbar.OptionShowCount())
	first := l.Run().Epoch()
	for l.Playing() && ctx.Err() == nil {
		l.Work(time.Now(), progressInterval)
		_ = bar.Set(l.Run().Epoch() - first) // A bar that cannot be drawn is no reason to stop.
	}
	_ = bar.Finish()
	return l.Playing()
}
