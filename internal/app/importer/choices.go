package importer

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/paint"
	"glassnet/internal/table"
	"glassnet/internal/ui"
	"glassnet/internal/usertext"
)

// labelOptions returns one for each column, and then one for each group of one-hot columns, with the columns of each.
func labelOptions(d *Dialog) (options []ui.Option, labels [][]int) {
	t := d.table
	for column := range t.Columns {
		options = append(options, ui.Option{Value: strconv.Itoa(column), Label: t.Columns[column].Name})
		labels = append(labels, []int{column})
	}
	for column := 0; column < len(t.Columns); column++ {
		group := t.OneHotAround(column)
		if group == nil {
			continue
		}
		column = group[len(group)-1]
		value := strconv.Itoa(group[0]) + "-" + strconv.Itoa(column)
		options = append(options, ui.Option{Value: value, Label: d.env.Words.Format("import.one-hot", strings.Join(t.Names(group), ", "))})
		labels = append(labels, group)
	}
	return options, labels
}

// labelNames returns those of the columns that are worth offering as the label later on.
func (d *Dialog) labelNames() []string { return d.table.Names(d.table.AllInputs(nil)) }

// layOutChoices chooses what is predicted, as what, what becomes of gaps, and which numbers are codes.
func (d *Dialog) layOutChoices(area *paint.Rect) {
	const wideAcross = 4
	cells := grid{env: d.env, area: area, across: wideAcross}
	if area.W < wideFrom {
		cells.across = 1
	}
	place := slices.IndexFunc(d.shown.labels, func(label []int) bool { return slices.Equal(label, d.choice.Label) })
	if place, chosen := cells.choose("label", d.shown.labelOptions, place); chosen {
		d.pickLabel(d.shown.labels[place])
	}
	if area.W < wideFrom {
		cells = grid{env: d.env, area: area, across: 2}
	}
	if regression, chosen := cells.either("kind", "as-classes", "as-values", d.choice.Regression); chosen {
		d.picks.regression = &regression
		d.follow()
	}
	if skip, chosen := cells.either("gaps", "gaps-fill", "gaps-skip", d.picks.skip); chosen {
		d.picks.skip = skip
		d.follow()
	}
	if area.W < wideFrom {
		cells = grid{env: d.env, area: area, across: 1}
	}
	d.layOutKinds(&cells)
}

// either shows two buttons of which one is on, and reports whether one was pressed, and whether it was the second.
func (g *grid) either(name, first, second string, secondIsOn bool) (isSecond, pressed bool) {
	c := g.env.UI
	_, _, r := g.next(name)
	pressedFirst := c.Button(g.env.Toggle(first, !secondIsOn), r.Column(0, 2, space.Small))
	pressedSecond := c.Button(g.env.Toggle(second, secondIsOn), r.Column(1, 2, space.Small))
	return pressedSecond, pressedFirst || pressedSecond
}

// layOutInputsBar counts the inputs, and chooses all or none.
func (d *Dialog) layOutInputsBar(area *paint.Rect) {
	env := d.env
	c := env.UI
	bar := area.CutTop(c.RowHeight(), space.Small)
	switch c.ButtonsRight([]ui.Button{env.Button("import-all"), env.Button("import-none")}, &bar, space.Small) {
	case "import-all":
		d.pickInputs(d.table.AllInputs(d.choice.Label))
	case "import-none":
		d.pickInputs(nil)
	}
	count := env.Text.Words("import.inputs", env.Text.Count(len(d.choice.Inputs)), env.Text.Count(len(d.table.Columns)))
	c.Heading("import-inputs", count, bar, ui.Heading)
}

// kindOptions offers to read each input of numbers as text, and to take that back.
func kindOptions(d *Dialog) (options []ui.Option) {
	for column := range d.table.Columns {
		c := &d.table.Columns[column]
		option := ui.Option{Value: strconv.Itoa(column)}
		switch {
		case slices.Contains(d.options.AsText, c.Name):
			option.Label = d.env.Words.Format("import.as-guessed", c.Name)
		case c.Numeric() && slices.Contains(d.choice.Inputs, column):
			option.Label = d.env.Words.Format("import.as-text", c.Name)
		default:
			continue
		}
		options = append(options, option)
	}
	return options
}

// codesText names the columns whose numbers are read as codes, or else asks for one.
func codesText(d *Dialog) string {
	var names []string
	for column := range d.table.Columns {
		c := &d.table.Columns[column]
		if !slices.Contains(d.options.AsText, c.Name) {
			continue
		}
		if texts, _ := c.Values(); areCodes(texts) {
			names = append(names, c.Name)
		}
	}
	if names == nil {
		return d.env.Words.Get("import.choose")
	}
	return usertext.QuoteList(names)
}

// layOutKinds lets a column of codes, such as postcodes, be read as text.
func (d *Dialog) layOutKinds(cells *grid) {
	if len(d.shown.kindOptions) == 0 {
		return
	}
	place, chosen := cells.list("codes", d.shown.kindOptions, d.shown.codes)
	if !chosen {
		return
	}
	column, _ := strconv.Atoi(d.shown.kindOptions[place].Value) // kindOptions wrote it.
	options := d.options
	options.AsText = widget.Flipped(options.AsText, d.table.Columns[column].Name)
	d.picks.codesSettled = true
	d.start(options)
}

func (d *Dialog) flipInput(column int) { d.pickInputs(widget.Flipped(d.choice.Inputs, column)) }

// roleOf returns the key of the words for what a column is used as.
func (d *Dialog) roleOf(column int, isInput bool) string {
	switch why := d.table.Why(column); {
	case isInput:
		return "import.role.input"
	case slices.Contains(d.choice.Label, column):
		return "import.role.label"
	case why != table.Usable:
		return d.env.Text.Join("unused.", string(why))
	}
	return "unused.not-chosen"
}
