// Package thumbnail makes and draws the small picture by which a piece of work is known in a list.
// It is stored as classes and places rather than as colours, so that it suits either theme.
package thumbnail

import (
	"encoding/json"
	"math"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
	"glassnet/internal/workspace"
)

const (
	// side is that of the grid, which an image fills pixel for pixel.
	side       = data.ImageSide
	mostPoints = 150
	// A place is a byte for each axis. A shade is a class, or a value from -1 to 1 as a byte.
	full = math.MaxUint8
)

// kind says what the shades stand for.
type kind string

const (
	classes kind = "classes"
	values  kind = "values"
	ink     kind = "ink"
)

type stored struct {
	Kind kind `json:"kind"`
	// Grid has a shade for each square, from the top left. It is empty where there is no map to show.
	Grid []byte `json:"grid,omitempty"`
	// Points has x, y and a shade for each.
	Points []byte `json:"points,omitempty"`
}

const bytesPerPoint = 3

// Of returns the picture of some work: its points on the network's regions, or its digit.
func Of(work *workspace.Workspace) json.RawMessage {
	present := work.Lab().Run()
	set := present.Data()
	picture := stored{Kind: classes}
	if set.HasImages() {
		picture = stored{Kind: ink, Grid: digitOf(work)}
	} else {
		if set.Regression() {
			picture.Kind = values
		}
		picture.Points = pointsOf(present)
		if set.Len() > 0 && !set.IsCurve() && !present.Diverged() {
			picture.Grid = regionsOf(present)
		}
	}
	content, _ := json.Marshal(picture) // Bytes always encode.
	return content
}

func digitOf(work *workspace.Workspace) []byte {
	image := *work.Reader().Pad.Image()
	if set := work.Lab().Data(); image == (digits.Image{}) && set.Len() > 0 {
		return set.Image(0)
	}
	return image[:]
}

func shadeOfValue(value float32) byte { return byte(paint.Clamp((value+1)/2, 0, 1) * full) }

// axesOf returns the axes on which the points fill a square of this size.
func axesOf(set *data.Set, size float32) figure.Axes {
	return figure.WholeAxes(paint.Rect{W: size, H: size}, set, slicing.ColumnsOf(set, &scene.View{}))
}

func pointsOf(present *run.Run) []byte {
	set := present.Data()
	axes := axesOf(set, full)
	// Classes often take turns, so an even stride through the points could miss all but one of them.
	const primeStride = 7919
	var points []byte
	for n := range min(set.Len(), mostPoints) {
		i := n * primeStride % set.Len()
		shade := byte(set.Class(i))
		if set.Regression() {
			shade = shadeOfValue(present.Encoder().Target(set.Labels[i]))
		}
		at := axes.Point(set, i)
		points = append(points, byte(paint.Clamp(at.X, 0, full)), byte(paint.Clamp(at.Y, 0, full)), shade)
	}
	return points
}

func regionsOf(present *run.Run) []byte {
	axes := axesOf(present.Data(), side)
	encoder := slicing.Of(present.Data(), present.Encoder(), &scene.View{}).Encoder
	network := present.Network()
	pass := network.NewPass(side)
	grid := make([]byte, 0, side*side)
	for row := range side {
		for column := range side {
			x, y := axes.Place(paint.Point{X: float32(column) + 0.5, Y: float32(row) + 0.5})
			encoder.EncodeXY(pass.Input(column), x, y)
		}
		pass.Run(side)
		outputs, stride := pass.Outputs(len(network.Config().Sizes) - 2)
		for column := range side {
			if present.Data().Regression() {
				grid = append(grid, shadeOfValue(outputs[column*stride]))
			} else {
				grid = append(grid, byte(pass.Class(column)))
			}
		}
	}
	return grid
}

// Thumbnail is a picture that is ready to be drawn.
type Thumbnail struct {
	stored  stored
	picture paint.Picture
	theme   *paint.Theme // that picture was made in
}

// Read takes what [Of] gave. Anything else is a blank picture.
func Read(content json.RawMessage) *Thumbnail {
	t := &Thumbnail{}
	if json.Unmarshal(content, &t.stored) != nil || len(t.stored.Grid) != side*side {
		t.stored.Grid = nil
	}
	return t
}

// Draw draws it in a square.
func (t *Thumbnail) Draw(pen figure.Pen, r paint.Rect) {
	const radius, pointRadius, margin = 6, 1.3, 2
	if t.stored.Grid == nil {
		pen.List.Box(r, radius, figure.Paper(pen.Theme))
	} else {
		t.paintGrid(pen.Theme)
		pen.List.Picture(&t.picture, paint.Rect{W: side, H: side}, r, radius)
	}
	inner := r.Inset(margin, margin)
	for point := t.stored.Points; len(point) >= bytesPerPoint; point = point[bytesPerPoint:] {
		at := paint.Point{X: inner.X + inner.W*float32(point[0])/full, Y: inner.Y + inner.H*float32(point[1])/full}
		colour := t.colourOf(pen.Theme, point[2])
		pen.List.Marker(paint.Disc, at, pointRadius, colour, 0, colour)
	}
}

func (t *Thumbnail) paintGrid(theme *paint.Theme) {
	const regionTint = 0.3
	if t.theme == theme {
		return
	}
	t.theme = theme
	t.picture.Resize(side, side)
	t.picture.Version++
	texels := t.picture.Row(0, 0, side*side)
	for i, shade := range t.stored.Grid {
		texels[i] = t.colourOf(theme, shade)
		if t.stored.Kind != ink {
			texels[i] = theme.Card.Mix(texels[i], regionTint)
		}
	}
}

func (t *Thumbnail) colourOf(theme *paint.Theme, shade byte) paint.Color {
	share := float32(shade) / full
	switch t.stored.Kind {
	case ink:
		return figure.Paper(theme).Mix(theme.Text, share)
	case values:
		return figure.ValueColor(theme, 2*share-1)
	}
	return theme.Classes[int(shade)%len(theme.Classes)]
}
