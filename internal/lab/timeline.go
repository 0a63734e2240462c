package lab

import (
	"slices"
	"sort"

	"glassnet/internal/data"
	"glassnet/internal/scene"
)

const (
	maxMoments       = 256
	maxTimelineBytes = 40 << 20
	// At full speed, measuring must cost next to nothing, so moments are up to this many epochs apart.
	hurriedStride = 16
	// An epoch of more points than this has several moments, until the timeline has grown long.
	longEpoch, longEpochMoments = 20_000, 4
)

// What [Moment.Change] says of a change that is not a setting.
const (
	ChangedPoints  = "points"
	ChangedWeights = "weights"
)

// Moment is a point on the loss history, to which [Seek] can return at once.
type Moment struct {
	At   Position
	Time float64 // At, in epochs and their fractions
	Metrics
	// Change is what the user changed here: a setting's name, ChangedPoints, ChangedWeights, or "".
	Change string

	leap bool // training from the moment before does not lead here
}

// timeline is a run's past. It stays bounded by thinning itself, which doubles its stride.
type timeline struct {
	moments []Moment
	states  []state // one for each moment
	cursor  int     // the last moment that is not after the run's position
	stride  int     // the fewest epochs between moments
	spare   [][]float32
}

// History returns the loss history, oldest first. After a [Seek] it runs on past the present.
func (r *Run) History() []Moment { return r.timeline.moments }

// Past returns the part of the history that is not after the present.
func (r *Run) Past() []Moment { return r.timeline.moments[:r.timeline.cursor+1] }

func (t *timeline) hasFuture() bool { return t.cursor+1 < len(t.moments) }

// leapsPast reports whether going on would leap to a moment in a later epoch than the goal's.
func (t *timeline) leapsPast(goal Position) bool {
	return t.hasFuture() && t.moments[t.cursor+1].leap && t.moments[t.cursor+1].At.Epoch > goal.Epoch
}

// nextStop returns where the next moment is, or should be.
func (t *timeline) nextStop(at Position, points int, hurried bool) Position {
	if t.hasFuture() {
		return t.moments[t.cursor+1].At
	}
	if next := t.moments[t.cursor].At.Place + points/longEpochMoments; points > longEpoch && t.stride == 0 && next < points-points/100 && at.Epoch == t.moments[t.cursor].At.Epoch {
		return Position{at.Epoch, max(next, at.Place+1)}
	}
	last, stride := t.moments[t.cursor].At.Epoch, t.stride
	if hurried {
		stride = max(stride, min((last-t.moments[0].At.Epoch)/3, hurriedStride))
	}
	return Position{Epoch: max(last+stride, at.Epoch+1)}
}

// lastUpTo returns the last moment that is not after a position, or -1.
func (t *timeline) lastUpTo(at Position) int {
	return sort.Search(len(t.moments), func(i int) bool { return at.Before(t.moments[i].At) }) - 1
}

// find moves the cursor to the moment that has just this state, if there is one.
func (t *timeline) find(s *state) bool {
	index := t.lastUpTo(s.at)
	found := index >= 0 && t.states[index].equal(s)
	if found {
		t.cursor = index
	}
	return found
}

// add makes the run's present the last moment. Its metrics are the latest, until fresh ones come.
func (t *timeline) add(r *Run, change string, leap bool) {
	moment := Moment{At: r.Position(), Time: r.Time(), Metrics: r.meter.metrics, Change: change, leap: leap}
	kept := t.lastUpTo(moment.At) + 1
	if kept > 0 && t.moments[kept-1].At == moment.At {
		kept--
		moment.leap = t.moments[kept].leap
	}
	if kept < len(t.moments) {
		t.cut(kept)
		t.stride = min(t.stride, moment.At.Epoch/(maxMoments/2))
	}
	if kept == 0 {
		moment.Change = ""
	} else {
		moment.Time = max(moment.Time, t.moments[kept-1].Time)
	}
	var saved state
	if last := len(t.spare) - 1; last >= 0 {
		saved.numbers, t.spare = t.spare[last], t.spare[:last]
	}
	r.save(&saved)
	grown := change != "" || len(t.spare) == 0
	t.moments, t.states = append(t.moments, moment), append(t.states, saved)
	if len(t.moments) >= maxMoments || grown && t.bytes() > maxTimelineBytes {
		t.thin()
	}
	t.cursor = len(t.moments) - 1
	r.metricChanges++
}

func (t *timeline) cut(length int) {
	for _, dropped := range t.states[length:] {
		t.spare = append(t.spare, dropped.numbers)
	}
	t.moments, t.states = t.moments[:length], slices.Delete(t.states, length, len(t.states))
}

// thin drops about half of the moments, evenly in time, sparing marked changes while they are few.
func (t *timeline) thin() {
	last := len(t.moments) - 1
	if last < 2 {
		return
	}
	spacing := (t.moments[last].Time - t.moments[0].Time) / float64(len(t.moments)/2)
	t.stride = max(t.stride, int(spacing+0.5))
	var changes, settings int
	for _, moment := range t.moments {
		changes += count(moment.Change != "")
		settings += count(scene.Lookup(moment.Change) != nil)
	}
	kept, leap := 1, false
	for i := 1; i <= last; i++ {
		moment := t.moments[i]
		spared := moment.Change != "" && changes <= last/4 || scene.Lookup(moment.Change) != nil && settings <= last/4
		if i < last && !spared && t.slot(i, spacing) == t.slot(kept-1, spacing) {
			leap = leap || moment.leap || moment.Change != ""
			continue
		}
		moment.leap, leap = moment.leap || leap, false
		t.moments[kept] = moment
		t.states[kept], t.states[i] = t.states[i], t.states[kept]
		kept++
	}
	t.cut(kept)
	if t.bytes() > maxTimelineBytes*7/8 && changes > 0 {
		t.spare = nil // They may be of a shape that is gone, and points need the room.
	}
}

func (t *timeline) slot(index int, spacing float64) int {
	if spacing == 0 {
		return 0
	}
	return int((t.moments[index].Time - t.moments[0].Time) / spacing)
}

// bytes estimates the memory that the timeline keeps alive.
func (t *timeline) bytes() int {
	total := 0
	for _, numbers := range t.spare {
		total += 4 * cap(numbers)
	}
	var setup *scene.Scene
	var points *data.Set
	for i := range t.states {
		s := &t.states[i]
		total += 4 * cap(s.numbers)
		if s.setup != setup {
			total += weightBytes(s.setup)
		}
		if s.setup.Data != points {
			total += s.setup.Data.Bytes()
		}
		setup, points = s.setup, s.setup.Data
	}
	return total
}

func weightBytes(s *scene.Scene) int {
	total := 0
	for _, layers := range [...][]scene.Layer{s.Start, s.Network, s.Progress.Velocity, s.Progress.Squares} {
		for _, layer := range layers {
			total += 4*(len(layer.Weights)+len(layer.Bias)) + len(layer.Cut)
		}
	}
	return total
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Seek goes to another moment of the history, and pauses. A [Moment]'s position is reached at
// once; any other by training from the moment before it, in Work. Playing on repeats the run
// bit for bit, marked changes included, until something is changed.
type Seek struct{ To Position }

func (c Seek) apply(l *Lab) error {
	if !l.undo.seeking {
		l.remember(everything)
	}
	l.undo.seeking = true
	l.pace.stop()
	if goal := l.seek(c.To); l.Position().Before(goal) {
		l.pace.mode, l.pace.goal = stepping, goal
	}
	l.revisions.Edits++
	return nil
}

// seek goes to the last moment up to a position, and returns how far training should then go.
func (r *Run) seek(to Position) Position {
	t := r.timeline
	if r.verify(); !t.hasFuture() && t.moments[t.cursor].At != r.Position() {
		t.add(r, "", false) // So that there is a way back to the present.
	}
	r.revisit(max(t.lastUpTo(to), 0))
	if !t.hasFuture() || t.moments[t.cursor+1].leap {
		return r.Position()
	}
	return to
}
