//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestDrawingsAreLearntAndOutlastAReloadWithTheNativeBits(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := newTab(t, 1200, 700, false).open(s.address + "#data=drawings&preset=best&speed=max&autoplay=false")
	pad := p.box(control("pad"))
	for class, digit := range []int{0, 1, 4} {
		p.write(digit, pad, box{X: 0.1, Y: 0.1, Width: 0.8, Height: 0.8})
		p.press(fmt.Sprint("teach-", class))
	}
	p.says("teach-progress", "Epoch 200 · it knows 100.0% of your drawings (3)")
	p.saved()
	p.reload()
	p.write(4, pad, box{X: 0.3, Y: 0.2, Width: 0.5, Height: 0.6})
	p.says("pad-answer", "Read as C")

	file := filepath.Join(t.TempDir(), "drawings.json")
	if err := os.WriteFile(file, []byte(p.scene()), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := execute(nil, filepath.Join(built, "glassnet"), "replay", file); err != nil {
		t.Errorf("the page's augmented run does not replay natively: %v", err)
	}
	want(t, "downloads of the images", s.downloads("digits/train-images-idx3-ubyte.gz"), 0)
}

func TestAFolderOfPicturesIsDropped(t *testing.T) {
	t.Parallel()
	const side = 40
	folder := filepath.Join(t.TempDir(), "lines")
	for i := range 12 {
		picture := image.NewGray(image.Rect(0, 0, side, side))
		for along := 5; along < side-5; along++ {
			picture.Pix[[]int{along*side + side/2, side*side/2 + along}[i%2]] = 255
		}
		var file bytes.Buffer
		_ = jpeg.Encode(&file, picture, nil)
		class := filepath.Join(folder, []string{"竖", "flat"}[i%2])
		_ = os.MkdirAll(class, 0o755)
		if err := os.WriteFile(filepath.Join(class, fmt.Sprint(i, ".jpg")), file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	p := newTab(t, 1200, 700, false).open(serveSite(t).address + "#autoplay=false")
	dragged := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{folder}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		_, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 600, Y: 300, Data: dragged})
		check(t, err)
	}
	p.says("digits-source", "10 images to learn, and 2")
	p.says("images-note", "There are 2 classes")
	p.says("confidence-1", "竖")
}
