package course

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"strconv"

	"glassnet/internal/app"
	"glassnet/internal/app/studio"
	"glassnet/internal/raster"
	"glassnet/internal/ui"
)

// hidden is what a figure leaves out, as the article has it in its own text.
const hidden = "lesson-text,lesson-task,hint"

const figureHeight = 640

// size is that of a figure: in an article's column, or across a phone.
type size struct {
	width  int
	suffix string
}

var (
	wide   = size{width: 700}
	narrow = size{width: 390, suffix: "-narrow"}
	sizes  = [...]size{wide, narrow}
)

func (s size) name(lesson, step int) string {
	return fmt.Sprintf("%d-%d%s.png", lesson, step, s.suffix)
}

// stills returns a PNG in each size of a step's figure, as it is before anyone touches it.
func stills(host *studio.Host, language string, lesson, step int) (files [len(sizes)][]byte, err error) {
	figure := app.New(host, app.Start{Language: language, Embedded: true, Attributes: map[string]string{
		"lesson": strconv.Itoa(lesson), "lesson-step": strconv.Itoa(linkNumber(lesson, step)), "hide": hidden,
	}})
	for i, size := range sizes {
		figure.SetDisplay(ui.Display{Width: float32(size.width), Height: figureHeight, Scale: 1, Coarse: size == narrow, Still: true})
		figure.Call("pause", "", func(string, error) {})
		figure.Paint()
		for figure.Work() == 0 || figure.Stale() || host.FinishFetches() {
			host.FinishFetches()
			figure.Paint()
		}
		picture := image.NewRGBA(image.Rect(0, 0, size.width, figureHeight))
		draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
		raster.Draw(picture, figure.Paint(), figure.UI().Type, 1)
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			return files, err
		}
		files[i] = file.Bytes()
	}
	return files, nil
}
