// Package pointsfile reads and writes the keys of a scene file that hold the points and describe them.
package pointsfile

import (
	"slices"
	"unicode/utf8"

	"glassnet/internal/data"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/words"
)

// Keys are those that this package reads.
var Keys = []string{"classes", "columns", "label", "bounds", "value-bounds", "table", "points", "held-out"}

// Labels is what the file's settings say of the points' labels.
type Labels int

// The kinds of label.
const (
	EitherLabels Labels = iota // classes, unless the file has an empty list of them
	ClassLabels
	ValueLabels // values, unless the file names classes
)

// A file that says nothing else has a plane with two classes.
const (
	defaultDims    = 2
	defaultClasses = 2
)

// Read reads the user's own points and all that describes them. Split decides which are held out, unless the file does.
func Read(file jsonnode.Object, labels Labels, split data.Split) (*data.Set, error) {
	read := readPlain
	if file.Get("points").IsObject() {
		read = readPacked
	}
	set, err := read(file, labels)
	if err != nil {
		return nil, err
	}
	table := set.Table // The file's fit stands, so dividing must not make another.
	set.Table = nil
	set = set.Divided(split)
	set.Table = table
	if err := readHeldOut(file.Get("held-out"), set); err != nil {
		return nil, err
	}
	return set, nil
}

func readPlain(file jsonnode.Object, labels Labels) (set *data.Set, err error) {
	var rows []jsonnode.Node
	if points := file.Get("points"); points.Given() {
		rows, err = points.List(data.MaxPoints)
		if err != nil {
			return nil, err
		}
	}
	dims, err := readDims(file, rows)
	if err != nil {
		return nil, err
	}
	set, err = readDescription(file, dims, labels)
	if err != nil {
		return nil, err
	}
	return set, readPoints(rows, set)
}

// readDescription returns a set with the file's names and bounds, and no points yet.
func readDescription(file jsonnode.Object, dims int, labels Labels) (*data.Set, error) {
	set := data.Empty(dims, defaultClasses)
	if err := readClasses(file.Get("classes"), labels, set); err != nil {
		return nil, err
	}
	if err := readColumns(file, set); err != nil {
		return nil, err
	}
	if err := readTable(file.Get("table"), set); err != nil {
		return nil, err
	}
	return set, readBounds(file, set)
}

// readDims finds the number of inputs from the first point, or else from what describes the columns.
func readDims(file jsonnode.Object, rows []jsonnode.Node) (int, error) {
	if len(rows) > 0 {
		first, err := rows[0].Cells(nil, data.MaxInputs+1)
		dims := len(first) - 1 // The last number is the label.
		if err != nil || dims < 1 {
			return 0, rows[0].Want("want.point", data.MaxInputs)
		}
		return dims, nil
	}
	for _, key := range []string{"columns", "bounds"} {
		if items, _ := file.Get(key).List(data.MaxInputs); len(items) > 0 {
			return len(items), nil
		}
	}
	return defaultDims, nil
}

func readClasses(node jsonnode.Node, labels Labels, set *data.Set) error {
	if !node.Given() {
		if labels == ValueLabels {
			set.Classes = nil
		}
		return nil
	}
	names, err := readNames(node, data.MaxClasses)
	if err != nil {
		return err
	}
	for class, name := range names {
		if err := data.CheckClassName(name, names[:class]); err != nil {
			return words.Errorf("scene.in-key", node.Path, err)
		}
	}
	if len(names) > 0 || labels != ClassLabels {
		set.Classes = names
	}
	return nil
}

// readColumns reads the names of the inputs and of the label.
func readColumns(file jsonnode.Object, set *data.Set) (err error) {
	if columns := file.Get("columns"); columns.Given() {
		set.Columns, err = readNames(columns, data.MaxInputs)
		if err != nil {
			return err
		}
		if len(set.Columns) != set.Dims {
			return columns.Want("want.per-input", set.Dims)
		}
	}
	if label := file.Get("label"); label.Given() {
		set.Label, err = readName(label)
	}
	return err
}

func readNames(node jsonnode.Node, limit int) ([]string, error) {
	items, err := node.List(limit)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, item := range items {
		name, err := readName(item)
		if err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names, nil
}

func readName(node jsonnode.Node) (string, error) {
	name, err := node.Text()
	if err != nil || utf8.RuneCountInString(name) > data.MaxNameLength {
		return "", node.Want("want.name", data.MaxNameLength)
	}
	return name, nil
}

func readBounds(file jsonnode.Object, set *data.Set) (err error) {
	if values := file.Get("value-bounds"); values.Given() {
		set.Values, err = readRange(values)
		if err != nil {
			return err
		}
	}
	bounds := file.Get("bounds")
	if !bounds.Given() {
		return nil
	}
	items, err := bounds.List(set.Dims)
	if err != nil || len(items) != set.Dims {
		return bounds.Want("want.per-input", set.Dims)
	}
	for i, item := range items {
		set.Bounds[i], err = readRange(item)
		if err != nil {
			return err
		}
	}
	return nil
}

func readRange(node jsonnode.Node) (data.Range, error) {
	ends, err := node.Exactly(nil, 2)
	if err != nil || !data.InRange(ends...) || ends[1]-ends[0] < 1/data.MaxMagnitude {
		return data.Range{}, node.Want("want.range", data.MaxMagnitude)
	}
	return data.Range{Min: ends[0], Max: ends[1]}, nil
}

func readPoints(rows []jsonnode.Node, set *data.Set) error {
	numbers := 0
	for _, row := range rows {
		numbers += min(set.Dims, len(row.Raw)/len("0,"))
	}
	set.Inputs = slices.Grow(set.Inputs, numbers)
	room := make([]float32, 0, set.Dims+1)
	for _, row := range rows {
		point, err := row.Cells(room, set.Dims+1)
		if err != nil || len(point) != set.Dims+1 {
			return row.Want("want.count", set.Dims+1)
		}
		if err := addPoint(row, point, set); err != nil {
			return err
		}
	}
	return nil
}

// addPoint checks a point's inputs and label, which were read from a node, and adds it to a set.
func addPoint(node jsonnode.Node, point []float32, set *data.Set) error {
	label := point[set.Dims]
	if !set.Allows(point[:set.Dims]) || !data.InRange(label) {
		return node.Want("want.cells", data.MaxMagnitude)
	}
	if !set.Regression() && !jsonnode.IsIndex(label, len(set.Classes)) {
		return node.Want("want.class", len(set.Classes)-1)
	}
	set.Inputs = append(set.Inputs, point[:set.Dims]...)
	set.Labels = append(set.Labels, label)
	return nil
}

func readHeldOut(node jsonnode.Node, set *data.Set) error {
	if !node.Given() {
		return nil
	}
	indices, err := node.Numbers(nil, data.MaxPoints)
	if err != nil {
		return err
	}
	clear(set.HeldOut)
	for _, index := range indices {
		if !jsonnode.IsIndex(index, set.Len()) {
			return node.Want("want.indices", set.Len())
		}
		set.HeldOut[int(index)] = true
	}
	return nil
}
