// Package svg writes a list of shapes as SVG, as package raster draws it into an image. Texts stay texts, and lines
// and markers are vectors. It keeps to SVG 1.1 without style sheets, which drawing and office programs read too.
package svg

import (
	"fmt"
	"strconv"

	"glassnet/internal/paint"
)

// Page is what the shapes are drawn on.
type Page struct {
	// Bounds are in logical pixels, from the origin.
	Bounds paint.Rect
	// Width and Height are the size at which it is shown, in CSS pixels.
	Width, Height int
	// Title names it for screen readers, and Language is the tag of its texts.
	Title, Language string
}

// fonts begins with those that the texts were measured in. The others are no wider.
const fonts = "Inter, 'Helvetica Neue', Arial, 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif"

const opening = `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%d" height="%d" viewBox="0 0 %s %s" ` +
	`role="img" xml:lang="%s" font-family="%s" style="font-variant-ligatures:none" stroke-linecap="round" stroke-linejoin="round">
<title>%s</title>
`

// document is an SVG that is being written.
type document struct {
	typesetter *paint.Typesetter
	bounds     paint.Rect
	// definitions are what the body uses by id. Each is written once.
	definitions, body []byte
	ids               map[string]string
	// clip limits the next shape, and groupClip the group that is open. Without a group that is bounds.
	clip, groupClip paint.Rect
}

// Encode returns a list as a file.
func Encode(list *paint.List, typesetter *paint.Typesetter, page Page) []byte {
	d := &document{typesetter: typesetter, bounds: page.Bounds, groupClip: page.Bounds, ids: map[string]string{}}
	d.list(list, d.bounds)
	d.enterGroup(d.bounds)
	file := fmt.Appendf(nil, opening, page.Width, page.Height, number(page.Bounds.W), number(page.Bounds.H),
		escaped(page.Language), fonts, escaped(page.Title))
	return fmt.Appendf(file, "<defs>\n%s</defs>\n%s</svg>\n", d.definitions, d.body)
}

// list writes shapes, whose clips stay within a limit.
func (d *document) list(list *paint.List, limit paint.Rect) {
	for i := range list.Shapes {
		s := &list.Shapes[i]
		switch s.Kind {
		case paint.KindClip:
			d.clip = s.Rect.Intersect(limit)
		case paint.KindBox, paint.KindShadow:
			d.box(s)
		case paint.KindPath:
			d.path(list.Points[s.From:s.To], s.Width, s.Fill)
		case paint.KindMarker:
			d.marker(s)
		case paint.KindText:
			d.text(s)
		case paint.KindPicture:
			d.picture(s)
		case paint.KindField:
			d.field(s)
		case paint.KindLayer:
			outer := d.clip
			d.list(&s.Layer.List, outer)
			d.clip = outer
		}
	}
}

// add writes an element, within the clip.
func (d *document) add(format string, arguments ...any) {
	if d.clip.Empty() {
		return
	}
	d.enterGroup(d.clip)
	d.body = fmt.Appendf(d.body, format+"\n", arguments...)
}

// enterGroup makes the open group one that has this clip.
func (d *document) enterGroup(clip paint.Rect) {
	if clip == d.groupClip {
		return
	}
	if d.groupClip != d.bounds {
		d.body = append(d.body, "</g>\n"...)
	}
	d.groupClip = clip
	if clip != d.bounds {
		d.body = fmt.Appendf(d.body, "<g %s>\n", d.clipTo(clip, 0))
	}
}

// clipTo returns the attribute that limits an element to a rounded rectangle.
func (d *document) clipTo(r paint.Rect, radius float32) string {
	return `clip-path="url(#` + d.define("clipPath", "<rect "+rectangle(r, radius)+"/>") + `)"`
}

// define returns the id of an element with this content.
func (d *document) define(element, content string) string {
	key := element + content
	if d.ids[key] == "" {
		d.ids[key] = element[:1] + strconv.Itoa(len(d.ids))
		d.definitions = fmt.Appendf(d.definitions, "<%s id=\"%s\">%s</%[1]s>\n", element, d.ids[key], content)
	}
	return d.ids[key]
}
