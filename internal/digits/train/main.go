//go:build !js

// Command train makes the ready-made digits model, on images that are distorted anew for every epoch.
// With -validate it leaves the test set alone and holds out the last 10,000 training images, for choosing settings.
package main

import (
	"bytes"
	"compress/gzip"
	"flag"
	"log"
	"math/rand/v2"
	"strconv"
	"time"

	"glassnet/internal/atomicfile"
	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/sim"
)

const (
	// validationStart is the first training image that -validate holds out.
	validationStart = 50_000
	// The distortions are at full strength until, toward the end, they fade at this pace to their final strength.
	fadePace      = 4
	finalStrength = 0.3
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func main() {
	validate := flag.Bool("validate", false, "measure on a part of the training set, and write nothing")
	epochs := flag.Int("epochs", 60, "epochs to train")
	layers := flag.String("layers", "800,160", "hidden widths")
	flag.Parse()

	set := must(digits.LoadMNIST())
	if *validate {
		set = validationSet(set)
	}
	model := must(scene.New(scene.Changes(
		"data", scene.Digits,
		"preset", "best",
		"scale", "unit",
		"layers", *layers,
		"batch", "128",
		"rate", "0.0015",
		"decay-epochs", strconv.Itoa(*epochs),
		"autoplay", "false",
	)...))
	net := train(model, set, *epochs)
	model.Network = model.Unflatten(net.AppendParameters(nil))
	model.Progress.Epoch = *epochs

	content := model.EncodeToRun()
	log.Printf("accuracy on the images held out, as stored: %.4f", accuracy(content, set))
	if !*validate {
		check(atomicfile.Write("assets/"+digits.ModelFile, compress(content)))
	}
}

// validationSet has the last of a set's training images in place of its test images.
func validationSet(set *data.Set) *data.Set {
	var labels []byte
	for _, label := range set.Labels[:digits.FirstTest(set)] {
		labels = append(labels, byte(label))
	}
	const split = validationStart * data.ImagePixels
	return data.NewImageSet(data.Images{Train: set.Images.Train[:split], Test: set.Images.Train[split:]}, labels)
}

func train(model *scene.Scene, set *data.Set, epochs int) *sim.Network {
	began := time.Now()
	net := model.NewNetwork()
	trainer := must(sim.NewTrainer(net, model.Settings.TrainerOptions()))
	random := rand.New(rand.NewPCG(1, 1))
	count := digits.FirstTest(set)
	distorted := make([]byte, count*data.ImagePixels)
	images := sim.NewByteDataset(distorted, set.Labels[:count], model.Encoder().Levels())
	for epoch := range epochs {
		epochsLeft := epochs - 1 - epoch
		strength := min(1, finalStrength+fadePace*float32(epochsLeft)/float32(epochs))
		for i := range count {
			distort(distorted[i*data.ImagePixels:][:data.ImagePixels], set.Image(i), random, strength)
		}
		trainer.Epochs(images, 1)
		log.Printf("epoch %d of %d, after %v", epoch+1, epochs, time.Since(began).Round(time.Second))
	}
	return net
}

// accuracy measures a model as its file has it, which rounds the weights.
func accuracy(content []byte, set *data.Set) float64 {
	stored, _, err := scene.Decode(content)
	check(err)
	status := lab.New(stored.WithImages(set)).Status()
	return *status.TestAccuracy
}

func compress(content []byte) []byte {
	var packed bytes.Buffer
	compressor := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	must(compressor.Write(content))
	check(compressor.Close())
	return packed.Bytes()
}
