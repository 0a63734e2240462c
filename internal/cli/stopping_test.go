package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"glassnet/internal/lab"
)

func TestTrainEndsAtWhicheverComesFirst(t *testing.T) {
	path := filepath.Join(t.TempDir(), "stopped.glassnet.json")
	small := "train --samples 20 --layers 2 "
	for _, c := range []struct {
		command string
		epoch   int
	}{
		{command: small + "--stop-epoch 1200", epoch: 1200},
		{command: small + "--stop-epoch 30 --epochs 10", epoch: 10},
		{command: small + "--stop-epoch 30 --epochs 50 --out " + path, epoch: 30},
		{command: "train " + path + " --epochs 5", epoch: 35},
	} {
		if got := parse[lab.Status](t, exitOK, strings.Fields(c.command)...); got.Epoch != c.epoch {
			t.Errorf("%s ended at epoch %d", c.command, got.Epoch)
		}
	}

	noisy := "train --data moons --samples 60 --noise 80 --rate 0.5 --validation 30 --patience 4 --out " + path
	got := parse[lab.Status](t, exitOK, strings.Fields(noisy)...)
	if got.Epoch != *got.BestEpoch+4 || got.ValidationLoss == nil || got.Parameters != 74 {
		t.Errorf("the status is %+v", got)
	}
	if replayed := parse[lab.Status](t, exitOK, "replay", path); replayed.WeightsSHA256 != got.WeightsSHA256 {
		t.Error("the replay gives other weights")
	}
}
