//go:build !js

package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

// torchJob is a script, with what testdata/run_torch.py is to do with it.
type torchJob struct {
	Path string
	// AsProgram runs it with Arguments. Epochs trains it, with Masks for each hidden layer's dropout.
	AsProgram bool
	Arguments []string
	Epochs    int
	Masks     [][][]int
	// Row is predicted in the end.
	Row   any
	check func(torchAnswer)
}

type torchAnswer struct {
	answer
	Parameters []float64
	Printed    string
	// Varied are copies of the row that the script has shifted or distorted.
	Varied [][]float64
}

func torchScript(t *testing.T, s *scene.Scene) string { return write(t, s, "torch", "model.py") }

// secondRow returns the second point's raw numbers.
func secondRow(set *data.Set) []float32 {
	if !set.HasImages() {
		return set.Point(1)
	}
	var row []float32
	for _, pixel := range set.Image(1) {
		row = append(row, float32(pixel))
	}
	return row
}

func predictionJobs(t *testing.T) (jobs []torchJob) {
	for _, s := range scenes(t) {
		jobs = append(jobs, torchJob{Path: torchScript(t, s), Row: s.Data.Point(1), check: func(a torchAnswer) { a.check(t, s) }})
	}
	for _, trial := range rawTrials(t, "torch", "model.py") {
		jobs = append(jobs, torchJob{Path: trial.Path, Row: trial.Cells, check: func(a torchAnswer) { trial.check(t, a.Outputs) }})
	}
	return jobs
}

// appendMasks adds those of a lab's next epoch.
func appendMasks(masks [][][]int, l *lab.Lab) [][][]int {
	widths := l.Settings().Layers
	if masks == nil {
		masks = make([][][]int, len(widths))
	}
	for place := range l.Run().TrainingSize() {
		for layer, width := range widths {
			mask := make([]int, width)
			for neuron := range mask {
				if !l.Run().Trainer().Drops(place, layer, neuron) {
					mask[neuron] = 1
				}
			}
			masks[layer] = append(masks[layer], mask)
		}
	}
	return masks
}

// trainingJob has the script train beside Glassnet, and compares every weight and bias.
func trainingJob(t *testing.T, name string, start *scene.Scene, row any) torchJob {
	const epochs, tolerance = 4, 2e-4
	job := torchJob{Path: torchScript(t, start), Epochs: epochs, Row: row}
	l := lab.New(start)
	for range epochs {
		if start.Settings.Dropout > 0 {
			job.Masks = appendMasks(job.Masks, l)
		}
		if !l.Run().OutOfPatience() {
			do(t, l, lab.TrainFor{Epochs: 1})
		}
	}
	stopped := l.Run().OutOfPatience()
	wanted := l.Run().Network().AppendParameters(nil)
	near := func(got float64, wanted float32) bool { return math.Abs(got-float64(wanted)) < tolerance }
	job.check = func(a torchAnswer) {
		if !slices.EqualFunc(a.Parameters, wanted, near) || slices.EqualFunc(a.Parameters, start.NewNetwork().AppendParameters(nil), near) {
			t.Errorf("%s: the weights begin %.5f, and not %.5f", name, a.Parameters[:4], wanted[:4])
		}
		if mustStop := start.Settings.Patience == 1; stopped != mustStop || strings.Contains(a.Printed, "Stopping early") != mustStop {
			t.Errorf("%s: Glassnet has stopped early: %v. The script says:\n%s", name, stopped, a.Printed)
		}
	}
	return job
}

// barImages returns images of a bar across the middle, whose height is its label.
func barImages(t *testing.T, count int, settings ...string) *scene.Scene {
	const side, margin = 28, 9
	pixels, labels := make([]byte, count*data.ImagePixels), make([]byte, count)
	for i := range count {
		labels[i] = byte(i % 10)
		for x := margin; x < side-margin; x++ {
			pixels[i*data.ImagePixels+(margin+i%10)*side+x] = byte(255 - i%50)
		}
	}
	s, err := scene.New(scene.Changes(append([]string{"data", "digits", "layers", "6", "shuffle", "false"}, settings...)...)...)
	if err != nil {
		t.Fatal(err)
	}
	return s.WithImages(data.NewImageSet(data.Images{Train: pixels, Name: "bars"}, labels))
}

func trainingJobs(t *testing.T) (jobs []torchJob) {
	for _, settings := range []string{
		"preset=classic",
		"dropout=30&seed=-7&optimizer=adam&rate=0.01&learn-bias=false&init=uniform",
		"dropout=20&rule=transpose&layers=5,3&batch=7&validation=30",
		"validation=30&patience=1&data=moons&noise=100&rate=3",
		"validation=30&patience=9&data=moons",
		"optimizer=adam&rate=0.01&penalty=l1&penalty-rate=0.003",
		"optimizer=momentum&rate=0.01&penalty=l1&penalty-rate=0.01&features=x,xy,siny",
		"optimizer=momentum&rate=0.01&penalty=l2&penalty-rate=0.1&activation=sine",
		"optimizer=adam&rate=0.01&penalty=l2&penalty-rate=0.1&bias=false&output=sigmoid&activation=relu",
		"activation=step&penalty=l2&penalty-rate=0.1&learn-bias=false",
		"optimizer=adam&rate=0.01&decay-epochs=3&data=curve",
		"decay-epochs=4&batch=1&samples=200&rate=0.01&data=bumps&layers=3&activation=linear",
		"rule=proportional&init=constant&penalty=l1&penalty-rate=0.01&output=tanh&data=moons&activation=leaky-relu&rate=0.01",
	} {
		l := trained(t, "#samples=40&shuffle=false&"+settings, 0)
		do(t, l, lab.Cut{To: 1})
		jobs = append(jobs, trainingJob(t, settings, l.Scene(), l.Data().Point(1)))
	}
	later := trained(t, "#samples=40&shuffle=false&decay-epochs=6", 3).Scene()
	table := trainedOnTable(t, "1-4", "kind", 0, "scale", "standard", "shuffle", "false", "validation", "20")
	images := barImages(t, 30, "scale", "zero-one", "activation", "relu", "augment", "none")
	return append(jobs,
		trainingJob(t, "from epoch 3", later, later.Data.Point(1)),
		trainingJob(t, "a table", table, []any{"Dream", nil, "t3", 2.5}),
		trainingJob(t, "images", images, secondRow(images.Data)))
}

// writeIDX returns the paths of a set's images and labels in MNIST's format.
func writeIDX(t *testing.T, set *data.Set) []string {
	count := []byte{0, 0, byte(set.Len() >> 8), byte(set.Len())}
	images := slices.Concat([]byte{0, 0, 8, 3}, count, []byte{0, 0, 0, 28, 0, 0, 0, 28})
	labels := slices.Concat([]byte{0, 0, 8, 1}, count)
	for i := range set.Len() {
		images = append(images, set.Image(i)...)
		labels = append(labels, byte(set.Class(i)))
	}
	var paths []string
	for _, content := range [][]byte{images, labels} {
		paths = append(paths, filepath.Join(t.TempDir(), "ubyte"))
		if err := os.WriteFile(paths[len(paths)-1], content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

// checkVaried wants copies that differ from one another, and have about the ink of the image.
func checkVaried(t *testing.T, image []float32, copies [][]float64) {
	var ink float64
	for _, pixel := range image {
		ink += float64(pixel)
	}
	for _, varied := range copies {
		share := 0.0
		for _, pixel := range varied {
			share += pixel / ink
		}
		if share < 0.5 || share > 1.9 {
			t.Errorf("a varied image has %.2f of the ink", share)
		}
	}
	if len(slices.CompactFunc(copies, slices.Equal)) < 4 {
		t.Error("the images are not varied")
	}
}

// programJobs run scripts as a student would.
func programJobs(t *testing.T) (jobs []torchJob) {
	add := func(s *scene.Scene, row any, arguments []string, wanted ...string) {
		jobs = append(jobs, torchJob{Path: torchScript(t, s), AsProgram: true, Arguments: arguments, Row: row, check: func(a torchAnswer) {
			for _, part := range wanted {
				if !strings.Contains(a.Printed, part) {
					t.Errorf("with %q it says, without %q:\n%s", arguments, part, a.Printed)
				}
			}
			if s.Settings.Augment != 0 {
				checkVaried(t, secondRow(s.Data), a.Varied)
			}
		}})
	}
	blobs := trained(t, "#data=blobs&samples=20&dropout=10&validation=20&stop-epoch=12", 2).Scene()
	add(blobs, blobs.Data.Point(1), nil, "epoch 3: loss", "epoch 12: loss", "validation loss", "training accuracy: 1.0")
	add(blobs, blobs.Data.Point(1), []string{"1"}, "Run it with a number")
	curve := trained(t, "#data=curve&samples=20&stop-epoch=2", 0).Scene()
	add(curve, curve.Data.Point(1), nil, "mean squared error: ")
	cells := []string{"Dream", "", "t3", "2.5"}
	add(trainedOnTable(t, "1-4", "kind", 1), cells, cells, "['a', 'b', 'c']\n[0.")
	few := barImages(t, 20, "augment", "distort", "stop-epoch", "2")
	add(few, secondRow(few.Data), nil, "epoch 2: loss", "training accuracy: ")
	many := barImages(t, mostImagesInScript+10, "augment", "shift", "validation", "10", "batch", "100")
	add(many, secondRow(many.Data), writeIDX(t, many.Data), "epoch 3: loss", "validation loss", "training accuracy: ")
	add(many, secondRow(many.Data), strings.Fields(strings.Trim(fmt.Sprint(secondRow(many.Data)), "[]")), "'9']\n[0.")
	return jobs
}

func TestPyTorchPredictsAndTrainsAsGlassnetDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("PyTorch is slow to start")
	}
	jobs := slices.Concat(predictionJobs(t), trainingJobs(t), programJobs(t))
	list, err := json.Marshal(jobs)
	if err != nil {
		t.Fatal(err)
	}
	python := exec.CommandContext(t.Context(), "/usr/bin/python3", "-B", "testdata/run_torch.py")
	python.Stdin = bytes.NewReader(list)
	python.Stderr = os.Stderr
	printed, err := python.Output()
	if err != nil {
		t.Fatal(err)
	}
	var answers []torchAnswer
	if err := json.Unmarshal(printed, &answers); err != nil {
		t.Fatal(err)
	}
	for i, job := range jobs {
		job.check(answers[i])
	}
}
