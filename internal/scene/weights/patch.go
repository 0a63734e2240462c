package weights

import (
	"math"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/words"
)

const (
	// biasInput stands where a change names an input, for the neuron's bias.
	biasInput = -1
	// A change takes about this many times the room of a weight in a whole layer.
	changeSize = 2
	maxChanges = 10_000
)

// Patch turns one network's numbers into another's. A nil Patch changes nothing.
type Patch struct {
	whole   []Layer // the new layers, where the changes would be many
	changes []change
}

// change gives one weight or bias a value, or cuts a connection.
type change struct {
	layer, neuron, input int
	value                float32
	cut                  bool
}

// Diff returns the patch that turns before into after, which have the same shape.
func Diff(before, after []Layer) *Patch {
	most := 0
	for _, layer := range after {
		most += len(layer.Weights) / changeSize
	}
	most = min(most+1, maxChanges)
	var changes []change
	for l := range after {
		changes = appendChanges(changes, l, before[l], after[l])
		if len(changes) > most {
			return &Patch{whole: after}
		}
	}
	if changes == nil {
		return nil
	}
	return &Patch{changes: changes}
}

func appendChanges(changes []change, l int, before, after Layer) []change {
	for index, value := range after.Weights {
		cut := after.IsCut(index)
		if cut != before.IsCut(index) || math.Float32bits(value) != math.Float32bits(before.Weights[index]) {
			changes = append(changes, change{layer: l, neuron: index / after.Inputs, input: index % after.Inputs, value: value, cut: cut})
		}
	}
	for neuron, value := range after.Bias {
		if math.Float32bits(value) != math.Float32bits(before.Bias[neuron]) {
			changes = append(changes, change{layer: l, neuron: neuron, input: biasInput, value: value})
		}
	}
	return changes
}

// Apply returns the patched layers, of the same shape. It refuses a patch that was made for another.
func (p *Patch) Apply(layers []Layer) ([]Layer, error) {
	misfit := words.Errorf("scene.edit-misfit")
	switch {
	case p == nil:
		return layers, nil
	case p.whole != nil && slices.Equal(Shape(p.whole), Shape(layers)):
		return p.whole, nil
	case p.whole != nil:
		return nil, misfit
	}
	patched := slices.Clone(layers)
	cloned := make([]bool, len(layers))
	for _, c := range p.changes {
		if c.layer >= len(layers) || c.neuron >= layers[c.layer].Neurons() || c.input >= layers[c.layer].Inputs {
			return nil, misfit
		}
		if !cloned[c.layer] {
			patched[c.layer] = layers[c.layer].Clone()
			cloned[c.layer] = true
		}
		c.applyTo(&patched[c.layer])
	}
	return patched, nil
}

func (c change) applyTo(layer *Layer) {
	if c.input == biasInput {
		layer.Bias[c.neuron] = c.value
		return
	}
	index := c.neuron*layer.Inputs + c.input
	layer.Weights[index] = c.value
	layer.SetCut(index, c.cut)
}

// Write writes whole layers, or a list of [layer, neuron, input, value] in which a cut has no value.
func (p *Patch) Write(w *jsonnode.Writer) {
	if p.whole != nil {
		Write(w, p.whole, Format{Bias: HasBias(p.whole)})
		return
	}
	w.List(len(p.changes), "", func(i int) {
		c := p.changes[i]
		numbers := []float32{float32(c.layer), float32(c.neuron), float32(c.input)}
		if !c.cut {
			numbers = append(numbers, c.value)
		}
		w.Numbers(numbers)
	})
}

// ReadPatch reads what [Patch.Write] wrote. A missing patch is nil.
func ReadPatch(node jsonnode.Node, maxLayers, maxWidth int) (*Patch, error) {
	if !node.Given() {
		return nil, nil
	}
	items, err := node.List(maxChanges)
	if err != nil {
		return nil, err
	}
	if len(items) > 0 && items[0].IsObject() {
		whole, err := Read(node, maxLayers, maxWidth)
		return &Patch{whole: whole}, err
	}
	patch := &Patch{}
	for _, item := range items {
		c, valid := readChange(item, maxLayers, maxWidth)
		if !valid {
			return nil, item.Want("want.weight-change")
		}
		patch.changes = append(patch.changes, c)
	}
	return patch, nil
}

func readChange(node jsonnode.Node, maxLayers, maxWidth int) (c change, valid bool) {
	const withoutValue, withValue = 3, 4
	numbers, err := node.Numbers(nil, withValue)
	if err != nil || len(numbers) < withoutValue {
		return change{}, false
	}
	layer := numbers[0]
	neuron := numbers[1]
	input := numbers[2]
	c = change{layer: int(layer), neuron: int(neuron), input: int(input), cut: len(numbers) == withoutValue}
	if !c.cut {
		c.value = numbers[withValue-1]
	}
	isInput := jsonnode.IsIndex(input, data.MaxInputs) || input == biasInput && !c.cut
	return c, isInput && jsonnode.IsIndex(layer, maxLayers) && jsonnode.IsIndex(neuron, maxWidth)
}
