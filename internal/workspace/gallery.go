package workspace

import (
	"encoding/json"

	"glassnet/internal/scene"
)

// GalleryChoice is the choice that puts work under the gallery's tab. It names the scene that the work began as,
// or is WholeGallery for their list.
const (
	GalleryChoice = "gallery"
	WholeGallery  = "all"
)

func freshGallery() *Workspace {
	resting := scene.Default()
	resting.Settings.View.Autoplay = false
	w := fromScene(resting)
	w.SetChoice(GalleryChoice, WholeGallery)
	return w
}

// GalleryChoiceOf returns the GalleryChoice of the work that a scene holds, without opening that.
func GalleryChoiceOf(s *scene.Scene) string {
	var screen savedScreen
	_ = json.Unmarshal(s.Workspace, &screen) // What is missing or damaged has no choices.
	return screen.Choices[GalleryChoice]
}
