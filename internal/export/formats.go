// Package export writes a scene in forms that other pages and programs take.
package export

// Format is a kind of file that a scene can be written as.
type Format struct{ Name, Extension string }

// Formats lists them as the menu does.
var Formats = []Format{
	{Name: "png", Extension: ".png"},
	{Name: "svg", Extension: ".svg"},
	{Name: "gif", Extension: ".gif"},
	{Name: "csv", Extension: ".csv"},
	{Name: "onnx", Extension: ".onnx"},
	{Name: "numpy", Extension: ".py"},
	{Name: "torch", Extension: "-torch.py"},
	{Name: "js", Extension: ".js"},
	{Name: "go", Extension: ".go"},
}
