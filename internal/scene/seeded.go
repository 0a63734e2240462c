package scene

import (
	"fmt"
	"slices"
	"sync"

	"glassnet/sim"
)

// drawStep sets the seeds of one draw and the next far apart. It is 2⁶⁴ divided by the golden ratio.
const drawStep = 0x9e3779b97f4a7c15

// seededWeights returns the starting weights that follow from the seed and the draw. They are the caller's to change.
func (s *Scene) seededWeights(init sim.Init) []Layer {
	seed := uint64(s.Settings.Seed) + uint64(s.Settings.Draw)*drawStep
	recipe := fmt.Sprint(s.Shape(), s.Settings.Bias, init, seed)
	numbers := recentDraws.find(recipe)
	if numbers == nil {
		net := s.blankNetwork()
		net.Initialize(init, seed)
		numbers = net.AppendParameters(nil)
		recentDraws.add(drawnWeights{recipe: recipe, numbers: numbers})
	}
	return s.Unflatten(numbers)
}

// recentDraws spares drawing the same weights again. One change of shape asks for three sets, seven times in all,
// and the page takes most of a second to draw the largest.
var recentDraws drawCache

type drawCache struct {
	lock        sync.Mutex
	newestFirst [3]drawnWeights
}

// drawnWeights are a network's parameters, and all that they depend on.
type drawnWeights struct {
	recipe  string
	numbers []float32
}

// find returns nil for a recipe that is not among the recent ones.
func (c *drawCache) find(recipe string) []float32 {
	c.lock.Lock()
	defer c.lock.Unlock()
	place := slices.IndexFunc(c.newestFirst[:], func(d drawnWeights) bool { return d.recipe == recipe })
	if place < 0 {
		return nil
	}
	found := c.newestFirst[place]
	c.putFirst(found, place)
	return found.numbers
}

func (c *drawCache) add(d drawnWeights) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.putFirst(d, len(c.newestFirst)-1)
}

// putFirst makes room by dropping the weights at a place.
func (c *drawCache) putFirst(d drawnWeights, dropped int) {
	copy(c.newestFirst[1:], c.newestFirst[:dropped])
	c.newestFirst[0] = d
}
