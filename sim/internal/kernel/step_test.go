package kernel

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

const (
	guardLength = 2 * Lanes
	guardBits   = 0x7fc0dead
)

// arena hands out random buffers with guard values on both sides.
type arena struct {
	*rand.Rand
	guards   [][]float32
	matrices []Matrix
	lists    []Sparse
}

func (a *arena) number() float32 {
	edges := []float32{0, 1, -1, 1e-20, -1e-16, 1e-7, 8, -40, 100, 3e5, -1e12}
	if a.IntN(8) == 0 {
		return edges[a.IntN(len(edges))]
	}
	return float32(a.NormFloat64())
}

func (a *arena) numbers(n int) []float32 {
	memory := make([]float32, n+2*guardLength)
	for i := range memory {
		if i >= guardLength && i < guardLength+n {
			memory[i] = a.number()
		} else {
			memory[i] = math.Float32frombits(guardBits)
		}
	}
	a.guards = append(a.guards, memory[:guardLength], memory[guardLength+n:])
	return memory[guardLength:][:n:n]
}

func (a *arena) guardsStand() bool {
	overwritten := func(v float32) bool { return math.Float32bits(v) != guardBits }
	return !slices.ContainsFunc(slices.Concat(a.guards...), overwritten)
}

func (a *arena) matrix(rows, cols int) Matrix {
	memory := a.numbers(Size(rows, cols))
	a.matrices = append(a.matrices, Carve(&memory, rows, cols))
	return a.matrices[len(a.matrices)-1]
}

func (a *arena) positive(m Matrix) Matrix {
	for i, v := range m.Data {
		m.Data[i] = max(v, -v)
	}
	return m
}

// corrections are Adam's, at its second step.
func (a *arena) corrections() []float32 {
	corrections := a.numbers(2 * CorrectionGap)
	for lane := range CorrectionGap {
		corrections[lane] = 0.19
		corrections[CorrectionGap+lane] = 0.002
	}
	return corrections
}

// sparse returns a matrix of which most is zero.
func (a *arena) sparse(rows, cols int) Sparse {
	lists := NewSparse(rows, cols)
	for row := range rows {
		for col := range cols {
			if v := a.number(); v != 0 && a.IntN(3) == 0 {
				lists.Terms[row*lists.Stride+int(lists.Counts[row])] = Term{Column: int32(col), Value: v}
				lists.Counts[row]++
			}
		}
	}
	return lists
}

// room returns lists for a step to fill, which still hold those of an earlier batch.
func (a *arena) room(rows, cols int) Sparse {
	lists := a.sparse(rows, cols)
	a.lists = append(a.lists, lists)
	return lists
}

// everyStep writes one step of a kind, on matrices of the given size, into a program.
var everyStep = map[string]func(p *Program, a *arena, rows, cols int){
	"gather": func(p *Program, a *arena, rows, cols int) {
		order := make([]int32, 2*rows)
		for i := range order {
			order[i] = a.Int32N(7)
		}
		p.Gather(a.matrix(rows, cols), a.numbers(7*cols+Lanes), order)
	},
	"product": func(p *Program, a *arena, rows, cols int) {
		depth := 1 + a.IntN(20)
		out := a.matrix(rows, cols)
		factors := []Factor{a.matrix(rows, depth).Upright(), a.matrix(depth, rows).Transposed(), Ones}
		bases := []Matrix{out, a.matrix(1, cols).Repeated(), a.matrix(rows, cols)}
		p.Product(out, factors[a.IntN(3)], a.matrix(depth, cols), a.number(), bases[a.IntN(3)])
	},
	"sparse": func(p *Program, a *arena, rows, cols int) {
		depth := 1 + a.IntN(20)
		lists := a.sparse(rows, depth)
		wide := cols * (1 + a.IntN(3)) // so that the widest tiles have their turn
		p.AddSparse(a.matrix(rows, wide), lists, a.matrix(depth, wide), a.number())
	},
	"list bytes": func(p *Program, a *arena, rows, cols int) {
		const points = 7
		table := make([]byte, points*cols)
		inkOneIn := 1 + a.IntN(8)
		for i := range table {
			if a.IntN(inkOneIn) == 0 {
				table[i] = byte(a.IntN(256))
			}
		}
		order := make([]int32, rows)
		for i := range order {
			order[i] = a.Int32N(points)
		}
		p.ListBytes(a.room(rows, cols), table, cols, order, (*[256]float32)(a.numbers(256)))
	},
	"transpose sparse": func(p *Program, a *arena, rows, cols int) {
		lists := a.sparse(rows, cols)
		p.TransposeSparse(a.room(cols, rows), lists, 1+a.IntN(rows))
	},
	"overlap": func(p *Program, a *arena, rows, cols int) {
		p.add(OpOverlap, a.matrix(rows, cols), Step{
			A: a.matrix(1, rows).Data,
			B: a.matrix(1, cols).Data,
			C: a.matrix(1, rows).Data,
			D: a.matrix(1, cols).Data,
			P: [4]float32{a.number()},
		})
	},
	"transpose": func(p *Program, a *arena, rows, cols int) { p.Transpose(a.matrix(rows, cols), a.matrix(cols, rows)) },
	"share": func(p *Program, a *arena, rows, cols int) {
		p.Share(a.matrix(rows, cols), a.matrix(rows, cols), a.matrix(1, cols))
	},
	"softmax": func(p *Program, a *arena, rows, cols int) { p.Softmax(a.matrix(rows, cols), a.matrix(rows, cols)) },
	"error": func(p *Program, a *arena, rows, cols int) {
		labels := a.matrix(rows, 1)
		columns := a.matrix(1, cols)
		for i := range columns.Stride {
			columns.Data[i] = float32(i)
		}
		for row := range rows {
			labels.Row(row)[0] = float32(a.IntN(cols))
		}
		target := Target{On: a.number(), Off: a.number(), Gain: a.number()}
		p.Error(a.matrix(rows, cols), a.matrix(rows, cols), labels, columns, target)
	},
	"apply": func(p *Program, a *arena, rows, cols int) {
		p.Apply(Curve(a.IntN(int(Curves))), a.matrix(rows, cols), a.matrix(rows, cols))
	},
	"slope": func(p *Program, a *arena, rows, cols int) {
		curve := Curve(a.IntN(int(Curves)))
		p.Slope(curve, a.matrix(rows, cols), a.matrix(rows, cols), a.matrix(rows, cols), a.matrix(rows, cols))
	},
	"blend": func(p *Program, a *arena, rows, cols int) {
		p.Blend(a.matrix(rows, cols), a.number(), a.matrix(rows, cols), a.number())
	},
	"adam": func(p *Program, a *arena, rows, cols int) {
		squares := a.positive(a.matrix(rows, cols))
		p.Adam(a.matrix(rows, cols), a.matrix(rows, cols), a.matrix(rows, cols), squares, a.corrections(), 0.01)
	},
	"adam shrink": func(p *Program, a *arena, rows, cols int) {
		p.AdamShrink(a.matrix(rows, cols), a.positive(a.matrix(rows, cols)), a.corrections(), 10*a.Float32())
	},
	"shrink": func(p *Program, a *arena, rows, cols int) { p.Shrink(a.matrix(rows, cols), a.Float32()) },
	"mask":   func(p *Program, a *arena, rows, cols int) { p.Mask(a.matrix(rows, cols), a.matrix(rows, cols)) },
}

func runStep(write func(*Program, *arena, int, int), seed uint64, vector bool) *arena {
	a := &arena{Rand: rand.New(rand.NewPCG(seed, 0))}
	var p Program
	p.Reset(1)
	write(&p, a, 1+a.IntN(14), 1+a.IntN(75))
	defer Use(vectors)
	Use(vector)
	p.Run(2, 0)
	return a
}

func checkEveryStep(t *testing.T, seeds uint64) {
	if !hasVectors() {
		t.Skip("this processor has no vector kernel")
	}
	for name, write := range everyStep {
		for seed := range seeds {
			plain := runStep(write, seed, false)
			vector := runStep(write, seed, true)
			if !plain.guardsStand() || !vector.guardsStand() {
				t.Fatalf("%s, seed %d: a guard was overwritten", name, seed)
			}
			for i, lists := range plain.lists {
				for row := range lists.Counts {
					if got := vector.lists[i].row(row); !slices.Equal(got, lists.row(row)) {
						t.Fatalf("%s, seed %d: row %d lists %v, and the plain loop gives %v", name, seed, row, got, lists.row(row))
					}
				}
			}
			for i, m := range plain.matrices {
				for row := range m.Rows {
					for col, want := range m.Row(row) {
						if got := vector.matrices[i].Row(row)[col]; math.Float32bits(got) != math.Float32bits(want) {
							t.Fatalf("%s, seed %d: matrix %d has %v at %d,%d, and the plain loop gives %v",
								name, seed, i, got, row, col, want)
						}
					}
				}
			}
		}
	}
}

func TestVectorStepsGiveThePlainBits(t *testing.T) { checkEveryStep(t, 300) }

var ballast [][]byte

// In WebAssembly the kernels are a second module, which must follow Go's memory as it grows.
func TestVectorStepsAfterMemoryHasGrown(t *testing.T) {
	for range 3 {
		ballast = append(ballast, make([]byte, 48<<20))
		checkEveryStep(t, 30)
	}
}

// Those who run these tests on another platform name the kernel that they mean to test.
func TestTheExpectedKernelRuns(t *testing.T) {
	want := os.Getenv("GLASSNET_EXPECTED_KERNEL")
	if want == "" {
		t.Skip("no kernel is expected")
	}
	if Name() != want {
		t.Fatalf("the kernel is %s, want %s", Name(), want)
	}
}
