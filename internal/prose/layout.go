package prose

import "glassnet/internal/paint"

// Layout is a text set to a width. It sets the text anew only when that or the width changes.
type Layout struct {
	// Plain is the text as it would be read aloud.
	Plain string
	Links []Link

	first *Block
	width float32
	page  box
}

// Link is words on one line that lead somewhere. Bounds is measured from the text's top left corner.
type Link struct {
	Words, Address string
	Bounds         paint.Rect
}

// Set returns the text's height.
func (l *Layout) Set(t *paint.Typesetter, text Text, width float32, size uint8) (height float32) {
	if len(text) == 0 {
		*l = Layout{}
		return 0
	}
	if l.first != &text[0] || l.width != width {
		set := column{setter: setter{typesetter: t}, room: width, size: size}
		set.addText(text)
		*l = Layout{Plain: text.Plain(), Links: linksOf(set.page), first: &text[0], width: width, page: set.page}
	}
	return paint.Round(l.page.below)
}

// bounds returns the room that a text takes in its line.
func (m *mark) bounds() paint.Rect {
	size := float32(m.font.Size)
	return paint.Rect{X: m.at.X, Y: m.at.Y - size, W: m.end.X - m.at.X, H: size * (1 + descent)}
}

func linksOf(page box) []Link {
	var links []Link
	var before mark
	for _, m := range page.marks {
		switch {
		case m.link == "":
		case m.link == before.link && m.at.Y == before.at.Y:
			last := &links[len(links)-1]
			if m.at.X > before.end.X+1 {
				last.Words += " "
			}
			last.Words += m.text
			last.Bounds.W = m.end.X - last.Bounds.X
		default:
			links = append(links, Link{Words: m.text, Address: m.link, Bounds: m.bounds()})
		}
		before = m
	}
	return links
}

// Draw draws the text with its top left corner at a place.
func (l *Layout) Draw(list *paint.List, at paint.Point, ink, linkInk paint.Color) {
	const strokeWidth, shadeOpacity, shadeMargin, shadeRadius = 1.1, 0.07, 2, 3
	for _, shade := range l.page.shades {
		list.Box(moved(shade, at), 2*shadeRadius, ink.Fade(shadeOpacity))
	}
	for _, link := range l.Links {
		r := moved(link.Bounds, at)
		list.Box(r.CutBottom(1, 0), 0, linkInk)
	}
	for _, m := range l.page.marks {
		from, to := at.Add(m.at), at.Add(m.end)
		if m.shaded {
			list.Box(moved(m.bounds(), at).Inset(-shadeMargin, 0), shadeRadius, ink.Fade(shadeOpacity))
		}
		switch {
		case m.link != "":
			list.Text(m.text, from, m.font, linkInk)
		case m.text != "":
			list.Text(m.text, from, m.font, ink)
		case from.Y == to.Y: // A box is snapped to whole pixels, which keeps a bar sharp.
			list.Box(paint.Rect{X: min(from.X, to.X), Y: from.Y - 0.5, W: paint.Abs(to.X - from.X), H: 1}, 0, ink)
		default:
			list.Line(from, to, strokeWidth, ink)
		}
	}
}

func moved(r paint.Rect, by paint.Point) paint.Rect {
	return paint.Rect{X: r.X + by.X, Y: r.Y + by.Y, W: r.W, H: r.H}
}
