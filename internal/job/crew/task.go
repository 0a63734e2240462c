package crew

import (
	"reflect"

	"glassnet/internal/job"
)

// Task is a kind of job, which takes an Order and sends Results.
//
// Both are plain data: numbers, strings, slices, maps, structs, pointers and errors, with no function, channel or
// other interface. Fields need not be exported. Neither side may change a value after handing it over, since
// goroutines share it. A Web Worker gets a copy.
type Task[Order, Result any] struct{ definition *definition }

// definition is a task without its types.
type definition struct {
	name          string
	order, result reflect.Type
	begin         func(order any, send func(result any)) job.Job
}

// definitions lets a Web Worker find a task by its name.
var definitions = map[string]*definition{}

// Define returns a task, for a package's variable. cmd/worker must import that package.
// The job that begin returns may call send as often as it likes, from Advance. It shares nothing with other jobs.
func Define[Order, Result any](name string, begin func(order Order, send func(Result)) job.Job) Task[Order, Result] {
	if definitions[name] != nil {
		panic("crew: two tasks are named " + name)
	}
	definitions[name] = &definition{
		name:   name,
		order:  reflect.TypeFor[Order](),
		result: reflect.TypeFor[Result](),
		begin: func(order any, send func(any)) job.Job {
			return begin(order.(Order), func(result Result) { send(result) })
		},
	}
	return Task[Order, Result]{definitions[name]}
}

// Start begins a job for each order, as many at once as there are cores, for a user who is waiting for them.
// [Batch.Advance] passes each result to take, with the index of its order. One order's results keep their sequence.
func (t Task[Order, Result]) Start(c *Crew, orders []Order, take func(index int, result Result)) *Batch {
	return t.start(c, orders, take, true)
}

// StartInBackground is [Task.Start] for work that nobody is waiting for.
func (t Task[Order, Result]) StartInBackground(c *Crew, orders []Order, take func(index int, result Result)) *Batch {
	return t.start(c, orders, take, false)
}

func (t Task[Order, Result]) start(c *Crew, orders []Order, take func(int, Result), awaited bool) *Batch {
	if c == nil {
		c = &Crew{hands: noHands{}}
	}
	b := &Batch{crew: c, task: t.definition, total: len(orders), awaited: awaited}
	b.take = func(index int, result any) { take(index, result.(Result)) }
	for index, order := range orders {
		b.waiting = append(b.waiting, &assignment{index: index, order: order})
	}
	if awaited {
		c.awaited++
	}
	return b
}
