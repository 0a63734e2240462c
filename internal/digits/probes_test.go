package digits

import (
	"math"
	"slices"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/sim"
)

func moveMap(m *Model, image *Image, pose Pose) *MoveMap {
	var mapping MoveJob
	mapping.Follow(m, image, pose)
	job.Finish(&mapping)
	return mapping.Result
}

func fool(m *Model, trick Trick) *Fooling {
	var fooling FoolJob
	fooling.Follow(m, &trick)
	job.Finish(&fooling)
	return fooling.Result
}

func near(a, b float32) bool { return math.Abs(float64(a-b)) < 2e-3 }

func TestTheSlopesAtThePixelsMatchFiniteDifferences(t *testing.T) {
	const class, other, nudge = 3, 7, 0.01
	for _, activation := range []sim.Activation{sim.Tanh, sim.Sigmoid, sim.Sine} {
		var s snapshot
		s.take(smallModel(t, activation), 1)
		lead := func(pixel int, change float32) float32 {
			s.read((*Image)(patterns().Image(0)))
			s.pass.Input(0)[pixel] += change
			s.pass.Run(1)
			sums, _ := s.pass.Sums(1)
			return sums[class] - sums[other]
		}
		lead(0, 0)
		slopes := slices.Clone(s.slopesOver(class, other))
		if slices.Max(slopes) < 0.01 {
			t.Fatalf("%v: the steepest slope, %v, is too flat to tell anything", activation, slices.Max(slopes))
		}
		for pixel := 0; pixel < len(slopes); pixel += 37 {
			measured := (lead(pixel, nudge) - lead(pixel, -nudge)) / (2 * nudge)
			if math.Abs(float64(measured-slopes[pixel])) > 2e-4 {
				t.Errorf("%v: pixel %d has the slope %v, and %v was measured", activation, pixel, slopes[pixel], measured)
			}
		}
	}
}

func TestTheGradientTurnsSevensIntoThreesAndNoiseDoesNot(t *testing.T) {
	model, mnist := readyMade(t)
	const sevens, strength = 12, 10
	var tried, fooled, upset int
	for image := FirstTest(mnist); tried < sevens; image++ {
		if mnist.Class(image) != 7 {
			continue
		}
		tried++
		result := fool(model, Trick{Image: Image(mnist.Image(image)), Target: 3, Strength: strength})
		if result.Succeeded() && read(model, &result.Fooled.Image) == 3 {
			fooled++
		}
		if result.Noisy.Class != result.Before.Class {
			upset++
		}
		for i, pixel := range result.Image {
			if change := int(result.Fooled.Image[i]) - int(pixel); max(change, -change) > strength*fullInk/100 {
				t.Fatalf("pixel %d changed by %d", i, change)
			}
		}
	}
	t.Logf("of %d sevens, the gradient turned %d into threes, and noise upset %d", sevens, fooled, upset)
	if fooled < 10 || upset > 1 {
		t.Fail()
	}
}

func TestEachPlaceOfAMapIsTheReadingOfThatPose(t *testing.T) {
	model, mnist := readyMade(t)
	seven := (*Image)(mnist.Image(FirstTest(mnist)))
	if *(Pose{}).Of(seven) != *seven {
		t.Error("no pose changes the image")
	}
	found := moveMap(model, seven, Pose{Turn: 15, Thicken: 2})
	for _, pose := range []Pose{{Right: 0, Down: 0}, {Right: -6, Down: 2}, {Right: 5, Down: -6}, {Right: 1, Down: 6}} {
		pose.Turn = 15
		pose.Thicken = 2
		if got, want := found.At(pose.Right, pose.Down).Class, read(model, pose.Of(seven)); got != want {
			t.Errorf("%+v reads as %d, and the map has %d", pose, want, got)
		}
	}
	if places := found.StillRead(); places < 9 || places == MapSide*MapSide {
		t.Errorf("it is still read at %d places", places)
	}
}

func TestFavouritesAreTheImagesWithTheLargestSums(t *testing.T) {
	m := smallModel(t, sim.Tanh)
	set := patterns()
	var search FavouritesJob
	search.Follow(m, set)
	job.Finish(&search)
	const neuron = 5
	sumOf := func(image int) float64 {
		var reading Reading
		var sum NeuronSum
		reading.Read(m, (*Image)(set.Image(image)))
		sum.Work(m, &reading, 0, neuron)
		return float64(sum.Sum)
	}
	want := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	slices.SortFunc(want, func(a, b int) int { return int(math.Copysign(1, sumOf(b)-sumOf(a))) })
	if got := search.Of(m, set, 0, neuron); !slices.Equal(got, want[:FavouriteCount]) {
		t.Errorf("got %v, want the first of %v", got, want)
	}
}

func TestANeuronsSumAddsUpAndItsShareIsWhatCuttingItLoses(t *testing.T) {
	net, _ := sim.New(sim.Config{Sizes: []int{data.ImagePixels, 9, 7, digitCount}, Bias: true})
	net.Initialize(sim.Uniform, 1)
	m := smallModel(t, sim.Tanh)
	m.Net = net
	image := (*Image)(patterns().Image(2))
	const neuron = 4
	for layer := range 2 {
		var reading, without Reading
		var sum NeuronSum
		reading.Read(m, image)
		sum.Work(m, &reading, layer, neuron)
		total := sum.Bias
		for _, product := range sum.Products {
			total += product
		}
		if !near(total, sum.Sum) {
			t.Errorf("layer %d: the products and the bias make %v, and the sum is %v", layer, total, sum.Sum)
		}

		cut := *m
		cut.Net = net.Clone()
		for to := range net.Config().Sizes[layer+2] {
			cut.Net.SetWeight(layer+1, neuron, to, 0)
		}
		without.Read(&cut, image)
		before, _ := reading.pass.Sums(2)
		after, _ := without.pass.Sums(2)
		for class := range digitCount {
			if !near(sum.Adds[class], before[class]-after[class]) {
				t.Errorf("layer %d adds %v to class %d, and cutting it loses %v", layer, sum.Adds[class], class, before[class]-after[class])
			}
		}
	}
}
