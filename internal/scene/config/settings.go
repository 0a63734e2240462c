// Package config is a scene's settings: the table that declares them, their typed values, their text and the presets.
package config

import (
	"slices"
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/data/augment"
	"glassnet/internal/scene/jsonnode"
	"glassnet/sim"
)

// Settings holds a value for every row of [Table]. Its slices are replaced, never written to,
// so a plain copy is safe to keep.
type Settings struct {
	Data        string
	Samples     int
	Noise       float32 // per cent
	Test        float32 // per cent
	Seed        int64
	Features    []string
	Scale       Scale
	TrainImages int
	Augment     augment.Kind
	Layers      []int
	Activation  sim.Activation
	Output      sim.Output
	Bias        bool
	LearnBias   bool
	Init        sim.Init
	Draw        int // which of the seed's starting weights
	Rule        sim.Rule
	Optimizer   sim.Optimizer
	Rate        float32
	DecayEpochs int
	Batch       int
	Shuffle     bool
	Penalty     sim.Penalty
	PenaltyRate float32
	Dropout     float32 // per cent
	Validation  float32 // per cent of the points that are not held out
	Patience    int
	StopEpoch   int

	View View

	presetEndings presetEndings
}

// View holds the settings that change what is seen, and never what is learnt.
type View struct {
	Show     []string // panels; empty means the default screen
	Hide     []string // widget ids
	Autoplay bool
	Speed    Speed
	Theme    Theme
	TextSize int // per cent
	Lang     Lang
	// Lesson is 0 for none.
	Lesson, LessonStep int
	TestPoints         bool
	SwapColours        bool
	HardRegions        bool
	Window             Window
	PlaneView          PlaneView
	// Across and Up are inputs' columns, and Row a point. They count from 1, and 0 leaves the choice to package slicing.
	Across, Up, Row int
	WhatIf          WhatIf
	RowOrder        RowOrder
}

// Speed is a number of epochs a second, or one of the two constants.
type Speed float32

// The speeds that are not numbers.
const (
	SpeedPoint Speed = -1 // one point at a time
	SpeedMax   Speed = -2
)

// String returns the speed as the setting's text.
func (s Speed) String() string { return string(s.appendText(nil)) }

func (s Speed) appendText(dst []byte) []byte {
	switch s {
	case SpeedPoint:
		return append(dst, "point"...)
	case SpeedMax:
		return append(dst, "max"...)
	}
	return jsonnode.AppendNumber(dst, float32(s))
}

// Window is the part of the plane in view. X and Y place its centre: 0 is the middle of the
// bounds, and ±1 their edges. At Zoom 1 it is as large as the bounds.
type Window struct{ X, Y, Zoom float32 }

// String returns the window as the setting's text.
func (w Window) String() string { return string(w.appendText(nil)) }

func (w Window) appendText(dst []byte) []byte {
	return jsonnode.AppendItems(dst, []float32{w.X, w.Y, w.Zoom}, jsonnode.AppendNumber)
}

// Over returns the ranges in view, given those of the whole plane.
func (w Window) Over(x, y data.Range) (data.Range, data.Range) {
	part := func(whole data.Range, centre float32) data.Range {
		half := (whole.Max - whole.Min) / 2
		middle := whole.Min + half*(1+centre)
		return data.Range{Min: middle - half/w.Zoom, Max: middle + half/w.Zoom}
	}
	return part(x, w.X), part(y, w.Y)
}

// Look returns the settings that suit the reader rather than the work, and so go along to other work.
func (v *View) Look() []Change {
	return Changes("theme", v.Theme.String(), "text-size", strconv.Itoa(v.TextSize), "lang", v.Lang.String())
}

// Shows reports whether `show` names the panel.
func (v *View) Shows(panel string) bool { return slices.Contains(v.Show, panel) }

// ShowsOnly reports whether `show` names the panel and no other.
func (v *View) ShowsOnly(panel string) bool { return len(v.Show) == 1 && v.Shows(panel) }

// Hides reports whether `hide` names the widget.
func (v *View) Hides(id string) bool { return slices.Contains(v.Hide, id) }

// Defaults returns every setting at its default.
func Defaults() Settings {
	var settings Settings
	for _, setting := range Table {
		if err := setting.Set(&settings, setting.Default); err != nil {
			panic(err) // A mistake in the table.
		}
	}
	return settings
}

// Text returns a setting's value as text, or "" for an unknown name.
func (s *Settings) Text(name string) string {
	if setting := Lookup(name); setting != nil {
		return setting.Text(s)
	}
	return ""
}

// Ignores reports whether the data takes no notice of a setting.
func (s *Settings) Ignores(name string) bool {
	switch name {
	case "samples", "noise":
		return data.Find(s.Data) == nil
	case "test", "features":
		return s.LearnsImages()
	case "augment":
		return !s.LearnsImages()
	case "train-images":
		return s.Data != Digits
	}
	return false
}

// LearnsImages reports whether `data` names images.
func (s *Settings) LearnsImages() bool { return s.Data == Digits || s.Data == Drawings }

// LearningDifferences is [Settings.Differences] without those of the view.
func (s *Settings) LearningDifferences(other *Settings) []*Setting {
	var rows []*Setting
	for _, setting := range Table {
		if setting.Effect != OnView && setting.Text(s) != setting.Text(other) {
			rows = append(rows, setting)
		}
	}
	return rows
}

// Differences returns the table's rows in which two sets of settings differ.
func (s *Settings) Differences(other *Settings) []*Setting {
	var rows []*Setting
	for _, setting := range Table {
		if setting.Text(s) != setting.Text(other) {
			rows = append(rows, setting)
		}
	}
	return rows
}

// TrainerOptions returns the settings of learning as sim takes them.
func (s *Settings) TrainerOptions() sim.Options {
	return sim.Options{
		Rule:        s.Rule,
		Optimizer:   s.Optimizer,
		Rate:        s.Rate,
		DecayEpochs: s.DecayEpochs,
		Batch:       s.Batch,
		Shuffle:     s.Shuffle,
		Seed:        uint64(s.Seed),
		Penalty:     s.Penalty,
		PenaltyRate: s.PenaltyRate,
		Dropout:     s.Dropout / 100,
		FixedBiases: !s.LearnBias,
	}
}
