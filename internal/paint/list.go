package paint

// Kind says which of a Shape's fields count.
type Kind uint8

// The kinds of shape.
const (
	KindClip    Kind = iota // Rect limits the shapes that follow
	KindBox                 // Rect, Radius, Fill; with Width, only a ring that wide inside the edge
	KindShadow              // Rect, Radius, Fill, blurred over Width
	KindPath                // Points[From:To], Width, Fill; already clipped
	KindMarker              // Marker at Rect's corner, Radius, Fill, and a rim of Edge that is Width wide
	KindText                // Text in Font and Fill, with its baseline starting at Rect's corner
	KindPicture             // the Source texels of Picture, smoothed over Rect, with Radius
	KindField               // the same for a Picture that holds a field; with Width, a boundary that wide
	KindLayer               // Layer, which covers Rect
)

// Shape is one entry of a List.
type Shape struct {
	Kind          Kind
	Marker        Marker
	Font          Font
	Align         Align // how a text was placed, for a viewer that sets it in another font
	Fill, Edge    Color
	Rect, Source  Rect
	Radius, Width float32
	From, To      int32
	Text          string
	Picture       *Picture
	Layer         *Layer
}

// Layer is a List that seldom changes and is costly to draw. It is drawn anew only when Version changes.
type Layer struct {
	List    List
	Version uint64
}

// Restart empties the layer, and returns its list for drawing within bounds.
func (l *Layer) Restart(bounds Rect) *List {
	l.Version++
	l.List.Reset(bounds)
	return &l.List
}

// List is a picture, back to front. Its memory is reused from frame to frame.
type List struct {
	Shapes []Shape
	Points []Point
	// Mute drops everything added, for passes that only handle input.
	Mute bool
	// Thickening widens every line and boundary by this share of its width, for a projector.
	Thickening float32
	clip       Rect
}

// Reset empties the list for a picture within bounds.
func (l *List) Reset(bounds Rect) {
	l.Shapes = l.Shapes[:0]
	l.Points = l.Points[:0]
	l.RestoreClip(bounds)
}

// Visible returns the present clip.
func (l *List) Visible() Rect { return l.clip }

// Clip narrows the clip to r, and returns the former one for RestoreClip.
func (l *List) Clip(r Rect) Rect {
	former := l.clip
	l.RestoreClip(former.Intersect(r))
	return former
}

// RestoreClip replaces the clip.
func (l *List) RestoreClip(r Rect) {
	l.clip = r
	l.add(Shape{Kind: KindClip, Rect: r})
}

func (l *List) add(s Shape) {
	if !l.Mute {
		l.Shapes = append(l.Shapes, s)
	}
}

// Box fills a rounded rectangle.
func (l *List) Box(r Rect, radius float32, fill Color) { l.Ring(r, radius, 0, fill) }

// Ring outlines a rounded rectangle, inside its edge.
func (l *List) Ring(r Rect, radius, width float32, c Color) {
	if c.A > 0 {
		l.add(Shape{Kind: KindBox, Rect: r, Radius: radius, Width: width, Fill: c})
	}
}

// Panel fills a rounded rectangle and gives it a hairline edge.
func (l *List) Panel(r Rect, radius float32, fill, edge Color) {
	l.Box(r, radius, fill)
	l.Ring(r, radius, 1, edge)
}

// Shadow blurs a rounded rectangle.
func (l *List) Shadow(r Rect, radius, blur float32, c Color) {
	l.add(Shape{Kind: KindShadow, Rect: r, Radius: radius, Width: blur, Fill: c})
}

// Marker puts a marker's centre at p, with a rim of the given width outside it.
func (l *List) Marker(m Marker, p Point, radius float32, fill Color, rim float32, edge Color) {
	l.add(Shape{Kind: KindMarker, Marker: m, Rect: Rect{X: p.X, Y: p.Y}, Radius: radius, Fill: fill, Width: rim, Edge: edge})
}

// Text puts a line of text with its baseline starting at a place.
func (l *List) Text(text string, at Point, font Font, c Color) {
	l.add(Shape{Kind: KindText, Text: text, Rect: Rect{X: at.X, Y: at.Y}, Font: font, Fill: c})
}

// Picture stretches part of a picture over r. The corner texels' centres land on r's corners.
func (l *List) Picture(p *Picture, source, r Rect, radius float32) {
	l.add(Shape{Kind: KindPicture, Picture: p, Source: source, Rect: r, Radius: radius})
}

// Field stretches a field over r, with a boundary of the given width between its regions.
func (l *List) Field(p *Picture, r Rect, radius, width float32) {
	source := Rect{W: float32(p.W), H: float32(p.H - 1)}
	l.add(Shape{Kind: KindField, Picture: p, Source: source, Rect: r, Radius: radius, Width: l.thickened(width)})
}

func (l *List) thickened(width float32) float32 { return width * (1 + l.Thickening) }

// Layer adds a layer whose shapes lie within r.
func (l *List) Layer(layer *Layer, r Rect) { l.add(Shape{Kind: KindLayer, Layer: layer, Rect: r}) }

// Include adds another list's shapes, within the present clip. The other must stay as it is until this is drawn.
func (l *List) Include(other *List) {
	clip := l.clip
	for _, s := range other.Shapes {
		switch s.Kind {
		case KindClip:
			l.RestoreClip(s.Rect.Intersect(clip))
		case KindPath:
			l.Path(other.Points[s.From:s.To], s.Width, s.Fill)
		default:
			l.add(s)
		}
	}
	l.RestoreClip(clip)
}

// Line joins two places.
func (l *List) Line(a, b Point, width float32, c Color) { l.Path([]Point{a, b}, width, c) }

// Dashes joins two places with a dashed line.
func (l *List) Dashes(a, b Point, width, dash float32, c Color) {
	a, b, visible := l.clip.clipSegment(a, b)
	if !visible {
		return
	}
	length := b.Sub(a).Len()
	for at := float32(0); at < length; at += 2 * dash {
		l.Line(a.Toward(b, at/length), a.Toward(b, min(1, (at+dash)/length)), width, c)
	}
}

// Path joins places in turn, and copies them. Each stretch of it that lies inside the clip becomes a shape.
func (l *List) Path(points []Point, width float32, c Color) {
	if l.Mute {
		return
	}
	start := len(l.Points)
	for i := 1; i < len(points); i++ {
		a, b, visible := l.clip.clipSegment(points[i-1], points[i])
		if !visible || a == b {
			continue
		}
		continues := len(l.Points) > start && l.Points[len(l.Points)-1] == a
		if !continues {
			l.endStretch(start, width, c)
			start = len(l.Points)
			l.Points = append(l.Points, a)
		}
		l.Points = append(l.Points, b)
	}
	l.endStretch(start, width, c)
}

// endStretch makes a shape of the points from start on, if there are any.
func (l *List) endStretch(start int, width float32, c Color) {
	if len(l.Points) > start {
		l.add(Shape{Kind: KindPath, From: int32(start), To: int32(len(l.Points)), Width: l.thickened(width), Fill: c})
	}
}

// clipSegment returns the part of a segment inside r.
func (r Rect) clipSegment(a, b Point) (from, to Point, visible bool) {
	if r.Empty() { // Its sides may have crossed, and what lies between them is outside it.
		return a, b, false
	}
	if r.Contains(a) && r.Contains(b) {
		return a, b, true
	}
	enterX, leaveX := sharesBetween(a.X, b.X, r.X, r.Right())
	enterY, leaveY := sharesBetween(a.Y, b.Y, r.Y, r.Bottom())
	enter := max(0, enterX, enterY)
	leave := min(1, leaveX, leaveY)
	return a.Toward(b, enter), a.Toward(b, leave), enter < leave
}

// sharesBetween returns the shares of the way from start to end at which a number enters and leaves low..high.
// Where it is never between them, it leaves before it enters.
func sharesBetween(start, end, low, high float32) (enter, leave float32) {
	step := end - start
	if step == 0 {
		if start < low || start > high {
			return 1, 0
		}
		return 0, 1
	}
	atLow := (low - start) / step
	atHigh := (high - start) / step
	return min(atLow, atHigh), max(atLow, atHigh)
}
