package crew

import (
	"slices"
	"testing"
	"time"

	"glassnet/internal/job"
)

var reversing = Define("test-reverse", func(numbers []int32, send func([]int32)) job.Job {
	return job.Once(func() {
		reversed := slices.Clone(numbers)
		slices.Reverse(reversed)
		send(reversed)
	})
})

func TestBulkTravelsInPiecesAndOnlyOnce(t *testing.T) {
	numbers := make([]int32, pieceBytes)
	for i := range numbers {
		numbers[i] = int32(i)
	}
	rehearsal := &Rehearsal{}
	c := Workers(1, rehearsal.Open)
	results := 0
	for range 2 {
		job.Finish(reversing.Start(c, [][]int32{numbers, numbers}, func(_ int, reversed []int32) {
			slices.Reverse(reversed)
			if slices.Equal(reversed, numbers) {
				results++
			}
		}))
	}
	if results != 4 || rehearsal.Opened != 1 || rehearsal.Bytes > 5*pieceBytes {
		t.Errorf("%d right results, and %+v", results, *rehearsal)
	}
}

func TestADismissedWorkersResultsNeverReachTheNextBatch(t *testing.T) {
	c := Workers(1, new(Rehearsal).Open)
	endless := counting.Start(c, []int{-1}, func(int, int) {})
	for range 5 {
		endless.Advance(0)
	}
	endless.Busy()
	endless.Cancel()
	var got []int
	job.Finish(counting.Start(c, []int{2}, func(_, result int) { got = append(got, result) }))
	if !slices.Equal(got, []int{1, 2}) {
		t.Errorf("got %v", got)
	}
}

func TestWithoutWorkersSlicesRemain(t *testing.T) {
	c := Workers(2, (&Rehearsal{Failing: true}).Open)
	sum := 0
	batch := counting.Start(c, []int{1, 2, 3, 4, 5}, func(_, result int) { sum += result })
	job.Finish(batch)
	if sum != 35 || batch.Err() != nil || c.Ready() || c.busy != 0 {
		t.Errorf("the sum is %d, the error %v, and %d hands are busy", sum, batch.Err(), c.busy)
	}
}

func TestAWorkerThatIsLostHalfwayEndsItsBatch(t *testing.T) {
	rehearsal := &Rehearsal{}
	batch := counting.Start(Workers(1, rehearsal.Open), []int{9}, func(int, int) { rehearsal.Failing = true })
	job.Finish(batch)
	if batch.Err() == nil {
		t.Error("there is no error")
	}
}

func TestWorkersStartWhenNeededAndEndAfterARest(t *testing.T) {
	rehearsal := &Rehearsal{}
	c := Workers(2, rehearsal.Open)
	if _, pending := c.Tidy(time.Now()); pending || rehearsal.Opened > 0 {
		t.Error("a worker was started for nothing")
	}
	job.Finish(counting.Start(c, []int{3, 3, 3}, func(int, int) {}))
	wait, pending := c.Tidy(time.Now())
	if !pending || rehearsal.Opened != 2 || rehearsal.Closed != 0 {
		t.Errorf("after the batch: %+v", *rehearsal)
	}
	if _, pending := c.Tidy(time.Now().Add(wait + time.Second)); pending || rehearsal.Closed != 2 {
		t.Errorf("after the rest: %+v", *rehearsal)
	}
}
