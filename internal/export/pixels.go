package export

import (
	"image"
	"image/png"
	"iter"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/raster"
)

// pixelsInAStrip are drawn between two looks at the clock.
const pixelsInAStrip = 1 << 16

// DrawingJob is the [job.Job] of drawing a figure into an image, strip by strip.
type DrawingJob struct {
	figure  *Figure
	picture *image.RGBA
	// rows counts those that are drawn.
	rows int
}

// StartDrawing draws the figure into an image of any size that has its proportions.
func (f *Figure) StartDrawing(picture *image.RGBA) *DrawingJob {
	return &DrawingJob{figure: f, picture: picture}
}

// Advance implements [job.Job].
func (j *DrawingJob) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, j.step) }

func (j *DrawingJob) step() (done bool) {
	if !j.figure.compose(0) {
		return false
	}
	s := j.figure.slide
	size := j.picture.Rect.Size()
	strip := image.Rect(0, j.rows, size.X, min(j.rows+pixelsInAStrip/size.X, size.Y))
	// The larger scale leaves no row or column of pixels bare where the size was rounded.
	scale := max(float32(size.X)/s.page.W, float32(size.Y)/s.page.H)
	raster.Draw(j.picture.SubImage(strip).(*image.RGBA), s.List, s.Type, scale)
	j.rows = strip.Max.Y
	return j.rows == size.Y
}

// Progress implements [job.Job].
func (j *DrawingJob) Progress() float32 { return float32(j.rows) / float32(j.picture.Rect.Dy()) }

// Cancel implements [job.Job].
func (j *DrawingJob) Cancel() { j.rows = j.picture.Rect.Dy() }

// PNGJob is the [job.Job] of drawing a figure at its size, and packing that as a PNG.
type PNGJob struct {
	drawing *DrawingJob
	// next packs the next piece of the file, and stop gives that up.
	next func() ([]byte, bool)
	stop func()
	file []byte
}

// StartPNG begins the figure's PNG. The job must be finished or cancelled.
func (f *Figure) StartPNG() *PNGJob {
	picture := image.NewRGBA(image.Rect(0, 0, f.size.Width, f.size.Height))
	j := &PNGJob{drawing: f.StartDrawing(picture)}
	// The encoder cannot pause, but for when it hands over a piece of the file.
	j.next, j.stop = iter.Pull(func(yield func([]byte) bool) {
		_ = png.Encode(pieceWriter(yield), picture) // It fails only when it is given up.
	})
	return j
}

// pieceWriter passes on what is written, for as long as that is wanted.
type pieceWriter func(piece []byte) (wanted bool)

func (w pieceWriter) Write(piece []byte) (int, error) {
	if !w(piece) {
		return 0, errUnfinished
	}
	return len(piece), nil
}

// Advance implements [job.Job].
func (j *PNGJob) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, j.step) }

func (j *PNGJob) step() (done bool) {
	if j.drawing.Progress() < 1 {
		j.drawing.step()
		return false
	}
	piece, more := j.next()
	j.file = append(j.file, piece...)
	return !more
}

// Progress implements [job.Job]. How much is left to pack is not known, so that share is a guess that never ends.
func (j *PNGJob) Progress() float32 {
	const drawingShare, pixelsPerByte = 0.6, 20
	expected := len(j.drawing.picture.Pix) / 4 / pixelsPerByte
	packed := float32(len(j.file)) / float32(len(j.file)+expected)
	return drawingShare*j.drawing.Progress() + (1-drawingShare)*packed
}

// Cancel implements [job.Job].
func (j *PNGJob) Cancel() {
	j.drawing.Cancel()
	j.stop()
	j.file = nil
}

// File returns the PNG, once the job has ended.
func (j *PNGJob) File() []byte { return j.file }
