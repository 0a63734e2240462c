package run

import "glassnet/sim"

// scoreRows is how many points are scored at once.
const scoreRows = 128

// Span is the points of Data from one index up to another, so far apart.
type Span struct{ From, To, Stride int }

// Verdict is what a network made of one point.
type Verdict struct {
	Point int // its index in Data
	Loss  float32
	Class int
}

// Score passes the network's verdict on each point of a span to visit.
func (r *Run) Score(span Span, visit func(Verdict)) { r.ScoreWith(r.pass, scoreRows, span, visit) }

// ScoreWith is Score for another network of the same shape, given a pass of it with room for so many rows.
func (r *Run) ScoreWith(pass *sim.Pass, room int, span Span, visit func(Verdict)) {
	for first := span.From; first < span.To; {
		set, place := r.samples.find(first)
		within := min(span.To-first, set.Len()-place)
		rows := min((within+span.Stride-1)/span.Stride, room)
		pass.RunPoints(set, place, span.Stride, rows)
		for row := range rows {
			i := first + row*span.Stride
			visit(Verdict{Point: i, Loss: pass.Loss(row, r.samples.label(i)), Class: pass.Class(row)})
		}
		first += rows * span.Stride
	}
}

// VisitOutputs passes what each layer's neurons give to visit, for each of so many training points, evenly apart.
func (r *Run) VisitOutputs(count int, visit func(layer int, outputs []float32)) {
	for first := 0; first < count; first += scoreRows {
		rows := min(count-first, scoreRows)
		for row := range rows {
			inputs, _ := r.samples.point(r.samples.training[(first+row)*r.TrainingSize()/count])
			copy(r.pass.Input(row), inputs)
		}
		r.pass.Run(rows)
		for row := range rows {
			for l, layer := range r.setup.Network {
				outputs, stride := r.pass.Outputs(l)
				visit(l, outputs[row*stride:][:layer.Neurons()])
			}
		}
	}
}
