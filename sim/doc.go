// Package sim is a small library of fully connected neural networks, in float32.
//
// A [Network] holds the weights, a [Pass] feeds rows of inputs through them, a [Trainer] learns from a
// [Dataset], and a [Trace] shows every number of one point's way forward and back. The learning itself is
// in backprop.go.
//
// Training and inference allocate nothing, and give the same bits on every platform and [Kernel].
// A call with a wrong length, index, label or choice panics at once, with a message that names the numbers,
// and changes nothing. [New], [NewTrainer] and [Trainer.SetOptions] return an error instead.
// No type here is safe for use by several goroutines at once.
//
// Layer 0 is the first after the inputs, and the last layer gives the outputs.
package sim
