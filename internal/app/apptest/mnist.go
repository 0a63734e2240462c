package apptest

import (
	"bytes"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/digits"
)

// SmallMNIST returns IDX files of a few images, under MNIST's names.
func SmallMNIST() map[string][]byte {
	const images = 40
	labels := []byte{0, 0, 8, 1, 0, 0, 0, images}
	pixels := []byte{0, 0, 8, 3, 0, 0, 0, images, 0, 0, 0, 28, 0, 0, 0, 28}
	for i := range images {
		labels = append(labels, byte(i%10))
		image := make([]byte, data.ImagePixels)
		copy(image[70*(i%10):], bytes.Repeat([]byte{255}, 70))
		pixels = append(pixels, image...)
	}
	files := map[string][]byte{}
	for _, name := range digits.Files {
		files[name] = pixels
		if strings.Contains(name, "labels") {
			files[name] = labels
		}
	}
	return files
}
