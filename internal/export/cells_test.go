//go:build !js

package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/format"
	"math"
	"os/exec"
	"strings"
	"testing"

	"glassnet/internal/job"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/table"
)

// trainedOnTable learns "worth" or "kind" from some columns of a table that has texts, rare texts and gaps.
func trainedOnTable(t *testing.T, columns, label string, epochs int, settings ...string) *scene.Scene {
	t.Helper()
	text := "island,mass,town,depth,worth,kind\n"
	for i := range 300 {
		island := []string{"Dream", `"</script> ""é"""`, "", "007"}[i%4]
		text += fmt.Sprintf("%s,%s,t%d,%d.5,%d,%c\n", island, []string{"3100", "", "4550", "-999", "5200"}[i%5], i%70, i%7, 900*i, 'a'+i%3)
	}
	found, err := table.Survey([]byte(text), table.Options{Missing: []string{"NA", "-999"}})
	if err != nil {
		t.Fatal(err)
	}
	inputs, _, _ := found.FindAll(columns)
	choice := found.Choose(inputs, []int{found.Named(label)})
	choice.Fill = true
	result, err := found.Import(choice)
	if err != nil {
		t.Fatal(err)
	}
	s, err := scene.FromPoints(result.Set).Override(scene.Changes(settings...)...)
	if err != nil {
		t.Fatal(err)
	}
	l := lab.New(s)
	do(t, l, lab.TrainFor{Epochs: epochs})
	return l.Scene()
}

// rawTrial is a model with raw cells for it. Texts says which columns hold text.
type rawTrial struct {
	Path  string
	Cells []any
	Texts []bool
	scene *scene.Scene
}

func (r rawTrial) spelt() (cells []string) {
	for _, cell := range r.Cells {
		cells = append(cells, strings.TrimPrefix(fmt.Sprint(cell), "<nil>"))
	}
	return cells
}

// check compares a model's outputs with what Glassnet makes of the same cells in a file.
func (r rawTrial) check(t *testing.T, outputs []float64) {
	t.Helper()
	s := r.scene
	file := writeCSV(append([]string{"n"}, s.Data.Columns...), 1, func(row []string, _ int) []string { return append(append(row, "1"), r.spelt()...) })
	found, err := table.Survey(file, table.Options{Expected: s.Data.Columns, Missing: s.Data.Table.Missing})
	if err != nil {
		t.Fatal(err)
	}
	columns, _, _ := found.FindAll(strings.Join(s.Data.Columns, ","))
	query, _ := found.StartQuery(s.Data, table.Query{Inputs: columns, Fill: true})
	job.Finish(query)
	rows, _, _ := query.Rows()
	inputs := make([]float32, s.Shape()[0])
	s.Encoder().Encode(inputs, rows.Cells)
	for i, output := range s.NewNetwork().Predict(inputs) {
		want := float64(s.Encoder().Value(output))
		if math.Abs(outputs[i]-want) > 1e-4*max(1, math.Abs(want)) {
			t.Errorf("%q: output %d is %v, not %v", r.Cells, i, outputs[i], want)
		}
	}
}

func rawTrials(t *testing.T, format, name string) (trials []rawTrial) {
	add := func(s *scene.Scene, rows ...[]any) {
		path := write(t, s, format, name)
		var texts []bool
		for column := range s.Data.Dims {
			texts = append(texts, s.Data.Column(column).IsText())
		}
		for _, cells := range rows {
			trials = append(trials, rawTrial{Path: path, Cells: cells, Texts: texts, scene: s})
		}
	}
	add(trainedOnTable(t, "1-4", "kind", 2, "scale", "standard"),
		[]any{"DREAM", 4000, "t3", 2.5}, []any{nil, nil, "t69", -999}, []any{"Atlantis", 9000, nil, 1}, []any{`</script> "é"`, 1, "NA", 0})
	add(trainedOnTable(t, "mass,depth", "worth", 2, "scale", "unit", "features", "x,xy"), []any{nil, 3}, []any{4100, nil})
	add(trainedOnTable(t, "island,town", "kind", 2), []any{"007", "t1"}, []any{"7", "t1"})
	if format != "onnx" { // It can only look up the spellings that it lists.
		add(trainedOnTable(t, "island,town", "kind", 2), []any{"7.00", "t1."}, []any{`</script>   "é"`, "t1"})
	}
	return trials
}

func TestExportedModelsTakeRawCells(t *testing.T) {
	for format, runner := range map[string][]string{
		"onnx":  {"model.onnx", "node", "testdata/run.js"},
		"js":    {"model.mjs", "node", "testdata/run.js"},
		"numpy": {"model.py", "/usr/bin/python3", "-B", "testdata/run.py"},
	} {
		t.Run(format, func(t *testing.T) {
			trials := rawTrials(t, format, runner[0])
			list, _ := json.Marshal(trials)
			var answers []answer
			if err := json.Unmarshal(execute(t, append(runner[1:], string(list))...), &answers); err != nil {
				t.Fatal(err)
			}
			for i, trial := range trials {
				trial.check(t, answers[i].Outputs)
			}
		})
	}
}

func TestGoProgramsTakeRawCells(t *testing.T) {
	for _, trial := range rawTrials(t, "go", "model.go") {
		source, _ := Model(trial.scene, "go")
		if tidy, err := format.Source(source); err != nil || !bytes.Equal(tidy, source) {
			t.Fatalf("gofmt would change it (%v):\n%s", err, source)
		}
		_, printed, _ := strings.Cut(string(execute(t, append([]string{"go", "run", trial.Path}, trial.spelt()...)...)), "\n")
		var outputs []float64
		if err := json.Unmarshal([]byte(strings.ReplaceAll(printed, " ", ",")), &outputs); err != nil {
			t.Fatal(err)
		}
		trial.check(t, outputs)
	}
}

func TestNumPyTrainsOnRawCellsAsSimDoes(t *testing.T) {
	settings := []string{"scale", "standard", "shuffle", "false", "validation", "20", "patience", "5"}
	path := write(t, trainedOnTable(t, "1-4", "kind", 0, settings...), "numpy", "model.py")
	trial := rawTrial{Path: path, Cells: []any{"Dream", nil, "t3", 2.5}, scene: trainedOnTable(t, "1-4", "kind", 3, settings...)}
	list, _ := json.Marshal([]rawTrial{trial})
	var answers []answer
	if err := json.Unmarshal(execute(t, "/usr/bin/python3", "-B", "testdata/run.py", string(list), "3"), &answers); err != nil {
		t.Fatal(err)
	}
	trial.check(t, answers[0].Outputs)
	if printed := execute(t, "/usr/bin/python3", path, "Dream", "", "t3", "2.5"); !bytes.Contains(printed, []byte("[0.")) {
		t.Errorf("run with cells, it says %s", printed)
	}
}

func TestAnInfiniteCellIsAnError(t *testing.T) {
	if testing.Short() {
		t.Skip("other languages are slow to start")
	}
	s := trainedOnTable(t, "1-4", "kind", 0)
	for _, command := range [][]string{
		{"go", "run", write(t, s, "go", "model.go")},
		{"/usr/bin/python3", write(t, s, "numpy", "model.py")},
		{"/usr/bin/python3", write(t, s, "torch", "model.py")},
	} {
		printed, err := exec.Command(command[0], append(command[1:], "Dream", "", "t3", "inf")...).CombinedOutput()
		if err == nil || !bytes.Contains(printed, []byte("a number")) {
			t.Errorf("%v says %s", command, printed)
		}
	}
}
