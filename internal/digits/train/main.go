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

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	validate := flag.Bool("validate", false, "measure on a part of the training set, and write nothing")
	epochs := flag.Int("epochs", 60, "epochs to train")
	layers := flag.String("layers", "800,160", "hidden widths")
	flag.Parse()

	set := must(digits.LoadMNIST())
	if *validate {
		const kept = 50_000
		var labels []byte
		for _, label := range set.Labels[:len(set.Images.Train)/data.ImagePixels] {
			labels = append(labels, byte(label))
		}
		set = data.NewImageSet(data.Images{Train: set.Images.Train[:kept*data.ImagePixels], Test: set.Images.Train[kept*data.ImagePixels:]}, labels)
	}
	s := must(scene.New(scene.Changes(
		"data", scene.Digits, "preset", "best", "layers", *layers, "batch", "128", "rate", "0.0015", "decay-epochs", strconv.Itoa(*epochs), "autoplay", "false",
	)...))
	s.Network, s.Progress.Epoch = s.Unflatten(train(s, set, *epochs).AppendParameters(nil)), *epochs

	content := s.EncodeToRun()
	stored, _, err := scene.Decode(content)
	log.Printf("accuracy on the images held out, as stored: %.4f", *lab.New(must(stored, err).WithImages(set)).Status().TestAccuracy)
	if *validate {
		return
	}
	var packed bytes.Buffer
	compressor := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	must(compressor.Write(content))
	must(0, compressor.Close())
	must(0, atomicfile.Write("assets/"+digits.ModelFile, packed.Bytes()))
}

func train(s *scene.Scene, set *data.Set, epochs int) *sim.Network {
	net, source, began := s.NewNetwork(), set.Images.Train, time.Now()
	trainer := must(sim.NewTrainer(net, s.Settings.TrainerOptions()))
	pixels, r := make([]byte, len(source)), rand.New(rand.NewPCG(1, 1))
	images := sim.NewByteDataset(pixels, set.Labels[:len(source)/data.ImagePixels], s.Encoder().Levels())
	for epoch := range epochs {
		// The last epochs come back toward the images as they are.
		strength := min(1, 0.3+4*float32(epochs-1-epoch)/float32(epochs))
		for at := 0; at < len(source); at += data.ImagePixels {
			distort(pixels[at:][:data.ImagePixels], source[at:][:data.ImagePixels], r, strength)
		}
		trainer.Epochs(images, 1)
		log.Printf("epoch %d of %d, after %v", epoch+1, epochs, time.Since(began).Round(time.Second))
	}
	return net
}
