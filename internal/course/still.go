package course

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"strconv"

	"glassnet/assets"
	"glassnet/internal/app"
	"glassnet/internal/job/crew"
	"glassnet/internal/paint"
	"glassnet/internal/raster"
	"glassnet/internal/store"
	"glassnet/internal/ui"
	"glassnet/internal/unzip"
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

// studio is a host with no user, for which the app only has to draw.
type studio struct {
	face    paint.Face
	files   map[string][]byte
	fetches []func()
}

func newStudio() *studio {
	return &studio{face: paint.NewOutlineFace(assets.FontChinese), files: map[string][]byte{}}
}

func (s *studio) Fallback() paint.Face  { return s.face }
func (*studio) Address() string         { return "" }
func (*studio) PickFile()               {}
func (*studio) SaveFile(string, []byte) {}
func (*studio) Copy(string)             {}
func (*studio) Announce(string)         {}
func (*studio) Store() *store.Store     { return nil }
func (*studio) Crew() *crew.Crew        { return nil }
func (*studio) SetPlace(string, bool)   {}

func (s *studio) Fetch(name string, into io.Writer, done func(error)) {
	s.fetches = append(s.fetches, func() {
		var err error
		if s.files[name] == nil {
			s.files[name], err = unzip.File(assets.Fetched, name)
		}
		if err == nil {
			_, err = into.Write(s.files[name])
		}
		done(err)
	})
}

func (s *studio) finishFetches() {
	for len(s.fetches) > 0 {
		fetch := s.fetches[0]
		s.fetches = s.fetches[1:]
		fetch()
	}
}

// stills returns a PNG in each size of a step's figure, as it is before anyone touches it.
func (s *studio) stills(language string, lesson, step int) (files [len(sizes)][]byte, err error) {
	figure := app.New(s, app.Start{Language: language, Embedded: true, Attributes: map[string]string{
		"lesson": strconv.Itoa(lesson), "lesson-step": strconv.Itoa(linkNumber(lesson, step)), "hide": hidden,
	}})
	for i, size := range sizes {
		figure.SetDisplay(ui.Display{Width: float32(size.width), Height: figureHeight, Scale: 1, Coarse: size == narrow, Still: true})
		figure.Call("pause", "", func(string, error) {})
		figure.Paint()
		for figure.Work() == 0 || figure.Stale() || len(s.fetches) > 0 {
			s.finishFetches()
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
