package sim_test

import (
	"fmt"
	"log"

	"glassnet/sim"
)

// A network with one hidden layer learns exclusive or.
func Example() {
	net, err := sim.New(sim.Config{Sizes: []int{2, 4, 2}, Activation: sim.Tanh, Output: sim.Softmax, Bias: true})
	if err != nil {
		log.Fatal(err)
	}
	net.Initialize(sim.Normal, 1)

	data := sim.NewDataset(2)
	data.Add([]float32{0, 0}, 0)
	data.Add([]float32{0, 1}, 1)
	data.Add([]float32{1, 0}, 1)
	data.Add([]float32{1, 1}, 0)

	trainer, err := sim.NewTrainer(net, sim.Options{Rate: 0.5, Batch: 4})
	if err != nil {
		log.Fatal(err)
	}
	trainer.Epochs(data, 2000)

	for i := range data.Len() {
		inputs, _ := data.Point(i)
		fmt.Printf("%v: %.1f\n", inputs, net.Predict(inputs)[1])
	}
	// Output:
	// [0 0]: 0.0
	// [0 1]: 1.0
	// [1 0]: 1.0
	// [1 1]: 0.0
}

// A trace shows the numbers of one step, as they would be worked out by hand.
func ExampleNetwork_Trace() {
	net, err := sim.New(sim.Config{Sizes: []int{2, 2, 2}, Activation: sim.Sigmoid, Output: sim.SigmoidOutput})
	if err != nil {
		log.Fatal(err)
	}
	net.SetParameters([]float32{0.9, 0.3, 0.2, 0.8, 0.4, -0.7, 0.6, 0.5})

	trace := net.Trace([]float32{1, 0.5}, []float32{0.99, 0.01}, sim.Transpose)
	for _, layer := range trace.Layers {
		fmt.Printf("outputs %.3f, errors %.3f\n", layer.Outputs, layer.Errors)
	}
	// Output:
	// outputs [0.741 0.646], errors [-0.192 -0.707]
	// outputs [0.461 0.683], errors [0.529 -0.673]
}
