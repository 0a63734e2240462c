// Package export writes a scene in forms that other pages and programs take.
package export

import (
	"fmt"
	"slices"
	"strings"

	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// Snippets are the two ways to put a scene in a post.
type Snippets struct {
	Element string // a script tag and a <glass-net> with its poster
	Frame   string // an <iframe>, for blogs that strip scripts
}

// html/template would add a tenth to the page's download, and attribute values are all that is written.
var (
	attribute = strings.NewReplacer("&", "&amp;", `"`, "&quot;", "<", "&lt;", ">", "&gt;")
	dataURL   = strings.NewReplacer("#", "%23", "<", "%3C", ">", "%3E", " ", "%20")
)

// posterURL returns a scene's poster as an address.
func posterURL(s *scene.Scene) string { return "data:image/svg+xml," + dataURL.Replace(Poster(s)) }

// Stacks reports whether a figure has panels that go below the plane in a narrow column.
// web/glassnet.js has the same rule.
func Stacks(show []string) bool {
	return slices.ContainsFunc(show, func(panel string) bool {
		return panel != "plane" && panel != "pad" && panel != "tools" && panel != "controls"
	})
}

// height returns the CSS height that a figure showing these panels needs.
func height(show []string) string {
	if Stacks(show) {
		return "clamp(440px,(560px - 100vw)*999,640px)"
	}
	return "440px"
}

// Embed returns the snippets for a scene, whose view says which panels and controls they show.
// Base is the address of the site, or of any page in its folder.
func Embed(s *scene.Scene, base string) (Snippets, error) {
	fragment, err := s.Link("")
	if err != nil {
		return Snippets{}, err
	}
	base, _, _ = strings.Cut(base, "#")
	base, _, _ = strings.Cut(base, "?")
	if strings.HasSuffix(base, ".html") {
		base = base[:strings.LastIndex(base, "/")+1]
	} else if base != "" && !strings.HasSuffix(base, "/") {
		base += "/"
	}
	base, fragment = attribute.Replace(base), attribute.Replace(fragment)
	tall := height(s.Settings.View.Show)
	if s.Settings.View.Lesson > 0 {
		tall = "640px"
	}
	return Snippets{
		Element: fmt.Sprintf("<script defer src=\"%sglassnet.js\"></script>\n<glass-net style=\"display:block;min-height:%s\" link=\"%s\" poster=\"%s\"></glass-net>",
			base, tall, fragment, posterURL(s)),
		Frame: fmt.Sprintf(`<iframe src="%sembed.html%s" title="%s" loading="lazy" width="100%%" height="440" style="border:0;height:%s"></iframe>`,
			base, fragment, attribute.Replace(words.Get("embed.title")), tall),
	}, nil
}
