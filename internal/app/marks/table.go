package marks

import (
	"math"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/assignment"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// The widths of the table's columns.
const (
	studentWidth = 150
	mostWidth    = 130
	leastWidth   = 48
	leastNote    = 260
)

// layout cuts the lines off the top of area: as a table where that has room, and else one below the other.
func (s *sheet) layout(area *paint.Rect, wide bool) {
	c := s.env.UI
	width := min((area.W-studentWidth-leastNote)/float32(len(s.columns)-1), mostWidth)
	isTable := wide && width >= leastWidth
	if isTable {
		s.header(area.CutTop(c.RowHeight(), 0), paint.Round(width))
	}
	for i := range s.lines {
		widget.Rule(s.env, area, 0)
		if isTable {
			s.tableRow(area, i, paint.Round(width))
		} else {
			s.stackedRow(area, i)
		}
	}
	widget.Rule(s.env, area, space.Large)
}

func (s *sheet) header(row paint.Rect, width float32) {
	env := s.env
	c := env.UI
	sorted, falling := s.sorting()
	for i, col := range s.columns {
		r, align := cutCell(&row, i, width)
		in := c.Add(ui.Node{ID: c.ID("marks-sort-", col.id), Role: ui.RoleToggle, On: col.id == sorted.id,
			Label: env.Text.Words("marks.sort", col.title), Bounds: r, Cursor: ui.CursorPointer})
		title := col.title
		ink := c.Theme.Muted
		if col.id == sorted.id {
			ink = c.Theme.Text
			title = env.Text.Join("↑ ", title)
			if falling {
				title = env.Text.Join("↓ ", col.title)
			}
		}
		c.Caption(title, r.Inset(space.Medium, 0), ui.Strong, align, ink)
		widget.InnerFocusRing(env, in, r)
		if in.Kind == ui.Activate {
			s.sortBy(col)
		}
	}
	c.Caption(env.Words.Get("marks.note"), row.Inset(space.Gap, 0), ui.Strong, paint.Left, c.Theme.Muted)
}

func cutCell(row *paint.Rect, index int, width float32) (paint.Rect, paint.Align) {
	if index == 0 {
		return row.CutLeft(studentWidth, 0), paint.Left
	}
	return row.CutLeft(width, 0), paint.Center
}

// isInSight spares a long table the controls of the lines that are far from the window. Those next to it stay,
// so that Tab can go on to them.
func (s *sheet) isInSight(r paint.Rect) bool {
	screen := s.env.UI.Screen
	return r.Bottom() > screen.Y-screen.H && r.Y < screen.Bottom()+screen.H
}

func (s *sheet) tableRow(area *paint.Rect, i int, width float32) {
	env := s.env
	c := env.UI
	line := &s.lines[i]
	noteWidth := area.W - studentWidth - width*float32(len(s.columns)-1) - 2*space.Gap
	noteHeight := s.noteHeight(i, noteWidth)
	row := area.CutTop(max(c.RowHeight()+space.Small, noteHeight+2*space.Large), 0)
	if !s.isInSight(row) {
		return
	}
	for k, col := range s.columns {
		r, align := cutCell(&row, k, width)
		switch {
		case k == 0:
			s.student(i, r)
		case col.isMeasure():
			c.Caption(s.measureText(col, line.Row), r, ui.Body, align, c.Theme.Text)
		case col.task != noTask:
			s.cell(i, col.task, r)
		default:
			c.Label(c.ID("mark-", env.Text.Int(i+1)), s.markText(line), r, ui.Heading, align, c.Theme.Text)
		}
	}
	s.note(i, widget.Centered(row, noteWidth, noteHeight))
}

// noteHeight measures a line's note once for each width, since a class may have a thousand.
func (s *sheet) noteHeight(i int, width float32) float32 {
	if width != s.noteWidth || s.noteHeights == nil {
		s.noteWidth = width
		s.noteHeights = make([]float32, len(s.lines))
		for k, line := range s.lines {
			if line.Note != "" {
				_, s.noteHeights[k] = s.env.UI.Type.Block(line.Note, ui.Small, width)
			}
		}
	}
	return s.noteHeights[i]
}

func (s *sheet) note(i int, r paint.Rect) {
	if c := s.env.UI; s.lines[i].Note != "" {
		c.Paragraph(c.ID("mark-note-", s.env.Text.Int(i+1)), s.lines[i].Note, &r, 0, ui.Small, c.Theme.Muted)
	}
}

func (s *sheet) stackedRow(area *paint.Rect, i int) {
	const markWidth = 40
	env := s.env
	c := env.UI
	line := &s.lines[i]
	side := c.RowHeight()
	tasks := len(line.Tasks)
	across := max(int(area.W/side), 1)
	beside := float32(tasks)*side <= area.W-studentWidth/2-markWidth
	lineCount := 1
	if !beside {
		lineCount += (tasks + across - 1) / across
	}
	height := float32(lineCount) * side
	if line.Note != "" {
		height += s.noteHeight(i, area.W-2*space.Medium) + space.Medium
	}
	block := area.CutTop(height, 0)
	if !s.isInSight(block) {
		return
	}
	row := block.CutTop(side, 0)
	markRoom := row.CutRight(markWidth, 0)
	name := row
	if beside {
		name = row.CutLeft(row.W-float32(tasks)*side, 0)
	}
	s.student(i, name)
	for task := range tasks {
		if !beside && task%across == 0 {
			row = block.CutTop(side, 0)
		}
		s.cell(i, task, row.CutLeft(side, 0))
	}
	c.Label(c.ID("mark-", env.Text.Int(i+1)), s.markText(line), markRoom, ui.Heading, paint.Right, c.Theme.Text)
	s.note(i, block.Inset(space.Medium, 0))
}

func (s *sheet) markText(line *assignment.Line) string {
	switch {
	case line.Row.Refusal != nil:
		return "–"
	case !line.Row.IsJudged():
		return "…"
	}
	return s.env.Text.Int(line.Mark)
}

func (s *sheet) measureText(col column, row *assignment.Row) string {
	value := s.measure(col, row)
	if math.IsNaN(value) {
		return "–"
	}
	return s.env.Text.Count(int(value))
}

// student shows the id, which leads to all that is known of the file.
func (s *sheet) student(i int, r paint.Rect) {
	env := s.env
	c := env.UI
	name := nameOf(s.lines[i].Row)
	in := c.Add(ui.Node{ID: c.ID("mark-student-", env.Text.Int(i+1)), Role: ui.RoleButton, Label: name, Bounds: r, Cursor: ui.CursorPointer})
	s.hover(in, r)
	c.Caption(name, r.Inset(space.Medium, 0), ui.Body, paint.Left, c.Theme.Text)
	if in.Kind == ui.Activate {
		env.Frame.ShowDialog(&details{env: env, sheet: s, line: s.lines[i]})
	}
}

func (s *sheet) hover(in ui.Input, r paint.Rect) {
	if c := s.env.UI; in.Hovered {
		c.List.Box(r.Inset(space.Tiny, space.Tiny), ui.Radius, c.Theme.Wash)
	}
	widget.InnerFocusRing(s.env, in, r)
}

// cell shows whether a goal is met, and leads to the run, or to the answer where the task asks for one.
func (s *sheet) cell(i, task int, r paint.Rect) {
	env := s.env
	c := env.UI
	line := &s.lines[i]
	outcome := &line.Row.Outcomes[task]
	if !outcome.Judged {
		return
	}
	state, icon, ink := verdict(c, outcome)
	label := env.Text.Words(state, nameOf(line.Row), line.Tasks[task].Title)
	if outcome.Answer != "" {
		label = env.Text.Words("marks.with-answer", label, outcome.Answer)
	}
	in := c.Add(ui.Node{
		ID:     c.ID("mark-", env.Text.Int(i+1), "-", env.Text.Int(task+1)),
		Role:   ui.RoleButton,
		Label:  label,
		Bounds: r,
		Cursor: ui.CursorPointer,
	})
	s.hover(in, r)
	s.drawCell(r, icon, ink, outcome.Answer)
	switch {
	case in.Kind != ui.Activate:
	case s.class.Step(task).AsksForReply():
		env.Frame.ShowDialog(&details{env: env, sheet: s, line: *line})
	default:
		openRun(env, *line, task)
	}
}

// drawCell draws a verdict's icon, with any number that was given beside it if that has room.
func (s *sheet) drawCell(r paint.Rect, icon ui.Icon, ink paint.Color, answer string) {
	c := s.env.UI
	width := space.TextLine + space.Small + c.Type.Width(answer, ui.Small) + 1
	if answer == "" || width > r.W {
		c.Icon(icon, r.Center(), ink)
		return
	}
	r = widget.Centered(r, width, r.H)
	c.Icon(icon, r.CutLeft(space.TextLine, space.Small).Center(), ink)
	c.Caption(answer, r, ui.Small, paint.Left, c.Theme.Text)
}

// verdict returns the words' key, the icon and its colour for a judged task, so that the table and the details agree.
func verdict(c *ui.Context, outcome *assignment.Outcome) (string, ui.Icon, paint.Color) {
	switch {
	case outcome.IsToBeRead():
		return "marks.read", ui.IconLens, c.Theme.Muted
	case outcome.Written:
		return "marks.unwritten", ui.IconMinus, c.Theme.Muted
	case outcome.Met:
		return "marks.met", ui.IconCheck, c.Theme.Accent
	}
	return "marks.not-met", ui.IconClose, c.Theme.Danger
}
