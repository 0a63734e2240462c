package svg

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"

	"glassnet/internal/figure/contour"
	"glassnet/internal/paint"
)

func hasTexels(s *paint.Shape) bool {
	return s.Source.W >= 2 && s.Source.H >= 2 && s.Picture.W >= 2 && !s.Rect.Empty()
}

// texelSize returns the distance between the middles of a shape's texels.
func texelSize(s *paint.Shape) paint.Point {
	return paint.Point{X: s.Rect.W / (s.Source.W - 1), Y: s.Rect.H / (s.Source.H - 1)}
}

func (d *document) picture(s *paint.Shape) {
	if hasTexels(s) {
		d.image(s, func(texel paint.Color) paint.Color { return texel })
	}
}

// image writes a shape's texels as a PNG, which the viewer smooths.
func (d *document) image(s *paint.Shape, colorOf func(texel paint.Color) paint.Color) {
	width, height := int(s.Source.W), int(s.Source.H)
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x, texel := range s.Picture.Row(int(s.Source.X), int(s.Source.Y)+y, width) {
			c := colorOf(texel)
			picture.SetRGBA(x, y, color.RGBA{R: c.R, G: c.G, B: c.B, A: paint.Opaque})
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // A picture that has pixels always goes into memory.
	// The corner texels have their middles on the rectangle's corners.
	half := texelSize(s).Mul(0.5)
	d.add(`<image %s preserveAspectRatio="none" %s xlink:href="data:image/png;base64,%s"/>`,
		rectangle(s.Rect.Inset(-half.X, -half.Y), 0), d.clipTo(s.Rect, s.Radius), base64.StdEncoding.EncodeToString(file.Bytes()))
}

// field writes the shading as an image, and the boundaries over it as lines. Its colours are render/field.kage's.
func (d *document) field(s *paint.Shape) {
	if !hasTexels(s) {
		return
	}
	palette := s.Picture.Row(0, s.Picture.H-1, s.Picture.W)
	neutral, boundaryColor := palette[0], palette[len(palette)-1]
	d.image(s, func(texel paint.Color) paint.Color {
		strength := min(paint.Firmness(texel), 1)
		if s.Width > 0 {
			strength = 1 - (1-strength)*(1-strength)
		}
		return neutral.Mix(palette[texel.R+1], strength)
	})
	if s.Width == 0 {
		return
	}
	if lines := boundaries(s); lines != "" {
		d.add(`<path d="%s" %s %s/>`, lines, outlined(s.Width, boundaryColor), d.clipTo(s.Rect, s.Radius))
	}
}

// boundaries returns a path's commands for the lines between the regions of a field, which is square.
func boundaries(s *paint.Shape) string {
	const tolerance = 0.04 // logical pixels
	side := s.Picture.W
	texels := s.Picture.Row(0, 0, side*side)
	var regions []uint8
	for _, texel := range texels {
		if !slices.Contains(regions, texel.R) {
			regions = append(regions, texel.R)
		}
	}
	var commands strings.Builder
	size := texelSize(s)
	signed := make([]float32, len(texels))
	// Each boundary has another region on its far side, so one of them can be left out.
	for _, region := range regions[1:] {
		for i, texel := range texels {
			signed[i] = paint.Firmness(texel)
			if texel.R != region {
				signed[i] = -signed[i]
			}
		}
		for _, line := range contour.Lines(signed, side) {
			for i, at := range line {
				line[i] = paint.Point{X: s.Rect.X + at.X*size.X, Y: s.Rect.Y + at.Y*size.Y}
			}
			commands.WriteString(through(contour.Simplified(line, tolerance)))
		}
	}
	return commands.String()
}
