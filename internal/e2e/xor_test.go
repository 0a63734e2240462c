//go:build !js

package e2e

import (
	"image"
	"image/color"
	"slices"
)

// cluster is four points of one class, round a place that is given in shares of the plane's size.
type cluster struct {
	x, y   float64
	class  string // the id of its control
	colour string
}

// xorClusters are what each browser and the desktop app are taught by clicks.
var xorClusters = []cluster{
	{x: 0.25, y: 0.25, class: "class-0", colour: "blue"},
	{x: 0.75, y: 0.75, class: "class-0", colour: "blue"},
	{x: 0.25, y: 0.75, class: "class-1", colour: "orange"},
	{x: 0.75, y: 0.25, class: "class-1", colour: "orange"},
}

const xorPoints = 16

// clickXOR places the clusters, given a way to find a control and a way to click.
func clickXOR(find func(id string) box, click func(x, y float64)) {
	const spread = 0.06
	for _, c := range xorClusters {
		click(find(c.class).centre())
		plane := find("plane")
		for _, y := range []float64{c.y - spread, c.y + spread} {
			click(plane.at(c.x-spread, y))
			click(plane.at(c.x+spread, y))
		}
	}
}

// showsXOR reports whether the middle of each cluster, where no point covers it, has its class's colour.
func showsXOR(picture image.Image, plane box) bool {
	return !slices.ContainsFunc(xorClusters, func(c cluster) bool {
		x, y := plane.at(c.x, c.y)
		return colourName(picture.At(int(x), int(y))) != c.colour
	})
}

func colourName(c color.Color) string {
	const margin = 30 << 8
	red, _, blue, _ := c.RGBA()
	switch {
	case blue > red+margin:
		return "blue"
	case red > blue+margin:
		return "orange"
	}
	return "neither"
}
