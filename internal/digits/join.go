package digits

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

// Collection gathers the files of a set, which may come one at a time and in any order.
type Collection struct {
	Switches    Switches
	train, test Part
	// replaced says that a half was begun anew, so that the other may be left over from another set.
	replaced bool
}

// IsForTesting reports whether a file's name says that it holds test images.
func IsForTesting(name string) bool {
	name = strings.ToLower(name)
	saysTest := strings.Contains(name, "t10k") || strings.Contains(name, "test")
	return saysTest && !strings.Contains(name, "train")
}

// NamesTestPart reports whether a folder's name, or a cell, stands for images that are not to be trained on.
func NamesTestPart(name string) bool {
	return IsForTesting(name) || slices.Contains([]string{"val", "valid", "validation"}, strings.ToLower(name))
}

// With returns the collection with one more file. One that it had already begins its half anew.
func (c Collection) With(part *Part) (Collection, error) {
	if part.Unlabelled {
		return c, words.Errorf("digits.no-labels")
	}
	half, other := &c.train, &c.test
	if IsForTesting(part.Name) {
		half, other = other, half
	}
	repeatsPixels := part.Pixels != nil && half.Pixels != nil
	repeatsLabels := part.Labels != nil && half.Labels != nil
	switch {
	case half.Count == 0:
		*half = *part
	case repeatsPixels || repeatsLabels:
		*half = *part
		c.replaced = true
	case part.Count != half.Count:
		return c, words.Errorf("digits.mismatch", part.Count, half.Name, half.Count)
	case part.Pixels != nil:
		half.Name = part.Name
		half.Pixels = part.Pixels
	default:
		half.Labels = part.Labels
	}
	if c.replaced && half.Labels != nil {
		c.replaced = false
		if !isWithin(classesOf(&c.test), classesOf(&c.train)) {
			*other = Part{}
		}
	}
	if c.train.Count+c.test.Count > data.MaxPoints {
		return c, words.Errorf("digits.too-many", data.MaxPoints)
	}
	return c, nil
}

// First returns the file of training images, or where there is none that of test images.
func (c *Collection) First() *Part {
	if c.train.Count == 0 {
		return &c.test
	}
	return &c.train
}

// Look returns that of the images.
func (c *Collection) Look() Look { return c.First().Look(c.Switches) }

// Notes tell the user what was guessed of the files, and done to their images.
func (c *Collection) Notes() []error { return slices.Concat(c.First().Notes, c.Look().Notes()) }

// Lacks says which file is still missing, or returns nil.
func (c *Collection) Lacks() error {
	for _, half := range [...]*Part{&c.train, &c.test} {
		if half.Count > 0 && half.Labels == nil {
			return words.Errorf("digits.needs-labels", half.Name)
		}
		if half.Count > 0 && half.Pixels == nil {
			return words.Errorf("digits.needs-images", half.Name)
		}
	}
	return nil
}

// Set returns the images, or says why there is no set. With only training or only test files, a sixth is held out.
func (c Collection) Set() (*data.Set, error) {
	if err := c.Lacks(); err != nil {
		return nil, err
	}
	train, test := &c.train, &c.test
	if train.Count == 0 || test.Count == 0 {
		train, test = c.First().divided()
	}
	classes := classesOf(train, test)
	if len(classes) > data.MaxClasses {
		return nil, errTooManyClasses
	}
	if len(classes) == 1 {
		return nil, words.Errorf("digits.one-class", classes[0])
	}
	look := c.Look()
	images := data.Images{Name: c.name(), Train: look.Undo(train.Pixels), Test: look.Undo(test.Pixels)}
	return data.NewImageSet(images, slices.Concat(train.indicesIn(classes), test.indicesIn(classes))).Named(classes), nil
}

// name is that of the file, followed by the flag for each guess that was overruled. So a journal knows other images by it.
func (c *Collection) name() string {
	name := c.First().Name
	look := c.Look()
	guessed := c.First().Look(Switches{})
	if look.Inverted != guessed.Inverted {
		name += " --invert=" + strconv.FormatBool(look.Inverted)
	}
	if look.Transposed != guessed.Transposed {
		name += " --transpose=" + strconv.FormatBool(look.Transposed)
	}
	if label := c.First().chosenLabel; label != "" {
		name += " --label=" + label
	}
	return name
}

// testShare is one in so many, as MNIST has 10,000 for its 60,000.
const testShare = 6

// divided holds out the images that the file marks, or else its last sixth. Where the images go class by class,
// that would be whole classes, and it takes every sixth.
func (p *Part) divided() (train, test *Part) {
	train = &Part{Classes: p.Classes}
	test = &Part{Classes: p.Classes}
	marked := slices.Contains(p.HeldOut, true) && slices.Contains(p.HeldOut, false)
	if !marked && !p.goesByClass() {
		first := p.Count - p.Count/testShare
		train.Labels, test.Labels = p.Labels[:first], p.Labels[first:]
		train.Pixels, test.Pixels = p.Pixels[:first*data.ImagePixels], p.Pixels[first*data.ImagePixels:]
		return train, test
	}
	for i, label := range p.Labels {
		half := train
		if marked && p.HeldOut[i] || !marked && i%testShare == testShare-1 {
			half = test
		}
		half.Labels = append(half.Labels, label)
		half.Pixels = append(half.Pixels, p.Pixels[i*data.ImagePixels:][:data.ImagePixels]...)
	}
	return train, test
}

// goesByClass reports whether there are several classes, and all the images of each lie together.
func (p *Part) goesByClass() bool {
	classes := len(p.usedLabels())
	return classes > 1 && classes < p.Count && len(slices.Compact(slices.Clone(p.Labels))) == classes
}

// MNIST joins the contents of [Files], unzipped and in that order.
func MNIST(contents [][]byte) (*data.Set, error) {
	var c Collection
	for i, content := range contents {
		if err := c.addFile(Files[i], content); err != nil {
			return nil, words.Errorf("files.refused", Files[i], err)
		}
	}
	c.train.Name = "" // Only a user's own images have a name.
	return c.Set()
}

func (c *Collection) addFile(name string, content []byte) error {
	part, err := Read(name, content)
	if err != nil {
		return err
	}
	if part == nil {
		return words.Errorf("digits.idx-kind")
	}
	*c, err = c.With(part)
	return err
}
