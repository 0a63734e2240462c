// Package portrait makes the small picture by which a run is known among many. A portrait holds classes and shares
// rather than colours, so it suits either theme, and it outlasts the network that it was taken of.
package portrait

import (
	"math"

	"glassnet/internal/data"
	"glassnet/internal/lab/run"
	"glassnet/sim"
)

// Kind says what a portrait shows.
type Kind string

// The kinds. With more than two inputs, or text among them, no plane shows all that a network does, so its answers stand for it.
const (
	Regions   Kind = "regions"   // the class of each place on the plane
	Values    Kind = "values"    // the value of each place on the plane
	Curve     Kind = "curve"     // the value along one input
	Confusion Kind = "confusion" // how the held-out points of each class are classified
	Fit       Kind = "fit"       // the held-out points' predicted values against their own
)

const (
	// Full is the byte that stands for a share of 1.
	Full = math.MaxUint8

	gridSide    = 32
	curvePlaces = 96
	mostDots    = 80
	// mostLead is the greatest lead that a byte tells apart.
	mostLead = 200
)

// Portrait is a run's picture.
type Portrait struct {
	Kind Kind `json:"kind,omitempty"`
	// Side is that of the square which Shades fill, from the top left. A curve has one row of heights instead.
	Side   int    `json:"side,omitempty"`
	Shades []byte `json:"shades,omitempty"`
	// Classes has the class of each shade of Regions.
	Classes []byte `json:"classes,omitempty"`
	// Dots has an x and a y for each point, from the bottom left.
	Dots []byte `json:"dots,omitempty"`
}

// Of takes the portrait of a run that has been measured.
func Of(r *run.Run) Portrait {
	set := r.Data()
	switch {
	case set.Len() == 0:
		return Portrait{}
	case set.IsCurve() && r.Setup().UsesFeatures():
		return curveOf(r)
	case r.Setup().UsesFeatures():
		return planeOf(r)
	case set.Regression():
		return fitOf(r)
	}
	return confusionOf(r)
}

// Sound reports whether the parts of a portrait that was read from a file fit one another.
func (p *Portrait) Sound() bool {
	switch p.Kind {
	case Regions:
		return p.Side == gridSide && len(p.Shades) == p.Side*p.Side && len(p.Classes) == len(p.Shades)
	case Values:
		return p.Side == gridSide && len(p.Shades) == p.Side*p.Side
	case Confusion:
		return p.Side > 0 && p.Side <= data.MaxClasses && len(p.Shades) == p.Side*p.Side
	case Curve, Fit, "":
		return len(p.Shades) <= curvePlaces && len(p.Dots) <= 2*mostDots
	}
	return false
}

// Lead returns how far the winning sum is ahead at a place of Regions.
func Lead(shade byte) float32 {
	root := float32(shade) / Full
	return root * root * mostLead
}

// shadeOfLead keeps the square root, so that small leads, which place the boundary, are the most exact.
func shadeOfLead(lead float32) byte {
	return shadeOf(float32(math.Sqrt(float64(lead / mostLead))))
}

// shadeOf turns a share into a byte. What is not a number gives 0.
func shadeOf(share float32) byte {
	if share > 0 {
		return byte(math.Round(float64(min(share, 1) * Full)))
	}
	return 0
}

// shadeOfValue is for a value as the network gives it, which belongs within ±1.
func shadeOfValue(value float32) byte { return shadeOf((value + 1) / 2) }

func shareOf(r data.Range, value float32) float32 { return (value - r.Min) / (r.Max - r.Min) }

func placeIn(r data.Range, index, places int) float32 {
	return r.Min + (r.Max-r.Min)*float32(index)/float32(places-1)
}

// asker runs a network on one place at a time.
type asker struct {
	run     *run.Run
	pass    *sim.Pass
	last    int
	outputs int
}

func newAsker(r *run.Run) asker {
	sizes := r.Network().Config().Sizes
	return asker{run: r, pass: r.Network().NewPass(1), last: len(sizes) - 2, outputs: sizes[len(sizes)-1]}
}

// sumsAt returns the output layer's sums, which for values are the outputs themselves.
func (a asker) sumsAt(place []float32) []float32 {
	a.run.Encoder().Encode(a.pass.Input(0), place)
	a.pass.Run(1)
	sums, _ := a.pass.Sums(a.last)
	return sums[:a.outputs]
}

func planeOf(r *run.Run) Portrait {
	set := r.Data()
	p := Portrait{Kind: Regions, Side: gridSide}
	if set.Regression() {
		p.Kind = Values
	}
	network := newAsker(r)
	across, up := set.Plane()
	for row := range gridSide {
		for column := range gridSide {
			place := []float32{placeIn(across, column, gridSide), placeIn(up, gridSide-1-row, gridSide)}
			sums := network.sumsAt(place[:set.Dims])
			if set.Regression() {
				p.Shades = append(p.Shades, shadeOfValue(sums[0]))
				continue
			}
			class, lead := winner(sums)
			p.Classes = append(p.Classes, byte(class))
			p.Shades = append(p.Shades, shadeOfLead(lead))
		}
	}
	return p
}

// winner returns the class with the highest sum, and its lead over the next.
func winner(sums []float32) (class int, lead float32) {
	if len(sums) == 1 { // One output stands for two classes, with sums of opposite signs.
		sums = []float32{-sums[0], sums[0]}
	}
	second := float32(math.Inf(-1))
	for other := 1; other < len(sums); other++ {
		if sums[other] > sums[class] {
			second = sums[class]
			class = other
		} else {
			second = max(second, sums[other])
		}
	}
	return class, sums[class] - second
}

func curveOf(r *run.Run) Portrait {
	set := r.Data()
	p := Portrait{Kind: Curve}
	network := newAsker(r)
	across, up := set.Plane()
	for i := range curvePlaces {
		output := network.sumsAt([]float32{placeIn(across, i, curvePlaces)})[0]
		p.Shades = append(p.Shades, shadeOf(shareOf(up, r.Encoder().Value(output))))
	}
	for _, i := range someOf(r.TrainingPoints()) {
		p.Dots = append(p.Dots, shadeOf(shareOf(across, set.Filled(i, 0))), shadeOf(shareOf(up, set.Labels[i])))
	}
	return p
}

func fitOf(r *run.Run) Portrait {
	set := r.Data()
	var judged []int
	for i, heldOut := range set.HeldOut {
		if heldOut {
			judged = append(judged, i)
		}
	}
	if judged == nil {
		judged = r.TrainingPoints()
	}
	p := Portrait{Kind: Fit}
	network := newAsker(r)
	for _, i := range someOf(judged) {
		own := r.Encoder().Target(set.Labels[i])
		p.Dots = append(p.Dots, shadeOfValue(own), shadeOfValue(network.sumsAt(set.Point(i))[0]))
	}
	return p
}

// someOf picks as many points as a portrait has room for, evenly.
func someOf(points []int) []int {
	picked := make([]int, min(len(points), mostDots))
	for n := range picked {
		picked[n] = points[n*len(points)/len(picked)]
	}
	return picked
}

func confusionOf(r *run.Run) Portrait {
	classes := len(r.Data().Classes)
	p := Portrait{Kind: Confusion, Side: classes}
	train, counts := r.Confusion()
	if !r.Metrics().Test.HasAccuracy {
		counts = train
	}
	for own := range classes {
		total := 0
		for _, count := range counts[own] {
			total += count
		}
		for _, count := range counts[own][:classes] {
			p.Shades = append(p.Shades, shadeOf(float32(count)/float32(max(total, 1))))
		}
	}
	return p
}
