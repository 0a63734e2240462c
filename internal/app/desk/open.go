package desk

import (
	"image"

	"glassnet/internal/digits"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Start opens the first work. It says what is wrong with a scene or an attribute, and then does without.
// Attributes that name a setting win over the scene's. The source may be empty.
func (d *Desk) Start(source []byte, attributes map[string]string) {
	if lesson.Is(source) {
		d.Start(nil, attributes)
		d.Message.RefuseAny(d.Open("", source))
		return
	}
	s := scene.Default()
	if len(source) > 0 {
		opened, err := d.readScene(source)
		if err == nil {
			s = opened
		}
		d.Message.RefuseAny(err)
	}
	d.Load(d.withAttributes(s, attributes))
	clear(d.waiting)
}

// withAttributes returns the scene with the settings that an element names, or as it was if one is wrong.
func (d *Desk) withAttributes(s *scene.Scene, attributes map[string]string) *scene.Scene {
	var changes []scene.Change
	for _, setting := range append([]*scene.Setting{scene.Preset}, scene.Table...) {
		value, given := attributes[setting.Name]
		switch {
		case !given:
			continue
		case value == "" && setting.Kind == scene.KindBool:
			value = "true"
		case setting.Name == "lang":
			value = words.Match(value).String() // Any element may have HTML's own lang.
		}
		changes = append(changes, scene.Change{Name: setting.Name, Value: value})
	}
	if len(changes) == 0 {
		return s
	}
	changed, err := s.Override(changes...)
	if err != nil {
		d.Message.Refuse(err)
		return s
	}
	return changed
}

// IsTable reports whether a source can only be a table, which the user should see before it is opened.
func IsTable(name string, content []byte) bool {
	if scene.Is(content) || lesson.Is(content) {
		return false
	}
	part, err := digits.Read(name, content)
	return part == nil && err == nil
}

// Open opens a scene, a link, a lesson, images, or a table as it is by default. The name is that of its file,
// if it has one. After an error, which is meant for the user, nothing has changed.
func (d *Desk) Open(name string, content []byte) error {
	former := d.Message
	d.Message.Dismiss()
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
	part, err := digits.Read(name, content)
	if err != nil {
		return err
	}
	if part != nil {
		return d.openImages(workspace.File{Name: name, Content: content}, part)
	}
	if lesson.Is(content) {
		return d.openLesson(content)
	}
	s, err := d.readScene(content)
	if err != nil {
		return err
	}
	d.Load(s)
	return nil
}

// readScene reads a scene, a link or a table, and shows what it passed over.
func (d *Desk) readScene(source []byte) (*scene.Scene, error) {
	if scene.Is(source) {
		s, warnings, err := scene.Parse(source)
		d.Message.Warn(warnings...)
		return s, err
	}
	points, err := table.ReadAll(source)
	if err != nil {
		return nil, err
	}
	d.Message.Warn(points.Warnings...)
	return scene.FromPoints(points.Set), nil
}

// Load puts a scene on the screen, with whatever it says of a workspace.
func (d *Desk) Load(s *scene.Scene) {
	d.original = s
	d.Resume(s)
}

// Resume is [Desk.Load] for a figure that comes back as its reader left it, whose original stays the author's.
func (d *Desk) Resume(s *scene.Scene) {
	work, warning := workspace.Open(s)
	d.show(work)
	if warning != nil {
		d.Message.Warn(warning)
	}
}

func (d *Desk) openLesson(content []byte) error {
	own, err := lesson.Read(content)
	if err != nil {
		return err
	}
	d.show(workspace.ForLesson(own, d.present.Lab().View()))
	return nil
}

// EnterDigits goes to work that reads images, unless the present work does.
func (d *Desk) EnterDigits() {
	if !d.present.Lab().Data().HasImages() {
		d.SwitchTo(workspace.Digits)
	}
}

// openImages takes one file of the user's own images, and says what is still missing.
func (d *Desk) openImages(file workspace.File, part *digits.Part) error {
	d.EnterDigits()
	lacking, err := d.present.AddImages(file, part)
	if err != nil {
		return err
	}
	if lacking != nil {
		d.Message.Warn(lacking)
		return nil
	}
	set := d.present.Lab().Data()
	training := digits.FirstTest(set)
	d.Message.Tell(words.Errorf("digits.opened", training, set.Len()-training))
	return nil
}

// OpenPicture puts the digit in a photograph or scan on the pad.
func (d *Desk) OpenPicture(picture image.Image) {
	input := digits.FromPicture(picture)
	if *input == (digits.Image{}) {
		d.Message.Refuse(words.Errorf("pad.blank-picture"))
		return
	}
	d.EnterDigits()
	d.present.Reader().Pad.Take(input)
}
