//go:build !js

package e2e

import (
	"image"
	"path/filepath"
	"slices"
	"testing"

	"glassnet/internal/svg/svgtest"
)

func TestAFigureIsPreviewedAndSavedAsTheCommandLineMakesIt(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1366, 657, false).open(serveSite(t).address + "#data=penguins&layers=4&autoplay=false")
	p.catchDownloads()
	p.run("await glassnet.train(20)")
	previews := func(text string) {
		p.until(`%s.getAttribute("aria-label").includes(%q)`, control("figure-preview"), text)
	}
	p.press("export", "export-figure")
	previews("Network")
	p.press("figure-view", "figure-view-diagram-weights")
	previews("Diagram with weights")
	p.press("figure-dark")
	p.until(`%s.getAttribute("aria-pressed") === "true"`, control("figure-dark"))
	p.fill("figure-width", "800")
	previews("800 ×")
	preview := p.box(control("figure-preview"))
	eventually(t, "the preview is dark", func() bool {
		x, y := preview.at(0.25, 0.8) // below the inputs
		red, _, _, _ := p.screenshot().At(int(x), int(y)).RGBA()
		return red>>8 < 64
	})

	file := filepath.Join(t.TempDir(), "penguins.glassnet.json")
	writeFile(t, file, eval[string](p, "return JSON.stringify(await glassnet.scene())"))
	native := []byte(glassnet(t, "export", file, "--format", "svg", "--view", "diagram-weights", "--theme", "dark", "--size", "800"))
	saved := []byte(p.download("figure-svg"))
	want(t, "the texts are the command line's", slices.Equal(svgtest.Texts(t, saved), svgtest.Texts(t, native)), true)

	p.download("figure-png")
	sides := eval[[2]int](p, "const picture = await createImageBitmap(saved); return [picture.width, picture.height]")
	want(t, "the PNG's size", image.Pt(sides[0], sides[1]), svgtest.Draw(t, native).Bounds().Size())
}
