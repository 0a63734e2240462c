package scene

import (
	"slices"
	"testing"

	"glassnet/internal/scene/weights"
)

func TestSettingsAreReadAsPeopleTypeThem(t *testing.T) {
	s := build(t, " Layers", "[8, 4]", "ACTIVATION", " Leaky_ReLU ", "features", "X y，xy,x", "bias", "No",
		"noise", "12.5 %", "samples", "1e3", "penalty_rate", "1E-2", "speed", "MAX", "window", "0.5 -1 2", "seed", "-3")
	wantSettings(t, s, "layers", "8,4", "activation", "leaky-relu", "features", "x,y,xy", "bias", "false",
		"noise", "12.5", "samples", "1000", "penalty-rate", "0.01", "speed", "max", "window", "0.5,-1,2", "seed", "-3")
}

func TestEverySettingReadsNumbersAlike(t *testing.T) {
	s := build(t, "rate", "0,3", "noise", "１２。５％", "seed", "−3", "layers", "８，４", "samples", "10 000", "penalty-rate", "1%")
	wantSettings(t, s, "rate", "0.3", "noise", "12.5", "seed", "-3", "layers", "8,4", "samples", "10000", "penalty-rate", "0.01")
	for _, name := range []string{"rate", "samples", "batch", "noise", "speed", "seed"} {
		_, err := New(Change{Name: name, Value: "1,000"})
		wantRefusal(t, err, name, "comma", "1000", "1.000")
	}
	_, _, err := Parse([]byte(`{"glassnet":1,"settings":{"rate":[1,5]}}`))
	wantRefusal(t, err, "rate")
}

func TestWrongValuesAreRefusedByName(t *testing.T) {
	for _, c := range [][3]string{
		{"rate", "0", "above 0"}, {"rate", "NaN", "100"}, {"rate", "1e-60", "above 0"}, {"rate", "100.1", "100"},
		{"samples", "1", "20000"}, {"samples", "20001", "20000"}, {"batch", "1.5", "whole"}, {"test", "91", "90"},
		{"layers", "65", "64"}, {"layers", "1,1,1,1,1,1,1,1,1", "8"}, {"layers", "0", "64"}, {"seed", "1e30", "whole"},
		{"features", "", "sinx"}, {"features", "x,z", "sinx"}, {"data", "cats", "pinwheel"}, {"bias", "maybe", "true"},
		{"speed", "0", "max"}, {"window", "0,0", "zoom"}, {"hide", "a&b", "ids"}, {"preset", "worst", "classic"},
		{"learning", "1", "rate"}, {"output", "tanh", "3 classes"}, {"output", "linear", "softmax"},
	} {
		_, err := New(Change{Name: c[0], Value: c[1]})
		wantRefusal(t, err, c[0], c[2])
	}
}

func TestLeftOverSettingsGiveWay(t *testing.T) {
	curve := with(t, build(t, "features", "x,y,x2,xy"), "data", "curve")
	wantSettings(t, curve, "output", "linear", "features", "x,x2")
	wantSettings(t, with(t, curve, "data", "xor"), "output", "softmax", "features", "x,y,x2")
	wantSettings(t, with(t, build(t, "data", "xor", "output", "tanh"), "data", "pinwheel"), "output", "softmax")
	wantSettings(t, build(t, "data", "bumps", "preset", "classic"), "output", "linear", "activation", "sigmoid")

	_, _, err := curve.With(Change{Name: "features", Value: "y"})
	wantRefusal(t, err, "features")
	if empty := build(t, "data", "points", "output", "linear"); !empty.Data.Regression() || with(t, empty, "output", "tanh").Data.Regression() {
		t.Error("an empty plane should follow its output")
	}
}

func TestSettingsBesideAPresetWin(t *testing.T) {
	wantSettings(t, build(t, "rate", "0.5", "preset", "classic"), "rate", "0.5", "batch", "1", "rule", "transpose", "bias", "false")
}

func TestQuickIsBestOnAllButDigits(t *testing.T) {
	wantSame(t, build(t, "data", "spiral", "preset", "quick"), build(t, "data", "spiral", "preset", "best"))
	wantSettings(t, build(t, "data", Digits, "preset", "quick"), "scale", "zero-one", "decay-epochs", "1")
}

func TestReshapingKeepsTheWeightsThatRemain(t *testing.T) {
	old := build(t, "layers", "3,2")
	old.Progress.Epoch = 5
	old.Network = []Layer{old.Network[0].Clone(), old.Network[1], old.Network[2]}
	old.Network[0].SetCut(1*2+1, true)

	s := with(t, old, "layers", "4,2", "features", "xy,y,x")
	for j := range 3 {
		was, now := old.Network[0].Weights[2*j:], s.Network[0].Weights[3*j:]
		if now[2] != was[0] || now[1] != was[1] || now[0] == 0 || max(now[0], -now[0]) > 0.1 {
			t.Errorf("neuron %d: %v became %v", j, was[:2], now[:3])
		}
	}
	if !s.Network[0].IsCut(1*3+1) || !weights.Same(s.Network[2:], old.Network[2:]) || s.Progress.Epoch != 5 {
		t.Error("the cut, the last layer and the epoch should remain")
	}
	if !slices.Equal(weights.Shape(s.Start), s.Shape()) || !s.startIsSeeded() {
		t.Error("a reset should give the seed's weights for the new shape")
	}
}

func TestOverrideKeepsOwnWeightsWhileTheyFit(t *testing.T) {
	trained := build(t).WithNewWeights()
	trained.Progress.Epoch = 7
	if s, _ := trained.Override(Change{Name: "activation", Value: "relu"}, Change{Name: "test", Value: "0"}); !weights.Same(s.Network, trained.Network) || s.Progress.Epoch != 7 {
		t.Error("weights that fit were dropped")
	}
	s, _ := trained.Override(Change{Name: "layers", Value: "5"})
	wantSame(t, s, build(t, "layers", "5"))
	s, _ = build(t).Override(Change{Name: "seed", Value: "2"})
	wantSame(t, s, build(t, "seed", "2"))
}

func TestEncoderScalesBeforeFeatures(t *testing.T) {
	wanted := map[string][]float32{
		"centered": {2, -1, -2},
		"none":     {6, -3, -18},
		"unit":     {0.99, 0.255, 0.25245},
		"zero-one": {1, 0.25, 0.25},
	}
	for scale, want := range wanted {
		got := make([]float32, 3)
		build(t, "scale", scale, "features", "x,y,xy").Encoder().Encode(got, []float32{6, -3})
		if !slices.EqualFunc(got, want, func(a, b float32) bool { return max(a-b, b-a) < 1e-6 }) {
			t.Errorf("%s: got %v, want %v", scale, got, want)
		}
	}
	e := open(t, `{"glassnet":1,"classes":[],"points":[[1,2]],"value-bounds":[100,300]}`).Encoder()
	if e.Target(300) != 1 || e.Value(-1) != 100 {
		t.Errorf("300 is %v, and -1 stands for %v", e.Target(300), e.Value(-1))
	}
}
