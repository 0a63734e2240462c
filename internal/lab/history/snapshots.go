package history

import (
	"slices"
	"sort"

	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

const maxSnapshotBytes = 40 << 20

// snapshot is the run's state at one of the moments.
type snapshot struct {
	state   run.State
	time    float64
	lineage Lineage
}

// snapshots save training from the start when going back. Any of them may be dropped.
type snapshots struct {
	list  []*snapshot // in order of position
	spare []*snapshot // dropped ones, whose memory is used again
}

// upTo returns the snapshots that are not after a position.
func (s *snapshots) upTo(at run.Position) []*snapshot {
	return s.list[:sort.Search(len(s.list), func(i int) bool { return at.Before(s.list[i].state.Position()) })]
}

// takeSnapshot saves the present, unless that has been done.
func (t *Timeline) takeSnapshot() {
	s, now := t.snapshots, t.run.Position()
	index := len(s.upTo(now))
	if index > 0 && s.list[index-1].state.Position() == now {
		return
	}
	var taken *snapshot
	if last := len(s.spare) - 1; last >= 0 {
		taken = s.spare[last]
		s.spare = s.spare[:last]
	} else {
		taken = new(snapshot)
	}
	t.run.Save(&taken.state)
	taken.time = t.run.Time()
	taken.lineage = t.LineageAt(now)
	s.list = slices.Insert(s.list, index, taken)
	if s.bytes() > maxSnapshotBytes {
		s.thin()
	}
}

// dropStraySnapshots drops those whose moment has gone, or which the journal no longer leads to.
func (t *Timeline) dropStraySnapshots() {
	t.snapshots.drop(func(saved *snapshot) bool {
		at := saved.state.Position()
		return t.curve.at(at) == nil || saved.lineage != t.LineageAt(at)
	})
}

func (s *snapshots) drop(unwanted func(*snapshot) bool) {
	s.list = slices.DeleteFunc(s.list, func(saved *snapshot) bool {
		if !unwanted(saved) {
			return false
		}
		s.spare = append(s.spare, saved)
		return true
	})
}

// thin drops about half of the snapshots, evenly in time, and never the first or the last.
func (s *snapshots) thin() {
	first, last := s.list[0], s.list[len(s.list)-1]
	slots := halfAsMany(first.time, last.time, max(len(s.list), 2))
	previous := first
	s.drop(func(saved *snapshot) bool {
		if saved != first && saved != last && slots.same(saved.time, previous.time) {
			return true
		}
		previous = saved
		return false
	})
	// A spare keeps its setup alive too, so only those of the latest setup are worth their room.
	s.spare = slices.DeleteFunc(s.spare, func(saved *snapshot) bool { return saved.state.Setup() != last.state.Setup() })
	if s.bytes() > maxSnapshotBytes {
		s.spare = nil
	}
}

// bytes estimates the memory that the snapshots keep alive, beside the latest points.
func (s *snapshots) bytes() int {
	total := 0
	if len(s.list) > 0 {
		total -= s.list[len(s.list)-1].state.Setup().Data.Bytes()
	}
	var setup *scene.Scene
	var points *data.Set
	for _, list := range [...][]*snapshot{s.list, s.spare} {
		for _, saved := range list {
			total += saved.state.Bytes()
			if saved.state.Setup() != setup {
				setup = saved.state.Setup()
				total += weightBytes(setup)
			}
			if setup.Data != points {
				points = setup.Data
				total += points.Bytes()
			}
		}
	}
	return total
}

func weightBytes(s *scene.Scene) int {
	const float32Bytes = 4
	total := 0
	for _, layers := range [...][]scene.Layer{s.Start, s.Network, s.Progress.Velocity, s.Progress.Squares, s.Progress.Best.Network} {
		for _, layer := range layers {
			total += float32Bytes*(len(layer.Weights)+len(layer.Bias)) + len(layer.Cut)
		}
	}
	return total
}
