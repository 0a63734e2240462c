package export

import "image"

// keepOnlyChanges lets each frame show the one before through wherever they agree, which packs much smaller.
// The last stays whole, since some programs take it for the film's still.
func keepOnlyChanges(frames []*image.Paletted) {
	seeThrough := uint8(len(frames[0].Palette) - 1)
	for i := len(frames) - 2; i > 0; i-- {
		last := seeThrough
		for at, colour := range frames[i].Pix {
			// A run of one colour goes on, since that packs as well.
			if colour == frames[i-1].Pix[at] && colour != last {
				colour = seeThrough
			}
			frames[i].Pix[at] = colour
			last = colour
		}
	}
}
