package figure

import "glassnet/internal/paint"

// nameGap is between an input and a name beside it.
const nameGap = 5

// roomForNames returns the width that the inputs' names need at the left of a diagram. It is 0 where each is short
// enough to stand on a node of a size, and where they are too many to be read.
func roomForNames(p Pen, diagram paint.Rect, names []string, nodeSize float32) float32 {
	const mostShare, leastPitch = 0.34, 10
	pitch := diagram.H / float32(len(names))
	if pitch < leastPitch {
		return 0
	}
	var widest float32
	for _, name := range names {
		widest = max(widest, p.Type.Width(name, tickFont)+1)
	}
	if widest <= min(nodeSize, pitch)-nameGap {
		return 0
	}
	return min(widest+nameGap, diagram.W*mostShare)
}

func drawNameBeside(p Pen, name string, node paint.Rect, room float32) {
	beside := paint.Rect{X: node.X - room, Y: node.Y, W: room - nameGap, H: node.H}
	p.Type.Line(p.List, name, beside, tickFont, paint.Right, p.Theme.Text)
}
