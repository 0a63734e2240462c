package assignment

import (
	"glassnet/internal/assignment/audit"
	"glassnet/internal/data"
	"glassnet/internal/job/crew"
	"glassnet/internal/scene"
)

// cell is one student's one task.
type cell struct {
	row  *Row
	task int
}

// Mark begins to judge all that has not been judged yet. Images are MNIST, where the class needs that.
// A batch that is cancelled keeps what it has found.
func (c *Class) Mark(workers *crew.Crew, images *data.Set) *crew.Batch {
	var cells []cell
	var orders []audit.Order
	shared := map[int]audit.Task{}
	for _, row := range c.Rows {
		for task, outcome := range row.Outcomes {
			if row.Refusal == nil && !outcome.Judged {
				cells = append(cells, cell{row: row, task: task})
				orders = append(orders, c.order(row, task, shared, images))
			}
		}
	}
	return audit.Audit.Start(workers, orders, func(index int, result audit.Result) {
		at := cells[index]
		at.row.Outcomes[at.task] = judge(c.Step(at.task), c.workOf(at.row, at.task), result)
		c.revision++
	})
}

// order remembers in shared the rules of a task that is the same for all.
func (c *Class) order(row *Row, task int, shared map[int]audit.Task, images *data.Set) audit.Order {
	step := c.Step(task)
	rules, known := shared[task]
	if !known || step.Personal {
		rules = step.For(row.Student).Rules()
		shared[task] = rules
	}
	order := audit.Order{Task: rules, Run: c.workOf(row, task).Scene}
	if rules.Scene.Settings.Data == scene.Digits {
		order.Images = images
	}
	return order
}
