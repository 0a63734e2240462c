package course

import (
	"bytes"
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

// The size of a figure in an article's column.
const figureWidth, figureHeight = 700, 640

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

// still returns a PNG of a step's figure, as it is before anyone touches it.
func (s *studio) still(language string, lesson, step int) ([]byte, error) {
	figure := app.New(s, app.Start{Language: language, Embedded: true, Attributes: map[string]string{
		"lesson": strconv.Itoa(lesson), "lesson-step": strconv.Itoa(step), "hide": "lesson-text",
	}})
	figure.SetDisplay(ui.Display{Width: figureWidth, Height: figureHeight, Scale: 1, Still: true})
	figure.Call("pause", "", func(string, error) {})
	figure.Paint()
	for figure.Work() == 0 || figure.Stale() || len(s.fetches) > 0 {
		s.finishFetches()
		figure.Paint()
	}
	picture := image.NewRGBA(image.Rect(0, 0, figureWidth, figureHeight))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	raster.Draw(picture, figure.Paint(), figure.UI().Type, 1)
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}
