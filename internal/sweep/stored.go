package sweep

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"glassnet/internal/scene"
	"glassnet/internal/scene/jsonnode"
)

// stored is what a sweep's start carries as its workspace. docs/experiments.md describes it.
type stored struct {
	Plan
	LeftOut []int     `json:"left-out,omitempty"`
	Results []*Result `json:"results,omitempty"`
}

var errDamaged = errors.New("the stored runs are damaged")

// Scene returns the whole sweep as a scene, from which [Open] brings it back.
func (s *Sweep) Scene() *scene.Scene {
	whole := s.Recipe()
	// The autosave asks after each run, so each result is encoded only once, and put in without another look.
	w := &jsonnode.Writer{Bytes: bytes.TrimSuffix(whole.Workspace, []byte("}"))}
	w.Key("results")
	w.List(len(s.results), "\n", func(run int) {
		if s.results[run] == nil {
			w.Raw("null")
			return
		}
		if s.encoded[run] == nil {
			s.encoded[run], _ = json.Marshal(s.results[run]) // Its numbers are finite.
		}
		w.Bytes = append(w.Bytes, s.encoded[run]...)
	})
	w.Raw("}")
	whole.Workspace = w.Bytes
	return whole
}

// Recipe is [Sweep.Scene] without the results, which training gives again. It is small enough for a link.
func (s *Sweep) Recipe() *scene.Scene {
	state := stored{Plan: s.plan}
	for run, leftOut := range s.leftOut {
		if leftOut {
			state.LeftOut = append(state.LeftOut, run)
		}
	}
	start := *s.start
	start.Workspace, _ = json.Marshal(state) // Its numbers are finite.
	return &start
}

// Open brings back a sweep, or says that what the scene carries is none.
func Open(start *scene.Scene) (*Sweep, error) {
	var state stored
	if err := json.Unmarshal(start.Workspace, &state); err != nil {
		return nil, err
	}
	s, err := New(start, state.Plan)
	if err != nil {
		return nil, err
	}
	if len(state.Results) > len(s.results) || slices.ContainsFunc(state.Results, isUnsound) {
		return nil, errDamaged
	}
	copy(s.results, state.Results)
	for _, run := range state.LeftOut {
		if run < 0 || run >= len(s.leftOut) {
			return nil, errDamaged
		}
		s.leftOut[run] = true
	}
	return s, nil
}

// isUnsound reports whether a result that was read is one that no run gives.
func isUnsound(r *Result) bool {
	const hexDigits = "0123456789abcdef"
	if r == nil {
		return false
	}
	var time float64
	for _, point := range r.Curve {
		if point.Time < time {
			return true
		}
		time = point.Time
	}
	return r.Epoch < 0 || strings.Trim(r.Weights, hexDigits) != "" || !r.Portrait.Sound()
}
