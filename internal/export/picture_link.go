package export

import (
	"fmt"
	"strings"
	"unicode"

	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// PictureLink is a picture that links to a scene, for blogs that strip both scripts and iframes.
type PictureLink struct{ Markdown, HTML string }

// LinkedSize is that of the slide that goes with a PictureLink: sharp across a blog's column on a fine screen.
var LinkedSize = Size{Width: 1440, Height: 810}

// NewPictureLink returns the snippets for a scene's link, and the address at which its picture will be.
func NewPictureLink(s *scene.Scene, link, picture string, language words.Language) PictureLink {
	const shownWidth = 720
	name := captions{language: language}.dataName(&s.Settings, s.Data)
	alt := asMarkupText(language.Format("share.picture.alt", name))
	link = asAddress(link)
	picture = asAddress(picture)
	return PictureLink{
		Markdown: fmt.Sprintf("[![%s](%s)](%s)", alt, picture, link),
		HTML: fmt.Sprintf(`<a href="%s"><img src="%s" alt="%s" width="%d" style="max-width:100%%"></a>`,
			attribute.Replace(link), attribute.Replace(picture), alt, shownWidth),
	}
}

// asMarkupText writes as entities the signs that HTML, Markdown or a blog's templates would act on.
func asMarkupText(text string) string {
	var safe strings.Builder
	for _, char := range text {
		switch {
		case unicode.IsControl(char):
			safe.WriteByte(' ')
		case strings.ContainsRune("&<>\"[]\\*_`~{}|$", char):
			fmt.Fprintf(&safe, "&#%d;", char)
		default:
			safe.WriteRune(char)
		}
	}
	return safe.String()
}

// asAddress escapes the signs that would end an address in Markdown or HTML. It leaves any escapes that it has.
func asAddress(address string) string {
	var safe strings.Builder
	for _, b := range []byte(address) {
		if b <= ' ' || strings.IndexByte("()<>\"\\`{}|", b) >= 0 {
			fmt.Fprintf(&safe, "%%%02X", b)
		} else {
			safe.WriteByte(b)
		}
	}
	return safe.String()
}
