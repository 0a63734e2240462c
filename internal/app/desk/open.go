package desk

import (
	"strings"

	"image"

	"glassnet/internal/assignment"
	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/gallery"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// IsTable reports whether a source can only be a table, which the user should see before it is opened.
func IsTable(name string, content []byte) bool {
	if assignment.IsHandIn(name, content) || scene.Is(content) || lesson.IsFile(name, content) || isSVG(name) {
		return false
	}
	part, err := digits.Read(name, content)
	return part == nil && err == nil
}

func isSVG(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".svg") }

// Open opens a scene, a link, a lesson, images, or a table as it is by default. The name is that of its file,
// if it has one. After an error, which is meant for the user, nothing has changed.
func (d *Desk) Open(name string, content []byte) error {
	former := d.Message
	if !former.lasting {
		d.Message.Dismiss()
	}
	err := d.openAny(name, content)
	if err == nil {
		return nil
	}
	d.Message = former
	return Refusal(name, err)
}

// Refusal says which file an error is about, if the source has a name.
func Refusal(name string, err error) error {
	if name == "" {
		return err
	}
	return words.Errorf("files.refused", name, err)
}

func (d *Desk) openAny(name string, content []byte) error {
	if d.Assignments().IsForMarking(name, content) {
		return d.Assignments().addHandIns(name, content)
	}
	if assignment.IsHandIn(name, content) {
		return d.Assignments().OpenHandIn(content)
	}
	if isSVG(name) {
		return words.Errorf("pictures.svg")
	}
	part, err := digits.Read(name, content)
	if err != nil {
		return err
	}
	if part != nil {
		return d.openImages(workspace.File{Name: name, Content: content}, part)
	}
	if lesson.IsFile(name, content) && !scene.Is(content) {
		return d.Assignments().openLesson(content)
	}
	s, warnings, err := readScene(content)
	if err != nil {
		return err
	}
	d.Message.Warn(warnings...)
	d.Load(s)
	if view := &s.Settings.View; scene.IsPlaygroundLink(content) && !view.Hides("reset") && !view.Hides("new-weights") {
		d.Message.Advise(words.Errorf("link.playgrounds-reset"))
	}
	return nil
}

// readScene reads a scene, a link or a table, with a warning for what it passed over.
func readScene(source []byte) (s *scene.Scene, warnings []error, err error) {
	if scene.Is(source) {
		return gallery.Parse(source)
	}
	points, err := table.ReadAll(source)
	if err != nil {
		return nil, nil, err
	}
	return scene.FromPoints(points.Set), points.Warnings, nil
}

// Load puts a scene on the screen as new work, with whatever it says of a workspace. A figure keeps its look.
func (d *Desk) Load(s *scene.Scene) {
	s, _ = overrideEach(s, d.look) // They have been accepted before.
	d.original = s
	d.showScene(s)
}

// Import is [Desk.Load] for points from the user's table, which are kept as edited work is. The name may be "".
func (d *Desk) Import(s *scene.Scene, name string) {
	d.Load(s)
	// Naming is an edit, whatever the name.
	d.Present().SetName(data.ShortenName(name))
}

func (d *Desk) showScene(s *scene.Scene) {
	work, warning := workspace.Open(s)
	d.show(&piece{work: work})
	if warning != nil {
		d.Message.Warn(warning)
	}
}

// EnterDigits goes to work that reads images, unless the present work does.
func (d *Desk) EnterDigits() { d.enterDigits(func() {}) }

func (d *Desk) enterDigits(then func()) {
	if d.Present().Lab().Data().HasImages() {
		then()
	} else {
		d.switchTo(workspace.Digits, then)
	}
}

// OpenPicture puts the digit in a photograph or scan on the pad.
func (d *Desk) OpenPicture(picture image.Image) {
	if d.Present().Homework().Marking() {
		d.Message.Refuse(words.Errorf("hand-in.not-one"))
		return
	}
	input := digits.FromPicture(picture)
	if *input == (digits.Image{}) {
		d.Message.Refuse(words.Errorf("pad.blank-picture"))
		return
	}
	d.enterDigits(func() { PutOnPad(d, input) })
}

// PutOnPad puts an image on the pad. Strokes that it replaces are kept nowhere else, so it offers to bring them back.
func PutOnPad(d *Desk, input *digits.Image) {
	pad := &d.Present().Reader().Pad
	if len(pad.Strokes()) > 0 {
		d.Message.OfferUndo(words.Errorf("pad.replaced"), pad.Swap(input))
		return
	}
	d.Message.Outdate()
	pad.Take(input)
}
