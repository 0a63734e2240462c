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
	return (strings.Contains(name, "t10k") || strings.Contains(name, "test")) && !strings.Contains(name, "train")
}

// With returns the collection with one more file. One that it had already begins its half anew.
func (c Collection) With(part *Part) (Collection, error) {
	half := &c.train
	if IsForTesting(part.Name) {
		half = &c.test
	}
	switch {
	case half.Count == 0 || part.Pixels != nil && half.Pixels != nil || part.Labels != nil && half.Labels != nil:
		*half = *part
	case part.Count != half.Count:
		return c, words.Errorf("digits.mismatch", part.Count, half.Name, half.Count)
	case part.Pixels != nil:
		half.Name, half.Pixels = part.Name, part.Pixels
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
		} else if half.Count > 0 && half.Pixels == nil {
			return nil, words.Errorf("digits.needs-images", half.Name)
		}
	}
	if c.train.Count > 0 && c.test.Count > 0 {
		return data.NewImageSet(data.Images{Name: c.train.Name, Train: c.train.Pixels, Test: c.test.Pixels}, slices.Concat(c.train.Labels, c.test.Labels)), nil
	}
	only := c.train
	if only.Count == 0 {
		only = c.test
	}
	split := (only.Count - only.Count/6) * data.ImagePixels
	return data.NewImageSet(data.Images{Name: only.Name, Train: only.Pixels[:split], Test: only.Pixels[split:]}, only.Labels), nil
}

// MNIST joins the contents of [Files], unzipped and in that order.
func MNIST(contents [][]byte) (*data.Set, error) {
	var c Collection
	for i, content := range contents {
		part, err := Read(Files[i], content)
		if part == nil && err == nil {
			err = words.Errorf("digits.idx-kind")
		}
		if err == nil {
			c, err = c.With(part)
		}
		if err != nil {
			return nil, words.Errorf("files.refused", Files[i], err)
		}
	}
	c.train.Name = ""
	return c.Set()
}
