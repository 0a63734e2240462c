package sim

import "glassnet/sim/internal/kernel"

// Dropout leaves some hidden neurons out of each training point's way through the network. Each epoch has one row of
// random numbers, with one for every hidden neuron at every place, so no result depends on how training is divided.

// dropoutPurpose sets those numbers apart from the others of a seed.
const dropoutPurpose = 0x64726f706f7574

// dropout is what one hidden layer needs for it.
type dropout struct {
	mask kernel.Matrix // above zero where a neuron is left out
	gain float32       // makes up for those that are
	kept kernel.Matrix // the outputs as the next layer gets them
}

// newDropouts returns one for each hidden layer of a pass, or none for a share of 0.
func newDropouts(pass *Pass, share float32) (all []dropout) {
	if share == 0 {
		return nil
	}
	sizes := pass.net.config.Sizes
	for _, width := range sizes[1 : len(sizes)-1] {
		all = append(all, dropout{
			mask: kernel.NewMatrix(pass.room, width),
			gain: 1 / (1 - share),
			kept: kernel.NewMatrix(pass.room, width),
		})
	}
	return all
}

// useDropouts has the steps to come, up to the next begin, leave neurons out.
func (p *Pass) useDropouts(all []dropout) {
	for l := range all {
		all[l].kept.Rows = p.batch[l].outputs.Rows
		p.batch[l].dropout = &all[l]
		p.batch[l+1].inputs = all[l].kept
	}
}

// drop sets the numbers of the neurons that are left out to zero, and multiplies the rest by the gain.
func (d *dropout) drop(p *kernel.Program, numbers kernel.Matrix) {
	p.Mask(numbers, d.mask)
	p.Blend(numbers, d.gain, numbers, 0)
}

// factors returns what drop multiplies the first row by.
func (d *dropout) factors() []float32 {
	factors := make([]float32, d.mask.Cols)
	for neuron, mask := range d.mask.Row(0) {
		if mask <= 0 {
			factors[neuron] = d.gain
		}
	}
	return factors
}

// hiddenBefore returns how many neurons the layers before one have.
func (n *Network) hiddenBefore(layer int) (count int) {
	for _, width := range n.config.Sizes[1 : 1+layer] {
		count += width
	}
	return count
}

// chances returns the random numbers of the present epoch, from those of a place on.
func (t *Trainer) chances(place int) random {
	source := stream(t.options.Seed^dropoutPurpose, uint64(t.epoch))
	source.skip(uint64(place) * uint64(t.net.hiddenBefore(t.net.lastLayer())))
	return source
}

// drawMasks fills so many rows of the masks, for the points from a place on.
func (t *Trainer) drawMasks(all []dropout, place, rows int) {
	source := t.chances(place)
	share := t.options.Dropout
	for row := range rows {
		for l := range all {
			mask := all[l].mask.Row(row)
			for neuron := range mask {
				mask[neuron] = share - source.uniform()
			}
		}
	}
}

// Drops reports whether dropout leaves a neuron out for the point at a place of the present epoch.
// It never leaves out an output.
func (t *Trainer) Drops(place, layer, neuron int) bool {
	t.net.checkNeuron("Drops", layer, neuron)
	source := t.chances(place)
	source.skip(uint64(t.net.hiddenBefore(layer) + neuron))
	return layer < t.net.lastLayer() && source.uniform() < t.options.Dropout
}
