package data

import (
	"math"
	"slices"
)

// Fit is what the points show of one input.
type Fit struct {
	// Of the training points alone, so that nothing is learnt from those held out.
	Typical         float32 // the median, or the commonest text
	Mean, Deviation float32 // of numbers, once the gaps are filled

	// Of all the points.
	Low, High float32
	Gaps      int
}

// Fitted returns a table's set with each column fitted anew. Like the bounds, a fit stays as it is when points are edited,
// and so does that of a set with no points.
func (s *Set) Fitted() *Set {
	if s.Table == nil || s.Len() == 0 {
		return s
	}
	table := *s.Table
	table.Columns = slices.Clone(table.Columns)
	for column, fit := range s.measure() {
		table.Columns[column].Fit = fit
	}
	fitted := *s
	fitted.Table = &table
	return &fitted
}

// Fits returns the fit of each input: that which a table keeps, or else that of the points as they are now.
func (s *Set) Fits() []Fit {
	if s.Table == nil {
		return s.measure()
	}
	fits := make([]Fit, s.Dims)
	for column := range fits {
		fits[column] = s.Column(column).Fit
	}
	return fits
}

func (s *Set) measure() []Fit {
	fits := make([]Fit, s.Dims)
	room := make([]float32, 0, s.Len())
	for column := range fits {
		fits[column] = s.measureColumn(column, room)
	}
	return fits
}

// measureColumn gathers the training points' cells in training, which has room for all.
func (s *Set) measureColumn(column int, training []float32) Fit {
	fit := Fit{Low: MaxMagnitude, High: -MaxMagnitude}
	trainingGaps := 0
	for i, heldOut := range s.HeldOut {
		cell := s.Inputs[i*s.Dims+column]
		if IsGap(cell) {
			fit.Gaps++
			if !heldOut {
				trainingGaps++
			}
			continue
		}
		if cell < fit.Low {
			fit.Low = cell
		}
		if cell > fit.High {
			fit.High = cell
		}
		if !heldOut {
			training = append(training, cell)
		}
	}
	switch {
	case fit.Gaps == s.Len():
		return Fit{Gaps: fit.Gaps}
	case len(training) == 0:
		return fit
	case s.Column(column).IsText():
		fit.Typical = commonest(training, s.Column(column).Width())
		return fit
	}
	fit.Typical = median(training)
	for range trainingGaps {
		training = append(training, fit.Typical)
	}
	fit.Mean, fit.Deviation = meanAndDeviation(training)
	return fit
}

func commonest(cells []float32, values int) float32 {
	counts := make([]int, values)
	for _, cell := range cells {
		counts[int(cell)]++
	}
	return float32(slices.Index(counts, slices.Max(counts)))
}

func meanAndDeviation(numbers []float32) (mean, deviation float32) {
	count := float64(len(numbers))
	var sum, squares float64
	for _, number := range numbers {
		sum += float64(number)
	}
	centre := sum / count
	for _, number := range numbers {
		apart := float64(number) - centre
		squares += float64(apart * apart) // The conversion keeps a compiler from fusing the product with the sum.
	}
	return float32(centre), float32(math.Sqrt(squares / count))
}

// median reorders the numbers.
func median(numbers []float32) float32 {
	middle := len(numbers) / 2
	putInPlace(numbers, middle)
	if len(numbers)%2 == 1 {
		return numbers[middle]
	}
	return float32((float64(slices.Max(numbers[:middle])) + float64(numbers[middle])) / 2)
}

// putInPlace gives one place the number that sorting would, with no larger one before it. This is quickselect, which
// takes a tenth of the time of sorting.
func putInPlace(numbers []float32, place int) {
	// Unlucky pivots could take very long, so after so many rounds the rest is sorted.
	const maxRounds = 40
	low, high := 0, len(numbers)-1
	for round := 0; low < high && round < maxRounds; round++ {
		pivot := numbers[place]
		left, right := low, high
		for left <= right {
			for numbers[left] < pivot {
				left++
			}
			for numbers[right] > pivot {
				right--
			}
			if left <= right {
				numbers[left], numbers[right] = numbers[right], numbers[left]
				left++
				right--
			}
		}
		if right < place {
			low = left
		}
		if place < left {
			high = right
		}
	}
	if low < high {
		slices.Sort(numbers[low : high+1])
	}
}
