package app

import (
	"cmp"

	"glassnet/internal/digits"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// digitsState is the Digits screen.
type digitsState struct {
	pad pad
	// yours shows the lab's network, where otherwise the ready-made one stands in.
	yours bool
	own   digits.Model
	// encoder is the one that own's levels came from.
	encoder *scene.Encoder
	reading digits.Reading
	read    readingKey
	models  []ui.Option
	views   digitsViews
}

type readingKey struct {
	model    *digits.Model
	revision int
	image    *digits.Image
}

// shownModel returns the network that the pad and the pictures use, or nil while it is being downloaded.
func (a *App) shownModel() *digits.Model {
	d := &a.digits
	if !d.yours {
		if a.library.model.Net == nil {
			return nil
		}
		return &a.library.model
	}
	if d.encoder != a.lab.Encoder() {
		d.encoder, d.own.Levels = a.lab.Encoder(), *a.lab.Encoder().Levels()
	}
	if d.own.Net != a.lab.Network() {
		d.read = readingKey{}
	}
	d.own.Net, d.own.Revision = a.lab.Network(), a.lab.Revisions().Weights
	return &d.own
}

// padReading returns what the pad is read as. There are no confidences while it is blank or there is no model.
func (a *App) padReading() (digit int, confidences []float32) {
	d, model := &a.digits, a.shownModel()
	if model == nil {
		return 0, nil
	}
	// While a stroke goes on, once a frame is often enough.
	if d.read.model != model || a.painting() || !d.pad.drawing {
		if key := (readingKey{model, model.Revision, d.pad.input()}); key != d.read {
			d.read = key
			d.reading.Read(model, key.image)
		}
	}
	if d.pad.blank() {
		return 0, nil
	}
	return d.reading.Answer()
}

func (a *App) modelChooser(r paint.Rect) {
	d := &a.digits
	d.models = append(d.models[:0],
		ui.Option{Value: "ready", Label: words.Get("model.ready"), Help: words.Get("model.ready.help")},
		ui.Option{Value: "yours", Label: words.Get("model.yours"), Help: words.Get("model.yours.help")})
	s := ui.Select{ID: "model", Label: words.Get("model"), Help: words.Get("model.help"), Value: d.models[count(d.yours)].Value, Options: d.models}
	if value, chosen := a.ui.Select(s, r); chosen {
		d.yours = value == "yours"
	}
}

func (a *App) wideDigits(area paint.Rect) {
	c := &a.ui
	sidebar := area.CutLeft(sidebarWidth, gap)
	c.Card(sidebar)
	a.digitsSettings(sidebar.Inset(4, 1))
	bottom := area.CutBottom(max(120, paint.Round(area.H*0.16)), gap)
	card := area.CutLeft(paint.Clamp(min(area.H-260, area.W*0.4), 380, 520), gap)
	c.Card(card)
	a.showPad(card.Inset(16, 16))
	a.showTabs(area, digitsPanels[:len(digitsPanels)-2])
	c.Card(bottom)
	a.wideTransport(bottom.Inset(16, 12))
}

func (a *App) digitsSettings(r paint.Rect) {
	c, set := &a.ui, a.lab.Data()
	s := c.BeginScroll("digits-settings", r)
	s.Content = s.Content.Inset(gap, 8)
	c.Heading("section.data", cmp.Or(set.Images.Name, "MNIST"), s.Content.CutTop(24, 0), ui.Heading)
	text := words.Get("digits.credit")
	if first := digits.FirstTest(set); set.Images.Name != "" {
		text = c.Scratch.Words("digits.opened", c.Scratch.Count(first), c.Scratch.Count(set.Len()-first))
	}
	c.Paragraph("digits-source", text, &s.Content, 2, ui.Small, c.Theme.Muted)
	b := a.button([2]string{"own-images", "use-mnist"}[count(set.Images.Name != "")])
	b.Style = ui.Linked
	switch pressed := !a.embedded && c.Button(b, s.Content.CutTop(c.RowHeight(), -6).Inset(-8, 0)); {
	case pressed && set.Images.Name == "":
		a.host.PickFile()
	case pressed:
		a.library.set, a.library.own = nil, digits.Collection{}
	}
	a.section(&s.Content, "section.network")
	a.controls(&s.Content, "preset", "layers", "activation", "output", "init")
	a.section(&s.Content, "section.learning")
	a.controls(&s.Content, "rate", "batch", "optimizer", "rule", "decay-epochs", "penalty", "penalty-rate", "scale", "seed", "bias", "shuffle")
	c.EndScroll(s)
}

// downloadNote shows how far the downloads have come, or offers another try. It reports whether it had
// anything to say.
func (a *App) downloadNote(r paint.Rect) bool {
	c, l := &a.ui, a.library
	failure := cmp.Or(l.modelLoad.err, l.images.err)
	switch {
	case !a.onDigits():
		return false
	case failure != nil:
		retry := a.button("retry")
		retry.Style = ui.Primary
		button := paint.Around(r.CutRight(c.ButtonWidth(retry), 8).Center(), c.ButtonWidth(retry), c.RowHeight())
		text := c.Scratch.Words("digits.download-failed", failure.Error())
		c.Add(ui.Node{ID: "download", Role: ui.RoleStatus, Label: text, Bounds: r})
		if c.Type.Paragraph(&c.List, text, r, ui.Small, paint.Left, c.Theme.Danger); c.Button(retry, button) {
			l.retry()
		}
	case l.modelLoad.busy || l.images.busy:
		r = paint.Around(r.Center(), r.W, 30)
		text := words.Get("digits.loading-model")
		if l.images.busy {
			text = c.Scratch.Words("digits.loading-images", c.Scratch.Int(l.images.percent()))
		}
		c.Label("download", text, r.CutTop(20, 2), ui.Small, paint.Left, c.Theme.Text)
		a.progressBar(r.CutTop(5, 0), float32(l.images.percent())/100)
	default:
		return false
	}
	return true
}

func (a *App) progressBar(r paint.Rect, share float32) {
	a.ui.List.Box(r, r.H/2, a.ui.Theme.Track)
	r.W = max(r.W*share, r.H)
	a.ui.List.Box(r, r.H/2, a.ui.Theme.Accent)
}
