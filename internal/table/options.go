package table

import (
	"slices"
	"strings"

	"glassnet/internal/data"
	"glassnet/internal/number"
	"glassnet/internal/table/numeral"
)

// NoHeader is the Header of a file whose columns have no names.
const NoHeader = -1

// Separators are those that are tried. Of two that are as good, the earlier wins.
const Separators = "\t;,，| "

// Encodings are those that the screen offers, after the default: Unicode, told by its byte-order mark.
var Encodings = []string{"gbk", "big5", "shift_jis", "euc-kr", "windows-1252", "windows-1250", "windows-1251", "utf-16le"}

// Options say how a file is read. Each that is left at zero is guessed.
type Options struct {
	Encoding  string
	Sheet     string // of a workbook: its name, or its number from 1
	Separator rune
	Header    int // the line of the columns' names, from 1, or NoHeader
	Decimal   number.Mark
	// Missing takes the place of data.MissingWords unless it is nil. An empty cell is always missing.
	Missing []string
	// Units, unless it is nil, has one for each column, for a file that does not tell them.
	Units []string
	// AsText names the columns whose numbers are codes, as postcodes are. A name that the file lacks is passed over.
	AsText []string
	// Expected are names that the columns are likely to have. A row that has them all is the header.
	Expected []string
	// Learnt is given for more rows of a trained table.
	Learnt Learnt
	// NoLines says that the text is not a file of the user's, so skipped rows are counted and their lines are not named.
	NoLines bool
}

// SplitWords reads a list with commas. It never returns nil.
func SplitWords(list string) []string {
	found := []string{}
	for word := range strings.SplitSeq(number.Narrow(list), ",") {
		if word := strings.TrimSpace(word); word != "" {
			found = append(found, data.ShortenName(word))
		}
	}
	return found
}

// missing tells the cells that have no value.
type missing struct {
	words []string
	// numbers are the words that are numbers, such as -999, which may be spelt in several ways.
	numbers []float64
}

func newMissing(words []string) missing {
	if words == nil {
		return missing{words: data.MissingWords}
	}
	m := missing{words: words}
	for _, word := range words {
		if read := numeral.Read(word); read.IsNumber() {
			m.numbers = append(m.numbers, read.Value(false))
		}
	}
	return m
}

func (m *missing) has(cell string, read numeral.Reading) bool {
	if read.IsNumber() {
		return len(m.numbers) > 0 && slices.Contains(m.numbers, read.Value(false))
	}
	return isAmong(cell, m.words)
}

// isMissing goes by the usual words.
func isMissing(cell string) bool { return isAmong(cell, data.MissingWords) }

func isAmong(cell string, missingWords []string) bool {
	for _, word := range missingWords {
		if len(word) == len(cell) && strings.EqualFold(word, cell) {
			return true
		}
	}
	return cell == ""
}
