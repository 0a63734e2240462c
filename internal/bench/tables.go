//go:build !js

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"glassnet/assets"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/table"
)

const tablesScript = "internal/bench/peers/tables.py"

// fitJob asks scikit-learn to learn from the same training rows.
type fitJob struct {
	Path       string `json:"path"`
	Label      string `json:"label"`
	Regression bool   `json:"regression"`
	HeldOut    []bool `json:"held_out"`
	Seed       int    `json:"seed"`
}

// fitted is an accuracy or R² on the held-out rows, and the time from the file to the trained network.
type fitted struct{ Score, Seconds float64 }

// tables compares preset=best with scikit-learn's MLP. Each round has another seed, and so another split.
func tables() {
	folder := must(os.MkdirTemp("", "glassnet-tables"))
	defer os.RemoveAll(folder)
	check(exec.Command("/usr/bin/python3", "-B", tablesScript, "write", folder).Run())
	check(os.WriteFile(filepath.Join(folder, "penguins.csv"), []byte(assets.Penguins), 0o600))
	for _, name := range []string{"wine", "breast_cancer", "digits", "diabetes"} {
		compareOnTable(filepath.Join(folder, name+".csv"), "target", *rounds)
	}
	compareOnTable(filepath.Join(folder, "penguins.csv"), "species", *rounds)
	// Its 10,000 held-out rows give a steady score at once, and the peer takes a minute.
	compareOnTable(filepath.Join(folder, "customers.csv"), "target", 1)
}

func compareOnTable(path, label string, seeds int) {
	const point, r2Margin, timesFaster = 0.01, 0.02, 5
	var jobs []fitJob
	var runs []fitted
	for seed := 1; seed <= seeds; seed++ {
		run, job := fitBest(path, label, seed)
		runs = append(runs, run)
		jobs = append(jobs, job)
	}
	ours, theirs := meanFit(runs), meanFit(fitWithPeer(jobs))
	name := "`best` on " + filepath.Base(path)
	measure, margin := "accuracy", point
	if jobs[0].Regression {
		measure, margin = "R²", r2Margin
	}
	printRow(name+", "+measure, fmt.Sprintf("%.3f", ours.Score), fmt.Sprintf("scikit-learn %.3f", theirs.Score),
		fmt.Sprintf("%+.3f", ours.Score-theirs.Score), target(fmt.Sprint("at least −", margin), ours.Score >= theirs.Score-margin))
	ratio := theirs.Seconds / ours.Seconds
	printRow(name+", time", threeDigits(ours.Seconds)+" s", "scikit-learn "+threeDigits(theirs.Seconds)+" s",
		threeDigits(ratio)+"×", target(fmt.Sprint(timesFaster, "×"), ratio >= timesFaster))
}

func meanFit(runs []fitted) (mean fitted) {
	for _, run := range runs {
		mean.Score += run.Score / float64(len(runs))
		mean.Seconds += run.Seconds / float64(len(runs))
	}
	return mean
}

// fitBest does what `glassnet train --columns all --preset best` does.
func fitBest(path, labelName string, seed int) (fitted, fitJob) {
	began := time.Now()
	t := must(table.Survey(must(os.ReadFile(path)), table.Options{}))
	label := []int{must(t.Find(labelName))}
	choice := t.Choose(t.AllInputs(label), label)
	choice.Fill = true
	s := scene.FromPoints(must(t.Import(choice)).Set)
	s = must(s.Override(scene.Changes("preset", "best", "seed", strconv.Itoa(seed))...))
	l := lab.New(s)
	check(l.Apply(lab.TrainFor{Epochs: s.Settings.StopEpoch}))
	for l.Playing() {
		l.Work(time.Now(), time.Second)
	}
	seconds := time.Since(began).Seconds()
	job := fitJob{Path: path, Label: labelName, Regression: choice.Regression, HeldOut: s.Data.HeldOut, Seed: seed}
	return fitted{Score: heldOutScore(l.Scene()), Seconds: seconds}, job
}

// heldOutScore returns the accuracy, or for values R².
func heldOutScore(s *scene.Scene) float64 {
	encoder := s.Encoder()
	pass := s.NewNetwork().NewPass(1)
	var count, right, sum, squares, squaredErrors float64
	for i, heldOut := range s.Data.HeldOut {
		if !heldOut {
			continue
		}
		encoder.Encode(pass.Input(0), s.Data.Point(i))
		pass.Run(1)
		outputs, _ := pass.Outputs(len(s.Network) - 1)
		label := float64(s.Data.Labels[i])
		miss := float64(encoder.Value(outputs[0])) - label
		count++
		sum += label
		squares += label * label
		squaredErrors += miss * miss
		if pass.Class(0) == s.Data.Class(i) {
			right++
		}
	}
	if s.Data.Regression() {
		return 1 - squaredErrors/(squares-sum*sum/count)
	}
	return right / count
}

func fitWithPeer(jobs []fitJob) (runs []fitted) {
	peer := exec.Command("/usr/bin/python3", "-B", tablesScript, "fit")
	peer.Stdin = bytes.NewReader(must(json.Marshal(jobs)))
	peer.Stderr = os.Stderr
	peer.Env = peerEnvironment()
	check(json.Unmarshal(must(peer.Output()), &runs))
	return runs
}
