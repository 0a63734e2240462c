//go:build !js

package export

import (
	"bytes"
	"encoding/csv"
	"image"
	"image/gif"
	"image/png"
	"slices"
	"testing"

	"glassnet/assets"
	"glassnet/internal/paint"
)

var typesetter = paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese))

// blueBelowOrange reports whether the plane of a slide shows the regions of the blobs.
func blueBelowOrange(picture image.Image) bool {
	warmth := func(x, y int) int {
		r, _, b, _ := picture.At(picture.Bounds().Dx()*x/slideWidth, picture.Bounds().Dy()*y/slideHeight).RGBA()
		return (int(r) - int(b)) >> 8
	}
	return warmth(70, 450) < -30 && warmth(470, 40) > 30
}

func TestThePNGAndTheGIFShowTheLearntRegions(t *testing.T) {
	l := trained(t, "#data=blobs&init=zero&layers=", 20)
	content, _ := PNG(l, typesetter)
	if picture, err := png.Decode(bytes.NewReader(content)); err != nil || picture.Bounds().Dx() != 1920 || !blueBelowOrange(picture) {
		t.Errorf("the PNG is wrong: %v", err)
	}
	film := NewFilm(l.Scene(), 0, typesetter)
	for content = nil; content == nil; {
		content, _ = film.Advance()
	}
	if frames, err := gif.DecodeAll(bytes.NewReader(content)); err != nil || len(frames.Image) != 21 || blueBelowOrange(frames.Image[0]) || !blueBelowOrange(frames.Image[20]) {
		t.Errorf("the GIF is wrong: %v", err)
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	rows, err := csv.NewReader(bytes.NewReader(Points(withHostileNames(t)))).ReadAll()
	if wanted := []string{"'=1+1", hostile[1], hostile[2]}; err != nil || !slices.Equal(rows[0][:3], wanted) || !slices.Equal([]string{rows[1][3], rows[2][3], rows[3][3]}, wanted) {
		t.Errorf("got %q, %v", rows, err)
	}
}
