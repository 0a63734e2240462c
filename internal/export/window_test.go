//go:build !js

package export

import (
	"testing"

	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

func TestAPictureHasEveryPointUnlessThePlaneIsZoomedIn(t *testing.T) {
	for window, wantsAll := range map[string]bool{"0,0,1": true, "0.5,0,0.9": true, "0,0,2": false} {
		l := trained(t, "#data=moons&samples=20&window="+window, 1)
		s := *l.Scene()
		s.Settings.Data = scene.OwnPoints
		s.Data = s.Data.Moved(0, []float32{-7.5, 0}, 0)
		l = lab.New(&s)

		slide := newSlide(english, l.Timeline(), *l.View())
		square := paint.Rect{W: 400, H: 400}
		at := figure.PlaneAxes(square, l.Data(), &slide.view).Point(l.Data(), 0)
		if inSight := square.Inset(4, 4).Contains(at); inSight != wantsAll {
			t.Errorf("with the window %s, the point is drawn at %v", window, at)
		}
	}
}
