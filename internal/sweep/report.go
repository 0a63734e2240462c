package sweep

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/words"
)

// Report is a sweep as `glassnet sweep --json` prints it.
type Report struct {
	Runs     []runReport   `json:"runs"`
	Groups   []groupReport `json:"groups"`
	Finding  Finding       `json:"finding"`
	Sentence string        `json:"sentence"`
}

type runReport struct {
	Settings json.RawMessage `json:"settings"`
	Repeat   int             `json:"repeat"`
	*lab.Status
}

type groupReport struct {
	Settings json.RawMessage      `json:"settings"`
	Median   map[Measure]*float64 `json:"median"`
	Low      map[Measure]*float64 `json:"low"`
	High     map[Measure]*float64 `json:"high"`
	Diverged int                  `json:"diverged"`
}

// Report returns the runs that have ended, which must have been trained with [Statuses].
func (s *Sweep) Report(language words.Language) Report {
	report := Report{Runs: []runReport{}, Finding: s.Verdict().Finding, Sentence: s.Sentence(language)}
	for group := range s.plan.Groups() {
		settings := s.plan.variedJSON(group)
		for repeat, result := range s.Repeats(group) {
			if result != nil {
				report.Runs = append(report.Runs, runReport{Settings: settings, Repeat: repeat, Status: result.Status})
			}
		}
		summary := groupReport{
			Settings: settings,
			Median:   map[Measure]*float64{},
			Low:      map[Measure]*float64{},
			High:     map[Measure]*float64{},
			Diverged: s.Diverged(group),
		}
		for _, measure := range Measures {
			spread := s.Spread(group, measure)
			summary.Median[measure] = orNull(spread.Median)
			summary.Low[measure] = orNull(spread.Low)
			summary.High[measure] = orNull(spread.High)
		}
		report.Groups = append(report.Groups, summary)
	}
	return report
}

func orNull(value float64) *float64 {
	if math.IsNaN(value) {
		return nil
	}
	return &value
}

// variedJSON returns a group's settings as a scene file has them.
func (p *Plan) variedJSON(group int) json.RawMessage {
	w := &jsonnode.Writer{}
	w.Raw("{")
	for i, change := range p.Varied(group) {
		w.Member(change.Name)
		p.Factors[i].Setting().WriteValue(w, change.Value)
	}
	w.Raw("}")
	return w.Bytes
}

// CSV returns a row for each run that has ended. Its cells are numbers and the settings' own words, never a user's.
func (s *Sweep) CSV() []byte {
	var header []string
	for _, factor := range s.plan.Factors {
		header = append(header, factor.Name)
	}
	rows := [][]string{append(append(header, "repeat"), ResultHeader()...)}
	for run, result := range s.results {
		if result == nil {
			continue
		}
		var row []string
		for _, change := range s.plan.Varied(run / s.plan.Repeats) {
			row = append(row, Cell(change))
		}
		row = append(row, strconv.Itoa(run%s.plan.Repeats))
		rows = append(rows, append(row, result.Cells()...))
	}
	return WriteCSV(rows)
}

// Cell returns a setting's value for a spreadsheet, which would take the layers 16,128 for one number.
func Cell(change scene.Change) string {
	if setting := scene.Lookup(change.Name); setting != nil && setting.Kind == scene.KindWidths {
		return "[" + change.Value + "]"
	}
	return change.Value
}

var cellMeasures = slices.Concat(Measures, []Measure{TrainRMSE, TestRMSE})

// ResultHeader names the columns of [Result.Cells].
func ResultHeader() []string {
	header := []string{"epoch"}
	for _, measure := range cellMeasures {
		header = append(header, string(measure))
	}
	return append(header, "diverged", "weights_sha256")
}

// Cells returns the result as part of a row of CSV.
func (r *Result) Cells() []string {
	cells := []string{strconv.Itoa(r.Epoch)}
	for _, measure := range cellMeasures {
		cells = append(cells, NumberCell(r.Score(measure)))
	}
	return append(cells, strconv.FormatBool(r.Diverged), r.Weights)
}

// NumberCell returns a score with all its digits, or an empty cell for NaN.
func NumberCell(value float64) string {
	if math.IsNaN(value) {
		return ""
	}
	return strconv.FormatFloat(value, 'g', -1, 64)
}

// WriteCSV returns rows as a file.
func WriteCSV(rows [][]string) []byte {
	var file bytes.Buffer
	_ = csv.NewWriter(&file).WriteAll(rows) // A buffer takes everything.
	return file.Bytes()
}
