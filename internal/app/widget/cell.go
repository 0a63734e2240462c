package widget

import (
	"math"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/number"
	"glassnet/internal/table/numeral"
)

// parseCell reads a typed number as its column's cells are written: with the column's unit or without, and on its scale.
// So "10%" is 10 in a column of per cent, and else 0.1. The mark is the table's, or "".
func parseCell(text string, column *data.Column, mark number.Mark) (float32, error) {
	text = strings.TrimSpace(number.Narrow(text))
	read := numeral.Read(text)
	if !read.IsNumber() || read.Unit != "" && !numeral.SameUnit(read.Unit, column.Unit) {
		return parsePlainCell(text, column)
	}
	if !read.Ambiguous() || !strings.Contains(text, ",") && mark != number.Comma {
		return float32(read.Value(false)), nil
	}
	// The two meanings of such as 1,100 are a factor of a thousand apart, so mostly one alone suits the column.
	pointSuits := suitsSize(read.Point, column)
	commaSuits := suitsSize(read.Comma, column)
	if pointSuits != commaSuits {
		return float32(read.Value(commaSuits)), nil
	}
	if numeral.IsPointCurrency(text) && strings.Contains(text, ",") {
		return float32(read.Point), nil
	}
	if mark != "" {
		return float32(read.Value(mark == number.Comma)), nil
	}
	return parsePlainCell(strings.Replace(text, read.Unit, "", 1), column)
}

func parsePlainCell(text string, column *data.Column) (float32, error) {
	if column.Unit == "%" {
		return number.ParsePercent(text)
	}
	return number.ParseFraction(text)
}

// suitsSize reports whether an amount is about as large as a column's numbers: not far above the largest in size,
// and not far below the typical one.
func suitsSize(amount float64, column *data.Column) bool {
	const mostAbove, mostBelow = 3, 100
	size := math.Abs(amount)
	largest := float64(max(column.High, -column.Low))
	typical := math.Abs(float64(column.Typical))
	return size <= largest*mostAbove && size >= typical/mostBelow
}
