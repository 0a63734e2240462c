package digits

import (
	"math"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/sim"
)

const (
	// FavouriteCount is how many images are kept for each neuron.
	FavouriteCount = 4
	// mostSearched is how many of the training images are tried.
	mostSearched = 10_000
)

// Searched returns how many of a set's training images, from the first on, a [FavouritesJob] tries.
func Searched(set *data.Set) int { return min(FirstTest(set), mostSearched) }

// Favourites are the images that give a neuron its largest sums, the largest first.
type Favourites struct {
	images [FavouriteCount]int
	sums   [FavouriteCount]float32
	count  int
}

// Images returns their indices.
func (f *Favourites) Images() []int { return f.images[:f.count] }

func (f *Favourites) offer(image int, sum float32) {
	if f.count == FavouriteCount && sum <= f.sums[FavouriteCount-1] || math.IsNaN(float64(sum)) {
		return
	}
	f.count = min(f.count+1, FavouriteCount)
	place := f.count - 1
	for ; place > 0 && sum > f.sums[place-1]; place-- {
		f.images[place] = f.images[place-1]
		f.sums[place] = f.sums[place-1]
	}
	f.images[place] = image
	f.sums[place] = sum
}

// FavouritesJob finds every neuron's favourites, round after round as the model learns.
// Its zero value has nothing to do, until Follow gives it a model.
type FavouritesJob struct {
	// Changes counts how often what [FavouritesJob.Of] returns has changed.
	Changes int
	// Epoch is the model's in the round that is shown.
	Epoch float64

	model  snapshot
	set    *data.Set
	images *sim.Dataset // those to search, at the levels of the snapshot; nil where there are none
	next   int
	// Both are by layer and neuron. Until a round is complete, the shown ones are the draft.
	shown, draft [][]Favourites
	complete     bool
}

var _ job.Job = (*FavouritesJob)(nil)

// Follow begins a round where one is due, as [ExamJob.Follow] does.
func (j *FavouritesJob) Follow(m *Model, set *data.Set) {
	isNew := set != j.set || !j.model.isOf(m)
	if !isNew && (j.imagesLeft() > 0 || !j.model.isBehind(m)) {
		return
	}
	j.model.take(m, examRows)
	j.next = 0
	j.draft = nil
	for _, neurons := range m.Net.Config().Sizes[1:] {
		j.draft = append(j.draft, make([]Favourites, neurons))
	}
	if !isNew {
		return
	}
	j.set = set
	j.shown = j.draft
	j.Epoch = j.model.epoch
	j.complete = false
	j.Changes++
	j.images = nil
	if count := Searched(set); count > 0 {
		j.images = sim.NewByteDataset(set.Images.Train[:count*data.ImagePixels], set.Labels[:count], &j.model.levels)
	}
}

// Of returns a neuron's favourites, if the job is following this network and set.
func (j *FavouritesJob) Of(m *Model, set *data.Set, layer, neuron int) []int {
	if set != j.set || !j.model.isOf(m) {
		return nil
	}
	return j.shown[layer][neuron].Images()
}

func (j *FavouritesJob) imagesLeft() int {
	if j.images == nil {
		return 0
	}
	return j.images.Len() - j.next
}

// Advance tries more images, and reports whether the round is complete.
func (j *FavouritesJob) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, j.step) }

// Progress returns the share of the round that is done.
func (j *FavouritesJob) Progress() float32 {
	if j.imagesLeft() == 0 {
		return 1
	}
	return float32(j.next) / float32(j.images.Len())
}

// Cancel forgets the model and its favourites.
func (j *FavouritesJob) Cancel() { *j = FavouritesJob{Changes: j.Changes} }

func (j *FavouritesJob) step() (done bool) {
	rows := min(examRows, j.imagesLeft())
	if rows == 0 {
		return true
	}
	j.model.pass.RunPoints(j.images, j.next, 1, rows)
	for layer, neurons := range j.draft {
		sums, stride := j.model.pass.Sums(layer)
		for row := range rows {
			for neuron := range neurons {
				neurons[neuron].offer(j.next+row, sums[row*stride+neuron])
			}
		}
	}
	j.next += rows
	done = j.imagesLeft() == 0
	if done || !j.complete {
		j.shown = j.draft
		j.Epoch = j.model.epoch
		j.complete = done
		j.Changes++
	}
	return done
}
