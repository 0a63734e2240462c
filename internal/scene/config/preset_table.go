package config

import (
	"strconv"

	"glassnet/internal/data"
)

// bestForTable returns how the best recipe differs for a table.
func bestForTable(set *data.Set) []Change {
	epochs := strconv.Itoa(100)
	return Changes("scale", "standard", "activation", "relu", "init", "he", "layers", "64", "rate", "0.01", "batch", "32",
		"decay-epochs", epochs, "stop-epoch", epochs)
}
