package export

import (
	"bytes"
	"image/gif"
	"math"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

const (
	maxFrames = 36
	filmScale = 0.75
	// How long a frame shows, in hundredths of a second.
	frameDelay, lastFrameDelay = 12, 250
	// How far a scene that has not been trained is filmed: enough to see it learn.
	epochsAhead, imageEpochsAhead = 200, 3
	// workInAStep is how many multiplications are trained between two looks at the clock.
	workInAStep = 1 << 20
)

var errUnfinished = words.Errorf("film.unfinished")

// FilmJob is the [job.Job] of making an animated GIF of a run, which it replays from the scene's journal.
type FilmJob struct {
	scene *scene.Scene
	style Style

	slide *slide // nil once the film has ended
	// The film runs from start to end, and its next frame is due at next.
	start, next, end run.Position
	// endsOnScene says that the last frame must have the scene's own weights.
	endsOnScene bool
	palette     *palette
	frames      gif.GIF

	file []byte
	err  error
	note error
}

// StartFilm films a scene up to an epoch. With 0 it ends on the scene as it is, unless that has not been trained.
func StartFilm(s *scene.Scene, epochs int, style Style) *FilmJob {
	f := &FilmJob{scene: s, style: style, err: errUnfinished}
	timeline := history.New(s)
	present := timeline.Run().Position()
	if s.Progress.Begun() && timeline.Moments()[0].At == present {
		// The journal holds no training, but the weights may still follow from the start and the settings alone.
		timeline = history.New(s.Restarted())
	}
	switch {
	case epochs > 0:
		f.end = run.Position{Epoch: epochs}
	case s.Progress.Begun():
		f.end = present
		f.endsOnScene = true
	case s.Data.HasImages():
		f.end = run.Position{Epoch: imageEpochsAhead}
	default:
		f.end = run.Position{Epoch: epochsAhead}
	}
	f.begin(timeline)
	return f
}

// StartStill makes a film of one frame, for a scene whose training is known not to be recorded.
func StartStill(s *scene.Scene, style Style) *FilmJob {
	f := &FilmJob{scene: s, style: style, err: errUnfinished}
	f.becomeStill()
	return f
}

// begin discards any frames, and goes to the start of a timeline.
func (f *FilmJob) begin(timeline *history.Timeline) {
	f.start = timeline.Seek(run.Position{})
	f.next = f.start
	f.slide = newSlide(f.style, timeline, f.scene.Settings.View)
	f.slide.withLoss = true
	f.palette = newPalette(f.slide.Theme, len(f.scene.Data.Classes))
	f.frames = gif.GIF{}
}

// Advance trains and draws for about as long as the budget, and reports whether the film has ended.
func (f *FilmJob) Advance(budget time.Duration) (done bool) {
	return f.slide == nil || job.Repeat(budget, f.step)
}

// Progress returns the share of the film that is made. It counts frames, which take the most time at first, and epochs.
func (f *FilmJob) Progress() float32 {
	if f.slide == nil {
		return 1
	}
	ofFrames := float32(len(f.frames.Image)) / maxFrames
	ofEpochs := float32(f.next.Epoch-f.start.Epoch) / float32(max(f.end.Epoch-f.start.Epoch, 1))
	return min((ofFrames+ofEpochs)/2, 1)
}

// Cancel ends the film. One that was not complete has no file.
func (f *FilmJob) Cancel() {
	f.slide = nil
	f.frames = gif.GIF{}
}

// File returns the GIF, once the film has ended.
func (f *FilmJob) File() ([]byte, error) { return f.file, f.err }

// Note says why the film is only a still, or returns nil.
func (f *FilmJob) Note() error { return f.note }

func (f *FilmJob) step() (done bool) {
	timeline := f.slide.timeline
	r := timeline.Run()
	canTrain := !r.Stopped() && r.TrainingSize() > 0
	if canTrain && r.Position().Before(f.next) {
		timeline.Advance(r.PointsIn(workInAStep), f.next, true)
		if r.Measuring() {
			timeline.Measure()
		}
		return false
	}
	timeline.Measure()
	f.frames.Image = append(f.frames.Image, f.palette.convert(f.slide.render(filmScale)))
	f.frames.Delay = append(f.frames.Delay, frameDelay)
	if canTrain && r.Position().Before(f.end) {
		f.next = run.Earlier(f.nextFrameAfter(r), f.end)
		return false
	}
	if f.endsOnScene && r.Scene().WeightsSHA256() != f.scene.WeightsSHA256() {
		f.becomeStill()
		return false
	}
	f.finish()
	return true
}

// nextFrameAfter returns where the next frame is due. Most happens early, so the frames begin close together.
func (f *FilmJob) nextFrameAfter(r *run.Run) run.Position {
	if len(f.frames.Image) >= maxFrames-1 {
		return f.end
	}
	share := math.Pow(float64(len(f.frames.Image))/(maxFrames-1), 3)
	if !r.Data().HasImages() {
		epoch := f.start.Epoch + int(share*float64(f.end.Epoch-f.start.Epoch))
		return run.Position{Epoch: max(epoch, r.Epoch()+1)}
	}
	// An epoch of images is long, and much is learnt within it.
	size := r.TrainingSize()
	pointsUpTo := func(at run.Position) int { return at.Epoch*size + at.Place }
	points := pointsUpTo(f.start) + int(share*float64(pointsUpTo(f.end)-pointsUpTo(f.start)))
	points = max(points, pointsUpTo(r.Position())+1)
	return run.Position{Epoch: points / size, Place: points % size}
}

// becomeStill drops frames that turned out to be of another run, and shows the scene alone.
func (f *FilmJob) becomeStill() {
	f.note = words.Errorf("film.still")
	f.endsOnScene = false
	f.begin(history.New(f.scene.WithoutJournal()))
	f.end = f.start
}

func (f *FilmJob) finish() {
	f.frames.Delay[len(f.frames.Delay)-1] = lastFrameDelay
	keepOnlyChanges(f.frames.Image)
	var file bytes.Buffer
	f.err = gif.EncodeAll(&file, &f.frames)
	f.file = file.Bytes()
	f.Cancel()
}
