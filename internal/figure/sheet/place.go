package sheet

import (
	"strconv"
	"strings"
)

// PlaceChoice is the name under which a workspace keeps a [Place].
const PlaceChoice = "rows-from"

// Place is the first line and the first input's column that are in sight.
type Place struct{ Line, Input int }

// ReadPlace is the inverse of [Place.String]. Any other text gives the top left corner, and false.
func ReadPlace(text string) (place Place, valid bool) {
	lineText, inputText, isPair := strings.Cut(text, ",")
	if !isPair {
		return Place{}, false
	}
	line, lineErr := strconv.Atoi(lineText)
	input, inputErr := strconv.Atoi(inputText)
	if lineErr != nil || inputErr != nil || line < 0 || input < 0 {
		return Place{}, false
	}
	return Place{Line: line, Input: input}, true
}

func (p Place) String() string { return strconv.Itoa(p.Line) + "," + strconv.Itoa(p.Input) }
