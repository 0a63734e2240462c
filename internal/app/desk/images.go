package desk

import (
	"errors"

	"glassnet/internal/digits"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// previewView is the view that shows the user's own images with their labels.
const previewView = "images"

// openImages takes one file of the user's own images to the work that learns them.
func (d *Desk) openImages(file workspace.File, part *digits.Part) error {
	if _, err := (digits.Collection{}).With(part); err != nil {
		return err
	}
	add := func() {
		if err := d.addImages(file, part); err != nil {
			d.Message.Refuse(Refusal(file.Name, err))
		}
	}
	if d.Present().Lab().Data().Drawn() {
		d.switchTo(workspace.Digits, add)
	} else {
		d.enterDigits(add)
	}
	return nil
}

// addImages says what is still missing, or else what was guessed. A trained network stays in its own piece of work
// where the images have other classes.
func (d *Desk) addImages(file workspace.File, part *digits.Part) error {
	work := d.Present()
	lacking, err := work.Images().AddImages(file, part)
	if errors.Is(err, workspace.ErrOtherClasses) {
		work = work.Images().ForOtherClasses()
		d.show(&piece{work: work})
		lacking, err = work.Images().AddImages(file, part)
	}
	if err != nil {
		return err
	}
	if lacking != nil {
		d.Message.Warn(lacking)
		return nil
	}
	work.ShowPlace(workspace.TrainPlace)
	work.SetView(previewView)
	work.Reader().Choose(workspace.OwnNetwork)
	set := work.Lab().Data().AllImages()
	training := digits.FirstTest(set)
	news := words.Errorf("digits.opened", training, set.Len()-training)
	for _, note := range work.Images().ImageCollection().Notes() {
		news = words.Errorf("digits.and", news, note)
	}
	d.Message.Tell(news)
	return nil
}

// RereadImages overrules a guess about the user's own images. A trained network stays in its own piece of work
// where that gives other classes.
func RereadImages(d *Desk, choice, value string) {
	other, err := d.Present().Images().Reread(choice, value)
	d.Message.RefuseAny(err)
	if other == nil {
		return
	}
	d.show(&piece{work: other})
	if d.store != nil {
		d.Message.Advise(words.Errorf("digits.other-classes"))
	}
}
