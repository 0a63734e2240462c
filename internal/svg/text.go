package svg

import (
	"strings"
	"unicode"

	"glassnet/internal/paint"
)

var weights = map[paint.Weight]string{
	paint.Medium: ` font-weight="500"`,
	paint.Bold:   ` font-weight="700"`,
	paint.Italic: ` font-style="italic"`,
}

// text anchors a line where it was aligned, so that it keeps its place in another font, or when it is edited.
func (d *document) text(s *paint.Shape) {
	if strings.TrimSpace(s.Text) == "" {
		return
	}
	x := s.Rect.X
	attributes := filled(s.Fill) + weights[s.Font.Weight]
	switch s.Align {
	case paint.Center:
		x += d.typesetter.Width(s.Text, s.Font) / 2
		attributes += ` text-anchor="middle"`
	case paint.Right:
		x += d.typesetter.Width(s.Text, s.Font)
		attributes += ` text-anchor="end"`
	}
	d.add(`<text x="%s" y="%s" font-size="%d" %s xml:space="preserve">%s</text>`,
		number(x), number(s.Rect.Y), s.Font.Size, attributes, escaped(s.Text))
}

var entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// escaped keeps any text a text. What XML cannot hold becomes a space, and a broken character the sign for one.
func escaped(text string) string {
	return entities.Replace(strings.Map(func(char rune) rune {
		if unicode.IsControl(char) || char == '\ufffe' || char == '\uffff' {
			return ' '
		}
		return char
	}, text))
}
