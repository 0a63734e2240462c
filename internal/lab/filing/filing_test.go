package filing

import (
	"bytes"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/job/wire"
	"glassnet/internal/scene"
)

func TestAWorkerWritesTheSameFileWithoutTheImages(t *testing.T) {
	const images = 100
	pixels := data.Images{Train: make([]byte, images*data.ImagePixels), Test: make([]byte, images*data.ImagePixels)}
	for _, count := range []string{"0", "60"} {
		s, err := scene.New(scene.Change{Name: "data", Value: "digits"}, scene.Change{Name: "train-images", Value: count})
		if err != nil {
			t.Fatal(err)
		}
		s = s.WithImages(data.NewImageSet(pixels, make([]byte, 2*images)))
		copied := wire.Copy(Order{Scene: s}).Scene
		if sent := copied.Data.AllImages().Images; sent.Train != nil || sent.Test != nil {
			t.Errorf("with train-images=%s, the images were sent", count)
		}
		if !bytes.Equal(copied.Encode(), s.Encode()) {
			t.Errorf("with train-images=%s, the files differ", count)
		}
	}
}
