package app

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// importer is a table on its way in. The scene stays as it is until the user accepts it.
type importer struct {
	name, encoding string
	content        []byte
	// Either survey or taking may be under way.
	survey *table.Survey
	taking *table.Import
	table  *table.Table
	choice table.Choice
	points *table.Points
	err    error

	labels, encodings []ui.Option
}

// openTable shows what a table holds, unless no choice could make it readable.
func (a *App) openTable(name string, content []byte) error {
	im := &importer{name: name, content: content}
	if im.read(""); im.err != nil && !errors.Is(im.err, table.ErrNotUnicode) {
		return im.err
	}
	a.importer, a.dialog = im, importDialog
	return nil
}

func (im *importer) read(encoding string) {
	*im = importer{name: im.name, content: im.content, encoding: encoding}
	im.encodings = []ui.Option{{Value: "", Label: "Unicode"}}
	for _, name := range table.Encodings {
		im.encodings = append(im.encodings, ui.Option{Value: name, Label: words.Get("encoding." + name)})
	}
	im.survey, im.err = table.NewSurvey(im.content, encoding)
}

func (im *importer) choose(choice table.Choice) {
	im.choice, im.points = choice, nil
	im.taking, im.err = im.table.Import(choice)
}

func (im *importer) busy() bool { return im != nil && (im.survey != nil || im.taking != nil) }

// work reads for a slice of time.
func (im *importer) work() {
	for began := time.Now(); im.busy() && time.Since(began) < 4*workSlice; {
		var done bool
		if im.survey != nil {
			if done, im.err = im.survey.Advance(); done {
				im.surveyed()
			}
		} else if done, im.err = im.taking.Advance(); done {
			if im.err == nil {
				im.points, im.err = im.taking.Points()
			}
			im.taking = nil
		}
	}
}

func (im *importer) surveyed() {
	found := im.survey.Table
	if im.survey = nil; im.err != nil {
		return
	}
	im.table = found
	for i, column := range found.Columns {
		im.labels = append(im.labels, ui.Option{Value: strconv.Itoa(i), Label: column.Name})
	}
	im.choose(found.Default(found.DefaultLabel(nil), 2))
}

func (a *App) showImport() bool {
	c, im := &a.ui, a.importer
	d, open := c.BeginDialog("import-dialog", cmp.Or(im.name, words.Get("import.pasted")), 720)
	area := &d.Content
	if im.table != nil {
		a.tablePreview(area)
		a.tableChoices(area)
	}
	encoding := ui.Select{ID: "import-encoding", Label: words.Get("import.encoding"), Value: im.encoding, Options: im.encodings}
	if value, chosen := c.Select(encoding, a.formRow(area, "import.encoding")); chosen && (value == "" || slices.Contains(table.Encodings, value)) {
		im.read(value)
	}
	a.importOutcome(area)
	row, accept := area.CutTop(c.RowHeight(), 0), a.button("import")
	accept.Style, accept.Disabled = ui.Primary, im.points == nil
	switch c.ButtonsRight([]ui.Button{a.button("cancel"), accept}, &row, 8) {
	case accept.ID:
		s := scene.FromPoints(im.points.Set)
		s.Settings.View.Theme, s.Settings.View.Lang = a.lab.View().Theme, a.lab.View().Lang
		a.load(s)
		fallthrough
	case "cancel":
		open = false
	}
	c.EndDialog(d)
	return open
}

func (a *App) importOutcome(area *paint.Rect) {
	c, im := &a.ui, a.importer
	text, ink := words.Get("import.reading"), c.Theme.Text
	switch {
	case im.err != nil:
		text, ink = im.err.Error(), c.Theme.Danger
	case im.points != nil:
		set := im.points.Set
		text = words.Format("import.values", set.Len())
		if counts := set.Counts(); !set.Regression() {
			var classes []string
			for class, name := range set.Classes {
				classes = append(classes, name+" ("+strconv.Itoa(counts[class])+")")
			}
			text = words.Format("import.classes", set.Len(), strings.Join(classes, ", "))
		}
		text = strings.Join(append([]string{text}, im.points.Warnings...), "\n")
	}
	_, height := c.Type.Block(text, ui.Body, area.W)
	r := area.CutTop(height+8, 8).Inset(0, 4)
	c.Add(ui.Node{ID: "import-outcome", Role: ui.RoleStatus, Label: text, Bounds: r})
	c.Type.Paragraph(&c.List, text, r, ui.Body, paint.Left, ink)
	if im.survey != nil {
		a.progressBar(area.CutTop(5, 10), im.survey.Progress()/2)
	} else if im.taking != nil {
		a.progressBar(area.CutTop(5, 10), 0.5+im.taking.Progress()/2)
	}
}

// tablePreview shows the first rows of the chosen columns, and of as many others as fit.
func (a *App) tablePreview(area *paint.Rect) {
	const rowHeight = 22
	c, im := &a.ui, a.importer
	room := min(max(int(area.W/88), 3), len(im.table.Columns))
	shown := append([]int{im.choice.Label}, im.choice.Inputs[:min(len(im.choice.Inputs), room-1)]...)
	for column := 0; len(shown) < room; column++ {
		if !slices.Contains(shown, column) {
			shown = append(shown, column)
		}
	}
	slices.Sort(shown)
	r := area.CutTop(rowHeight*float32(1+len(im.table.Preview))+8, 10)
	c.Add(ui.Node{ID: "import-preview", Role: ui.RoleImage, Label: words.Format("import.preview", im.table.Rows, len(im.table.Columns)), Bounds: r})
	for i, column := range shown {
		strip, ink, head := r.Column(i, len(shown), 4), c.Theme.Text, c.Theme.Text
		switch {
		case column == im.choice.Label:
			c.List.Box(strip, 6, c.Theme.Wash)
			head = c.Theme.Accent
		case slices.Contains(im.choice.Inputs, column):
			c.List.Box(strip, 6, c.Theme.Text.Fade(0.06))
		default:
			ink, head = c.Theme.Muted, c.Theme.Muted
		}
		strip = strip.Inset(6, 4)
		c.Caption(im.table.Columns[column].Name, strip.CutTop(rowHeight, 0), paint.Font{Size: 12, Weight: paint.Bold}, paint.Left, head)
		for _, cells := range im.table.Preview {
			if cell := strip.CutTop(rowHeight, 0); column < len(cells) {
				c.Caption(cells[column], cell, ui.Small, paint.Left, ink)
			}
		}
	}
}

func (a *App) tableChoices(area *paint.Rect) {
	c, im := &a.ui, a.importer
	choice := im.choice
	choice.Inputs = slices.Clone(choice.Inputs)
	label := ui.Select{ID: "import-label", Label: words.Get("import.label"), Value: strconv.Itoa(choice.Label), Options: im.labels}
	if value, chosen := c.Select(label, a.formRow(area, "import.label")); chosen {
		if column := slices.IndexFunc(im.labels, func(o ui.Option) bool { return o.Value == value }); column >= 0 {
			im.choose(im.table.Default(column, 2))
		}
	}
	row := a.formRow(area, "import.kind")
	for i, id := range [...]string{"as-classes", "as-values"} {
		b := a.button(id)
		if b.Toggle, b.On = true, count(choice.Regression) == i; c.ButtonLeft(b, &row, 4) {
			choice.Regression = i == 1
			im.choose(choice)
		}
	}
	c.Paragraph("import-inputs", words.Get("import.inputs"), area, 0, ui.Body, c.Theme.Muted)
	row = paint.Rect{}
	for column := range im.table.Columns {
		at, info := slices.Index(choice.Inputs, column), &im.table.Columns[column]
		if column == choice.Label || !info.Numeric() || !a.flowingCheckbox(area, &row, c.Scratch.Join("import-input-", c.Scratch.Int(column)), info.Name, "", at >= 0) {
			continue
		}
		if at >= 0 {
			choice.Inputs = slices.Delete(choice.Inputs, at, at+1)
		} else {
			choice.Inputs = append(choice.Inputs, column)
		}
		im.choose(choice)
	}
	area.CutTop(6, 0)
}
