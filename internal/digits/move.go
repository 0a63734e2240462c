package digits

import (
	"math"
	"time"

	"glassnet/internal/data/augment"
	"glassnet/internal/exact"
	"glassnet/internal/job"
)

const (
	// MostMove is how many pixels an image can be moved each way.
	MostMove = 6
	// MapSide is how many places that makes along each axis.
	MapSide = 2*MostMove + 1
)

// Pose is a way to write an image otherwise than MNIST would have it.
type Pose struct {
	// Right and Down are in pixels.
	Right, Down int
	// Turn is clockwise, in degrees.
	Turn int
	// Thicken is what a stroke gains on each side, in quarters of a pixel. Below 0 it loses that.
	Thicken int
}

// Of returns an image in the pose. It is not centred again.
func (p Pose) Of(image *Image) *Image {
	const quarters = 4
	angle := float32(p.Turn) * (math.Pi / 180)
	sine := int(math.Round(float64(augment.One * exact.Sin(angle))))
	cosine := int(math.Round(float64(augment.One * exact.Cos(angle))))
	var turned, moved Image
	augment.Warp{Right: augment.Step{X: cosine, Y: -sine}, Down: augment.Step{X: sine, Y: cosine}}.Apply(turned[:], image[:])
	for left := p.Thicken; left != 0; {
		now := min(max(left, -quarters), quarters)
		augment.Thicken(turned[:], now*augment.One/quarters)
		left -= now
	}
	augment.Move(moved[:], turned[:], p.Right, p.Down)
	return &moved
}

// MoveMap has what a network reads in an image, wherever that is put.
type MoveMap struct {
	Image Image
	// Epoch is the model's.
	Epoch float64
	// Pose has the turn and the thickness. Its Right and Down are 0.
	Pose Pose
	// Before is what the network reads in the image as it is.
	Before Verdict
	// Places has a row for each move down, from the highest place on.
	Places [MapSide][MapSide]Verdict
}

// At returns what is read after a move.
func (m *MoveMap) At(right, down int) Verdict { return m.Places[MostMove+down][MostMove+right] }

// StillRead counts the places at which the answer stays.
func (m *MoveMap) StillRead() (places int) {
	for _, row := range m.Places {
		for _, verdict := range row {
			if verdict.Class == m.Before.Class {
				places++
			}
		}
	}
	return places
}

// MoveJob makes a [MoveMap]. Its zero value has nothing to do, until Follow gives it a model.
type MoveJob struct {
	// Result is the last map to be finished on this network, or nil.
	Result *MoveMap

	model    snapshot
	draft    *MoveMap
	rowsLeft int
}

var _ job.Job = (*MoveJob)(nil)

// Follow begins anew where that is due, as [FoolJob.Follow] does.
func (j *MoveJob) Follow(m *Model, image *Image, pose Pose) {
	pose.Right = 0
	pose.Down = 0
	if !j.model.isOf(m) {
		j.Result = nil
	} else if j.rowsLeft > 0 || j.draft.Image == *image && j.draft.Pose == pose && !j.model.isBehind(m) {
		return
	}
	j.model.take(m, MapSide)
	j.draft = &MoveMap{Image: *image, Epoch: m.Epoch, Pose: pose, Before: j.model.read(image)}
	j.rowsLeft = MapSide
}

// ResultFor returns the result, or nil if that is of another network.
func (j *MoveJob) ResultFor(m *Model) *MoveMap {
	if m == nil || !j.model.isOf(m) {
		return nil
	}
	return j.Result
}

// Advance reads more rows, and reports whether the map is finished.
func (j *MoveJob) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, j.step) }

// Progress returns the share of the rows that is read.
func (j *MoveJob) Progress() float32 { return 1 - float32(j.rowsLeft)/MapSide }

// Cancel forgets the model and the map.
func (j *MoveJob) Cancel() { *j = MoveJob{} }

func (j *MoveJob) step() (done bool) {
	if j.rowsLeft == 0 {
		return true
	}
	row := MapSide - j.rowsLeft
	posed := j.draft.Pose.Of(&j.draft.Image)
	var moved Image
	for column := range MapSide {
		augment.Move(moved[:], posed[:], column-MostMove, row-MostMove)
		setInputs(j.model.pass.Input(column), moved[:], &j.model.levels)
	}
	j.model.pass.Run(MapSide)
	for column := range MapSide {
		j.draft.Places[row][column] = j.model.verdict(column)
	}
	j.rowsLeft--
	if j.rowsLeft == 0 {
		j.Result = j.draft
	}
	return j.rowsLeft == 0
}
