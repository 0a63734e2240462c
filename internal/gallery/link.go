package gallery

import (
	"net/url"
	"strings"

	"glassnet/internal/scene"
	"glassnet/internal/scene/fragment"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Key is that of a link, and the attribute of an embed, whose value names an entry, or with [workspace.WholeGallery] their list.
const Key = "gallery"

// LinkTo returns the short link to the entry that has a name, on the site at base.
func LinkTo(name, base string) string {
	base, _, _ = strings.Cut(base, "#")
	return base + "#" + Key + "=" + escape(name)
}

// Parse is [scene.Parse] for a source that may also be a link to the gallery. Settings beside its key win.
func Parse(source []byte) (s *scene.Scene, warnings []error, err error) {
	if len(source) > scene.MaxLinkBytes || !scene.IsLink(string(source)) {
		return scene.Parse(source)
	}
	fields, _ := fragment.Parse(string(source)) // What cannot be read has no fields, and is refused below.
	name, given := fields.Get(Key)
	if !given {
		return scene.Parse(source)
	}
	named, err := sceneNamed(name)
	if err != nil {
		return nil, nil, err
	}
	link, err := named.Link("")
	must(err)
	for _, field := range fields {
		if !strings.EqualFold(field.Name, Key) {
			link += "&" + escape(field.Name) + "=" + escape(field.Value)
		}
	}
	return scene.ParseLink(link)
}

func escape(text string) string { return strings.ReplaceAll(url.PathEscape(text), "&", "%26") }

// sceneNamed returns the scene that a value of [Key] stands for, as a person may have typed it.
func sceneNamed(typed string) (*scene.Scene, error) {
	name := usertext.Key(typed)
	if entry := Named(name); entry != nil {
		return entry.Scene(), nil
	}
	if name == workspace.WholeGallery || name == "" {
		return workspace.Fresh(workspace.Gallery).Linked(), nil
	}
	return nil, words.Errorf("gallery.unknown", usertext.Quote(typed))
}
