package sim_test

import (
	"slices"
	"testing"

	"glassnet/sim"
)

func rotate(dst, bytes []byte, epoch, point int) {
	for i := range dst {
		dst[i] = bytes[(i+epoch+point)%len(bytes)]
	}
}

func TestVariedPointsTrainAsTheirCopiesWould(t *testing.T) {
	const width, count, epochs = 64, 700, 2
	bytes := make([]byte, width*count)
	labels := make([]float32, count)
	for point := range count {
		bytes[point*width+point*7%width] = byte(1 + point%255)
		labels[point] = float32(point % 3)
	}
	// A blank of 0 takes the path that skips zeros, and any other the dense one.
	for _, blank := range []float32{0, 0.01} {
		var levels [256]float32
		for b := range levels {
			levels[b] = blank + float32(b)/256
		}
		for _, batch := range []int{1, 48, 300} {
			train := func(epoch func(trainer *sim.Trainer, epoch int)) []float32 {
				net, _ := sim.New(sim.Config{Sizes: []int{width, 24, 3}, Bias: true})
				net.Initialize(sim.Normal, 1)
				trainer, _ := sim.NewTrainer(net, sim.Options{Rate: 0.1, Batch: batch, Shuffle: true})
				for number := range epochs {
					epoch(trainer, number)
				}
				return net.AppendParameters(nil)
			}
			varied := train(func(trainer *sim.Trainer, _ int) {
				trainer.Vary(rotate)
				trainer.Epochs(sim.NewByteDataset(bytes, labels, &levels), 1)
			})
			copied := train(func(trainer *sim.Trainer, epoch int) {
				copies := make([]byte, len(bytes))
				for point := range count {
					rotate(copies[point*width:][:width], bytes[point*width:][:width], epoch, point)
				}
				trainer.Epochs(sim.NewByteDataset(copies, labels, &levels), 1)
			})
			if !slices.Equal(varied, copied) {
				t.Errorf("with a blank of %v and a batch of %d, the weights differ", blank, batch)
			}
		}
	}
}
