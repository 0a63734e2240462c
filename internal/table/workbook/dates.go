package workbook

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// shownAs is what a style makes of a number. A workbook stores a date or a duration as a number of days.
type shownAs int

const (
	asNumber shownAs = iota
	asDate
	asDuration
)

// readStyles finds which styles show dates and durations.
func (b *Book) readStyles() error {
	own := map[string]shownAs{}
	inCellStyles := false
	return b.scanList("xl/styles.xml", func(s *scanner) {
		switch {
		case s.opens("numFmt"):
			own[s.attribute("numFmtId")] = ownFormat(s.attribute("formatCode"))
		case string(s.name) == "cellXfs":
			inCellStyles = !s.closing
		case s.opens("xf") && inCellStyles:
			id := s.attribute("numFmtId")
			shown, isOwn := own[id]
			if !isOwn {
				shown = builtInFormat(id)
			}
			b.styles = append(b.styles, shown)
		}
	})
}

// builtInFormat knows the numbers of the standard's formats for dates and times, with those of East Asia.
func builtInFormat(id string) shownAs {
	switch n, _ := strconv.Atoi(id); {
	case n == 46: // [h]:mm:ss
		return asDuration
	case n >= 14 && n <= 22, n >= 27 && n <= 36, n >= 45 && n <= 47, n >= 50 && n <= 58:
		return asDate
	}
	return asNumber
}

// elapsedTime matches the hours, minutes or seconds that a format lets count on past a day, as in [h]:mm.
var elapsedTime = regexp.MustCompile(`(?i)\[(h+|m+|s+)\]`)

func ownFormat(code string) shownAs {
	switch {
	case !isDateFormat(code):
		return asNumber
	case elapsedTime.MatchString(code):
		return asDuration
	}
	return asDate
}

// shownBy returns what a style, given by its place, makes of a number.
func (b *Book) shownBy(style int) shownAs {
	if style < 0 || style >= len(b.styles) {
		return asNumber
	}
	return b.styles[style]
}

// isDateFormat looks for the letters of days and hours, outside quotes, brackets and escapes.
func isDateFormat(code string) bool {
	var end rune // of what is being passed over
	escaped := false
	for _, r := range strings.ToLower(code) {
		switch {
		case escaped:
			escaped = false
		case end != 0:
			if r == end {
				end = 0
			}
		case r == '"':
			end = '"'
		case r == '[':
			end = ']'
		case r == '\\' || r == '_' || r == '*':
			escaped = true
		case strings.ContainsRune("ymdhs", r):
			return true
		}
	}
	return false
}

// appendDays writes a number of days as a duration in hours, or as a date, a time of day, or both.
func (b *Book) appendDays(dst, number []byte, shown shownAs) []byte {
	const secondsInADay, lastDay = 24 * 60 * 60, 2_958_465 // of the year 9999
	days, err := strconv.ParseFloat(string(number), 64)
	if err != nil || !(days >= 0 && days <= lastDay) {
		return append(dst, number...)
	}
	seconds := int64(math.Round(days * secondsInADay))
	if shown == asDuration {
		return fmt.Appendf(dst, "%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	origin := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	if b.since1904 {
		origin = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	moment := time.Unix(origin.Unix()+seconds, 0).UTC()
	switch {
	case days < 1:
		return moment.AppendFormat(dst, time.TimeOnly)
	case days == math.Trunc(days):
		return moment.AppendFormat(dst, time.DateOnly)
	}
	return moment.AppendFormat(dst, time.DateTime)
}
