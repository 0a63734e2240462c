package exhibit

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/lab"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// WithTestImagesOnly is for the ready-made network. It was trained elsewhere, so the screen gives only its test score.
func WithTestImagesOnly(readyMade *scene.Scene) *scene.Scene {
	return readyMade.WithImages(readyMade.Data.TestImages())
}

// chosenNetwork is the user's own, or the ready-made one, which has no lab until a figure needs it.
type chosenNetwork struct {
	env *panel.Env
	// readyMade was made for these images, and scored says that it has read them.
	readyMade *lab.Lab
	images    *data.Set
	scored    bool
}

func (c *chosenNetwork) lab() (*lab.Lab, error) {
	reader := c.env.Work.Reader()
	switch {
	case !reader.ShowsReadyMade():
		return c.env.Lab, nil
	case reader.Model() == nil:
		return nil, words.Errorf("export.no-ready-made")
	case c.images != c.env.Data():
		c.images = c.env.Data()
		c.readyMade = lab.New(WithTestImagesOnly(c.env.Work.Experiment()))
		c.readyMade.Run().StartMeasuring(run.Exact)
		c.scored = false
	}
	return c.readyMade, nil
}

// score has the ready-made network read the test images in slices, where the figure would do so in one go.
func (c *chosenNetwork) score(budget time.Duration) (busy bool) {
	const imagesInAStep = 16
	shown, err := c.lab()
	if err != nil || shown != c.readyMade || c.scored || shown.Run().Measured() {
		return false
	}
	c.scored = job.Repeat(budget, func() bool { return !shown.Run().MeasureSome(imagesInAStep) })
	return !c.scored
}
