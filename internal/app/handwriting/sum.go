package handwriting

import (
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/plate"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/figure/firing"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
	"glassnet/sim"
)

// neuronSum shows one neuron's arithmetic on the pad's image, and what it adds to each answer.
type neuronSum struct {
	sum                       digits.NeuronSum
	inputs, weights, products firing.Numbers
	worked                    sumKey
}

// sumKey is all that the sum and its pictures depend on.
type sumKey struct {
	net      *sim.Network
	revision int
	image    *digits.Image
	neuron   figure.Part
	theme    *paint.Theme
}

func newSumKey(theme *paint.Theme, reader *workspace.Reader, neuron figure.Part) sumKey {
	model := reader.Model()
	return sumKey{net: model.Net, revision: model.Revision, image: reader.Pad.Image(), neuron: neuron, theme: theme}
}

// follow works the sum out anew where it has changed. While a stroke goes on, once a frame is often enough.
func (n *neuronSum) follow(env *panel.Env, neuron figure.Part) {
	reader := env.Work.Reader()
	canWait := !env.Painting() && reader.Pad.Drawing() && n.worked.net == reader.Model().Net
	if !canWait && newSumKey(env.UI.Theme, reader, neuron) != n.worked {
		n.work(env.UI.Theme, reader, neuron)
	}
}

func (n *neuronSum) work(theme *paint.Theme, reader *workspace.Reader, neuron figure.Part) {
	n.worked = newSumKey(theme, reader, neuron)
	n.sum.Work(reader.Model(), reader.Reading(), neuron.Column-1, neuron.Neuron)
	n.inputs.Put(theme, n.sum.Inputs, sharp)
	n.weights.Put(theme, n.sum.Weights, sharp)
	n.products.Put(theme, n.sum.Products, sharp)
}

// addsShare is how much of a wide room the bars of the answers take.
const addsShare = 0.38

// layout reports whether the user has closed it.
func (n *neuronSum) layout(env *panel.Env, r paint.Rect, model *digits.Model, neuron figure.Part) (closed bool) {
	const (
		addsRoom  = 130
		leastSide = 72
		mostSide  = 170
	)
	c := env.UI
	n.follow(env, neuron)
	row := r.CutTop(c.RowHeight(), 0)
	closed = c.Button(env.IconButton("neuron-close", ui.IconClose, ui.Quiet), row.CutRight(row.H, space.Small))
	name := neuronName(env.Text, model, neuron)
	c.Heading("neuron-name", name, row.CutLeft(min(c.Type.Width(name, ui.Heading)+1, row.W/2), space.Gap), ui.Heading)
	line := n.line(env.Text)
	c.Label("neuron-sum", line, row, plate.FittingFont(c.Type, line, ui.Body, row.W), paint.Left, c.Theme.Text)

	scroll := widget.Scrolling(env, "neuron-view", r, 0, 0)
	area := &scroll.Content
	pictures := *area
	var adds paint.Rect
	beside := r.W >= leastWideTool && len(n.sum.Adds) > 0
	if beside {
		adds = pictures.CutRight(r.W*addsShare, space.Padding)
	}
	pictures.H = min(plate.EquationSide(pictures.W), paint.Clamp(r.H-plate.TextHeight, leastSide, mostSide)) + plate.TextHeight
	adds.H = pictures.H
	area.CutTop(pictures.H, 0)
	if !beside && len(n.sum.Adds) > 0 {
		adds = area.CutTop(addsRoom, 0)
	}
	c.Add(ui.Node{ID: "neuron-pictures", Role: ui.RoleImage, Label: env.Words.Get("sum.pictures"), Bounds: pictures})
	if len(n.sum.Adds) > 0 {
		c.Add(ui.Node{ID: "neuron-adds", Role: ui.RoleImage, Label: n.spokenAdds(env, model.Classes), Bounds: adds})
	}
	if env.Painting() {
		n.drawPictures(env.Pen(), pictures)
		n.drawAdds(env.Pen(), adds, model.Classes)
	}
	c.EndScroll(scroll)
	return closed
}

func (n *neuronSum) line(text *paint.Scratch) string {
	sum := &n.sum
	return text.Words("sum.line", text.Fixed(sum.Sum-sum.Bias, 2), text.Fixed(sum.Bias, 2), text.Fixed(sum.Sum, 2), text.Fixed(sum.Output, 2))
}

func (n *neuronSum) spokenAdds(env *panel.Env, classes []string) string {
	spoken := env.Words.Get("sum.adds")
	for class, adds := range n.sum.Adds {
		spoken = env.Text.Join(spoken, " ", classes[class], ": ", env.Text.Fixed(adds, 2), ";")
	}
	return spoken
}

func (n *neuronSum) drawPictures(pen figure.Pen, r paint.Rect) {
	text := pen.Scratch
	plates := plate.NewEquation(r)
	plates.DrawSigns(pen, "×")
	plates[0].DrawTitle(pen, text.Words("sum.inputs", text.Int(len(n.sum.Inputs))))
	if n.worked.neuron.Column == 1 {
		figure.Pixels(pen, n.worked.image[:], plates[0].Square)
	} else {
		n.inputs.Draw(pen, plates[0].Square)
	}
	plates[1].DrawTitle(pen, text.Language.Get("sum.weights"))
	n.weights.Draw(pen, plates[1].Square)
	plates[2].DrawTitle(pen, text.Language.Get("sum.products"))
	n.products.Draw(pen, plates[2].Square)
	plates[2].DrawRemark(pen, text.Words("sum.total", text.Fixed(n.sum.Sum-n.sum.Bias, 2)))
}

// drawAdds has a bar for each class, up or down from a line.
func (n *neuronSum) drawAdds(pen figure.Pen, r paint.Rect, classes []string) {
	const (
		leastForNumbers = 28
		leastForNames   = 9
		barShare        = 0.62
		mostBar         = 28
	)
	adds := n.sum.Adds
	if len(adds) == 0 {
		return
	}
	tiny := paint.Font{Size: 10}
	title := pen.Scratch.Language.Get("sum.adds")
	if n.sum.Output == 0 {
		title = pen.Scratch.Language.Get("sum.silent")
	}
	pen.Type.Line(pen.List, title, r.CutTop(space.SmallLine, space.Tiny), ui.Small, paint.Center, pen.Theme.Muted)
	names := r.CutBottom(space.SectionLine, 0)
	r = r.Inset(0, space.Gap)
	highest := max(slices.Max(adds), 0)
	span := highest - min(slices.Min(adds), 0)
	zero := r.Center().Y
	if span > 0 {
		zero = r.Y + r.H*paint.Clamp(highest/span, 0, 1)
	}
	pen.List.Box(paint.Rect{X: r.X, Y: paint.Round(zero), W: r.W, H: space.Line}, 0, pen.Theme.Border)
	for class, value := range adds {
		column := r.Column(class, len(adds), 0)
		bar := widget.Centered(column, min(column.W*barShare, mostBar), 0)
		bar.H = r.H * paint.Clamp(paint.Abs(value)/span, 0, 1)
		bar.Y = zero
		number := paint.Rect{X: column.X - space.Small, Y: zero + bar.H, W: column.W + 2*space.Small, H: space.Gap}
		if value >= 0 {
			bar.Y -= bar.H
			number.Y = bar.Y - number.H
		}
		pen.List.Box(bar, min(space.Tiny, bar.H/2), firing.SignColor(pen.Theme, value))
		if column.W >= leastForNumbers {
			pen.Type.Line(pen.List, pen.Scratch.Fixed(value, 2), number, tiny, paint.Center, pen.Theme.Muted)
		}
		if name := names.Column(class, len(adds), 0); name.W >= leastForNames {
			pen.Type.Line(pen.List, classes[class], name, plate.FittingFont(pen.Type, classes[class], ui.Strong, name.W), paint.Center, pen.Theme.Text)
		}
	}
}
