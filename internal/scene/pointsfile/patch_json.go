package pointsfile

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/scene/jsonnode"
)

// Write writes an object with any new description, and the splices.
func (p *Patch) Write(w *jsonnode.Writer) {
	w.Raw("{")
	if p.description != nil {
		WriteDescription(w, p.description)
	}
	w.Member("splices")
	w.List(len(p.splices), "", func(i int) { p.splices[i].write(w) })
	w.Raw("}")
}

func (s splice) write(w *jsonnode.Writer) {
	w.Raw("{")
	w.Member("at")
	w.Whole(s.at)
	if s.removed > 0 {
		w.Member("remove")
		w.Whole(s.removed)
	}
	var heldOut []int
	if len(s.added) > 0 {
		w.Member("add")
		w.List(len(s.added), "", func(i int) {
			w.Numbers(append(slices.Clip(s.added[i].inputs), s.added[i].label))
			if s.added[i].heldOut {
				heldOut = append(heldOut, i)
			}
		})
	}
	if heldOut != nil {
		w.Member("held-out")
		w.Wholes(heldOut)
	}
	w.Raw("}")
}

// ReadPatch reads what [Patch.Write] wrote, for points with so many inputs. A missing patch is nil.
func ReadPatch(node jsonnode.Node, dims int) (*Patch, error) {
	if !node.Given() {
		return nil, nil
	}
	object, err := node.Object()
	if err != nil {
		return nil, err
	}
	patch := &Patch{}
	if object.Get("columns").Given() {
		patch.description, err = readDescription(object, dims, EitherLabels)
		if err != nil {
			return nil, err
		}
	}
	items, err := object.Get("splices").List(data.MaxPoints)
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		s, err := readSplice(item, dims)
		if err != nil {
			return nil, err
		}
		patch.splices = append(patch.splices, s)
	}
	return patch, nil
}

func readSplice(node jsonnode.Node, dims int) (s splice, err error) {
	object, err := node.Object()
	if err != nil {
		return splice{}, err
	}
	s.at, err = object.Get("at").Whole(data.MaxPoints)
	if err != nil {
		return splice{}, err
	}
	s.removed, err = object.Get("remove").Whole(data.MaxPoints)
	if err != nil || !object.Get("add").Given() {
		return s, err
	}
	rows, err := object.Get("add").List(data.MaxPoints)
	if err != nil {
		return splice{}, err
	}
	// Its labels, texts and gaps are checked when the patch is applied.
	added := &data.Set{Dims: dims, HeldOut: make([]bool, len(rows)), Table: &data.Table{Columns: make([]data.Column, dims)}}
	if err := readPoints(rows, added); err != nil {
		return splice{}, err
	}
	if err := readHeldOut(object.Get("held-out"), added); err != nil {
		return splice{}, err
	}
	for i := range added.Len() {
		s.added = append(s.added, pointOf(added, i))
	}
	return s, nil
}
