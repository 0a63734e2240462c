package exhibit

import (
	"slices"
	"strconv"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/export"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// preset is a size that the list offers.
type preset struct {
	name string
	size export.Size
}

var presets = []preset{
	{name: "own"},
	{name: "print", size: export.Size{Width: 4000}},
	{name: "wide", size: export.Size{Width: 1920, Height: 1080}},
	{name: "classic", size: export.Size{Width: 1600, Height: 1200}},
	{name: "square", size: export.Size{Width: 1200, Height: 1200}},
}

// typedSize stands in the list for a size that is no preset.
const typedSize = "typed"

// Layout implements [panel.Dialog].
func (d *Dialog) Layout() bool {
	const (
		width, leastSideBySide, formWidth = 940, 620, 296
		leastPreview, mostPreview         = 130, 400
		// The dialog's title, its foot and its margins take so much height, and on a narrow screen its form too.
		restBeside, restBelow = 170, 450
	)
	c := d.env.UI
	dialog, stays := ui.DialogShape{Width: width, Foot: c.RowHeight()}.Begin(c, "figure-dialog", d.env.Words.Get("figure.title"))
	area := &dialog.Content
	if area.W >= leastSideBySide {
		beside := *area
		form := beside.CutLeft(formWidth, space.Padding)
		d.form(&form)
		beside.H = paint.Clamp(c.Screen.H-restBeside, leastPreview, mostPreview)
		d.showPreview(beside)
		area.CutTop(max(form.Y-area.Y, beside.H), space.Gap)
	} else {
		d.showPreview(area.CutTop(paint.Clamp(c.Screen.H-restBelow, leastPreview, area.W), space.Roomy))
		d.form(area)
	}
	c.EndScroll(dialog.Scroll)
	d.foot(dialog.Foot)
	dialog.EndFoot(c)
	return stays && d.chosen.suitsData()
}

func (d *Dialog) form(area *paint.Rect) {
	env := d.env
	c := env.UI
	if name, chose := c.Select(d.list("figure-view", d.chosen.Name, d.options), widget.FormRow(env, area, "figure-view")); chose {
		if chosen, err := Named(d.all, name); err == nil {
			d.change(chosen, d.look)
		}
	}
	d.presetList(widget.FormRow(env, area, "figure-size"))
	d.sideFields(widget.FormRow(env, area, "figure.pixels"))
	if d.typo != nil {
		text := env.Words.Explain(d.typo)
		_, height := c.Type.Block(text, ui.Small, area.W)
		widget.Spoken(env, "figure-typo", text, area.CutTop(height, space.Medium), ui.Small, c.Theme.Danger)
	}
	look := d.look
	row := widget.FormRow(env, area, "figure.colours")
	if c.Button(env.Toggle("figure-light", !look.Dark), row.Column(0, 2, space.Small)) {
		look.Dark = false
	}
	if c.Button(env.Toggle("figure-dark", look.Dark), row.Column(1, 2, space.Small)) {
		look.Dark = true
	}
	titled := env.Button("figure-titled")
	if c.Checkbox(titled.ID, titled.Label, titled.Help, !look.Untitled, area.CutTop(c.RowHeight(), space.Small)) {
		look.Untitled = !look.Untitled
	}
	if look != d.look {
		d.change(d.chosen, look)
	}
	c.Paragraph("figure-export-note", env.Words.Get("figure.note"), area, space.Large, ui.Small, c.Theme.Muted)
}

// list is a select whose label and help are the string table's for its id.
func (d *Dialog) list(id, value string, options []ui.Option) ui.Select {
	language := d.env.Words
	return ui.Select{ID: id, Label: language.Get(id), Help: language.Get(d.env.Text.Join(id, ".help")), Value: value, Options: options}
}

func (d *Dialog) resize(size export.Size) {
	look := d.look
	look.Size = size
	d.change(d.chosen, look)
}

func (d *Dialog) presetList(r paint.Rect) {
	env := d.env
	option := func(name string) ui.Option {
		return ui.Option{Value: name, Label: env.Words.Get("figure.size." + name)}
	}
	var options []ui.Option
	present := typedSize
	for _, p := range presets {
		options = append(options, option(p.name))
		if p.size == d.look.Size {
			present = p.name
		}
	}
	if present == typedSize {
		options = append(options, option(typedSize))
	}
	name, chose := env.UI.Select(d.list("figure-size", present, options), r)
	if i := slices.IndexFunc(presets, func(p preset) bool { return p.name == name }); chose && i >= 0 {
		d.resize(presets[i].size)
	}
}

func (d *Dialog) sideFields(row paint.Rect) {
	const signWidth = 20
	c := d.env.UI
	var whole export.Size
	if d.figure != nil {
		whole = d.figure.Size()
	}
	size := d.look.Size
	if typed, took := d.sideField("figure-width", size.Width, whole.Width, row.Column(0, 2, signWidth)); took {
		size.Width = typed
		d.resize(size)
	}
	c.Caption("×", row, ui.Body, paint.Center, c.Theme.Muted)
	if typed, took := d.sideField("figure-height", size.Height, whole.Height, row.Column(1, 2, signWidth)); took {
		size.Height = typed
		d.resize(size)
	}
}

// sideField shows a side that was given, or else in brackets the one that follows. It returns one that is typed.
func (d *Dialog) sideField(id string, given, following int, r paint.Rect) (pixels int, typed bool) {
	env := d.env
	field := ui.Field{ID: id, Label: env.Words.Get(id), Align: paint.Center}
	field.Help = env.Text.Words("figure.side-limits", env.Text.Int(export.LeastSide), env.Text.Int(export.MostSide))
	if given > 0 {
		field.Value = strconv.Itoa(given)
	} else if following > 0 {
		field.Shown = env.Text.Join("(", env.Text.Int(following), ")")
	}
	text, typed := env.UI.Field(field, r)
	if !typed {
		return 0, false
	}
	pixels, d.typo = export.ParseSide(text)
	return pixels, d.typo == nil
}

func (d *Dialog) showPreview(r paint.Rect) {
	const veil = 0.6
	env := d.env
	c := env.UI
	c.List.Box(r, ui.Radius, c.Theme.Page)
	d.room = r.Inset(space.Roomy, space.Roomy)
	if d.refusal != nil {
		text := env.Words.Explain(d.refusal)
		width, height := c.Type.Block(text, ui.Body, d.room.W-2*space.Padding)
		widget.Spoken(env, "figure-refusal", text, widget.Centered(d.room, width+1, height), ui.Body, c.Theme.Text)
		return
	}
	label := env.Words.Get("figure.drawing")
	isReady := d.drawn.chosen != nil && d.preview.job == nil
	if isReady {
		label = env.Text.Words("figure.preview", d.chosen.Label(), d.figure.Size().String(), d.figure.Title())
	}
	c.Add(ui.Node{ID: "figure-preview", Role: ui.RoleImage, Label: label, Bounds: r})
	d.preview.draw(&c.List, c.Theme, d.room)
	if !isReady {
		c.List.Box(r, ui.Radius, c.Theme.Page.Fade(veil))
		c.Caption(label, r, ui.Strong, paint.Center, c.Theme.Text)
	}
}

// foot has the buttons that save. While a file is being made, it shows how far that has come.
func (d *Dialog) foot(row paint.Rect) {
	env := d.env
	buttons := []ui.Button{env.Button("figure-png"), env.StyledButton("figure-svg", ui.Primary)}
	for i := range buttons {
		buttons[i].Disabled = d.refusal != nil
	}
	switch env.UI.ButtonsRight(buttons, &row, space.Medium) {
	case "figure-png":
		d.want("png")
	case "figure-svg":
		d.want("svg")
	}
	if d.packing != nil {
		row.CutRight(space.Medium, 0)
		row.CutTop(row.H/2-space.Tiny, 0)
		widget.ProgressBar(env, &row, d.packing.Progress())
	}
}
