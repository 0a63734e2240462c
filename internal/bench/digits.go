//go:build !js

package main

import (
	"fmt"
	"log"
	"slices"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/sim"
)

const (
	trainingImages = 60_000
	goalAccuracy   = 0.97
)

// recipe is what the peers need to know of preset=quick.
type recipe struct {
	neurons, batch int
	rate           float32
}

func quickScene(seed int) *scene.Scene {
	return must(scene.New(scene.Changes("data", "digits", "preset", "quick", "seed", fmt.Sprint(seed))...))
}

func quickRecipe() recipe {
	s := quickScene(1).Settings
	if len(s.Layers) != 1 || s.Activation != sim.ReLU || s.Optimizer != sim.Adam || s.DecayEpochs != 1 {
		log.Panic("the peers know only one hidden layer, with ReLU, Adam and a rate that decays in one epoch")
	}
	return recipe{neurons: s.Layers[0], batch: s.Batch, rate: s.Rate}
}

// climb is how long a recipe took to reach the goal.
type climb struct{ Seconds, Epochs float64 }

// rate returns the samples a second.
func (c climb) rate() float64 { return trainingImages * c.Epochs / c.Seconds }

// climbTo97 trains from a link, and reads the test accuracy after each epoch.
func (t tab) climbTo97(link string) climb {
	const mostEpochs = 5
	return evaluate[climb](t, `await glassnet.load(%q);
		await glassnet.train(0);
		await sleep(1000);
		const start = performance.now();
		for (let epochs = 1; epochs <= %d; epochs++) {
			const status = await glassnet.train(1);
			if (status.test_accuracy >= %v) return { seconds: (performance.now() - start) / 1000, epochs };
		}
		throw new Error("the recipe falls short of its accuracy")`, link+"&autoplay=false", mostEpochs, goalAccuracy)
}

func browserDigits() {
	const best = "#data=digits&preset=best"
	t := openWithPeers()
	defer t.close()
	r := quickRecipe()
	quick := medians(fewRounds(), func() float64 { return t.climbTo97("#data=digits&preset=quick").Seconds })[0]
	sparseRate := medians(fewRounds(), func() float64 { return t.climbTo97(best).rate() })[0]
	// These two take so long that one reading evens out the noise.
	dense := t.climbTo97(best + "&scale=unit")
	tensorflow := evaluate[float64](t, "return peers.tensorflowQuick(%d, %d, %v)", r.neurons, r.batch, r.rate)

	sooner("Browser, time to 97% with `quick`", quick, "TensorFlow.js", tensorflow, 20)
	sooner("Browser, time to 97% with `quick`", quick, "`best` with `unit`", dense.Seconds, 6)
	faster("Browser, 784-256-10, `zero-one`", sparseRate, "`unit`", dense.rate(), 3)
}

// quickEpoch trains one epoch of the quick recipe, and tests the result.
func quickEpoch(images *data.Set, seed int) (seconds, accuracy float64) {
	l := lab.New(quickScene(seed).WithImages(images))
	began := time.Now()
	trainFor(l, 1)
	l.Run().Measure()
	return time.Since(began).Seconds(), l.Run().Metrics().Test.Accuracy
}

func nativeDigits() {
	images := must(digits.LoadMNIST())
	accuracies := make([]float64, 5)
	for i := range accuracies {
		_, accuracies[i] = quickEpoch(images, i+1)
	}
	slices.Sort(accuracies)
	median := accuracies[len(accuracies)/2]
	printRow("Test accuracy after one epoch of `quick`", "", "", fmt.Sprintf("%.2f%%", 100*median),
		target("at least 97%", median >= goalAccuracy))

	quick := func() float64 {
		seconds, accuracy := quickEpoch(images, 1)
		if accuracy < goalAccuracy {
			log.Panic("the recipe falls short of its accuracy")
		}
		return seconds
	}
	r := quickRecipe()
	seconds := medians(fewRounds(), quick, python("torch", fmt.Sprint(r.neurons), fmt.Sprint(r.batch), fmt.Sprint(r.rate)))
	sooner("Native, time to 97% with `quick`", seconds[0], "PyTorch", seconds[1], 4)

	const best = "--data digits --preset best --epochs 1"
	rates := medians(fewRounds(), train("", best), train("", best+" --scale unit"))
	faster("Native, 784-256-10, `zero-one`", rates[0], "`unit`", rates[1], 3)
}
