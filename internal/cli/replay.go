package cli

import (
	"glassnet/internal/lab"
	"glassnet/internal/lab/history"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

type replayCommand struct {
	Scene string `arg:"" help:"cli.scene"`
	Epoch *int   `placeholder:"N" help:"cli.replay.epoch"`
	JSON  bool   `help:"cli.json"`
}

func (c *replayCommand) Validate() error {
	if c.Epoch != nil && *c.Epoch < 0 {
		return words.Errorf("cli.replay.negative-epoch")
	}
	return nil
}

func (c *replayCommand) Run(streams Streams) error {
	s, err := readScene(c.Scene, streams)
	if err != nil {
		return err
	}
	replay, err := c.start(s)
	if err != nil {
		return err
	}
	if s.Progress.Begun() && s.Journal().Start.Position() == s.Position() {
		streams.say(words.Errorf("cli.replay.nothing"))
	}
	streams.finish(replay, "cli.replay.progress")
	if err := streams.printStatus(lab.New(replay.Scene()), c.JSON); err != nil {
		return err
	}
	return replay.Err()
}

func (c *replayCommand) start(s *scene.Scene) (*history.Replay, error) {
	// MNIST is no stand-in for the user's own images. Without any, the replay refuses and names them.
	if s.Journal().Images == "" {
		var err error
		s, err = withImages(s)
		if err != nil {
			return nil, err
		}
	}
	if c.Epoch != nil {
		return history.NewReplayTo(s, *c.Epoch)
	}
	return history.NewReplay(s)
}
