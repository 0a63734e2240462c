package settings

import (
	"cmp"
	"slices"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// tableCard says which table is being learnt, and leads back to its columns.
type tableCard struct {
	// labels are those that could be predicted instead, as they were listed for a table.
	labels []ui.Option
	table  *data.Table
}

func (t *tableCard) layout(env *panel.Env, area *paint.Rect) {
	c := env.UI
	set := env.Data()
	c.Label("table-name", cmp.Or(set.Table.Name, env.Words.Get("import.pasted")), area.CutTop(space.TextLine, 0), ui.Strong, paint.Left, c.Theme.Text)
	size := env.Text.Words("table.size", env.Text.Count(set.Len()), env.Text.Count(set.Dims))
	c.Label("table-size", size, area.CutTop(space.SmallLine, 0), ui.Small, paint.Left, c.Theme.Muted)
	gaps := 0
	for column := range set.Dims {
		gaps += set.Column(column).Gaps
	}
	if gaps > 0 {
		filled := env.Text.Words("table.gaps-filled", env.Text.Count(gaps))
		c.Label("table-gaps", filled, area.CutTop(space.SmallLine, 0), ui.Small, paint.Left, c.Theme.Muted)
	}
	area.CutTop(space.Medium, 0)
	if !env.Can.Navigate || env.Player != nil || set.Len() == 0 {
		return
	}
	label, list := widget.LabelledRow(env, area)
	name := env.Words.Get("import.label")
	c.Caption(name, label, ui.Body, paint.Left, c.Theme.Muted)
	chosen, isChosen := c.Select(ui.Select{ID: "table-label", Label: name, Value: set.Label, Options: t.options(env)}, list)
	if isChosen && chosen != set.Label {
		env.Frame.ChooseColumns(chosen)
	}
	if c.Button(env.StyledButton("choose-columns", ui.Linked), widget.LinkRow(env, area, space.Small)) {
		env.Frame.ChooseColumns(set.Label)
	}
}

func (t *tableCard) options(env *panel.Env) []ui.Option {
	set := env.Data()
	if t.table == set.Table {
		return t.labels
	}
	t.table = set.Table
	names := set.Columns
	if file := desk.TableFileOf(env.Desk); file.Content != nil {
		names = file.Labels
	}
	if !slices.Contains(names, set.Label) {
		names = slices.Concat(names, []string{set.Label})
	}
	t.labels = nil
	for _, name := range names {
		t.labels = append(t.labels, ui.Option{Value: name, Label: name})
	}
	return t.labels
}
