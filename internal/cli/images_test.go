package cli

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glassnet/assets"
	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/lab"
	"glassnet/internal/unzip"
)

// firstTestImages returns the first of MNIST's test images, which are 7 2 1 0 4 1 4 9 5 9.
func firstTestImages(t *testing.T, count int) []byte {
	content, _ := unzip.File(assets.Fetched, digits.Files[2])
	part, err := digits.Read("", content)
	if err != nil {
		t.Fatal(err)
	}
	return part.Pixels[:count*data.ImagePixels]
}

func putFile(t *testing.T, path string, content []byte) string {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func pictureOf(pixels []byte, i int) image.Image {
	return &image.Gray{Pix: pixels[i*data.ImagePixels:], Stride: data.ImageSide, Rect: image.Rect(0, 0, data.ImageSide, data.ImageSide)}
}

func pngOf(pixels []byte, i int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, pictureOf(pixels, i))
	return file.Bytes()
}

func predictedIn(t *testing.T, out string) (answers []string) {
	rows, err := csv.NewReader(strings.NewReader(out)).ReadAll()
	if err != nil || rows[0][1] != "predicted" {
		t.Fatal(err, out)
	}
	for _, row := range rows[1:] {
		answers = append(answers, row[1])
	}
	return answers
}

func TestTheReadyMadeNetworkReadsPicturesAndTablesWithoutLabels(t *testing.T) {
	folder := t.TempDir()
	pixels := firstTestImages(t, 5)
	var photograph bytes.Buffer
	_ = jpeg.Encode(&photograph, pictureOf(digits.Look{Inverted: true}.Undo(pixels), 1), nil)
	out, messages := run(t, "", 0, "predict", "ready-made",
		putFile(t, folder+"/a.png", pngOf(pixels, 0)),
		putFile(t, folder+"/blank.png", pngOf(make([]byte, data.ImagePixels), 0)),
		putFile(t, folder+"/b.jpg", photograph.Bytes()))
	if got := strings.Join(predictedIn(t, out), ","); got != "7,,2" || !strings.Contains(messages, "blank.png: No digit") {
		t.Errorf("got %s, and %q", got, messages)
	}

	var table strings.Builder
	sideways := digits.Look{Inverted: true, Transposed: true}.Undo(pixels)
	for i := range 5 {
		fmt.Fprintln(&table, strings.Trim(fmt.Sprintf("%d", sideways[i*data.ImagePixels:][:data.ImagePixels]), "[]"))
	}
	out, messages = run(t, table.String(), 0, "predict", "ready-made", "-", "--transpose")
	if got := strings.Join(predictedIn(t, out), ""); got != "72104" || !strings.Contains(messages, "inverted") {
		t.Errorf("got %s, and %q", got, messages)
	}
	if _, messages := run(t, table.String(), 1, "train", "-"); !strings.Contains(messages, "no labels") {
		t.Errorf("train says %q", messages)
	}
}

func TestAFolderOfPicturesIsLearntAndItsSceneKeepsTheClasses(t *testing.T) {
	folder := t.TempDir()
	pixels := firstTestImages(t, 3)
	for i := range 18 {
		putFile(t, fmt.Sprintf("%s/set/%s/%d.png", folder, []string{"seven", "two", "one"}[i%3], i), pngOf(pixels, i%3))
	}
	model := folder + "/model.json"
	status := parse[lab.Status](t, 0, "train", folder+"/set", "--preset", "best", "--layers", "8", "--rate", "0.02", "--epochs", "20", "--out", model)
	out, _ := run(t, "", 0, "predict", model, folder+"/set/two/1.png", folder+"/set/one/2.png")
	if got := fmt.Sprint(predictedIn(t, out)); *status.TestAccuracy != 1 || got != "[two one]" {
		t.Errorf("the accuracy is %v, and the answers are %s", *status.TestAccuracy, got)
	}
	run(t, "", 0, "export", model, "--format", "onnx", "--out", folder+"/model.onnx")
	if _, messages := run(t, "", 0, "train", model); !strings.Contains(messages, "your own images") {
		t.Errorf("training on without the images says %q", messages)
	}
}
