package onefile

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"slices"

	"glassnet/internal/digits"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// fit returns the elements of the scene and of the ready-made network, in at most room bytes. What has no room is
// left out, with a note. The ready-made network may be nil.
func (p *Page) fit(readyMade []byte, room int) (elements []byte, notes []error, err error) {
	var network []byte
	if readyMade != nil {
		network = element(digits.ModelFile, zipped(readyMade))
	}
	// Beside digits the ready-made network is worth more than the history of a run that cannot go on.
	wanted := 0
	if p.scene.Data.HasDigits() {
		wanted = len(network)
	}
	work := sceneElement(p.scene, room-wanted)
	if work == nil && !p.scene.Progress.Begun() {
		work = sceneElement(p.scene, room)
	}
	if work == nil {
		work = sceneElement(lean(p.scene), room)
		notes = append(notes, words.Errorf("one-file.without-history"))
	}
	switch {
	case work == nil:
		return nil, nil, words.Errorf("one-file.too-large", MaxBytes/1_000_000)
	case network != nil && len(work)+len(network) <= room:
		return append(work, network...), notes, nil
	case p.needsReadyMade:
		return nil, nil, words.Errorf("export.no-ready-made")
	case p.scene.Data.HasDigits():
		notes = append(notes, words.Errorf("one-file.without-network"))
	}
	return work, notes, nil
}

// lean returns a scene with its points and weights, but without its past and its other runs.
func lean(s *scene.Scene) *scene.Scene {
	alone := s.Alone()
	alone.Workspace = s.Workspace
	alone.Progress = s.Progress.Forgotten()
	return alone
}

// sceneElement returns nil for a scene that takes more than room bytes, and finds that out without packing all of it.
// The element's name comes from the scene, so that readers' work on different scenes is kept apart.
func sceneElement(s *scene.Scene, room int) []byte {
	const (
		pieceBytes = 1 << 18
		nameBytes  = 8
	)
	content := s.Encode()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	for piece := range slices.Chunk(content, pieceBytes) {
		_, _ = packer.Write(piece) // A buffer takes everything.
		if packed.Len() > room {
			return nil
		}
	}
	_ = packer.Close()
	hash := sha256.Sum256(content)
	work := element(fmt.Sprintf("scene-%x", hash[:nameBytes]), packed.Bytes())
	if len(work) > room {
		return nil
	}
	return work
}

// zipped returns a file gzipped. Some servers have the browser unzip it on the way.
func zipped(content []byte) []byte {
	if bytes.HasPrefix(content, []byte("\x1f\x8b")) {
		return content
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(content) // A buffer takes everything.
	_ = packer.Close()
	return packed.Bytes()
}
