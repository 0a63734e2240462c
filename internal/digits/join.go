package digits

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

// Collection gathers the files of a set, which may come one at a time and in any order.
type Collection struct{ train, test Part }

// IsForTesting reports whether a file's name says that it holds test images.
func IsForTesting(name string) bool {
	name = strings.ToLower(name)
	saysTest := strings.Contains(name, "t10k") || strings.Contains(name, "test")
	return saysTest && !strings.Contains(name, "train")
}

// With returns the collection with one more file. One that it had already begins its half anew.
func (c Collection) With(part *Part) (Collection, error) {
	half := &c.train
	if IsForTesting(part.Name) {
		half = &c.test
	}
	repeatsPixels := part.Pixels != nil && half.Pixels != nil
	repeatsLabels := part.Labels != nil && half.Labels != nil
	switch {
	case half.Count == 0 || repeatsPixels || repeatsLabels:
		*half = *part
	case part.Count != half.Count:
		return c, words.Errorf("digits.mismatch", part.Count, half.Name, half.Count)
	case part.Pixels != nil:
		half.Name = part.Name
		half.Pixels = part.Pixels
	default:
		half.Labels = part.Labels
	}
	if c.train.Count+c.test.Count > data.MaxPoints {
		return c, words.Errorf("digits.too-many", data.MaxPoints)
	}
	return c, nil
}

// Set returns the images, or says which file is still missing. With only training or only test files, the
// last sixth is held out.
func (c Collection) Set() (*data.Set, error) {
	for _, half := range [...]Part{c.train, c.test} {
		if half.Count > 0 && half.Labels == nil {
			return nil, words.Errorf("digits.needs-labels", half.Name)
		}
		if half.Count > 0 && half.Pixels == nil {
			return nil, words.Errorf("digits.needs-images", half.Name)
		}
	}
	if c.train.Count > 0 && c.test.Count > 0 {
		images := data.Images{Name: c.train.Name, Train: c.train.Pixels, Test: c.test.Pixels}
		return data.NewImageSet(images, slices.Concat(c.train.Labels, c.test.Labels)), nil
	}
	only := c.train
	if only.Count == 0 {
		only = c.test
	}
	heldOut := only.Count / 6 // as MNIST has 10,000 for its 60,000
	split := (only.Count - heldOut) * data.ImagePixels
	images := data.Images{Name: only.Name, Train: only.Pixels[:split], Test: only.Pixels[split:]}
	return data.NewImageSet(images, only.Labels), nil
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
