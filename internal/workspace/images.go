package workspace

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

// File is one of the user's files, as it was opened.
type File struct {
	Name    string
	Content []byte
}

// ownImages are what a workspace learns in place of MNIST. A scene file names them, and only the store holds them.
type ownImages struct {
	files      []File
	collection digits.Collection
	set        *data.Set // nil until the files make a whole set
	// missing are the files that an opened workspace had, and that it has not been given yet.
	missing []string
}

// The choices that overrule what is guessed of the files. They are the ids of their controls too.
const (
	InvertChoice    = "images-invert"
	TransposeChoice = "images-transpose"
	LabelChoice     = "images-label"
)

// ErrOtherClasses refuses images that would cost the work its trained network.
var ErrOtherClasses = errors.New("the images have other classes than the trained network")

// Images is what can be done with the images that a workspace learns.
type Images struct{ work *Workspace }

// Images returns that side of the workspace.
func (w *Workspace) Images() Images { return Images{work: w} }

// AddImages takes one file of the user's own images or labels, as [digits.Read] has read it.
// Until the files make a whole set, lacking says what is still needed. After an error nothing has changed.
func (i Images) AddImages(file File, part *digits.Part) (lacking, err error) {
	next := i.work.images
	choices := i.work.choices
	awaited := slices.Contains(next.missing, file.Name)
	if !awaited && !digits.IsForTesting(file.Name) {
		// What was chosen for other files says nothing of this one.
		choices = maps.Clone(choices)
		for _, name := range [...]string{InvertChoice, TransposeChoice, LabelChoice} {
			delete(choices, name)
		}
	}
	lacking, err = next.add(file, part, choices)
	if err != nil {
		return nil, err
	}
	if lacking == nil && i.wouldCostTheNetwork(next.set) {
		return nil, ErrOtherClasses
	}
	i.work.images = next
	i.work.choices = choices
	if !awaited {
		i.work.noteEdit()
	}
	i.SupplyImages(nil)
	return lacking, nil
}

// add never writes to what a copy of the images shares.
func (images *ownImages) add(file File, part *digits.Part, choices map[string]string) (lacking, err error) {
	if part == nil || choices[LabelChoice] != "" {
		part, err = digits.ReadLabelled(file.Name, file.Content, choices[LabelChoice])
	}
	if part == nil {
		return nil, cmp.Or(err, errDamaged)
	}
	images.collection.Switches = digits.Switches{Invert: switchOf(choices[InvertChoice]), Transpose: switchOf(choices[TransposeChoice])}
	images.collection, err = images.collection.With(part)
	if err != nil {
		return nil, err
	}
	images.files = slices.DeleteFunc(slices.Clone(images.files), func(earlier File) bool { return earlier.Name == file.Name })
	images.files = append(images.files, file)
	images.missing = slices.DeleteFunc(slices.Clone(images.missing), func(name string) bool { return name == file.Name })
	if lacking := images.collection.Lacks(); lacking != nil {
		return lacking, nil
	}
	images.set, err = images.collection.Set()
	images.missing = nil
	return nil, err
}

func switchOf(choice string) *bool {
	if choice == "" {
		return nil
	}
	return new(choice == strconv.FormatBool(true))
}

// Reread reads the user's files again, with one of the choices that overrule a guess. After an error nothing has changed.
// Where that would cost the work its trained network, the work stays as it is, and other is a new one with the images.
func (i Images) Reread(choice, value string) (other *Workspace, err error) {
	choices := map[string]string{}
	maps.Copy(choices, i.work.choices)
	choices[choice] = value
	next := ownImages{set: i.work.images.set}
	for _, file := range i.work.images.files {
		if _, err := next.add(file, nil, choices); err != nil {
			return nil, err
		}
	}
	work := i.work
	if i.wouldCostTheNetwork(next.set) {
		other = i.untrainedCopy()
		work = other
	}
	work.images = next
	work.choices = choices
	work.noteEdit()
	work.Images().SupplyImages(nil)
	return other, nil
}

// wouldCostTheNetwork reports whether the network has learnt other classes than those of a set.
func (i Images) wouldCostTheNetwork(set *data.Set) bool {
	return i.work.lab.Run().Time() > 0 && !slices.Equal(set.Classes, i.work.lab.Data().Classes)
}

// untrainedCopy returns new work with the same settings and the same view.
func (i Images) untrainedCopy() *Workspace {
	s := i.work.lab.Scene().Alone().Restarted()
	s.Settings.View.Autoplay = false
	work := fromScene(s)
	work.view = i.work.view
	work.reader.chosen = OwnNetwork
	return work
}

// ForOtherClasses returns new work for images that [Images.AddImages] has refused. It takes over the file that
// still waits for its labels, or for its images.
func (i Images) ForOtherClasses() *Workspace {
	work := fromScene(FreshDigits())
	work.AdoptLook(i.work.lab.View())
	if i.work.images.collection.Lacks() != nil {
		_, _ = work.Images().AddImages(i.work.images.files[len(i.work.images.files)-1], nil) // It has been read before.
	}
	return work
}

// ImageCollection returns the user's own images as their files have them, for reading.
func (i Images) ImageCollection() *digits.Collection { return &i.work.images.collection }

// ImageFiles returns the user's own files of images and labels, in the order in which they came.
func (i Images) ImageFiles() []File { return i.work.images.files }

// MissingImages names the files of images that the work was made with, and that it lacks.
// It has no images at all until it is given those, or [Images.UseMNIST] is called.
func (i Images) MissingImages() []string { return i.work.images.missing }

// UseMNIST lets go of the user's own images. It returns a function that brings them back.
func (i Images) UseMNIST() (undo func()) {
	former := i.work.images
	i.work.images = ownImages{}
	i.work.noteEdit()
	return func() {
		i.work.images = former
		i.work.noteEdit()
	}
}

// WantsMNIST reports whether the work learns images, and has none of its own.
func (i Images) WantsMNIST() bool {
	return i.work.lab.Data().HasDigits() && i.work.images.set == nil && len(i.work.images.missing) == 0
}

// SupplyImages gives the lab the images that it should have: the user's own, or else MNIST, which is nil
// until it has been downloaded. It reports whether they are new to the lab.
func (i Images) SupplyImages(mnist *data.Set) bool {
	set := i.work.images.set
	if i.WantsMNIST() {
		set = mnist
	}
	if set == nil || i.work.lab.Settings().Data != scene.Digits || i.work.lab.Data().AllImages() == set {
		return false
	}
	_ = i.work.lab.Apply(lab.UseImages{Set: set}) // The data has images.
	return true
}

func (images *ownImages) names() []string {
	var names []string
	for _, file := range images.files {
		names = append(names, file.Name)
	}
	return append(names, images.missing...)
}
