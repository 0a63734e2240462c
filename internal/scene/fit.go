package scene

import (
	"glassnet/internal/data"
	"glassnet/internal/scene/pointsfile"
	"glassnet/internal/words"
)

// Encode returns the scene file. See [Scene.EncodeWithWarnings] for scenes of over [MaxFileBytes].
func (s *Scene) Encode() []byte {
	content, _ := s.EncodeWithWarnings()
	return content
}

// EncodeWithWarnings returns a scene file that [Decode] always reads, and from which it restores every bit if there are no
// warnings. Points are packed where the file would else be too large. Where it still is, parts are left out, the least
// needed first, and each gives a warning. The network always stays.
func (s *Scene) EncodeWithWarnings() (content []byte, leftOut []error) {
	return s.encodeWithin(MaxFileBytes)
}

func (s *Scene) encodeWithin(limit int) (content []byte, leftOut []error) {
	sizes := pointSizes{}
	how := encoding{}
	for {
		for _, form := range []pointsfile.Form{pointsfile.Plain, pointsfile.Packed} {
			if sizes.of(s, form, limit) > limit {
				continue
			}
			how.points = form
			content = s.encode(how)
			if len(content) <= limit {
				return content, leftOut
			}
		}
		smaller, part := s.withoutLeastPart()
		if smaller == nil {
			return content, leftOut // The largest network alone fits a file.
		}
		if smaller.Data != s.Data {
			how.pointsLeftOut = s.Data.Len()
		}
		s = smaller
		leftOut = append(leftOut, words.Errorf("scene.left-out", words.Errorf(part), limit>>20))
	}
}

// withoutLeastPart leaves out the least needed part that the scene has, and returns the key of its name.
func (s *Scene) withoutLeastPart() (smaller *Scene, part string) {
	next := *s
	switch {
	case s.KeptPoints != nil:
		next.KeptPoints = nil
		return &next, "part.kept-points"
	case len(s.Experiments.Pins) > 0:
		next.Experiments.Pins = nil
		return &next, "part.pins"
	case s.Experiments.Sweep != nil:
		next.Experiments.Sweep = nil
		return &next, "part.sweep"
	case s.Pinned != nil:
		next.Pinned = nil
		return &next, "part.pinned"
	case s.hasJournal():
		return s.WithoutJournal(), "part.journal"
	case s.Settings.Data == OwnPoints && s.Data.Len() > 0:
		next.Data = s.Data.Without(func(int) bool { return true })
		next.record = nil
		return &next, "part.points"
	case s.Workspace != nil:
		next.Workspace = nil
		return &next, "part.workspace"
	}
	return nil, ""
}

// hasJournal reports whether the scene or the pinned one has a journal that tells anything.
func (s *Scene) hasJournal() bool {
	return !s.Journal().isEmpty(s.Position()) || s.Pinned != nil && s.Pinned.hasJournal()
}

// pointSizes remembers what sets take in a file, since counting that means spelling every number.
type pointSizes map[sizedSet]int

type sizedSet struct {
	set  *data.Set
	form pointsfile.Form
}

// of returns a size that the scene's file takes at least.
func (sizes pointSizes) of(s *Scene, form pointsfile.Form, limit int) int {
	sets := []*data.Set{s.KeptPoints}
	if s.Settings.Data == OwnPoints {
		sets = append(sets, s.Data)
	}
	total := 0
	for _, set := range sets {
		if set == nil {
			continue
		}
		key := sizedSet{set: set, form: form}
		if _, known := sizes[key]; !known {
			sizes[key] = pointsfile.Size(set, form, limit)
		}
		total += sizes[key]
	}
	return total
}

// CheckPointsFit returns a warning if the scene's points are too many for its file once it is trained, so that the
// file would keep only the network. It answers at once for points of under about 90 MB.
func (s *Scene) CheckPointsFit() error {
	const (
		// The weights, the starting weights and the optimizer's two memories.
		copies, bytesPerWeight = 4, 16
		// The settings, names, loss curves and the list of test points.
		otherBytes = 2 << 20
	)
	if s.Settings.Data != OwnPoints {
		return nil
	}
	room := MaxFileBytes - otherBytes - copies*bytesPerWeight*len(s.Flatten(s.Network))
	if pointsfile.Size(s.Data, pointsfile.Packed, room) <= room || pointsfile.Size(s.Data, pointsfile.Plain, room) <= room {
		return nil
	}
	return words.Errorf("scene.points-will-not-fit", s.Data.Len(), MaxFileBytes>>20)
}
