// Package best holds what early stopping remembers, and reads and writes it in a scene file.
package best

import (
	"strconv"

	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/scene/weights"
)

// Record tells of the epoch after which the validation loss was lowest. Its zero value stands for none.
type Record struct {
	Epoch   int
	Loss    float32
	Network []weights.Layer // the weights at that epoch, without cuts
	// Waited counts the epochs since then, or since these weights last came back.
	Waited int
}

// Exists reports whether any epoch has been judged.
func (r Record) Exists() bool { return r.Network != nil }

// Same reports whether two records have the same numbers.
func Same(a, b Record) bool {
	return a.Epoch == b.Epoch && a.Loss == b.Loss && a.Waited == b.Waited && weights.Same(a.Network, b.Network)
}

// Write writes an object, which is empty for no record.
func (r Record) Write(w *jsonnode.Writer) {
	w.Raw("{")
	if r.Exists() {
		w.Member("epoch")
		w.Whole(r.Epoch)
		w.Member("loss")
		w.Bytes = jsonnode.AppendNumber(w.Bytes, r.Loss)
		w.Member("waited")
		w.Whole(r.Waited)
		w.Member("network")
		weights.Write(w, r.Network, weights.Format{Bias: weights.HasBias(r.Network)})
	}
	w.Raw("}")
}

// Read reads what [Record.Write] wrote, or gives no record for a missing node. Whether it fits the scene is left to
// readLayers, which reads the weights.
func Read(node jsonnode.Node, maxEpoch int, readLayers func(jsonnode.Node) ([]weights.Layer, error)) (r Record, err error) {
	if !node.Given() {
		return Record{}, nil
	}
	object, err := node.Object()
	if err != nil {
		return Record{}, err
	}
	r.Network, err = readLayers(object.Get("network"))
	if err != nil || !r.Exists() {
		return Record{}, err
	}
	for l := range r.Network {
		r.Network[l].Cut = nil
	}
	r.Epoch, err = object.Get("epoch").Whole(maxEpoch)
	if err != nil {
		return Record{}, err
	}
	r.Waited, err = object.Get("waited").Whole(maxEpoch)
	if err != nil {
		return Record{}, err
	}
	r.Loss, err = readLoss(object.Get("loss"))
	return r, err
}

func readLoss(node jsonnode.Node) (float32, error) {
	loss, err := strconv.ParseFloat(string(node.Raw), 32)
	if err != nil {
		return 0, node.Want("want.loss")
	}
	return float32(loss), nil
}
