// Package share has the dialogs through which work goes out: Share, with its link and its embed, and Export.
package share

import (
	"slices"
	"time"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/export"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// Dialog holds the work as it was when Share was pressed, and what has been made of it.
type Dialog struct {
	env *panel.Env
	// linked is what the link holds, and figure what the embed is made from.
	linked *scene.Scene
	figure *scene.Scene
	// choices are the desk's, so that they stay from one Share to the next.
	choices *desk.ShareChoices

	link     string
	snippets export.Snippets
	// refusal says why there is no link, and embedRefusal why there are no snippets.
	refusal      error
	embedRefusal error
	preview      panel.Preview
}

// lockable are the controls that an author can leave out of an embed, each with the others that go with it.
var lockable = []struct {
	id    string
	along []string
}{
	{id: "add", along: []string{"spray", "move", "erase", "clear", "add-class", "classes"}},
	{id: "weight"},
	{id: "play"},
}

// NewDialog returns the dialog for the present work.
func NewDialog(env *panel.Env) *Dialog {
	d := &Dialog{env: env, linked: env.Work.Linked(), choices: &env.Desk.Share}
	d.figure = d.linked
	if env.Player != nil && !env.Work.HasOwnLesson() {
		d.figure = env.Work.FreshStep()
	}
	if d.choices.Show == nil {
		d.choices.Address = env.Host.Address()
	}
	if env.Data().HasImages() {
		d.choices.Show = []string{"pad"}
	} else if d.choices.Show == nil || slices.Contains(d.choices.Show, "pad") {
		d.choices.Show = []string{"plane", "tools", "network", "controls"}
	}
	d.make()
	return d
}

func (d *Dialog) make() {
	env := d.env
	d.link, d.refusal = d.linked.Link(d.choices.Address)
	figure := *d.figure
	if env.Work.Reader().ShowsReadyMade() {
		figure = *d.figure.Alone().Restarted() // The pad then reads with the ready-made network.
	}
	view := &figure.Settings.View
	if env.Player == nil {
		view.Show = slices.Clone(d.choices.Show)
		view.Hide = slices.Concat(view.Hide, d.choices.Hide)
	}
	d.snippets, d.embedRefusal = export.EmbedSnippets(&figure, d.choices.Address, env.Words)
	view.Autoplay = false
	d.preview = env.Frame.Preview(&figure)
}

// Work lets the preview finish its pictures. It implements [panel.Worker].
func (d *Dialog) Work(budget time.Duration) (busy bool) { return d.preview.Work(budget) }

// Stop implements [panel.Worker]. The preview goes with the dialog.
func (d *Dialog) Stop() {}

// Layout implements [panel.Dialog].
func (d *Dialog) Layout() bool {
	const width = 732
	env := d.env
	dialog, stays := env.UI.BeginDialog("share-dialog", env.Words.Get("button.share"), width)
	d.linkPart(&dialog.Content)
	if d.embedRefusal == nil {
		d.embedPart(&dialog.Content)
	}
	env.UI.EndDialog(dialog)
	return stays
}

func (d *Dialog) linkPart(area *paint.Rect) {
	env := d.env
	c := env.UI
	if d.refusal == nil {
		d.copyRow(area, "share-link", d.link, ui.Primary)
		c.Paragraph("share-link-help", env.Words.Get("share.link.help"), area, 0, ui.Small, c.Theme.Muted)
		return
	}
	text := env.Words.Explain(d.refusal) + " " + env.Words.Get("share.as-file")
	c.Paragraph("share-refusal", text, area, space.Roomy, ui.Body, c.Theme.Text)
	save := env.StyledButton("save", ui.Primary)
	save.ID = "share-save"
	row := area.CutTop(c.RowHeight(), 0)
	if c.ButtonLeft(save, &row, 0) {
		env.Desk.Save()
	}
}

func (d *Dialog) embedPart(area *paint.Rect) {
	env := d.env
	widget.Section(env, area, "share.embed")
	if env.Player == nil {
		d.embedChoices(area)
	}
	d.showPreview(area.CutTop(d.previewHeight(area.W), space.Roomy))
	d.copyRow(area, "share-element", d.snippets.Element, ui.Outlined)
	d.copyRow(area, "share-frame", d.snippets.Frame, ui.Outlined)
	address := ui.Field{
		ID:    "share-address",
		Label: env.Words.Get("share-address"),
		Help:  env.Words.Get("share-address.help"),
		Value: d.choices.Address,
	}
	if text, typed := env.UI.Field(address, widget.FormRow(env, area, "share-address")); typed {
		d.choices.Address = text
		d.make()
	}
}

// previewHeight is the embed's own, but for a short window, which leaves room for the rest of the dialog.
func (d *Dialog) previewHeight(width float32) float32 {
	const (
		narrow     = 520
		usual      = 440
		stacked    = 640
		least      = 320
		restHeight = 470
	)
	switch {
	case width >= narrow:
		return paint.Clamp(d.env.UI.Screen.H-restHeight, least, usual)
	case export.Stacks(d.choices.Show):
		return stacked
	}
	return usual
}

func (d *Dialog) showPreview(r paint.Rect) {
	const frame = 3
	c := d.env.UI
	c.Add(ui.Node{ID: "share-preview", Role: ui.RoleImage, Label: d.env.Words.Get("share.preview"), Bounds: r})
	if d.env.Painting() {
		d.preview.Paint(r.Inset(frame, frame))
		c.List.Ring(r, ui.CardRadius, space.Line, c.Theme.Border)
	}
}

func (d *Dialog) copyRow(area *paint.Rect, id, text string, style ui.Style) {
	env := d.env
	c := env.UI
	row := widget.FormRow(env, area, id)
	b := ui.Button{ID: c.ID(id, "-copy"), Label: env.Words.Get("share.copy"), Help: env.Words.Get(env.Text.Join(id, ".help")), Style: style}
	button := row.CutRight(c.ButtonWidth(b), space.Medium)
	c.Field(ui.Field{ID: id, Label: env.Words.Get(id), Value: text}, row)
	if c.Button(b, button) {
		env.Host.Copy(text)
	}
}

// embedChoices has a checkbox for each panel and each control that can be locked.
func (d *Dialog) embedChoices(area *paint.Rect) {
	env := d.env
	choices := d.choices
	flow := widget.Flow{Env: env, Area: area}
	for _, option := range env.Options(scene.Lookup("show")) {
		if !d.offers(option.Value) {
			continue
		}
		on := slices.Contains(choices.Show, option.Value)
		isLast := on && len(choices.Show) == 1
		if flow.Checkbox(env.UI.ID("share-show-", option.Value), option.Label, option.Help, on) && !isLast {
			choices.Show = widget.Flipped(choices.Show, option.Value)
			d.make()
		}
	}
	for _, control := range lockable {
		id := env.UI.ID("share-allow-", control.id)
		if env.Data().OnPlane() && flow.Checkbox(id, env.Words.Get(id), "", !slices.Contains(choices.Hide, control.id)) {
			for _, hidden := range append([]string{control.id}, control.along...) {
				choices.Hide = widget.Flipped(choices.Hide, hidden)
			}
			d.make()
		}
	}
	area.CutTop(space.Large, 0)
}

// offers reports whether a value of `show` means anything for the open scene.
func (d *Dialog) offers(show string) bool {
	set := d.env.Data()
	switch show {
	case "plane", "tools":
		return set.OnPlane()
	case "pad":
		return set.HasImages()
	case "controls":
		return true
	}
	return slices.ContainsFunc(panel.Views(), func(view *panel.View) bool { return view.Show == show && view.Needs(set) })
}
