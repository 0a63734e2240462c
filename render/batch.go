package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"glassnet/internal/paint"
)

// batch gathers triangles for as long as they share a shader and a source image.
type batch struct {
	target   *ebiten.Image
	shader   *ebiten.Shader
	options  ebiten.DrawTrianglesShaderOptions
	vertices []ebiten.Vertex
	indices  []uint32
}

func (b *batch) use(shader *ebiten.Shader, source *ebiten.Image) {
	if shader != b.shader || source != b.options.Images[0] {
		b.flush()
		b.shader = shader
		b.options.Images[0] = source
	}
}

func (b *batch) flush() {
	if len(b.indices) > 0 {
		b.target.DrawTrianglesShader32(b.vertices, b.indices, b.shader, &b.options)
	}
	b.vertices = b.vertices[:0]
	b.indices = b.indices[:0]
}

// joinLastFour makes two triangles of the last four vertices.
func (b *batch) joinLastFour() {
	i := uint32(len(b.vertices) - 4)
	b.indices = append(b.indices, i, i+1, i+2, i+1, i+3, i+2)
}

// quad adds the part of area inside clip, and returns its vertices. Each is like v, with a source of
// its own place plus offset.
func (b *batch) quad(area, clip paint.Rect, offset paint.Point, v *ebiten.Vertex) []ebiten.Vertex {
	// Nearly all lie inside the clip, and comparing costs less than intersecting.
	if area.X < clip.X || area.Y < clip.Y || area.Right() > clip.Right() || area.Bottom() > clip.Bottom() {
		area = area.Intersect(clip)
	}
	if area.Empty() {
		return nil
	}
	left, right := area.X, area.Right()
	top, bottom := area.Y, area.Bottom()
	first := len(b.vertices)
	b.vertices = slices.Grow(b.vertices, 4)[:first+4]
	added := b.vertices[first:]
	setCorner(&added[0], v, left, top, offset)
	setCorner(&added[1], v, right, top, offset)
	setCorner(&added[2], v, left, bottom, offset)
	setCorner(&added[3], v, right, bottom, offset)
	b.joinLastFour()
	return added
}

func setCorner(corner, like *ebiten.Vertex, x, y float32, offset paint.Point) {
	*corner = *like
	corner.DstX, corner.DstY = x, y
	corner.SrcX, corner.SrcY = x+offset.X, y+offset.Y
}
