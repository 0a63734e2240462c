package workspace

import (
	"time"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/sim"
)

// Network says which network reads images.
type Network string

// The networks. Their values are those of the control that chooses one.
const (
	ReadyMadeNetwork Network = "ready"
	OwnNetwork       Network = "yours"
)

// ReadyMade is the network that was trained in advance. All workspaces share it.
type ReadyMade struct {
	Scene *scene.Scene
	Model digits.Model

	exam digits.ExamJob
}

// NewReadyMade prepares a scene's network for reading.
func NewReadyMade(s *scene.Scene) *ReadyMade {
	return &ReadyMade{Scene: s, Model: digits.Model{Net: s.NewNetwork(), Classes: s.Data.Classes, Levels: *s.Encoder().Levels()}}
}

// AnswersFor returns the digit that the network gave each of a set's test images, if it has been examined on those.
func (m *ReadyMade) AnswersFor(set *data.Set) []uint8 { return m.exam.AnswersFor(set) }

// Reader is the pad, and the network that reads it. Every figure and export of images asks it which one that is.
type Reader struct {
	Pad Pad
	// Fooled and Misread say that Fool it, and Move it, have last changed the answer. A lesson can ask for that.
	Fooled, Misread bool

	lab       *lab.Lab
	chosen    Network
	changes   int
	readyMade *ReadyMade // nil until it has been downloaded

	own        digits.Model
	ownEncoder *scene.Encoder // the one that own's levels came from

	reading digits.Reading
	read    readingKey
	ownExam digits.ExamJob
}

// readingKey is all that a reading depends on.
type readingKey struct {
	net      *sim.Network
	revision int
	image    *digits.Image
}

// networkMeantBy returns the scene's own network if it has learnt something, or is about to and was made for it.
// A link that only says data=digits has the plane's tiny network, which is no reader for the pad.
func networkMeantBy(s *scene.Scene) Network {
	designed := s.Settings.Text("layers") != scene.Lookup("layers").Default
	trainsAtOnce := s.Settings.View.Autoplay && (len(s.Settings.View.Show) == 0 || s.Settings.View.Shows("controls"))
	if s.Data.Drawn() || s.Data.HasImages() && (s.Progress.Begun() || designed && trainsAtOnce) {
		return OwnNetwork
	}
	return ReadyMadeNetwork
}

// Chosen returns the network that reads. The ready-made one knows only digits.
func (r *Reader) Chosen() Network {
	if !r.lab.Data().HasDigits() {
		return OwnNetwork
	}
	return r.chosen
}

// Choose makes a network the one that reads. It does nothing where there are no images to read.
func (r *Reader) Choose(network Network) {
	if r.lab.Data().HasImages() && network != r.chosen {
		r.chosen = network
		r.changes++
	}
}

// ShowsReadyMade reports whether the screen is about the ready-made network, and not the lab's.
func (r *Reader) ShowsReadyMade() bool { return r.Chosen() == ReadyMadeNetwork }

// SupplyReadyMade hands over the ready-made network, once it has been downloaded.
func (r *Reader) SupplyReadyMade(readyMade *ReadyMade) { r.readyMade = readyMade }

// ReadyMade returns that network whether or not it is chosen, or nil until it has been downloaded.
func (r *Reader) ReadyMade() *ReadyMade { return r.readyMade }

// Model returns the chosen network. It is nil while that is being downloaded, and where the data has no images.
func (r *Reader) Model() *digits.Model {
	switch {
	case !r.lab.Data().HasImages():
		return nil
	case r.Chosen() == OwnNetwork:
		return r.ownModel()
	case r.readyMade == nil:
		return nil
	}
	return &r.readyMade.Model
}

func (r *Reader) ownModel() *digits.Model {
	present := r.lab.Run()
	if r.ownEncoder != present.Encoder() {
		r.ownEncoder = present.Encoder()
		r.own.Levels = *present.Encoder().Levels()
	}
	r.own.Net = present.Network()
	r.own.Classes = present.Data().Classes
	r.own.Revision = r.lab.Revisions().Weights
	r.own.Epoch = present.Time()
	return &r.own
}

// Reading returns what the chosen network makes of the pad, or nil while there is no such network.
func (r *Reader) Reading() *digits.Reading {
	model := r.Model()
	if model == nil {
		return nil
	}
	key := readingKey{net: model.Net, revision: model.Revision, image: r.Pad.Image()}
	if key != r.read {
		r.read = key
		r.reading.Read(model, key.image)
	}
	return &r.reading
}

// Answer returns what the pad is read as. There are no confidences while it is blank, or there is no network.
func (r *Reader) Answer() (digit int, confidences []float32) {
	untaught := r.lab.Data().Drawn() && r.lab.Data().Len() == 0
	if r.Pad.Blank() || r.Model() == nil || untaught {
		return 0, nil
	}
	return r.Reading().Answer()
}

// Exam returns the chosen network's reading of the test images. Each network has its own.
func (r *Reader) Exam() *digits.ExamJob {
	if r.ShowsReadyMade() && r.readyMade != nil {
		return &r.readyMade.exam
	}
	return &r.ownExam
}

// Examine has the chosen network read test images for about as long as the budget.
// It reports whether a round of them has ended, and whether the answers are still behind the network.
func (r *Reader) Examine(budget time.Duration) (news, busy bool) {
	model := r.Model()
	set := r.lab.Data()
	if model == nil || set.Len() == digits.FirstTest(set) {
		return false, false
	}
	exam := r.Exam()
	rounds := exam.Rounds
	exam.Follow(model, set)
	done := exam.Advance(budget)
	return exam.Rounds != rounds, !done
}

// Answers returns the digit that the chosen network gave each test image, or nothing before its first round.
func (r *Reader) Answers() []uint8 {
	if r.Model() == nil {
		return nil
	}
	return r.Exam().AnswersFor(r.lab.Data())
}
