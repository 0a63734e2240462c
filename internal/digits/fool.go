package digits

import (
	"math/rand/v2"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/job"
)

const (
	foolingSteps = 24
	// The steps together are this many times as long as the way to the limit, which lets a pixel change its mind.
	foolingReach = 3
)

// Trick asks for an image to be changed until it reads as another class.
type Trick struct {
	Image  Image
	Target int
	// Strength is the most that any pixel may change, in per cent of full ink.
	Strength int
}

// limit returns the strength in a pixel's own units.
func (t *Trick) limit() int { return t.Strength * fullInk / 100 }

// Changed is an image after a change, with what the network reads in it.
type Changed struct {
	Image Image
	Verdict
}

// Fooling is what came of a trick.
type Fooling struct {
	Trick
	// Epoch is the model's.
	Epoch float64
	// Before is what the network read, and Evidence why.
	Before   Verdict
	Evidence Evidence
	// Fooled has followed the gradient. Noisy has each pixel changed as far as it may be, but at random.
	Fooled, Noisy Changed
}

// Succeeded reports whether following the gradient has turned the answer into the target.
func (f *Fooling) Succeeded() bool { return f.Before.Class != f.Target && f.Fooled.Class == f.Target }

// FoolJob follows the gradient at the pixels, in small steps, toward the answer that a trick asks for.
// Its zero value has nothing to do, until Follow gives it a model.
type FoolJob struct {
	// Result is that of the last trick to be finished on this network, or nil.
	Result *Fooling

	model     snapshot
	draft     *Fooling
	change    [data.ImagePixels]float32
	stepsLeft int
}

var _ job.Job = (*FoolJob)(nil)

// Follow begins anew where that is due: at once for another network, and else after the present trick, so that
// there are results while a digit is still being drawn. It is meant to be called before every Advance.
func (f *FoolJob) Follow(m *Model, trick *Trick) {
	if !f.model.isOf(m) {
		f.Result = nil
	} else if f.stepsLeft > 0 || f.draft.Trick == *trick && !f.model.isBehind(m) {
		return
	}
	f.model.take(m, 1)
	f.draft = &Fooling{Trick: *trick, Epoch: m.Epoch}
	f.stepsLeft = foolingSteps
}

// ResultFor returns the result, or nil if that is of another network.
func (f *FoolJob) ResultFor(m *Model) *Fooling {
	if m == nil || !f.model.isOf(m) {
		return nil
	}
	return f.Result
}

// Advance takes more steps, and reports whether the trick is finished.
func (f *FoolJob) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, f.step) }

// Progress returns the share of the steps that is taken.
func (f *FoolJob) Progress() float32 { return 1 - float32(f.stepsLeft)/foolingSteps }

// Cancel forgets the model and the result.
func (f *FoolJob) Cancel() { *f = FoolJob{} }

func (f *FoolJob) step() (done bool) {
	if f.stepsLeft == 0 {
		return true
	}
	if f.stepsLeft == foolingSteps {
		f.begin()
	}
	draft := f.draft
	f.climb(f.model.slopesOver(draft.Target, f.model.rival(draft.Target)))
	draft.Fooled.Verdict = f.model.read(&draft.Fooled.Image)
	f.stepsLeft--
	if f.stepsLeft == 0 {
		f.Result = draft
	}
	return f.stepsLeft == 0
}

// begin tries the noise, and then reads the image as it is.
func (f *FoolJob) begin() {
	draft := f.draft
	coin := rand.NewPCG(1, 1)
	for i, pixel := range draft.Image {
		change := draft.limit()
		if coin.Uint64()%2 == 0 {
			change = -change
		}
		draft.Noisy.Image[i] = changedPixel(pixel, change)
	}
	draft.Noisy.Verdict = f.model.read(&draft.Noisy.Image)
	draft.Before = f.model.read(&draft.Image)
	draft.Evidence = f.model.weigh(&draft.Image, draft.Before.Class)
	clear(f.change[:])
}

// climb moves each pixel one step up its slope, but keeps it within the limit, and between paper and ink.
func (f *FoolJob) climb(slopes []float32) {
	draft := f.draft
	limit := float32(draft.limit())
	step := limit * foolingReach / foolingSteps
	for i, slope := range slopes {
		pixel := draft.Image[i]
		if slope > 0 {
			f.change[i] = min(f.change[i]+step, limit, fullInk-float32(pixel))
		} else if slope < 0 {
			f.change[i] = max(f.change[i]-step, -limit, -float32(pixel))
		}
		draft.Fooled.Image[i] = changedPixel(pixel, int(f.change[i]))
	}
}

func changedPixel(pixel byte, change int) byte { return byte(min(max(int(pixel)+change, 0), fullInk)) }
