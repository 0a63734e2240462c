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
		var err error
		if contents[i], err = unzip.File(assets.Fetched, name); err != nil {
			return nil, err
		}
	}
	return MNIST(contents)
}
