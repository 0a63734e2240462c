package sweep

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/lab/history"
	"glassnet/internal/scene"
	"glassnet/internal/usertext"
)

// Pin is a run that the user has set aside, as it was at that moment. It is never changed.
type Pin struct {
	// Number names the pin. It stays the same when others are removed.
	Number int
	Result *Result
	// scene has the run with its journal, and the rest of the pin as its workspace.
	scene *scene.Scene
}

type storedPin struct {
	Number int     `json:"number"`
	Result *Result `json:"result"`
}

// NewPin pins a run that has been measured.
func NewPin(timeline *history.Timeline, number int) *Pin {
	pin := &Pin{Number: number, Result: ResultOf(timeline), scene: timeline.Scene()}
	pin.scene.KeptPoints = nil
	pin.scene.Workspace, _ = json.Marshal(storedPin{Number: number, Result: pin.Result}) // Its numbers are finite.
	return pin
}

// OpenPin brings back a pin from its [Pin.Scene].
func OpenPin(s *scene.Scene) (*Pin, error) {
	var state storedPin
	if err := json.Unmarshal(s.Workspace, &state); err != nil {
		return nil, err
	}
	if state.Number < 1 || state.Number > scene.MaxPins || state.Result == nil || isUnsound(state.Result) {
		return nil, errDamaged
	}
	return &Pin{Number: state.Number, Result: state.Result, scene: s}, nil
}

// Scene returns the run with its journal, for reading.
func (p *Pin) Scene() *scene.Scene { return p.scene }

// Distinctions returns, for each of some runs' settings, its values of the settings in which they are not all alike.
func Distinctions(all []*scene.Settings) [][]scene.Change {
	distinctions := make([][]scene.Change, len(all))
	for _, setting := range scene.Table {
		differs := func(other *scene.Settings) bool { return setting.Text(other) != setting.Text(all[0]) }
		if setting.Effect == scene.OnView || !slices.ContainsFunc(all, differs) {
			continue
		}
		for i, settings := range all {
			distinctions[i] = append(distinctions[i], scene.Change{Name: setting.Name, Value: setting.Text(settings)})
		}
	}
	return distinctions
}

// PinsCSV returns a row for each pin, with all the settings that it ended under, and a table's label and inputs.
// A setting that the pin's data takes no notice of has an empty cell.
func PinsCSV(pins []*Pin) []byte {
	settings := slices.DeleteFunc(Variable(), func(setting *scene.Setting) bool { return setting == scene.Preset })
	header := []string{"pin"}
	for _, setting := range settings {
		header = append(header, setting.Name)
	}
	rows := [][]string{slices.Concat(header, ResultHeader(), []string{"label", "inputs"})}
	for _, pin := range pins {
		row := []string{strconv.Itoa(pin.Number)}
		for _, setting := range settings {
			row = append(row, pin.settingCell(setting))
		}
		rows = append(rows, slices.Concat(row, pin.Result.Cells(), pin.columnCells()))
	}
	return WriteCSV(rows)
}

func (p *Pin) settingCell(setting *scene.Setting) string {
	if p.scene.Ignores(setting.Name) {
		return ""
	}
	return Cell(scene.Change{Name: setting.Name, Value: setting.Text(&p.scene.Settings)})
}

// columnCells names a table's label and inputs.
func (p *Pin) columnCells() []string {
	set := p.scene.Data
	if set.Table == nil {
		return []string{"", ""}
	}
	inputs := strings.Join(set.Columns, ", ")
	return []string{usertext.NoFormula(set.Label), usertext.NoFormula(inputs)}
}
