package app

import (
	"slices"

	"glassnet/internal/export"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// shareDialog holds the scene as it was when Share was pressed, and what has been made of it.
type shareDialog struct {
	scene      *scene.Scene
	address    string
	show, hide []string

	link     string
	snippets export.Snippets
	// refusal says why there is no link, and embedRefusal why there are no snippets.
	refusal, embedRefusal error
	// preview is the embed itself, painted into the dialog.
	preview *App
}

// sharedControls are the controls that an author can leave out of an embed.
var sharedControls = [...]string{"add", "weight", "play"}

func (a *App) beginShare() {
	d := &a.share
	d.scene = a.linked()
	if d.show == nil {
		d.address = a.host.Address()
	}
	if a.onDigits() {
		d.show = []string{"pad"}
	} else if d.show == nil || slices.Contains(d.show, "pad") {
		d.show = []string{"plane", "tools", "network", "controls"}
	}
	a.makeShare()
	a.show(sharingDialog, paint.Rect{})
}

func (a *App) makeShare() {
	d := &a.share
	figure := *d.scene
	if d.link, d.refusal = d.scene.Link(d.address); d.refusal != nil && a.onDigits() {
		figure = *d.scene.Restarted() // The pad then reads with the ready-made model.
	}
	view := &figure.Settings.View
	view.Show, view.Hide = slices.Clone(d.show), slices.Concat(view.Hide, d.hide)
	d.snippets, d.embedRefusal = export.Embed(&figure, d.address)
	view.Autoplay = false
	d.preview = newApp(a.host, a.ui.Type, true)
	d.preview.library, d.preview.systemLanguage = a.library, words.Current().String()
	d.preview.begin(&figure)
	d.preview.followLessonSetting()
}

func (a *App) showShare() bool {
	c, s := &a.ui, &a.share
	d, open := c.BeginDialog("share-dialog", words.Get("button.share"), 732)
	area := &d.Content
	if s.refusal != nil {
		c.Paragraph("share-refusal", c.Scratch.Join(s.refusal.Error(), " ", words.Get("share.as-file")), area, 10, ui.Body, c.Theme.Text)
		save, row := a.button("save"), area.CutTop(c.RowHeight(), 0)
		if save.ID, save.Style = "share-save", ui.Primary; c.ButtonLeft(save, &row, 0) {
			a.save()
		}
	} else {
		a.copyRow(area, "share-link", s.link, ui.Primary)
		c.Paragraph("share-link-help", words.Get("share.link.help"), area, 0, ui.Small, c.Theme.Muted)
	}
	if s.embedRefusal == nil {
		a.section(area, "share.embed")
		if s.scene.Settings.View.Lesson == 0 {
			a.shareChoices(area)
		}
		height := paint.Clamp(c.Screen.H-470, 320, 440)
		if area.W < 520 {
			height = 440 + 200*float32(count(export.Stacks(s.show)))
		}
		a.sharePreview(area.CutTop(height, 10))
		a.copyRow(area, "share-element", s.snippets.Element, ui.Outlined)
		a.copyRow(area, "share-frame", s.snippets.Frame, ui.Outlined)
		if text, typed := c.Field(ui.Field{ID: "share-address", Label: words.Get("share-address"), Help: words.Get("share-address.help"), Value: s.address},
			a.formRow(area, "share-address")); typed {
			s.address = text
			a.makeShare()
		}
	}
	c.EndDialog(d)
	if !open {
		s.preview, s.scene = nil, nil
	}
	return open
}

func (a *App) copyRow(area *paint.Rect, id, text string, style ui.Style) {
	c, row := &a.ui, a.formRow(area, id)
	b := ui.Button{ID: c.Scratch.Join(id, "-copy"), Label: words.Get("share.copy"), Help: words.Get(c.Scratch.Join(id, ".help")), Style: style}
	button := row.CutRight(c.ButtonWidth(b), 6)
	c.Field(ui.Field{ID: id, Label: words.Get(id), Value: text}, row)
	if c.Button(b, button) {
		a.host.Copy(text)
	}
}

// shareChoices lays out, as words in a paragraph, a checkbox for each panel and control.
func (a *App) shareChoices(area *paint.Rect) {
	c, s, setting := &a.ui, &a.share, scene.Lookup("show")
	var row paint.Rect
	choice := func(id, label, help string, on bool) bool { return a.flowingCheckbox(area, &row, id, label, help, on) }
	flip := func(list *[]string, name string) {
		if i := slices.Index(*list, name); i < 0 {
			*list = append(*list, name)
		} else {
			*list = slices.Delete(*list, i, i+1)
		}
	}
	for _, option := range a.options(setting) {
		on := slices.Contains(s.show, option.Value)
		if !a.offers(option.Value) {
			continue
		}
		if choice(c.Scratch.Join("share-show-", option.Value), option.Label, option.Help, on) && (!on || len(s.show) > 1) {
			flip(&s.show, option.Value)
			a.makeShare()
		}
	}
	for _, name := range sharedControls {
		if id := c.Scratch.Join("share-allow-", name); !a.onDigits() && choice(id, words.Get(id), "", !slices.Contains(s.hide, name)) {
			if flip(&s.hide, name); name == "add" {
				for _, other := range [...]string{"spray", "move", "erase", "clear", "add-class", "classes"} {
					flip(&s.hide, other)
				}
			}
			a.makeShare()
		}
	}
	area.CutTop(8, 0)
}

// offers reports whether a value of `show` means anything for the open scene.
func (a *App) offers(show string) bool {
	if !a.onDigits() {
		return show != "pad"
	}
	return show == "pad" || show == "controls" || slices.ContainsFunc(digitsPanels[:], func(p panel) bool { return p.show == show })
}

func (a *App) sharePreview(r paint.Rect) {
	c, preview := &a.ui, a.share.preview
	c.Add(ui.Node{ID: "share-preview", Role: ui.RoleImage, Label: words.Get("share.preview"), Bounds: r})
	if !a.painting() {
		return
	}
	inner, display := r.Inset(3, 3), a.display
	display.Width, display.Height = inner.W, inner.H
	preview.SetDisplay(display)
	_, idle := preview.lab.Work(a.started.Add(c.Now), workSlice)
	if origin := (paint.Point{X: inner.X, Y: inner.Y}); origin != preview.origin || preview.Stale() {
		preview.origin = origin
		preview.Paint()
	}
	a.wantFrame(!idle || preview.Stale())
	c.List.Include(&preview.ui.List)
	c.List.Ring(r, ui.CardRadius, 1, c.Theme.Border)
}
