package digits

import (
	"slices"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/sim"
)

const digitCount = 10

func smallModel(t *testing.T, activation sim.Activation) *Model {
	net, err := sim.New(sim.Config{Sizes: []int{data.ImagePixels, 12, digitCount}, Activation: activation})
	if err != nil {
		t.Fatal(err)
	}
	net.Initialize(sim.Normal, 1)
	m := &Model{Net: net, Classes: data.Digits}
	for level := range m.Levels {
		m.Levels[level] = float32(level)/fullInk - 0.5
	}
	return m
}

// patterns has 10 images to train on and 40 to test.
func patterns() *data.Set {
	pixels := make([]byte, 50*data.ImagePixels)
	for i := range pixels {
		pixels[i] = byte(i * i / 97)
	}
	const split = 10 * data.ImagePixels
	return data.NewImageSet(data.Images{Train: pixels[:split], Test: pixels[split:]}, make([]byte, 50))
}

func readOneByOne(m *Model, set *data.Set) (answers []uint8) {
	for i := FirstTest(set); i < set.Len(); i++ {
		answers = append(answers, uint8(read(m, (*Image)(set.Image(i)))))
	}
	return answers
}

func TestARoundOfAnExamSeesOneMomentOfTraining(t *testing.T) {
	m := smallModel(t, sim.Tanh)
	set := patterns()
	before := readOneByOne(m, set)
	var exam ExamJob
	exam.Follow(m, set)
	if exam.Advance(0) || exam.Progress() != 0.4 || len(exam.AnswersFor(set)) > 0 {
		t.Fatalf("one step made the progress %v", exam.Progress())
	}

	m.Net.Initialize(sim.Normal, 2)
	m.Revision++
	after := readOneByOne(m, set)
	for _, want := range [][]uint8{before, after, after} {
		exam.Follow(m, set)
		job.Finish(&exam)
		if got := exam.AnswersFor(set); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	if slices.Equal(before, after) || exam.Rounds != 2 {
		t.Errorf("%d rounds, with the answers %v and then %v", exam.Rounds, before, after)
	}
	exam.Cancel()
	if !exam.Advance(0) || exam.AnswersFor(set) != nil {
		t.Error("a cancelled exam goes on")
	}
}

func TestEveryActivationDreamsADifferentPictureOfEachDigitHoweverItIsSliced(t *testing.T) {
	for activation := sim.Tanh; activation <= sim.Step; activation++ {
		m := smallModel(t, activation)
		var whole, sliced DreamJob
		whole.Follow(m)
		job.Finish(&whole)
		sliced.Follow(m)
		for !sliced.Advance(0) {
			sliced.Follow(m)
		}
		different := map[Image]bool{}
		for _, image := range whole.Images {
			different[image] = true
		}
		if len(different) != digitCount || !slices.Equal(whole.Images, sliced.Images) {
			t.Errorf("%v: %d different pictures; the same in slices: %v", activation, len(different), slices.Equal(whole.Images, sliced.Images))
		}
	}
}

func TestFollowingAModelAsItLearnsAllocatesNothing(t *testing.T) {
	m := smallModel(t, sim.ReLU)
	set := patterns()
	var exam ExamJob
	var dream DreamJob
	allocations := testing.AllocsPerRun(2, func() {
		m.Revision++
		exam.Follow(m, set)
		job.Finish(&exam)
		dream.Follow(m)
		job.Finish(&dream)
	})
	if allocations > 0 || exam.Rounds != 3 || dream.Pictures != 3*digitCount {
		t.Errorf("%v allocations in %d rounds and %d pictures", allocations, exam.Rounds, dream.Pictures)
	}
}
