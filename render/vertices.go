package render

import (
	"image"
	"math"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"glassnet/internal/paint"
)

// The kinds of shapes.kage, in Custom0, and what Custom1 to Custom3 then hold.
const (
	kindFlat   = 0
	kindSprite = 1   // the rim's colour
	kindLine   = 2   // the distance from the middle, and where the line has faded out
	kindBox    = 3   // plus the ring's width: half the size, and the corners' radius
	kindShadow = 500 // plus the blur: as kindBox
)

// vertex returns one of a kind and a colour, which is multiplied by its alpha as Ebitengine expects.
func vertex(c paint.Color, kind float32) ebiten.Vertex {
	alpha := float32(c.A) / paint.Opaque
	perLevel := alpha / math.MaxUint8
	return ebiten.Vertex{
		ColorR:  float32(c.R) * perLevel,
		ColorG:  float32(c.G) * perLevel,
		ColorB:  float32(c.B) * perLevel,
		ColorA:  alpha,
		Custom0: kind,
	}
}

func (r *Renderer) useShapes() { r.batch.use(r.shapes, r.atlas.image) }

// rounded returns the vertex and source offset of a rounded rectangle.
func (r *Renderer) rounded(s *paint.Shape, area paint.Rect, kind float32) (ebiten.Vertex, paint.Point) {
	v := vertex(s.Fill, kind)
	v.Custom1, v.Custom2 = area.W/2, area.H/2
	v.Custom3 = min(s.Radius*r.scale, area.W/2, area.H/2)
	return v, area.Center().Mul(-1)
}

func (r *Renderer) box(s *paint.Shape) {
	r.useShapes()
	area := r.snap(s.Rect)
	var ring float32
	if s.Width > 0 {
		ring = max(1, paint.Round(s.Width*r.scale))
	}
	v, offset := r.rounded(s, area, kindBox+ring)
	margin := float32(math.Ceil(float64(max(v.Custom3, ring))))
	const smallestMiddle = 32 // a smaller one is not worth four more quads
	if margin > 0 && min(area.W, area.H) < 4*margin+smallestMiddle {
		r.batch.quad(area, r.clip, offset, &v)
		return
	}
	// Only the margin of a large box needs the distance worked out, which matters without a GPU.
	r.batch.quad(area.CutTop(margin, 0), r.clip, offset, &v)
	r.batch.quad(area.CutBottom(margin, 0), r.clip, offset, &v)
	r.batch.quad(area.CutLeft(margin, 0), r.clip, offset, &v)
	r.batch.quad(area.CutRight(margin, 0), r.clip, offset, &v)
	if ring == 0 {
		v.Custom0 = kindFlat
		r.batch.quad(area, r.clip, offset, &v)
	}
}

func (r *Renderer) shadow(s *paint.Shape) {
	r.useShapes()
	area := r.snap(s.Rect)
	blur := s.Width * r.scale
	v, offset := r.rounded(s, area, kindShadow+blur)
	r.batch.quad(area.Inset(-blur, -blur), r.clip, offset, &v)
}

const (
	// shortestSegment keeps a division from being one by zero.
	shortestSegment = 1e-9
	// sharpestBend is the squared length of the sum of two directions that are about 105° apart.
	sharpestBend = 1.5
)

// atLeast does what max does, which for floats is a slow call in WebAssembly.
func atLeast(v, least float32) float32 { return paint.Clamp(v, least, math.MaxFloat32) }

// path adds a strip along the points. A line thinner than a pixel is drawn fainter instead.
func (r *Renderer) path(points []paint.Point, s *paint.Shape) {
	r.useShapes()
	width := s.Width * r.scale
	v := vertex(s.Fill.Fade(width), kindLine)
	reach := max(width, 1)/2 + 0.5
	v.Custom2 = reach
	// before and after are the directions of the segments that meet at a point.
	var before paint.Point
	for i, p := range points {
		after := before
		if i+1 < len(points) {
			after = points[i+1].Sub(p)
			after = after.Mul(1 / atLeast(after.Len(), shortestSegment))
		}
		if i == 0 {
			before = after
		}
		at := r.device(p.X, p.Y)
		along := before.Add(after)
		if bend := along.Dot(along); bend >= sharpestBend {
			// The mitre keeps the width through a bend.
			r.crossLine(at, along.Mul(2*reach/bend), &v, i > 0)
		} else {
			// A mitre would be a long spike here, so the strip ends and another begins.
			r.crossLine(at, before.Mul(reach), &v, i > 0)
			r.crossLine(at, after.Mul(reach), &v, false)
		}
		before = after
	}
}

// crossLine adds two vertices like v on either side of a place, at right angles to along and as far away as that is long.
// With joined, the strip goes on to them from the last two.
func (r *Renderer) crossLine(at, along paint.Point, v *ebiten.Vertex, joined bool) {
	reach := v.Custom2
	v.DstX, v.DstY = at.X-along.Y, at.Y+along.X
	v.Custom1 = reach
	r.batch.vertices = append(r.batch.vertices, *v)
	v.DstX, v.DstY = at.X+along.Y, at.Y-along.X
	v.Custom1 = -reach
	r.batch.vertices = append(r.batch.vertices, *v)
	if joined {
		r.batch.joinLastFour()
	}
}

// sprite adds an image from the atlas with its origin at a whole pixel.
func (r *Renderer) sprite(key spriteKey, x, y float32, v *ebiten.Vertex) {
	s, found := r.atlas.find(key)
	if !found {
		// Making room may empty the atlas, so what relies on it is drawn first.
		if r.atlas.nearlyFull() {
			r.batch.flush()
			r.atlas.makeRoom()
			r.useShapes()
		}
		s = r.atlas.add(key)
	}
	area := paint.Rect{X: x + s.area.X, Y: y + s.area.Y, W: s.area.W, H: s.area.H}
	r.batch.quad(area, r.clip, paint.Point{X: s.source.X - area.X, Y: s.source.Y - area.Y}, v)
}

func (r *Renderer) marker(s *paint.Shape) {
	r.useShapes()
	v := vertex(s.Fill, kindSprite)
	edge := vertex(s.Edge, kindFlat)
	v.Custom1 = edge.ColorR
	v.Custom2 = edge.ColorG
	v.Custom3 = edge.ColorB
	at := r.device(s.Rect.X, s.Rect.Y)
	r.sprite(markerKey(s.Marker, s.Radius*r.scale, s.Width*r.scale), paint.Round(at.X), paint.Round(at.Y), &v)
}

func (r *Renderer) text(s *paint.Shape) {
	r.useShapes()
	v := vertex(s.Fill, kindSprite)
	pen := r.device(s.Rect.X, s.Rect.Y)
	pen.X, pen.Y = paint.Round(pen.X), paint.Round(pen.Y)
	size := float32(s.Font.Size) * r.scale
	if pen.Y+size < r.clip.Y || pen.Y-size > r.clip.Bottom() {
		return
	}
	var before rune
	for _, char := range r.atlas.typesetter.Shaped(s.Text) {
		kern, advance := r.atlas.typesetter.Place(s.Font, before, char)
		pen.X += kern * r.scale
		if char != ' ' && !unicode.IsControl(char) {
			whole := float32(math.Floor(float64(pen.X)))
			r.sprite(glyphKey(char, s.Font.Weight, size, pen.X-whole), whole, pen.Y, &v)
		}
		pen.X += advance * r.scale
		before = char
	}
}

// stretch adds a picture or a field.
func (r *Renderer) stretch(shader *ebiten.Shader, s *paint.Shape) {
	area := r.snap(s.Rect)
	p := s.Picture
	if area.Empty() || p.W < 2 || p.H < 2 {
		return
	}
	texture, stale := r.textures.get(p, image.Pt(p.W, p.H), p.Version)
	if stale {
		texture.WritePixels(p.Bytes())
	}
	r.batch.use(shader, texture)
	stepX, stepY := area.W/(s.Source.W-1), area.H/(s.Source.H-1)
	// The shaders read the colour as their frame; field.kage says what each number is.
	v := ebiten.Vertex{
		ColorB:  area.W / 2,
		ColorA:  area.H / 2,
		Custom0: s.Radius * r.scale,
		Custom1: s.Width * r.scale,
		Custom2: stepX,
		Custom3: stepY,
	}
	center := area.Center()
	added := r.batch.quad(area, r.clip, paint.Point{}, &v)
	for i := range added {
		corner := &added[i]
		corner.SrcX = s.Source.X + 0.5 + (corner.DstX-area.X)/stepX
		corner.SrcY = s.Source.Y + 0.5 + (corner.DstY-area.Y)/stepY
		corner.ColorR = corner.DstX - center.X
		corner.ColorG = corner.DstY - center.Y
	}
}

func (r *Renderer) layer(s *paint.Shape) {
	area := r.snap(s.Rect)
	if area.Empty() {
		return
	}
	texture, _ := r.textures.get(s.Layer, image.Pt(int(area.W), int(area.H)), s.Layer.Version)
	r.batch.use(r.copier, texture)
	r.batch.quad(area, r.clip, paint.Point{X: -area.X, Y: -area.Y}, &ebiten.Vertex{})
}
