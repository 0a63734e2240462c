// Package render draws Glassnet's lists of shapes with Ebitengine, in a few large batches.
// It decides nothing about what is shown.
package render

import (
	_ "embed" // for the shaders
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"glassnet/internal/paint"
)

var (
	//go:embed shapes.kage
	shapesSource []byte
	//go:embed picture.kage
	pictureSource []byte
	//go:embed field.kage
	fieldSource []byte
	//go:embed copy.kage
	copySource []byte
)

// Renderer holds the shaders and textures that drawing needs.
type Renderer struct {
	shapes, picture, field, copier *ebiten.Shader

	atlas    atlas
	textures textures
	batch    batch
	scale    float32
	// origin is where the image being drawn on lies on the screen, in device pixels.
	origin paint.Point
	clip   paint.Rect
}

// New returns a Renderer that sets text as the typesetter measured it.
func New(typesetter *paint.Typesetter) (*Renderer, error) {
	r := &Renderer{atlas: newAtlas(typesetter), textures: textures{}}
	var failures [4]error
	r.shapes, failures[0] = ebiten.NewShader(shapesSource)
	r.picture, failures[1] = ebiten.NewShader(pictureSource)
	r.field, failures[2] = ebiten.NewShader(fieldSource)
	r.copier, failures[3] = ebiten.NewShader(copySource)
	if err := errors.Join(failures[:]...); err != nil {
		return nil, fmt.Errorf("render: %w", err)
	}
	return r, nil
}

// Draw draws a list on the screen, with scale device pixels to a logical one.
func (r *Renderer) Draw(screen *ebiten.Image, list *paint.List, scale float32) {
	if scale != r.scale {
		r.scale = scale
		r.atlas.clear()
		r.textures.dropUnused() // between frames, that is all of them
	}
	for i := range list.Shapes {
		if s := &list.Shapes[i]; s.Kind == paint.KindLayer {
			r.refreshLayer(s)
		}
	}
	r.drawList(screen, paint.Point{}, list)
	r.textures.dropUnused()
}

func (r *Renderer) refreshLayer(s *paint.Shape) {
	r.origin = paint.Point{}
	bounds := r.snap(s.Rect)
	if bounds.Empty() {
		return
	}
	target, stale := r.textures.get(s.Layer, image.Pt(int(bounds.W), int(bounds.H)), s.Layer.Version)
	if stale {
		target.Clear()
		r.drawList(target, paint.Point{X: bounds.X, Y: bounds.Y}, &s.Layer.List)
	}
}

func (r *Renderer) drawList(target *ebiten.Image, origin paint.Point, list *paint.List) {
	r.batch.target = target
	r.origin = origin
	for i := range list.Shapes {
		s := &list.Shapes[i]
		switch s.Kind {
		case paint.KindClip:
			r.clip = r.snap(s.Rect)
		case paint.KindBox:
			r.box(s)
		case paint.KindShadow:
			r.shadow(s)
		case paint.KindPath:
			r.path(list.Points[s.From:s.To], s)
		case paint.KindMarker:
			r.marker(s)
		case paint.KindText:
			r.text(s)
		case paint.KindPicture:
			r.stretch(r.picture, s)
		case paint.KindField:
			r.stretch(r.field, s)
		case paint.KindLayer:
			r.layer(s)
		}
	}
	r.batch.flush()
}

// device returns a place in the pixels of the image being drawn on.
func (r *Renderer) device(x, y float32) paint.Point {
	return paint.Point{X: x*r.scale - r.origin.X, Y: y*r.scale - r.origin.Y}
}

// snap returns a rectangle in whole device pixels, which keeps edges sharp at any ratio.
func (r *Renderer) snap(rect paint.Rect) paint.Rect {
	from, to := r.device(rect.X, rect.Y), r.device(rect.Right(), rect.Bottom())
	x, y := paint.Round(from.X), paint.Round(from.Y)
	return paint.Rect{X: x, Y: y, W: paint.Round(to.X) - x, H: paint.Round(to.Y) - y}
}
