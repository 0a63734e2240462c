package export

import (
	"fmt"
	"slices"
	"strings"

	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Snippets are the two ways to put a scene in a post.
type Snippets struct {
	Element string // a script tag and a <glass-net> with its poster
	Frame   string // an <iframe>, for blogs that strip scripts
	// LeftOut says what their link has no room for.
	LeftOut []error
}

// The heights of a figure, in CSS pixels. Below stackingWidth, panels go under the plane.
const (
	ShortFigure   = 440
	TallFigure    = 640
	stackingWidth = 560
)

const (
	elementPattern = `<script defer src="%sglassnet.js"></script>` + "\n" +
		`<glass-net style="display:block;min-height:%s"%s link="%s" poster="%s"></glass-net>`
	framePattern = `<iframe src="%sembed.html%s" title="%s" loading="lazy" width="100%%" height="%d" ` +
		`style="border:0;height:%s"></iframe>`
)

// html/template would add a tenth to the page's download, and attribute values are all that is written.
var (
	attribute = strings.NewReplacer("&", "&amp;", `"`, "&quot;", "<", "&lt;", ">", "&gt;")
	dataURL   = strings.NewReplacer("#", "%23", "<", "%3C", ">", "%3E", " ", "%20")
)

// EmbedSnippets returns those for a scene, whose view says which panels and controls they show.
// Base is the address of the site, or of any page in its folder. The language is that of the frame's title.
// OwnLesson says that the scene's workspace holds a lesson from a file, which none of its settings shows.
func EmbedSnippets(s *scene.Scene, ownLesson bool, base string, language words.Language) (Snippets, error) {
	s = AsEmbedded(s)
	fragment, leftOut, err := s.LinkWithWarnings("")
	if err != nil {
		return Snippets{}, err
	}
	fragment = attribute.Replace(fragment)
	folder := attribute.Replace(folderOf(base))
	hasWords := ownLesson || workspace.GalleryChoiceOf(s) != ""
	height := cssHeight(&s.Settings.View, hasWords)
	heightAttribute := ""
	if hasWords { // The element cannot tell that from the link.
		heightAttribute = fmt.Sprintf(` height="%d"`, TallFigure)
	}
	poster := "data:image/svg+xml," + dataURL.Replace(Poster(asOpened(s)))
	title := attribute.Replace(language.Get("embed.title"))
	return Snippets{
		Element: fmt.Sprintf(elementPattern, folder, height, heightAttribute, fragment, poster),
		Frame:   fmt.Sprintf(framePattern, folder, fragment, title, ShortFigure, height),
		LeftOut: leftOut,
	}, nil
}

// AsEmbedded returns a scene that keeps its points in sight in a post's column, however narrow.
func AsEmbedded(s *scene.Scene) *scene.Scene {
	embedded := *s
	embedded.Settings.View.Window = slicing.WindowWithEveryPoint(s.Data, &s.Settings.View)
	return &embedded
}

// asOpened returns the scene that a reader will see. One that only names a built-in step has none of its points.
func asOpened(s *scene.Scene) *scene.Scene {
	if s.Settings.View.Lesson == 0 {
		return s
	}
	work, _ := workspace.Open(s) // A damaged workspace opens for the reader in the same way.
	return work.Lab().Scene()
}

// folderOf returns the address of a page's folder, with a slash at its end.
func folderOf(address string) string {
	address, _, _ = strings.Cut(address, "#")
	address, _, _ = strings.Cut(address, "?")
	if strings.HasSuffix(address, ".html") {
		return address[:strings.LastIndex(address, "/")+1]
	}
	if address == "" || strings.HasSuffix(address, "/") {
		return address
	}
	return address + "/"
}

// Stacks reports whether a figure has panels that go below the plane in a narrow column.
// web/glassnet.js has the same rule.
func Stacks(show []string) bool {
	return slices.ContainsFunc(show, func(panel string) bool {
		return panel != "plane" && panel != "pad" && panel != "tools" && panel != "controls"
	})
}

// cssHeight gives more room to a figure that has words of its own, as a lesson or a scene of the gallery does.
func cssHeight(view *scene.View, hasWords bool) string {
	switch {
	case view.Lesson > 0 || hasWords:
		return fmt.Sprintf("%dpx", TallFigure)
	case Stacks(view.Show):
		// An inline style can have no media query. The large factor turns the clamp into a switch.
		return fmt.Sprintf("clamp(%dpx,(%dpx - 100vw)*999,%dpx)", ShortFigure, stackingWidth, TallFigure)
	}
	return fmt.Sprintf("%dpx", ShortFigure)
}
