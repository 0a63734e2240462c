package digits

import (
	"glassnet/assets"
	"glassnet/internal/data"
	"glassnet/internal/unzip"
)

// LoadMNIST returns the set that is compiled into native programs.
func LoadMNIST() (*data.Set, error) {
	contents := make([][]byte, len(Files))
	for i, name := range Files {
		content, err := unzip.File(assets.Fetched, name)
		if err != nil {
			return nil, err
		}
		contents[i] = content
	}
	return MNIST(contents)
}
