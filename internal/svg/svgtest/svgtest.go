// Package svgtest checks an SVG by drawing it with librsvg, and by reading it as XML.
package svgtest

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"glassnet/assets"
)

// Draw returns an SVG as rsvg-convert draws it.
func Draw(t testing.TB, file []byte) image.Image {
	t.Helper()
	command := exec.CommandContext(t.Context(), "rsvg-convert")
	command.Env = append(os.Environ(), "FONTCONFIG_FILE="+ownFonts(t))
	command.Stdin = bytes.NewReader(file)
	drawn, err := command.Output()
	if err != nil {
		t.Fatalf("rsvg-convert: %v", err)
	}
	return Decode(t, drawn)
}

// ownFonts returns the path of a configuration that has the product's fonts alone, whichever the system has.
func ownFonts(t testing.TB) string {
	folder := t.TempDir()
	files := map[string][]byte{
		"fonts.conf":  fmt.Appendf(nil, "<fontconfig><dir>%s</dir><cachedir>%[1]s</cachedir></fontconfig>", folder),
		"regular.otf": assets.FontRegular,
		"medium.otf":  assets.FontMedium,
		"bold.otf":    assets.FontBold,
		"italic.otf":  assets.FontItalic,
		"chinese.otf": assets.FontChinese,
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, "fonts.conf")
}

// Decode returns a PNG's picture.
func Decode(t testing.TB, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// blockSide is that of the squares in which pictures are compared, so that edges may be smoothed in different ways.
const blockSide = 6

// Difference compares the mean colours of small squares. It returns by how many of 255 levels they differ on
// average, and at worst.
func Difference(t testing.TB, a, b image.Image) (mean, worst float64) {
	t.Helper()
	if a.Bounds() != b.Bounds() {
		t.Fatalf("one picture is %v, and the other %v", a.Bounds(), b.Bounds())
	}
	first, second := blocks(a), blocks(b)
	for i := range first {
		difference := max(first[i]-second[i], second[i]-first[i])
		mean += difference / float64(len(first))
		worst = max(worst, difference)
	}
	return mean, worst
}

// blocks returns the mean red, green and blue of each square.
func blocks(picture image.Image) []float64 {
	const channels = 3
	pixels := image.NewRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
	across, down := pixels.Rect.Dx()/blockSide, pixels.Rect.Dy()/blockSide
	means := make([]float64, channels*across*down)
	for y := range down * blockSide {
		for x := range across * blockSide {
			block := y/blockSide*across + x/blockSide
			for channel, level := range pixels.Pix[pixels.PixOffset(x, y):][:channels] {
				means[channels*block+channel] += float64(level) / (blockSide * blockSide)
			}
		}
	}
	return means
}

var drawingElements = []string{"svg", "title", "defs", "g", "clipPath", "rect", "circle", "path", "use", "image", "text"}

// Texts returns those that an SVG draws. It ends the test if the file is not XML, or has an element that does more than draw.
func Texts(t testing.TB, file []byte) (texts []string) {
	t.Helper()
	decoder := xml.NewDecoder(bytes.NewReader(file))
	inText := false
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		}
		if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			inText = token.Name.Local == "text"
			if !slices.Contains(drawingElements, token.Name.Local) {
				t.Fatalf("the SVG has the element %s", token.Name.Local)
			}
		case xml.EndElement:
			inText = false
		case xml.CharData:
			if inText {
				texts = append(texts, string(token))
			}
		}
	}
}
