package handwriting

import (
	"strconv"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/figure"
	"glassnet/internal/figure/firing"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

const layerChoice = "neurons-layer"

// A neuron's card has its weights as a square, and beside that its favourite images in two rows.
const (
	favouritesAcross = digits.FavouriteCount / 2
	neuronCardWidth  = 150
	neuronCardGap    = space.Padding
)

// neurons shows each hidden neuron's weights, beside the training images that excite it most.
type neurons struct {
	env     *panel.Env
	job     digits.FavouritesJob
	gallery gallery
	weights []firing.Numbers
	shown   neuronPage
}

// neuronPage is a page of cards, for some neurons of a layer.
type neuronPage struct {
	area         paint.Rect
	across       int
	layer        int
	first, count int
}

func (p neuronPage) cardWidth() float32 { return p.area.Column(0, p.across, neuronCardGap).W }

func (p neuronPage) cardHeight() float32 { return space.SmallLine + p.cardWidth()/2 + space.Tiny }

// card returns the room for a neuron's name, for its weights, and for its images.
func (p neuronPage) card(slot int) (name, weights, images paint.Rect) {
	r := p.area.Column(slot%p.across, p.across, neuronCardGap)
	r.Y += float32(slot/p.across) * p.cardHeight()
	name = r.CutTop(space.SmallLine, 0)
	r.H = (r.W - space.Small) / 2
	return name, r.CutLeft(r.H, space.Small), r
}

func favouriteSquare(images paint.Rect, rank int) paint.Rect {
	square := images.Column(rank%favouritesAcross, favouritesAcross, space.Tiny)
	square.H = square.W
	square.Y += float32(rank/favouritesAcross) * (square.H + space.Tiny)
	return square
}

func (n *neurons) Work(budget time.Duration) (busy bool) {
	model := n.env.Work.Reader().Model()
	if model == nil {
		return false
	}
	changes := n.job.Changes
	n.job.Follow(model, n.env.Data())
	done := n.job.Advance(budget)
	if n.job.Changes != changes {
		n.env.Frame.Repaint()
	}
	return !done
}

func (n *neurons) Stop() { n.job.Cancel() }

// layer returns the chosen hidden layer. A network that has none shows its outputs.
func (n *neurons) layer(model *digits.Model) int {
	return max(min(widget.ChoiceOr(n.env, layerChoice, 0), model.Net.Layers()-2), 0)
}

func (n *neurons) Layout(r paint.Rect) {
	env := n.env
	model := env.Work.Reader().Model()
	if model == nil {
		return
	}
	layer := n.layer(model)
	r = explained(env, r, widget.Dated(env, n.job.Epoch, n.explanation(layer)))
	env.UI.Add(ui.Node{ID: "neurons", Role: ui.RoleImage, Label: env.Words.Get("setting.show.neurons.help"), Bounds: r})
	row := r.CutBottom(env.UI.RowHeight(), 0)
	n.layerButtons(&row, model, layer)

	page := neuronPage{area: r, across: max(int((r.W+neuronCardGap)/(neuronCardWidth+neuronCardGap)), 1), layer: layer}
	widestCard := 2 * (r.H - space.SmallLine - space.Tiny)
	page.area.W = min(r.W, float32(page.across)*(widestCard+neuronCardGap)-neuronCardGap)
	if page.cardWidth() < imageSide {
		return
	}
	perPage := page.across * max(int(r.H/page.cardHeight()), 1)
	page.first, page.count = n.gallery.turnPages(env, row, model.Net.Config().Sizes[layer+1], perPage)
	n.shown = page
	if env.Painting() {
		if n.gallery.isDue(env, galleryKey{layer: layer, first: page.first, count: page.count}, model.Revision+n.job.Changes) {
			n.put(env.UI.Theme, model)
		}
		n.draw(env.Pen(), page, model)
	}
	n.buttons(page, model)
}

// explanation says what a card shows. It speaks of the images only once there are some.
func (n *neurons) explanation(layer int) string {
	env := n.env
	weights := env.Words.Get("neurons.first")
	if layer > 0 {
		weights = env.Words.Get("neurons.later")
	}
	searched := digits.Searched(env.Data())
	if searched == 0 {
		return weights
	}
	return env.Text.Words("neurons.with-images", weights, env.Text.Count(searched))
}

func (n *neurons) layerButtons(row *paint.Rect, model *digits.Model, chosen int) {
	const roomForPages = 190
	env := n.env
	c := env.UI
	hidden := model.Net.Layers() - 1
	if hidden < 2 {
		return
	}
	for layer := range hidden {
		number := env.Text.Int(layer + 1)
		b := ui.Button{ID: c.ID(layerChoice, "-", number), Label: env.Text.Words("neurons.layer", number), Toggle: true, On: layer == chosen}
		b.Help = b.Label
		if row.W < leastWideTool {
			b.Label = number
		}
		if row.W > roomForPages && c.ButtonLeft(b, row, space.Small) {
			env.Work.SetChoice(layerChoice, strconv.Itoa(layer))
			n.gallery.page = 0
		}
	}
	row.CutLeft(space.Small, 0)
}

func (n *neurons) favourites(model *digits.Model, slot int) []int {
	return n.job.Of(model, n.env.Data(), n.shown.layer, n.shown.first+slot)
}

// put colours the pictures of the page that is shown.
func (n *neurons) put(theme *paint.Theme, model *digits.Model) {
	page := n.shown
	texels := 1
	if page.layer > 0 {
		texels = sharp / 2
	}
	if len(n.weights) < page.count {
		n.weights = make([]firing.Numbers, page.count)
	}
	n.gallery.images.Begin(page.count * digits.FavouriteCount)
	var blank digits.Image
	var weights []float32
	for slot := range page.count {
		weights = digits.AppendWeights(weights[:0], model.Net, page.layer, page.first+slot)
		n.weights[slot].Put(theme, weights, texels)
		favourites := n.favourites(model, slot)
		for rank := range digits.FavouriteCount {
			pixels := blank[:]
			if rank < len(favourites) {
				pixels = n.env.Data().Image(favourites[rank])
			}
			n.gallery.images.PutPixels(theme, slot*digits.FavouriteCount+rank, pixels)
		}
	}
}

func (n *neurons) draw(pen figure.Pen, page neuronPage, model *digits.Model) {
	for slot := range page.count {
		name, weights, _ := page.card(slot)
		title := neuronName(pen.Scratch, model, figure.NeuronAt(page.layer+1, page.first+slot))
		pen.Type.Line(pen.List, title, name, ui.Small, paint.Left, pen.Theme.Muted)
		n.weights[slot].Draw(pen, weights)
	}
	for slot := range page.count {
		_, _, images := page.card(slot)
		for rank := range digits.FavouriteCount {
			n.gallery.images.Draw(pen, slot*digits.FavouriteCount+rank, favouriteSquare(images, rank))
		}
	}
}

// buttons let each card put its neuron's best image on the pad.
func (n *neurons) buttons(page neuronPage, model *digits.Model) {
	env := n.env
	c := env.UI
	for slot := range page.count {
		favourites := n.favourites(model, slot)
		_, _, images := page.card(slot)
		if len(favourites) == 0 || images.H < c.RowHeight() {
			continue
		}
		label := env.Text.Words("neurons.favourite", neuronName(env.Text, model, figure.NeuronAt(page.layer+1, page.first+slot)))
		in := c.Add(ui.Node{ID: c.ID("favourite-", env.Text.Int(slot)), Role: ui.RoleButton, Label: label, Help: label, Bounds: images})
		if in.Kind == ui.Activate {
			putOnPad(env, favourites[0])
		}
		c.FocusRing(in, images, space.Medium)
	}
}

func (n *neurons) Illustration() panel.Drawing {
	model := n.env.Work.Reader().Model()
	if model == nil {
		return nil
	}
	shown := n.shown
	layer := n.layer(model)
	if neurons := model.Net.Config().Sizes[layer+1]; shown.count == 0 || shown.layer != layer || shown.first+shown.count > neurons {
		const firstPage = 20 // for a view that has not been on the screen with this network
		shown = neuronPage{layer: layer, count: min(neurons, firstPage)}
	}
	return func(pen figure.Pen, area paint.Rect) bool {
		page := shown
		page.area = area
		page.across = 1
		for float32((page.count+page.across-1)/page.across)*page.cardHeight() > area.H {
			page.across++
		}
		picture := &neurons{env: n.env, job: n.job, shown: page}
		picture.put(pen.Theme, model)
		picture.draw(pen, page, model)
		return false
	}
}

// neuronName is such as "h1.37" or "output 3".
func neuronName(text *paint.Scratch, model *digits.Model, neuron figure.Part) string {
	if neuron.Column == model.Net.Layers() {
		return text.Words("network.name.class", model.Classes[neuron.Neuron])
	}
	return text.Words("network.name.hidden", text.Int(neuron.Column), text.Int(neuron.Neuron+1))
}
