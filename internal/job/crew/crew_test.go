package crew

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"glassnet/internal/job"
)

// counter sends the numbers from 1 up to its order, and never ends if that is below 0.
type counter struct {
	count, last int
	send        func(int)
}

var counted, cancelled atomic.Int64

var counting = Define("test-count", func(last int, send func(int)) job.Job { return &counter{last: last, send: send} })

func (c *counter) Advance(time.Duration) bool {
	if c.count != c.last {
		c.count++
		counted.Add(1)
		c.send(c.count)
	}
	return c.count == c.last
}

func (c *counter) Progress() float32 { return float32(c.count) / float32(max(c.last, c.count, 1)) }
func (c *counter) Cancel()           { cancelled.Add(1) }

func eachCrew(t *testing.T, test func(*testing.T, *Crew)) {
	t.Run("slices", func(t *testing.T) { test(t, nil) })
	t.Run("workers", func(t *testing.T) { test(t, Workers(3, new(Rehearsal).Open)) })
	t.Run("goroutines", func(t *testing.T) { test(t, Goroutines(3, nil)) })
}

func TestEachOrdersResultsComeInSequence(t *testing.T) {
	eachCrew(t, func(t *testing.T, c *Crew) {
		orders := []int{3, 0, 20, 1, 7, 9, 2, 11}
		got := make([][]int, len(orders))
		batch := counting.Start(c, orders, func(index, result int) { got[index] = append(got[index], result) })
		job.Finish(batch)
		for index, last := range orders {
			if len(got[index]) != last || !slices.IsSorted(got[index]) {
				t.Errorf("order %d gave %v", last, got[index])
			}
		}
		if batch.Progress() != 1 || batch.Busy() || batch.Err() != nil || c.Awaited() {
			t.Errorf("at the end: progress %v, busy %v, error %v", batch.Progress(), batch.Busy(), batch.Err())
		}
	})
}

func TestAJobWaitsUntilItsResultsAreTakenAndEndsWhenCancelled(t *testing.T) {
	eachCrew(t, func(t *testing.T, c *Crew) {
		counted.Store(0)
		cancelled.Store(0)
		taken := 0
		batch := counting.Start(c, []int{-1}, func(int, int) { taken++ })
		for taken < 10 {
			batch.Advance(0)
		}
		time.Sleep(20 * time.Millisecond)
		if ahead := int(counted.Load()) - taken; ahead > resultsAhead+1 {
			t.Errorf("the job is %d results ahead", ahead)
		}
		batch.Cancel()
		before := taken
		for cancelled.Load() == 0 {
			batch.Advance(0)
			if c != nil {
				c.Tidy(time.Now())
			}
			time.Sleep(time.Millisecond)
		}
		if taken != before || c.Awaited() {
			t.Errorf("%d results were taken after the end", taken-before)
		}
	})
}

func TestAnEndlessBatchStarvesNoOther(t *testing.T) {
	c := Goroutines(1, nil)
	endless := counting.StartInBackground(c, []int{-1}, func(int, int) {})
	defer endless.Cancel()
	endless.Advance(0)
	if c.Awaited() {
		t.Error("work in the background counts as awaited")
	}
	last := 0
	batch := counting.Start(c, []int{5}, func(_, result int) { last = result })
	if !c.Awaited() {
		t.Error("a batch does not count as awaited")
	}
	job.Finish(batch)
	if last != 5 {
		t.Errorf("it counted to %d", last)
	}
}
