package export

import "glassnet/internal/scene"

// Format is a kind of file that a scene can be written as.
type Format struct{ Name, Extension string }

// Formats lists them as the menu does.
var Formats = []Format{{"png", ".png"}, {"gif", ".gif"}, {"csv", ".csv"}, {"onnx", ".onnx"}, {"numpy", ".py"}, {"js", ".js"}, {"go", ".go"}}

// Model returns the network in the format "onnx", "numpy", "js" or "go". It takes raw inputs in each.
func Model(s *scene.Scene, format string) ([]byte, error) {
	if format == "onnx" {
		return onnx(s), nil
	}
	return source(s, format)
}
