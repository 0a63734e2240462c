package app_test

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

var update = flag.Bool("update", false, "write the golden pictures anew")

// differingPixels lets rounding pass, which differs between processors.
func differingPixels(a, b *image.RGBA) (pixels int) {
	const tolerance = 8
	for i := 0; i < len(a.Pix); i += 4 {
		for channel := range 3 {
			if difference := int(a.Pix[i+channel]) - int(b.Pix[i+channel]); max(difference, -difference) > tolerance {
				pixels++
				break
			}
		}
	}
	return pixels
}

func compareWithGolden(t *testing.T, name string, got *image.RGBA) {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, got); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join("testdata", name+".png")
	if *update {
		if err := os.WriteFile(path, encoded.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	golden := image.NewRGBA(got.Rect)
	draw.Draw(golden, golden.Rect, decoded, image.Point{}, draw.Src)
	if pixels := differingPixels(got, golden); pixels > 5 {
		seen := filepath.Join(os.TempDir(), "glassnet-"+name+".png")
		t.Errorf("%d pixels differ from %s; see %s (%v), and run with -update if that is right",
			pixels, path, seen, os.WriteFile(seen, encoded.Bytes(), 0o644))
	}
}

func TestTheMainScreensLookAsTheyDid(t *testing.T) {
	displays := map[string]ui.Display{
		"wide":   {Width: 1366, Height: 657, Scale: 1, Still: true},
		"narrow": {Width: 390, Height: 664, Scale: 1, Coarse: true, Still: true},
	}
	screens := []struct {
		name, settings, epochs, view string
		embedded                     bool
	}{
		{name: "playground", epochs: "40"},
		{name: "regression", settings: "data=bumps&theme=dark&lang=zh", epochs: "20"},
		{name: "microscope", settings: "show=plane,microscope&layers=3&data=xor", epochs: "10"},
		{name: "view-microscope", epochs: "10", view: "microscope"},
		{name: "view-landscape", epochs: "10", view: "landscape"},
		{name: "view-compare", epochs: "10", view: "compare"},
		{name: "lesson", settings: "lesson=1&lesson-step=2", epochs: "0"},
		{name: "digits", settings: "data=digits&layers=16"},
		{name: "embed", settings: "show=plane,tools,network,controls&data=moons", epochs: "20", embedded: true},
	}
	for size, display := range displays {
		for _, screen := range screens {
			t.Run(screen.name+"-"+size, func(t *testing.T) {
				u := apptest.Launch(t, display, app.Start{Source: []byte("#autoplay=false&" + screen.settings), Embedded: screen.embedded})
				if screen.epochs != "" {
					u.Do("train", screen.epochs)
				}
				if screen.view != "" {
					u.OpenView(screen.view)
				}
				compareWithGolden(t, screen.name+"-"+size, u.Photograph())
			})
		}
	}
}
