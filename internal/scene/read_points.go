package scene

import (
	"slices"
	"strings"
	"unicode/utf8"

	"glassnet/internal/data"
	"glassnet/internal/words"
	"glassnet/sim"
)

// MaxNameLength limits the characters in the name of a class or a column.
const MaxNameLength = 200

// readData reads the user's own points and all that describes them.
func (s *Scene) readData(file object, outputGiven bool) error {
	var rows []node
	var err error
	if points := file.get("points"); points.given() {
		if rows, err = points.list(data.MaxPoints); err != nil {
			return err
		}
	}
	dims, err := readDims(file, rows)
	if err != nil {
		return err
	}
	set := data.Empty(dims, 2)
	if err := readNames(file, set); err != nil {
		return err
	}
	linear := s.Settings.Output == sim.LinearOutput
	if linear && !file.get("classes").given() {
		set.Classes = nil
	} else if !linear && outputGiven && set.Regression() {
		set.Classes = data.Empty(dims, 2).Classes
	}
	if err := readBounds(file, set); err != nil {
		return err
	}
	if err := readPoints(rows, set); err != nil {
		return err
	}
	s.Data = set.Divided(s.Split())
	return readHeldOut(file.get("held-out"), s.Data)
}

// readDims finds the number of inputs from the first point, or else from what describes the columns.
func readDims(file object, rows []node) (int, error) {
	if len(rows) > 0 {
		first, err := rows[0].numbers(nil, data.MaxInputs+1)
		if err != nil || len(first) < 2 {
			return 0, rows[0].want("want.point", data.MaxInputs)
		}
		return len(first) - 1, nil
	}
	for _, key := range []string{"columns", "bounds"} {
		if items, _ := file.get(key).list(data.MaxInputs); len(items) > 0 {
			return len(items), nil
		}
	}
	return 2, nil
}

func readNames(file object, set *data.Set) (err error) {
	if classes := file.get("classes"); classes.given() {
		if set.Classes, err = readNameList(classes, data.MaxClasses); err != nil {
			return err
		}
		for k, name := range set.Classes {
			if err := CheckClassName(name, set.Classes[:k]); err != nil {
				return words.Errorf("scene.in-key", classes.path, err)
			}
		}
	}
	if columns := file.get("columns"); columns.given() {
		if set.Columns, err = readNameList(columns, data.MaxInputs); err != nil {
			return err
		}
		if len(set.Columns) != set.Dims {
			return columns.want("want.per-input", set.Dims)
		}
	}
	if label := file.get("label"); label.given() {
		set.Label, err = readName(label)
	}
	return err
}

// CheckClassName refuses a name that is blank, too long, or among those taken.
func CheckClassName(name string, taken []string) error {
	if strings.TrimSpace(name) == "" || !utf8.ValidString(name) || utf8.RuneCountInString(name) > MaxNameLength {
		return words.Errorf("scene.bad-class-name", MaxNameLength)
	}
	if slices.Contains(taken, name) {
		return words.Errorf("scene.class-name-taken", quote(name))
	}
	return nil
}

func readNameList(n node, limit int) (names []string, err error) {
	items, err := n.list(limit)
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		name, err := readName(item)
		if err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names, nil
}

func readName(n node) (string, error) {
	name, err := n.text()
	if err != nil || utf8.RuneCountInString(name) > MaxNameLength {
		return "", n.want("want.name", MaxNameLength)
	}
	return name, nil
}

func readBounds(file object, set *data.Set) (err error) {
	if values := file.get("value-bounds"); values.given() {
		if set.Values, err = readRange(values); err != nil {
			return err
		}
	}
	bounds := file.get("bounds")
	if !bounds.given() {
		return nil
	}
	items, err := bounds.list(set.Dims)
	if err != nil || len(items) != set.Dims {
		return bounds.want("want.per-input", set.Dims)
	}
	for i, item := range items {
		if set.Bounds[i], err = readRange(item); err != nil {
			return err
		}
	}
	return nil
}

func readRange(n node) (data.Range, error) {
	ends, err := n.exactly(nil, 2)
	if err != nil || !InRange(ends...) || ends[1]-ends[0] < 1/data.MaxMagnitude {
		return data.Range{}, n.want("want.range", data.MaxMagnitude)
	}
	return data.Range{Min: ends[0], Max: ends[1]}, nil
}

// InRange reports whether all the values are numbers that a point may have.
func InRange(values ...float32) bool {
	for _, v := range values {
		if inside := v >= -data.MaxMagnitude && v <= data.MaxMagnitude; !inside {
			return false
		}
	}
	return true
}

func readPoints(rows []node, set *data.Set) (err error) {
	var point []float32
	for _, row := range rows {
		if point, err = row.exactly(point[:0], set.Dims+1); err != nil {
			return err
		}
		if !InRange(point...) {
			return row.want("want.magnitude", data.MaxMagnitude)
		}
		label := point[set.Dims]
		if !set.Regression() && !isIndex(label, len(set.Classes)) {
			return row.want("want.class", len(set.Classes)-1)
		}
		set.Inputs, set.Labels = append(set.Inputs, point[:set.Dims]...), append(set.Labels, label)
	}
	return nil
}

func readHeldOut(n node, set *data.Set) error {
	if !n.given() {
		return nil
	}
	indices, err := n.numbers(nil, data.MaxPoints)
	if err != nil {
		return err
	}
	clear(set.HeldOut)
	for _, index := range indices {
		if !isIndex(index, set.Len()) {
			return n.want("want.indices", set.Len())
		}
		set.HeldOut[int(index)] = true
	}
	return nil
}
