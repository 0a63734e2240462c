package table

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/words"
)

const mostListed = 20 // lines in a warning

// Import is the second reading, which takes the chosen columns.
type Import struct {
	job
	skipped int
	table   *Table
	choice  Choice
	commas  map[int]bool
	set     *data.Set
	// keys are those of the set's classes.
	keys         []string
	skippedLines []string
}

// Import begins to take the points.
func (t *Table) Import(choice Choice) (*Import, error) {
	if err := t.check(choice); err != nil {
		return nil, err
	}
	im := &Import{table: t, choice: choice, commas: map[int]bool{}, set: data.Empty(len(choice.Inputs), 0)}
	im.job = job{t.layout.rows(t.content), im.add}
	im.set.Inputs, im.set.Columns = make([]float32, 0, t.Rows*im.set.Dims), nil
	for _, column := range append(slices.Clone(choice.Inputs), choice.Label) {
		var err error
		if column == NoLabel {
			break
		} else if im.commas[column], err = t.decimalComma(column); err != nil {
			return nil, err
		}
		if name := t.Columns[column].Name; column == choice.Label {
			im.set.Label = name
		} else {
			im.set.Columns = append(im.set.Columns, name)
		}
	}
	return im, nil
}

func (im *Import) number(cells []string, column int) (float32, bool) {
	v := parseNumber(cellAt(cells, column)).value(im.commas[column])
	return float32(v), math.Abs(v) <= data.MaxMagnitude/2
}

func (im *Import) add(cells []string) (err error) {
	set, usable := im.set, im.rows.fits(cells)
	inputs := set.Inputs
	for _, column := range im.choice.Inputs {
		v, valid := im.number(cells, column)
		inputs, usable = append(inputs, v), usable && valid
	}
	var label float32
	switch {
	case !usable || im.choice.Label == NoLabel:
	case im.choice.Regression:
		label, usable = im.number(cells, im.choice.Label)
	default:
		if usable = !isMissing(cellAt(cells, im.choice.Label)); usable {
			label, err = im.class(cells[im.choice.Label])
		}
	}
	if usable {
		set.Inputs, set.Labels = inputs, append(set.Labels, label)
	} else if im.skipped++; im.skipped <= mostListed {
		im.skippedLines = append(im.skippedLines, strconv.Itoa(im.rows.line))
	}
	return err
}

func (im *Import) class(cell string) (float32, error) {
	n := parseNumber(cell)
	key := shortened(classKey(cell, n, im.commas[im.choice.Label]))
	if class := slices.Index(im.keys, key); class >= 0 {
		return float32(class), nil
	}
	if len(im.keys) == data.MaxClasses {
		return 0, words.Errorf("table.too-many-classes", strconv.Quote(im.set.Label), data.MaxClasses)
	}
	if n.valid() {
		cell = key
	}
	im.keys, im.set.Classes = append(im.keys, strings.Clone(key)), append(im.set.Classes, strings.Clone(shortened(strings.ToValidUTF8(cell, "?"))))
	return float32(len(im.keys) - 1), nil
}

// Points are what an import has taken. Nothing is held out yet.
type Points struct {
	Set *data.Set
	// Warnings say what was passed over.
	Warnings []string
	Skipped  int
}

// Points needs the reading to be done.
func (im *Import) Points() (*Points, error) {
	var warnings []string
	set := im.set
	if im.skipped > 0 {
		warnings = append(warnings, words.Format("table.skipped", im.skipped, strings.Join(im.skippedLines, ", ")+strings.Repeat("…", count(im.skipped > mostListed))))
	}
	if set.Len() == 0 {
		return nil, words.Errorf("table.no-rows")
	}
	if titles := im.table.layout.titles; titles > 0 {
		warnings = append(warnings, words.Format("table.titles", titles, im.table.layout.firstLine))
	}
	for i, name := range set.Columns {
		var coarse bool
		if set.Bounds[i], coarse = enclose(set.Inputs[i:], set.Dims); coarse {
			warnings = append(warnings, words.Format("table.coarse", strconv.Quote(name)))
		}
	}
	if set.HeldOut = make([]bool, set.Len()); im.choice.Regression {
		set.Values, _ = enclose(set.Labels, 1)
	} else if len(im.keys) > 0 {
		im.sortClasses()
	}
	return &Points{set, warnings, im.skipped}, nil
}

// enclose returns a range with a margin round every so-many-th number, and whether float32 blurs them.
func enclose(numbers []float32, stride int) (r data.Range, coarse bool) {
	r = data.Range{Min: numbers[0], Max: numbers[0]}
	for i := 0; i < len(numbers); i += stride {
		r = data.Range{Min: min(r.Min, numbers[i]), Max: max(r.Max, numbers[i])}
	}
	size, spread := max(r.Max, -r.Min), r.Max-r.Min
	margin := max(spread*0.06, size*1e-6, 1/data.MaxMagnitude)
	if spread == 0 {
		margin = max(size/2, 1)
	}
	return data.Range{Min: r.Min - margin, Max: r.Max + margin}, spread < size*1e-4 && (spread > 0 || size > 1<<24)
}

// sortClasses puts them in an order that does not depend on that of the rows.
func (im *Import) sortClasses() {
	sorted := slices.SortedFunc(slices.Values(im.keys), func(a, b string) int { return cmp.Or(cmp.Compare(parseFloat(a), parseFloat(b)), cmp.Compare(a, b)) })
	var places [data.MaxClasses]float32
	names := make([]string, len(sorted))
	for class, key := range im.keys {
		place := slices.Index(sorted, key)
		places[class], names[place] = float32(place), im.set.Classes[class]
	}
	for i, label := range im.set.Labels {
		im.set.Labels[i] = places[int(label)]
	}
	im.keys, im.set.Classes = sorted, names
}

// Read takes a table's points at once, with every choice at its default.
func Read(content []byte) (*Points, error) {
	survey, err := NewSurvey(content, "")
	if err == nil {
		err = survey.Finish()
	}
	if err != nil {
		return nil, err
	}
	im, err := survey.Import(survey.Default(survey.DefaultLabel(nil), 2))
	if err == nil {
		err = im.Finish()
	}
	if err != nil {
		return nil, err
	}
	return im.Points()
}
