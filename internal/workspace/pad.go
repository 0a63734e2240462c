package workspace

import "glassnet/internal/digits"

// mostPlaces bounds a drawing, and so the cost of reading it.
const mostPlaces = 4000

// Pad is a digit that is drawn, or taken from a picture or a test image. Its zero value is blank.
type Pad struct {
	// strokes are in shares of the pad's side.
	strokes [][]digits.Place
	places  int
	drawing bool
	// taken is an image that did not come from strokes, or nil.
	taken *digits.Image
	// fitted is the strokes as an image. It is nil where they have changed since it was made.
	fitted  *digits.Image
	changes int
}

// Blank reports whether there is nothing to read.
func (p *Pad) Blank() bool { return len(p.strokes) == 0 && p.taken == nil }

// Drawing reports whether the pen is down.
func (p *Pad) Drawing() bool { return p.drawing }

// Strokes returns what is drawn, in shares of the pad's side.
func (p *Pad) Strokes() [][]digits.Place { return p.strokes }

// Taken returns the image that was put on the pad, or nil.
func (p *Pad) Taken() *digits.Image { return p.taken }

// Image returns the network's input. It is another pointer after each change.
func (p *Pad) Image() *digits.Image {
	if p.taken != nil {
		return p.taken
	}
	if p.fitted == nil {
		p.fitted = digits.FromStrokes(p.strokes)
	}
	return p.fitted
}

// replace changes what is on the pad, without counting that as the user's doing.
func (p *Pad) replace(other Pad) {
	other.changes = p.changes
	*p = other
}

// Clear wipes the pad.
func (p *Pad) Clear() {
	p.replace(Pad{})
	p.changes++
}

// Swap puts an image on the pad, or clears it if that is nil. It returns a function that brings back what was on it,
// unless the pad has been given something else since.
func (p *Pad) Swap(image *digits.Image) (undo func()) {
	before := *p
	before.drawing = false
	p.Take(image)
	return func() {
		if p.Blank() || (image != nil && p.taken == image) {
			p.replace(before)
			p.changes++
		}
	}
}

// Take puts an image on the pad.
func (p *Pad) Take(image *digits.Image) {
	p.Clear()
	p.taken = image
}

// BeginStroke puts the pen down.
func (p *Pad) BeginStroke(at digits.Place) {
	if p.taken != nil {
		p.Clear()
	}
	if p.places < mostPlaces {
		p.drawing = true
		p.strokes = append(p.strokes, nil)
		p.Extend(at)
	}
}

// Extend moves the pen, which draws if it is down.
func (p *Pad) Extend(at digits.Place) {
	if !p.drawing || p.places >= mostPlaces {
		return
	}
	last := len(p.strokes) - 1
	p.strokes[last] = append(p.strokes[last], at)
	p.places++
	p.fitted = nil
	p.changes++
}

// EndStroke lifts the pen.
func (p *Pad) EndStroke() { p.drawing = false }

// CancelStroke lifts the pen, and takes back what it has drawn since it went down.
func (p *Pad) CancelStroke() {
	if !p.drawing {
		return
	}
	last := len(p.strokes) - 1
	p.places -= len(p.strokes[last])
	p.strokes = p.strokes[:last]
	p.drawing = false
	p.fitted = nil
	p.changes++
}
