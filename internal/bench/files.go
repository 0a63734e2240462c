//go:build !js

package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"image"
	"image/png"
	"strings"
)

// These make files of any size for the readers.

func sceneOf(points int) []byte {
	return []byte(`{"glassnet":2,"points":[` + strings.Repeat("[1.25,2,0],", points-1) + `[2,1,1]]}`)
}

func tableOf(rows int) []byte {
	text := []byte("x,y,kind\n")
	for row := range rows {
		text = fmt.Appendf(text, "%d,%d,k%d\n", row%997, row%991, row%2)
	}
	return text
}

func sheetOf(rows int) string {
	var sheet strings.Builder
	for row := range rows {
		fmt.Fprintf(&sheet, "<row><c><v>%d</v></c><c><v>%d</v></c><c><v>%d</v></c></row>", row%997, row%991, row%2)
	}
	return sheet.String()
}

// workbookOf lists one sheet so many times.
func workbookOf(sheet string, times int) []byte {
	return zipOf(map[string][]byte{
		"[Content_Types].xml":        nil,
		"xl/workbook.xml":            bytes.Repeat([]byte(`<sheet name="a" id="1"/>`), times),
		"xl/_rels/workbook.xml.rels": []byte(`<Relationship Id="1" Type="/worksheet" Target="sheet.xml"/>`),
		"xl/sheet.xml":               []byte(sheet),
	})
}

// pictureOf has a white bar on black.
func pictureOf(width, height int) []byte {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	for y := height / 4; y < 3*height/4; y++ {
		for x := 9 * width / 20; x < 11*width/20; x++ {
			picture.Pix[picture.PixOffset(x, y)] = 255
		}
	}
	var file bytes.Buffer
	check(png.Encode(&file, picture))
	return file.Bytes()
}

// copiesOf returns a zip with copies of a file, in two folders.
func copiesOf(content []byte, extension string, count int) []byte {
	files := map[string][]byte{}
	for i := range count {
		files[fmt.Sprintf("%d/%d%s", i%2, i, extension)] = content
	}
	return zipOf(files)
}

func zipOf(files map[string][]byte) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range files {
		header := zip.FileHeader{Name: name}
		if len(content) > 0 {
			header.Method = zip.Deflate
		}
		must(must(archive.CreateHeader(&header)).Write(content))
	}
	check(archive.Close())
	return packed.Bytes()
}

func gzippedZeros(megabytes int) []byte {
	var one bytes.Buffer
	compressor := gzip.NewWriter(&one)
	must(compressor.Write(make([]byte, 1<<20)))
	check(compressor.Close())
	return bytes.Repeat(one.Bytes(), megabytes)
}
