// Package imagesfile reads and writes what a scene file holds of images: their classes, and the user's drawings.
package imagesfile

import (
	"glassnet/internal/data"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/words"
)

// DrawingsKey is the one key that only this package reads.
const DrawingsKey = "drawings"

// WriteClasses writes their names, unless they are the ten digits of images that were not drawn.
func WriteClasses(w *jsonnode.Writer, set *data.Set) {
	if !set.HasDigits() {
		w.Key("classes")
		w.Texts(set.Classes)
	}
}

// WriteDrawings writes each drawing, if the set has any.
func WriteDrawings(w *jsonnode.Writer, set *data.Set) {
	if !set.Drawn() || set.Len() == 0 {
		return
	}
	w.Key(DrawingsKey)
	w.List(set.Len(), "\n  ", func(i int) {
		w.Raw("{")
		w.Member("class")
		w.Whole(set.Class(i))
		w.Member("pixels")
		w.Base64(set.Image(i))
		w.Raw("}")
	})
}

// Read returns a set that has no images yet, with the file's classes and drawings.
func Read(file jsonnode.Object, set *data.Set) (*data.Set, error) {
	set, err := readClasses(file.Get("classes"), set)
	if err != nil || !set.Drawn() || !file.Get(DrawingsKey).Given() {
		return set, err
	}
	items, err := file.Get(DrawingsKey).List(data.MostDrawings)
	if err != nil {
		return nil, err
	}
	var pixels []byte
	var classes []int
	for _, item := range items {
		drawing, err := item.Object()
		if err != nil {
			return nil, err
		}
		class, err := drawing.Get("class").Whole(len(set.Classes) - 1)
		if err != nil {
			return nil, err
		}
		image, err := drawing.Get("pixels").Base64(data.ImagePixels)
		if err != nil {
			return nil, err
		}
		classes = append(classes, class)
		pixels = append(pixels, image...)
	}
	return set.WithDrawings(pixels, classes)
}

func readClasses(node jsonnode.Node, set *data.Set) (*data.Set, error) {
	if !node.Given() {
		return set, nil
	}
	most := data.MaxClasses
	if set.Drawn() {
		most = data.MostDrawnClasses
	}
	items, err := node.List(most)
	if err != nil {
		return nil, err
	}
	if len(items) < data.FewestDrawnClasses {
		return nil, words.Errorf("scene.in-key", node.Path, words.Errorf("teach.classes", data.FewestDrawnClasses, most))
	}
	var names []string
	for _, item := range items {
		name, err := item.Text()
		if err != nil {
			return nil, err
		}
		if err := data.CheckClassName(name, names); err != nil {
			return nil, words.Errorf("scene.in-key", node.Path, err)
		}
		names = append(names, name)
	}
	return set.Named(names), nil
}
