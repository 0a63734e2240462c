package importer

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/number"
	"glassnet/internal/paint"
	"glassnet/internal/table"
	"glassnet/internal/table/plaintext"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// offeredHeaders is how many of a file's first lines are offered as its header.
const offeredHeaders = 12

// The values of the selects for the separator and the decimal mark, which are also the ends of their texts' keys.
var (
	separatorNames = []string{"comma", "semicolon", "tab", "space", "bar", "wide-comma"}
	separators     = []rune{',', ';', '\t', ' ', '|', '，'}
	decimalNames   = []string{"point", "comma"}
	decimals       = []number.Mark{number.Point, number.Comma}
)

// formatControls are those that say how the file is read.
type formatControls struct {
	sheets, separators, headers, decimals, encodings []ui.Option
	// unfolded says that a narrow screen shows them.
	unfolded bool
}

func newFormatControls(env *panel.Env, content []byte) formatControls {
	named := func(prefix string, names []string) (options []ui.Option) {
		for _, name := range names {
			options = append(options, ui.Option{Value: name, Label: env.Words.Get(prefix + name)})
		}
		return options
	}
	f := formatControls{
		separators: named("separator.", separatorNames),
		decimals:   named("decimal.", decimalNames),
		encodings:  slices.Concat([]ui.Option{{Value: "", Label: "Unicode"}}, named("encoding.", table.Encodings)),
		headers:    []ui.Option{{Value: "none", Label: env.Words.Get("import.no-header")}},
	}
	for line := 1; line <= offeredHeaders; line++ {
		f.headers = append(f.headers, ui.Option{Value: strconv.Itoa(line), Label: env.Words.Format("import.line", line)})
	}
	for i, name := range table.Sheets(content) {
		f.sheets = append(f.sheets, ui.Option{Value: strconv.Itoa(i + 1), Label: name})
	}
	return f
}

// asksDecimal reports whether the import waits to be told the decimal mark.
func (d *Dialog) asksDecimal() bool {
	question, inWords := errors.AsType[*words.Error](d.err)
	return inWords && question.Key == table.AmbiguousKey
}

// layOutFormat shows each guess about the file in a control. A narrow screen folds them away until one is needed.
func (d *Dialog) layOutFormat(area *paint.Rect) {
	const wideAcross, narrowAcross = 5, 2
	env := d.env
	f := &d.format
	cells := grid{env: env, area: area, across: wideAcross}
	if f.sheets != nil {
		cells.across--
	}
	if area.W < wideFrom {
		cells.across = narrowAcross
		f.unfolded = f.unfolded || d.asksDecimal() || d.table == nil && d.err != nil
		fold := env.StyledButton("import-format", ui.Linked)
		fold.Toggle = true
		fold.On = f.unfolded
		if env.UI.Button(fold, widget.LinkRow(env, area, space.Medium)) {
			f.unfolded = !f.unfolded
		}
		if !f.unfolded {
			return
		}
	}
	if options, changed := d.formatGrid(&cells); changed {
		d.start(options)
	}
	if d.table != nil {
		widget.Rule(env, area, space.Roomy)
	}
}

// formatGrid returns the options as the user has changed them in this pass.
func (d *Dialog) formatGrid(cells *grid) (options table.Options, changed bool) {
	f := &d.format
	options = d.options
	understood := d.options
	if d.table != nil {
		understood = d.table.Understood()
	}
	choose := func(name string, offered []ui.Option, place int) (chosen int, isChosen bool) {
		chosen, isChosen = cells.choose(name, offered, place)
		changed = changed || isChosen
		return chosen, isChosen
	}
	if f.sheets != nil {
		place := slices.IndexFunc(f.sheets, func(o ui.Option) bool { return o.Label == understood.Sheet })
		if sheet, chosen := choose("sheet", f.sheets, place); chosen {
			options = table.Options{Sheet: f.sheets[sheet].Label, Missing: options.Missing}
		}
	} else if separator, chosen := choose("separator", f.separators, slices.Index(separators, understood.Separator)); chosen {
		options.Separator = separators[separator]
	}
	if line, chosen := choose("header", f.headers, headerPlace(understood.Header)); chosen && line == 0 {
		options.Header = table.NoHeader
	} else if chosen {
		options.Header = line
	}
	if d.asksDecimal() {
		understood.Decimal = ""
	}
	if mark, chosen := choose("decimal", f.decimals, slices.Index(decimals, understood.Decimal)); chosen {
		options.Decimal = decimals[mark]
	}
	if d.asksDecimal() {
		cells.ringLast()
	}
	if text, typed := cells.field("na", d.shown.missing); typed {
		options.Missing = table.SplitWords(text)
		changed = true
	}
	if f.sheets == nil {
		if encoding, chosen := choose("encoding", f.encodings, 1+slices.Index(table.Encodings, options.Encoding)); chosen {
			options.Encoding = f.encodings[encoding].Value
		}
		if errors.Is(d.err, plaintext.ErrNotUnicode) {
			cells.ringLast()
		}
	}
	return options, changed
}

// headerPlace returns that of a header's line among those offered, or -1 while it is unknown.
func headerPlace(line int) int {
	switch line {
	case table.NoHeader:
		return 0
	case 0:
		return -1
	}
	return line
}

func missingText(missing []string) string {
	if missing == nil {
		missing = data.MissingWords
	}
	return strings.Join(missing, ", ")
}

// grid lays out controls with their labels above them, so many across.
type grid struct {
	env           *panel.Env
	area          *paint.Rect
	row, last     paint.Rect
	across, count int
}

// next writes a control's label, and returns its id, that label and its room.
func (g *grid) next(name string) (id, label string, r paint.Rect) {
	c := g.env.UI
	if g.count%g.across == 0 {
		g.row = g.area.CutTop(space.SmallLine+space.Tiny+c.RowHeight(), space.Roomy)
	}
	r = g.row.Column(g.count%g.across, g.across, space.Large)
	g.count++
	label = g.env.Words.Get(g.env.Text.Join("import.", name))
	c.Caption(label, r.CutTop(space.SmallLine, space.Tiny), ui.Small, paint.Left, c.Theme.Muted)
	g.last = r
	return c.ID("import-", name), label, r
}

// ringLast marks the last control as one that waits for an answer.
func (g *grid) ringLast() {
	const width = 2
	g.env.UI.List.Ring(g.last, ui.Radius, width, g.env.UI.Theme.Danger)
}

// choose shows the option at a place, which is -1 for none yet, and returns the place of one that was chosen.
func (g *grid) choose(name string, options []ui.Option, place int) (chosen int, isChosen bool) {
	shown := g.env.Words.Get("import.choose")
	if place >= len(options) {
		shown = g.env.Text.Words("import.line", g.env.Text.Int(place))
	} else if place >= 0 {
		shown = options[place].Value
	}
	return g.list(name, options, shown)
}

// list shows the option whose value is given, or else that text itself.
func (g *grid) list(name string, options []ui.Option, shown string) (chosen int, isChosen bool) {
	id, label, r := g.next(name)
	list := ui.Select{ID: id, Label: label, Options: options, Value: shown}
	value, isChosen := g.env.UI.Select(list, r)
	if !isChosen {
		return 0, false
	}
	chosen = slices.IndexFunc(options, func(o ui.Option) bool { return o.Value == value })
	return chosen, chosen >= 0
}

func (g *grid) field(name, value string) (text string, typed bool) {
	id, label, r := g.next(name)
	help := g.env.Words.Get(g.env.Text.Join("import.", name, ".help"))
	return g.env.UI.Field(ui.Field{ID: id, Label: label, Help: help, Value: value}, r)
}
