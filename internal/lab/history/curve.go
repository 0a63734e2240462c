package history

import (
	"math"
	"slices"
	"sort"

	"glassnet/internal/lab/run"
)

const (
	maxMoments = 256
	// At full speed, measuring must cost next to nothing, so moments are up to this many epochs apart,
	hurriedStride = 16
	// though never more than this part of the time so far.
	hurriedParts = 3
	// An epoch of so few points is only a step or so, which the landscape's path must show, so none is hurried past.
	tinyEpoch = 8
	// An epoch of more points than this has several moments, until the timeline has grown long.
	longEpoch        = 20_000
	longEpochMoments = 4
	// No moment is made in the last hundredth of an epoch, since its end is one.
	epochTailParts = 100
)

// curve is the loss history. It stays bounded by thinning itself, which doubles its stride.
type curve struct {
	moments []Moment
	stride  int // the fewest epochs between new moments
}

// upTo returns the moments that are not after a position.
func (c *curve) upTo(at run.Position) []Moment {
	return c.moments[:sort.Search(len(c.moments), func(i int) bool { return at.Before(c.moments[i].At) })]
}

// at returns the moment at just that position, or nil.
func (c *curve) at(position run.Position) *Moment {
	earlier := c.upTo(position)
	if len(earlier) == 0 || earlier[len(earlier)-1].At != position {
		return nil
	}
	return &earlier[len(earlier)-1]
}

// add puts a moment at the end, in place of one at the same position.
func (c *curve) add(moment Moment) {
	if c.at(moment.At) != nil {
		c.moments = c.moments[:len(c.moments)-1]
	}
	if len(c.moments) > 0 {
		// Adding points makes the same place a smaller part of its epoch.
		moment.Time = max(moment.Time, c.moments[len(c.moments)-1].Time)
	}
	c.moments = append(c.moments, moment)
}

// append is add for a curve that must stay bounded. It reports whether that took thinning.
func (c *curve) append(moment Moment) (thinned bool) {
	c.add(moment)
	full := c.isFull()
	if full {
		c.thin()
	}
	return full
}

func (c *curve) goesBeyond(at run.Position) bool { return len(c.upTo(at)) < len(c.moments) }

// nextStop returns the position of the next moment, or where it should be.
func (c *curve) nextStop(now run.Position, trainingSize int, hurried bool) run.Position {
	if c.goesBeyond(now) {
		return c.moments[len(c.upTo(now))].At
	}
	return c.nextDue(now, trainingSize, hurried)
}

func (c *curve) cutAfter(at run.Position) {
	c.moments = c.upTo(at)
	c.stride = min(c.stride, (at.Epoch-c.moments[0].At.Epoch)/(maxMoments/2))
}

// cutBefore needs a moment at that position.
func (c *curve) cutBefore(at run.Position) {
	c.moments = slices.Delete(c.moments, 0, len(c.upTo(at))-1)
}

// nextDue returns where the next moment should be, for a run at or after the last one.
func (c *curve) nextDue(now run.Position, trainingSize int, hurried bool) run.Position {
	last := c.moments[len(c.moments)-1].At
	if trainingSize > longEpoch && c.stride == 0 && now.Epoch == last.Epoch {
		place := last.Place + trainingSize/longEpochMoments
		if place < trainingSize-trainingSize/epochTailParts {
			return run.Position{Epoch: now.Epoch, Place: max(place, now.Place+1)}
		}
	}
	stride := c.stride
	if hurried && trainingSize > tinyEpoch {
		elapsed := last.Epoch - c.moments[0].At.Epoch
		stride = max(stride, min(elapsed/hurriedParts, hurriedStride))
	}
	return run.Position{Epoch: max(last.Epoch+stride, now.Epoch+1)}
}

func (c *curve) isFull() bool { return len(c.moments) >= maxMoments }

// thin drops about half of the moments, evenly in time, sparing marked changes while they are few.
func (c *curve) thin() {
	last := len(c.moments) - 1
	slots := halfAsMany(c.moments[0].Time, c.moments[last].Time, len(c.moments))
	c.stride = max(c.stride, int(math.Round(slots.length)))
	isSpared := c.marksToSpare()
	kept := c.moments[:1]
	for _, moment := range c.moments[1:last] {
		if isSpared(moment) || !slots.same(moment.Time, kept[len(kept)-1].Time) {
			kept = append(kept, moment)
		}
	}
	kept = append(kept, c.moments[last])
	c.moments = kept
}

// marksToSpare spares every marked moment if they are few, or else those of settings if these are few.
func (c *curve) marksToSpare() func(Moment) bool {
	const few = maxMoments / 4
	for _, isSpared := range [...]func(Moment) bool{isMarked, marksSetting} {
		count := 0
		for _, moment := range c.moments {
			if isSpared(moment) {
				count++
			}
		}
		if count < few {
			return isSpared
		}
	}
	return func(Moment) bool { return false }
}

func isMarked(m Moment) bool { return m.Change != "" }

func marksSetting(m Moment) bool {
	return isMarked(m) && m.Change != ChangedPoints && m.Change != ChangedWeights
}

// slots divide a stretch of time evenly. Thinning keeps one item in each.
type slots struct{ from, length float64 }

// halfAsMany returns slots for half of so many items.
func halfAsMany(from, to float64, items int) slots {
	return slots{from: from, length: (to - from) / float64(items/2)}
}

func (s slots) same(a, b float64) bool {
	return s.length == 0 || math.Floor((a-s.from)/s.length) == math.Floor((b-s.from)/s.length)
}
