package svg

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"glassnet/internal/paint"
)

// number has two decimals at most, which is finer than any printer.
func number(v float32) string {
	const hundredths, farthest = 100, 1e6
	rounded := math.Round(float64(paint.Clamp(v, -farthest, farthest))*hundredths) / hundredths
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

func rectangle(r paint.Rect, radius float32) string {
	attributes := fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`, number(r.X), number(r.Y), number(r.W), number(r.H))
	radius = min(radius, r.W/2, r.H/2)
	if radius > 0 {
		attributes += ` rx="` + number(radius) + `"`
	}
	return attributes
}

// coloured sets the property "fill" or "stroke".
func coloured(property string, c paint.Color) string {
	attributes := fmt.Sprintf(`%s="#%02x%02x%02x"`, property, c.R, c.G, c.B)
	if c.A < paint.Opaque {
		attributes += fmt.Sprintf(` %s-opacity="%s"`, property, number(float32(c.A)/paint.Opaque))
	}
	return attributes
}

func filled(c paint.Color) string { return coloured("fill", c) }

func outlined(width float32, c paint.Color) string {
	return `fill="none" ` + coloured("stroke", c) + ` stroke-width="` + number(width) + `"`
}

// through returns a path's commands for a line through places.
func through(places []paint.Point) string {
	pairs := make([]string, len(places))
	for i, at := range places {
		pairs[i] = number(at.X) + "," + number(at.Y)
	}
	return "M" + strings.Join(pairs, " ")
}
