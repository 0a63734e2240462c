package digits

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

func trained(s *scene.Scene, epochs int) *run.Run {
	r := run.New(s)
	r.Train(epochs*r.TrainingSize(), run.Position{Epoch: epochs})
	return r
}

func modelOf(r *run.Run) *Model {
	return &Model{Net: r.Network(), Classes: r.Data().Classes, Levels: *r.Encoder().Levels()}
}

func newScene(t *testing.T, namesAndValues ...string) *scene.Scene {
	s, err := scene.New(scene.Changes(namesAndValues...)...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// teach learns eight training images each of three random digits, and returns the accuracy on all test images of those.
func teach(t *testing.T, mnist *data.Set, choice uint64, settings ...string) float64 {
	const classes, each = 3, 8
	random := rand.New(rand.NewPCG(choice, 0))
	chosen := random.Perm(digitCount)[:classes]
	s := newScene(t, append([]string{"data", scene.Drawings, "preset", "best"}, settings...)...)
	drawings := s.Data
	for drawings.Len() < classes*each {
		image := random.IntN(FirstTest(mnist))
		if class := drawings.Len() % classes; mnist.Class(image) == chosen[class] {
			drawings, _ = drawings.WithDrawings(mnist.Image(image), []int{class})
		}
	}
	model := modelOf(trained(s.WithImages(drawings), s.Settings.DecayEpochs))
	var reading Reading
	var right, all float64
	for image := FirstTest(mnist); image < mnist.Len(); image++ {
		if class := slices.Index(chosen, mnist.Class(image)); class >= 0 {
			all++
			reading.Read(model, (*Image)(mnist.Image(image)))
			if answer, _ := reading.Answer(); answer == class {
				right++
			}
		}
	}
	return right / all
}

func TestThreeClassesFromEightDrawingsEachReach85PerCent(t *testing.T) {
	if testing.Short() {
		t.Skip("It trains twenty networks.")
	}
	_, mnist := readyMade(t)
	var medians []float64
	for _, augment := range []string{"none", "distort"} {
		var accuracies []float64
		for choice := range uint64(10) {
			accuracies = append(accuracies, teach(t, mnist, choice, "augment", augment))
		}
		slices.Sort(accuracies)
		medians = append(medians, (accuracies[4]+accuracies[5])/2)
		t.Logf("augment=%s: median %.3f of %.3f", augment, medians[len(medians)-1], accuracies)
	}
	if medians[1] < 0.85 || medians[1] <= medians[0] {
		t.Errorf("the medians without and with augmentation are %.3f", medians)
	}
}

func TestAHundredImagesOverfit(t *testing.T) {
	_, mnist := readyMade(t)
	r := trained(newScene(t, "data", scene.Digits, "preset", "quick", "train-images", "100", "decay-epochs", "0").WithImages(mnist), 50)
	r.Measure()
	metrics := r.Metrics()
	t.Logf("%+v", metrics)
	if r.TrainingSize() != 100 || r.Data().Len() != 10_100 || metrics.Train.Accuracy != 1 || metrics.Test.Accuracy > 0.8 {
		t.Errorf("%d images of %d gave %+v", r.TrainingSize(), r.Data().Len(), metrics)
	}
}

func TestAnAugmentedRunGoesOnFromItsFileWithTheSameBits(t *testing.T) {
	_, mnist := readyMade(t)
	hashes := map[string]bool{}
	for _, augment := range []string{"none", "shift", "distort"} {
		s := newScene(t, "data", scene.Digits, "preset", "quick", "layers", "16", "train-images", "300", "augment", augment).WithImages(mnist)
		interrupted := run.New(s)
		interrupted.Train(400, run.Never)
		opened, _, err := scene.Decode(interrupted.Scene().Encode())
		if err != nil {
			t.Fatal(err)
		}
		hash := trained(s, 3).Scene().WeightsSHA256()
		if resumed := trained(opened.WithImages(mnist), 3).Scene().WeightsSHA256(); resumed != hash || hashes[hash] {
			t.Errorf("augment=%s gives %.8s, and %.8s when resumed, after %v", augment, hash, resumed, hashes)
		}
		hashes[hash] = true
	}
}

func TestShiftedImagesWidenTheMapOfMoves(t *testing.T) {
	_, mnist := readyMade(t)
	const images, tried = 10_000, 50
	var places []int
	for _, augment := range []string{"none", "shift"} {
		s := newScene(t, "data", scene.Digits, "preset", "quick", "train-images", strconv.Itoa(images), "augment", augment)
		model := modelOf(trained(s.WithImages(mnist), 1))
		total := 0
		for image := range tried {
			total += moveMap(model, (*Image)(mnist.Image(FirstTest(mnist)+image)), Pose{}).StillRead()
		}
		places = append(places, total/tried)
	}
	t.Logf("still read at %v places of %d", places, MapSide*MapSide)
	if places[1] < 3*places[0]/2 {
		t.Errorf("a digit is still read at %d places, and after shifted training at %d", places[0], places[1])
	}
}
