package pointsfile

import (
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/number"
	"glassnet/internal/scene/jsonnode"
)

func writeTable(w *jsonnode.Writer, table *data.Table) {
	w.Raw("{")
	w.Member("name")
	w.Text(table.Name)
	if table.LabelUnit != "" {
		w.Member("label-unit")
		w.Text(table.LabelUnit)
	}
	if table.FillsGaps {
		w.Member("fills-gaps")
		w.Raw("true")
	}
	if table.Missing != nil {
		w.Member("missing")
		w.Texts(table.Missing)
	}
	if table.Decimal != "" {
		w.Member("decimal")
		w.Text(string(table.Decimal))
	}
	w.Member("inputs")
	w.List(len(table.Columns), "\n  ", func(i int) { writeColumn(w, &table.Columns[i]) })
	w.Raw("}")
}

func writeColumn(w *jsonnode.Writer, c *data.Column) {
	w.Raw("{")
	if c.Unit != "" {
		w.Member("unit")
		w.Text(c.Unit)
	}
	if c.IsText() {
		w.Member("values")
		w.Texts(c.Values)
	}
	if c.Pooled {
		w.Member("pooled")
		w.Raw("true")
	}
	for _, number := range numbersOf(&c.Fit) {
		if *number.value != 0 {
			w.Member(number.key)
			w.Bytes = jsonnode.AppendNumber(w.Bytes, *number.value)
		}
	}
	if c.Gaps > 0 {
		w.Member("gaps")
		w.Whole(c.Gaps)
	}
	w.Raw("}")
}

// keyedNumber is a number of a fit, with its key in the file. A missing one is 0.
type keyedNumber struct {
	key   string
	value *float32
}

func numbersOf(fit *data.Fit) []keyedNumber {
	return []keyedNumber{
		{key: "typical", value: &fit.Typical},
		{key: "mean", value: &fit.Mean},
		{key: "deviation", value: &fit.Deviation},
		{key: "low", value: &fit.Low},
		{key: "high", value: &fit.High},
	}
}

// readTable describes a set that has no points yet.
func readTable(node jsonnode.Node, set *data.Set) error {
	if !node.Given() {
		return nil
	}
	object, err := node.Object()
	if err != nil {
		return err
	}
	set.Table = &data.Table{Columns: make([]data.Column, set.Dims), FillsGaps: isTrue(object.Get("fills-gaps"))}
	set.Table.Name, err = readOptionalName(object.Get("name"))
	if err != nil {
		return err
	}
	set.Table.LabelUnit, err = readOptionalName(object.Get("label-unit"))
	if err != nil {
		return err
	}
	if missing := object.Get("missing"); missing.Given() {
		names, err := readNames(missing, data.MaxMissingWords)
		if err != nil {
			return err
		}
		set.Table.Missing = append([]string{}, names...) // An empty list is not nil.
	}
	set.Table.Decimal = readMark(object.Get("decimal"))
	inputs := object.Get("inputs")
	items, err := inputs.List(set.Dims)
	if err != nil || len(items) != set.Dims {
		return inputs.Want("want.per-input", set.Dims)
	}
	for i, item := range items {
		if err := readColumn(item, &set.Table.Columns[i]); err != nil {
			return err
		}
	}
	if set.Width() > data.MaxInputs {
		return inputs.Want("want.few-inputs", data.MaxInputs)
	}
	return nil
}

func readColumn(node jsonnode.Node, c *data.Column) error {
	object, err := node.Object()
	if err != nil {
		return err
	}
	c.Unit, err = readOptionalName(object.Get("unit"))
	if err != nil {
		return err
	}
	if values := object.Get("values"); values.Given() {
		c.Values, err = readNames(values, data.MaxValues+1)
		if err != nil {
			return err
		}
	}
	c.Pooled = isTrue(object.Get("pooled")) && slices.Contains(c.Values, data.OtherValue)
	for _, number := range numbersOf(&c.Fit) {
		*number.value, err = object.Get(number.key).Number()
		if err != nil || !data.InRange(*number.value) {
			return node.Want("want.magnitude", data.MaxMagnitude)
		}
	}
	if c.IsText() && !jsonnode.IsIndex(c.Typical, len(c.Values)) {
		return object.Get("typical").Want("want.whole", len(c.Values)-1)
	}
	c.Gaps, err = object.Get("gaps").Whole(data.MaxPoints)
	return err
}

// readMark takes anything but a point or a comma for a mark that is not known.
func readMark(node jsonnode.Node) number.Mark {
	text, _ := readOptionalName(node)
	if mark := number.Mark(text); mark == number.Point || mark == number.Comma {
		return mark
	}
	return ""
}

func isTrue(node jsonnode.Node) bool { return string(node.Raw) == "true" }

func readOptionalName(node jsonnode.Node) (string, error) {
	if !node.Given() {
		return "", nil
	}
	return readName(node)
}
