package lab

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/scene/weights"
)

// comparison runs a pinned scene beside the main run.
type comparison struct {
	pinned *scene.Scene      // at its starting weights; nil if nothing is pinned
	rival  *history.Timeline // the pinned scene's run; nil until a setting differs
}

// Pin keeps the present settings as a rival. From then on a change of setting starts both runs
// again, and they train in step. Other data, or other classes, move the pin to the new scene.
type Pin struct{}

func (Pin) apply(l *Lab) error {
	l.remember(pinStep)
	l.comparison = comparison{pinned: startOf(l.Run().Scene())}
	return nil
}

// Unpin ends the comparison.
type Unpin struct{}

func (Unpin) apply(l *Lab) error {
	if l.Pinned() {
		l.remember(pinStep)
		l.comparison = comparison{}
	}
	return nil
}

// Pinned reports whether a run is pinned.
func (l *Lab) Pinned() bool { return l.comparison.pinned != nil }

// Rival returns the pinned run with its past, or nil while no setting differs from the main run's.
func (l *Lab) Rival() *history.Timeline { return l.comparison.rival }

// Differences returns the settings in which the main run differs from the pinned one. It allocates.
func (l *Lab) Differences() []*scene.Setting {
	if !l.Pinned() {
		return nil
	}
	return l.comparison.pinned.Settings.LearningDifferences(l.Run().Settings())
}

// Shared says what two runs have in common.
type Shared struct {
	Points bool // the same points, with the same ones held out
	Start  bool // the same starting weights
}

// Shared returns what the main run has in common with the pinned one. It may compare every point.
func (l *Lab) Shared() Shared {
	if !l.Pinned() {
		return Shared{}
	}
	pinned, main := l.comparison.pinned, l.Run().Setup()
	if rival := l.Rival(); rival != nil {
		pinned = rival.Run().Setup()
	}
	return Shared{Points: samePoints(pinned.Data, main.Data), Start: weights.Equal(pinned.Start, main.Start)}
}

func samePoints(a, b *data.Set) bool {
	return a == b || a.Images == b.Images &&
		slices.Equal(a.Inputs, b.Inputs) && slices.Equal(a.Labels, b.Labels) && slices.Equal(a.HeldOut, b.HeldOut)
}

// newComparison opens a pinned scene, which may be nil, against the main one. It catches up in Work.
func newComparison(pinned, main *scene.Scene) comparison {
	if pinned == nil {
		return comparison{}
	}
	if pinned.Settings.Data != main.Settings.Data || !sameTask(pinned, main) {
		return comparison{pinned: startOf(main)} // Runs on different data have nothing to compare.
	}
	if main.Data.HasImages() {
		pinned = pinned.WithImages(main.Data)
	}
	c := comparison{pinned: startOf(pinned)}
	if pinned.Settings.LearningDifferences(&main.Settings) != nil {
		c.rival = history.New(pinned)
	}
	return c
}

// startOf returns a scene's run at its starting weights, and nothing else that it carries.
func startOf(s *scene.Scene) *scene.Scene {
	start := s.Alone().Restarted()
	start.KeptPoints = nil
	return start
}

// scene returns the pinned run as far as it has come, or nil.
func (c *comparison) scene() *scene.Scene {
	if c.rival != nil {
		return c.rival.Scene()
	}
	return c.pinned
}

// sameTask reports whether the points of one scene fit the network of the other.
func sameTask(a, b *scene.Scene) bool {
	return a.Data.HasInputsOf(b.Data) && len(a.Data.Classes) == len(b.Data.Classes)
}

// shareEdit follows an edit of the main run, and takes its edited points.
func (c *comparison) shareEdit(before, after *scene.Scene) {
	if c.rival != nil {
		c.rival.CutFuture()
	}
	if c.pinned == nil || before.Data == after.Data {
		return
	}
	if !sameTask(c.pinned, after) {
		*c = comparison{pinned: startOf(after)}
		return
	}
	c.pinned = c.pinned.WithPoints(after.Data)
	if c.rival != nil {
		c.rival.Change(c.rival.Run().Scene().WithPoints(after.Data))
	}
}

// follow does a slice of what keeps the rival at the main run's epoch.
func (c *comparison) follow(epoch, work int, hurried bool) slice {
	if c.rival == nil {
		return nothingDue
	}
	r, goal := c.rival.Run(), run.Position{Epoch: epoch}
	switch {
	case r.Measuring():
		return sliceOf(c.rival.MeasureSome(r.PointsIn(measuredPerTrained * work)))
	case epoch < r.Epoch() && c.rival.Moments()[0].At != r.Position():
		c.rival.Seek(goal)
		return shortSlice
	case r.Position().Before(goal) && !r.Stopped() && !r.OutOfPatience() && r.TrainingSize() > 0:
		points := r.PointsIn(work)
		return sliceOf(c.rival.Advance(points, goal, hurried) >= points)
	}
	return nothingDue
}

func (c *comparison) startMeasuring() {
	if c.rival != nil && !c.rival.Run().Measuring() {
		c.rival.Run().StartMeasuring(run.Exact)
	}
}

// measureAtRest gives a rival that has stopped training its exact scores.
func (c *comparison) measureAtRest() slice {
	if c.rival == nil || c.rival.Run().Measured() {
		return nothingDue
	}
	c.rival.Run().CheckFinite()
	c.startMeasuring()
	return shortSlice
}

// comparisonBookmark is a comparison as it once was.
type comparisonBookmark struct {
	pinned *scene.Scene
	rival  *history.Bookmark
}

func (c *comparison) bookmark() comparisonBookmark {
	if c.rival == nil {
		return comparisonBookmark{pinned: c.pinned}
	}
	return comparisonBookmark{pinned: c.pinned, rival: c.rival.Bookmark()}
}

func (c *comparison) returnTo(b comparisonBookmark) {
	*c = comparison{pinned: b.pinned}
	if b.rival != nil {
		c.rival = b.rival.Timeline()
	}
}

func (b comparisonBookmark) bytesBeyond(other comparisonBookmark) int {
	if b.rival == nil {
		return 0
	}
	return b.rival.BytesBeyond(other.rival)
}
