package marks

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/assignment"
)

// sortChoice is the name under which the workspace keeps the column that the marks are sorted by.
const sortChoice = "marks-order"

// sheet is the class in words, in the teacher's order.
type sheet struct {
	env     *panel.Env
	class   *assignment.Class
	columns []column

	// What follows is as of this revision of the class, and this order.
	revision int
	order    string
	lines    []assignment.Line
	judged   int
	figures  []figure
	// noteHeights are those of the lines' notes at noteWidth, or nil.
	noteHeights []float32
	noteWidth   float32
}

// figure is a count above the table.
type figure struct {
	key, value string
	alarming   bool
}

// column is one of the table's, but for the note.
type column struct {
	id, title string
	// task is the one that a column is about, or noTask. With a measure, it has that of the goal's condition.
	task      int
	condition int
}

const (
	noTask      = -1
	noCondition = -1
)

func newSheet(env *panel.Env, class *assignment.Class) sheet {
	s := sheet{env: env, class: class, revision: -1}
	s.columns = []column{{id: "student", title: env.Words.Get("marks.student"), task: noTask}}
	for task, index := range class.Tasks {
		step := class.Step(task)
		number := strconv.Itoa(index + 1)
		title := step.Title
		if !strings.Contains(title, number) {
			title = number + " " + title
		}
		s.columns = append(s.columns, column{id: number, title: title, task: task, condition: noCondition})
		if condition := step.Goal.ReadingOf("parameters"); condition >= 0 {
			title = env.Words.Get("marks.parameters")
			s.columns = append(s.columns, column{id: number + "-parameters", title: title, task: task, condition: condition})
		}
	}
	s.columns = append(s.columns, column{id: "mark", title: env.Words.Get("marks.mark"), task: noTask})
	return s
}

func (c column) isMeasure() bool { return c.task != noTask && c.condition != noCondition }

// measure returns a condition's value, or NaN where the run gives none.
func (s *sheet) measure(c column, row *assignment.Row) float64 {
	if readings := row.Outcomes[c.task].Readings(s.env.Words); c.condition < len(readings) {
		return readings[c.condition].Value
	}
	return math.NaN()
}

// follow brings the sheet up to date with the class.
func (s *sheet) follow() {
	order := s.env.Work.Choice(sortChoice)
	if s.revision == s.class.Revision() && s.order == order {
		return
	}
	s.revision = s.class.Revision()
	s.order = order
	s.lines = s.class.Lines(s.env.Words)
	s.noteHeights = nil
	sorted, falling := s.sorting()
	slices.SortStableFunc(s.lines, func(a, b assignment.Line) int {
		order := s.compare(sorted, a.Row, b.Row)
		if falling {
			return -order
		}
		return order
	})
	s.count()
}

// sorting returns the column that the lines are in the order of.
func (s *sheet) sorting() (sorted column, falling bool) {
	id, falling := strings.CutPrefix(s.order, "-")
	i := slices.IndexFunc(s.columns, func(c column) bool { return c.id == id })
	return s.columns[max(i, 0)], falling
}

// sortBy sorts by a column, or the other way round where the lines are sorted by it already.
func (s *sheet) sortBy(c column) {
	order := c.id
	if sorted, falling := s.sorting(); sorted.id == c.id && !falling {
		order = "-" + c.id
	}
	s.env.Work.SetChoice(sortChoice, order)
}

func (s *sheet) compare(c column, a, b *assignment.Row) int {
	switch {
	case c.isMeasure():
		return cmp.Compare(orLast(s.measure(c, a)), orLast(s.measure(c, b)))
	case c.task != noTask:
		return a.Outcomes[c.task].Mark - b.Outcomes[c.task].Mark
	case c.id == "mark":
		return a.Mark() - b.Mark()
	}
	return strings.Compare(strings.ToLower(nameOf(a)), strings.ToLower(nameOf(b)))
}

func orLast(value float64) float64 {
	if math.IsNaN(value) {
		return math.Inf(1)
	}
	return value
}

// nameOf returns the student's id, or the name of a file that has none.
func nameOf(row *assignment.Row) string { return cmp.Or(row.Student, row.File) }

func (s *sheet) count() {
	var replayed, unreplayed, refused int
	var marks []int
	for _, row := range s.class.Rows {
		switch {
		case row.Refusal != nil:
			refused++
			continue
		case !row.IsJudged():
			continue
		case row.Replays():
			replayed++
		default:
			unreplayed++
		}
		marks = append(marks, row.Mark())
	}
	s.judged = replayed + unreplayed + refused
	s.figures = []figure{
		{key: "marks.files", value: strconv.Itoa(len(s.class.Rows))},
		{key: "marks.replayed", value: strconv.Itoa(replayed)},
		{key: "marks.unreplayed", value: strconv.Itoa(unreplayed), alarming: unreplayed > 0},
		{key: "marks.refused", value: strconv.Itoa(refused), alarming: refused > 0},
	}
	if marks != nil {
		s.figures = append(s.figures, figure{key: "marks.median", value: s.env.Words.Format("marks.out-of", median(marks), s.class.FullMark())})
	}
	if smallest := s.smallestNetwork(); !math.IsInf(smallest, 1) {
		s.figures = append(s.figures, figure{key: "marks.smallest", value: strconv.Itoa(int(smallest))})
	}
}

func median(marks []int) float64 {
	slices.Sort(marks)
	return float64(marks[(len(marks)-1)/2]+marks[len(marks)/2]) / 2
}

// smallestNetwork returns the fewest parameters that met the first goal which counts them, or infinity.
func (s *sheet) smallestNetwork() float64 {
	smallest := math.Inf(1)
	first := slices.IndexFunc(s.columns, column.isMeasure)
	for _, row := range s.class.Rows {
		if first >= 0 && row.Outcomes[s.columns[first].task].Met {
			smallest = min(smallest, s.measure(s.columns[first], row))
		}
	}
	return smallest
}
