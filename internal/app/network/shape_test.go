package network_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

var (
	smallLaptop = ui.Display{Width: 1080, Height: 657, Scale: 1, Still: true}
	tablet      = ui.Display{Width: 1180, Height: 820, Scale: 2, Coarse: true, Still: true}
	displays    = []ui.Display{apptest.Laptop, smallLaptop, tablet, apptest.Phone}
)

func TestTheButtonsForLayersStayUnderTheFinger(t *testing.T) {
	for _, display := range displays {
		u := apptest.Visit(t, display, "layers=")
		if !u.Has("add-layer") {
			u.Click("shape")
		}
		more, fewer := u.At("add-layer", 0.5, 0.5), u.At("remove-layer", 0.5, 0.5)
		press := func(at paint.Point, layers int) {
			u.Drag(at)
			apptest.Want(t, fmt.Sprint("layers at a width of ", display.Width), len(u.Lab().Settings().Layers), layers)
			apptest.Want(t, "the place of +", u.At("add-layer", 0.5, 0.5), more)
		}
		for layers := 1; layers <= scene.MaxLayers; layers++ {
			press(more, layers)
		}
		for layers := scene.MaxLayers - 1; layers >= 0; layers-- {
			press(fewer, layers)
		}
	}
}

func TestEachWidthFieldShowsItsWholeNumber(t *testing.T) {
	for _, display := range displays {
		for _, layers := range []string{"64", "64,64,64,64,64", "64,64,64,64,64,64,64,64"} {
			u := apptest.Visit(t, display, "samples=10&layers="+layers)
			if !u.Has("width-0") {
				u.Click("shape")
			}
			for layer := range u.Lab().Settings().Layers {
				field := u.Node(fmt.Sprint("width-", layer)).Bounds
				shown := slices.ContainsFunc(u.Paint().Shapes, func(s paint.Shape) bool {
					return s.Text == "64" && field.Contains(s.Rect.Center())
				})
				apptest.Want(t, fmt.Sprint("64 is written in ", field), shown, true)
			}
		}
	}
}

func TestNoButtonCoversANeuronsTile(t *testing.T) {
	for _, settings := range []string{"", "features=x,y,xy,x2,y2", "data=penguins", "layers=", "layers=8,8,8,8,8,8"} {
		u := apptest.Visit(t, apptest.Phone, settings)
		tiles := 0
		for _, shape := range u.Paint().Shapes {
			if shape.Kind != paint.KindPicture {
				continue
			}
			tiles++
			for _, n := range u.UI().Nodes() {
				if n.Role == ui.RoleButton && !n.Visible().Intersect(shape.Rect).Empty() {
					t.Errorf("with %q, %s covers the tile at %v", settings, n.ID, shape.Rect)
				}
			}
		}
		apptest.Want(t, "there are tiles", tiles > 0, true)
	}
}

func TestFoldedInputsStayClearOfTheLayersButton(t *testing.T) {
	for _, inputs := range []int{20, 64} {
		u := apptest.Visit(t, apptest.Phone, "data=xor")
		rows := strings.Repeat("0.5,", inputs) + "a\n" + strings.Repeat("1.5,", inputs) + "b\n"
		u.Drop("Wide.csv", []byte(strings.Repeat(rows, 3)))
		u.Wait()
		u.Click("import")
		u.Wait()
		button := u.Node("shape").Bounds
		for _, shape := range u.Paint().Shapes {
			if shape.Kind == paint.KindPicture && !button.Intersect(shape.Rect).Empty() {
				t.Errorf("with %d inputs, the button covers the tile at %v", inputs, shape.Rect)
			}
		}
	}
}
