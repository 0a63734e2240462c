package cli

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/lab"
)

type sweepReport struct {
	Runs []struct {
		lab.Status
		Settings map[string]json.RawMessage
		Repeat   int
	}
	Groups []struct {
		Settings          map[string]json.RawMessage
		Median, Low, High map[string]*float64
		Diverged          int
	}
}

func TestEachRunOfASweepIsThatOfTrain(t *testing.T) {
	trained := filepath.Join(t.TempDir(), "trained.glassnet.json")
	run(t, "", exitOK, "train", "--data", "moons", "--samples", "50", "--draw", "7", "--epochs", "9", "--out", trained)
	cases := []struct{ source, flags, vary, renew string }{
		{flags: "--samples 50 --epochs 4", vary: "--vary rate=0.01/0.3 --vary layers=/4,4", renew: "weights"},
		{flags: "--samples 50 --epochs 4 --seed 9", vary: "--vary features=x/x,y,xy", renew: "everything"},
		{flags: "--samples 50 --epochs 4 --preset best", vary: "--vary data=xor/spiral", renew: "weights"},
		{flags: "--samples 50 --epochs 4 --rate 0.5", vary: "--vary preset=classic/best", renew: "weights"},
		{flags: "--samples 50 --epochs 4 --output tanh", vary: "--vary data=xor/circle", renew: "weights"},
		{flags: "--samples 20", vary: "--vary stop-epoch=3/1002", renew: "weights"},
		{source: trained, flags: "--data moons --samples 50 --epochs 4", vary: "--vary dropout=0/50", renew: "weights"},
	}
	if testing.Short() {
		cases = cases[:2]
	}
	for _, c := range cases {
		args := strings.Fields("sweep " + c.source + " " + c.flags + " " + c.vary + " --repeats 2 --jobs 2 --renew " + c.renew)
		report := parse[sweepReport](t, exitOK, args...)
		if len(report.Runs) != 2*len(report.Groups) || len(report.Groups) != 2*strings.Count(c.vary, "--vary") {
			t.Fatalf("%v gives %d runs in %d groups", args, len(report.Runs), len(report.Groups))
		}
		for i, got := range report.Runs {
			alone := strings.Fields("train " + c.flags)
			for name, value := range got.Settings {
				alone = append(alone, "--"+name+"="+strings.NewReplacer(`"`, "", "[", "", "]", "", " ", "", "\n", "").Replace(string(value)))
			}
			if c.renew == "weights" {
				alone = append(alone, "--draw", strconv.Itoa(i%2))
			} else {
				alone = append(alone, "--seed", strconv.Itoa(9+i%2))
			}
			want := parse[lab.Status](t, exitOK, alone...)
			if got.Repeat != i%2 || got.WeightsSHA256 != want.WeightsSHA256 || *got.TestLoss != *want.TestLoss ||
				got.Epoch != want.Epoch || !slices.Equal(got.Diagnosis, want.Diagnosis) {
				t.Errorf("%v: run %d is %+v, and %v gives %+v", args, i, got, alone, want)
			}
		}
		first, second, group := *report.Runs[0].TestLoss, *report.Runs[1].TestLoss, report.Groups[0]
		if *group.Median["test_loss"] != (first+second)/2 || *group.Low["test_loss"] != min(first, second) ||
			*group.High["test_loss"] != max(first, second) {
			t.Errorf("%v: the losses %v and %v are not those of the group", args, first, second)
		}
	}
}

func TestADivergedRunIsAResultOfASweep(t *testing.T) {
	args := strings.Fields("sweep --data plane --activation linear --vary rate=0.01/100 --repeats 3 --epochs 5")
	report := parse[sweepReport](t, exitOK, args...)
	if report.Groups[0].Diverged != 0 || report.Groups[1].Diverged != 3 || report.Groups[0].Median["test_accuracy"] != nil ||
		!slices.Contains(report.Runs[3].Diagnosis, "diverged") {
		t.Errorf("got %+v", report)
	}
	out, _ := run(t, "", exitOK, args...)
	lines := strings.Split(strings.TrimSpace(out), "\n")
	if len(lines) != 5 || !strings.HasPrefix(lines[2], "100 ") || !strings.Contains(lines[4], "3 of the 6 runs diverged") {
		t.Errorf("it prints\n%s", out)
	}
}

func TestASweepRefusesWhatItCannotDo(t *testing.T) {
	cases := []struct {
		args string
		code int
		says string
	}{
		{"", exitUsage, "--vary"},
		{"--vary rate", exitUsage, "rate=0.01/0.1"},
		{"--vary rate=1 --jobs 0", exitUsage, "--jobs"},
		{"--vary rate=1 --repeats 0", exitUsage, "repeats"},
		{"--vary rate=1 --renew data", exitUsage, "everything"},
		{"--vary rate=0.01,0.1,1", exitBadInput, "rate=0.01/0.1/1"},
		{"--vary rate=1/2 --repeats 501", exitBadInput, "1000"},
	}
	for _, c := range cases {
		if out, messages := run(t, "", c.code, strings.Fields("sweep "+c.args)...); out != "" || !strings.Contains(messages, c.says) {
			t.Errorf("%s prints %q and says %q", c.args, out, messages)
		}
	}
}
