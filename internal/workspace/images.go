package workspace

import (
	"slices"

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

// AddImages takes one file of the user's own images or labels, as [digits.Read] has read it.
// Until the files make a whole set, lacking says which is still needed.
func (w *Workspace) AddImages(file File, part *digits.Part) (lacking, err error) {
	images := &w.images
	collection, err := images.collection.With(part)
	if err != nil {
		return nil, err
	}
	images.collection = collection
	images.files = slices.DeleteFunc(images.files, func(earlier File) bool { return earlier.Name == file.Name })
	images.files = append(images.files, file)
	if slices.Contains(images.missing, file.Name) {
		images.missing = slices.DeleteFunc(images.missing, func(name string) bool { return name == file.Name })
	} else {
		w.noteEdit()
	}
	set, lacking := collection.Set()
	if lacking != nil {
		return lacking, nil
	}
	images.set = set
	images.missing = nil
	w.SupplyImages(nil)
	return nil, nil
}

// ImageFiles returns the user's own files of images and labels, in the order in which they came.
func (w *Workspace) ImageFiles() []File { return w.images.files }

// MissingImages names the files of images that the work was made with, and that it lacks.
// It has no images at all until it is given those, or [Workspace.UseMNIST] is called.
func (w *Workspace) MissingImages() []string { return w.images.missing }

// UseMNIST lets go of the user's own images. It returns a function that brings them back.
func (w *Workspace) UseMNIST() (undo func()) {
	former := w.images
	w.images = ownImages{}
	w.noteEdit()
	return func() {
		w.images = former
		w.noteEdit()
	}
}

// WantsMNIST reports whether the work learns images, and has none of its own.
func (w *Workspace) WantsMNIST() bool {
	return w.lab.Data().HasDigits() && w.images.set == nil && len(w.images.missing) == 0
}

// SupplyImages gives the lab the images that it should have: the user's own, or else MNIST, which is nil
// until it has been downloaded. It reports whether they are new to the lab.
func (w *Workspace) SupplyImages(mnist *data.Set) bool {
	set := w.images.set
	if w.WantsMNIST() {
		set = mnist
	}
	if set == nil || w.lab.Settings().Data != scene.Digits || w.lab.Data().AllImages() == set {
		return false
	}
	_ = w.lab.Apply(lab.UseImages{Set: set}) // The data has images.
	return true
}

func (images *ownImages) names() []string {
	var names []string
	for _, file := range images.files {
		names = append(names, file.Name)
	}
	return append(names, images.missing...)
}
