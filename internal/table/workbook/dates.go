package workbook

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// readStyles finds which styles show dates. A workbook stores a date as a number of days.
func (b *Book) readStyles() error {
	ownIsDate := map[string]bool{}
	inCellStyles := false
	return b.scanList("xl/styles.xml", func(s *scanner) {
		switch {
		case s.opens("numFmt"):
			ownIsDate[s.attribute("numFmtId")] = isDateFormat(s.attribute("formatCode"))
		case string(s.name) == "cellXfs":
			inCellStyles = !s.closing
		case s.opens("xf") && inCellStyles:
			id := s.attribute("numFmtId")
			isDate, isOwn := ownIsDate[id]
			b.isDate = append(b.isDate, isDate || !isOwn && isBuiltInDate(id))
		}
	})
}

// isBuiltInDate knows the numbers of the standard's formats for dates and times, with those of East Asia.
func isBuiltInDate(id string) bool {
	n, _ := strconv.Atoi(id)
	return n >= 14 && n <= 22 || n >= 27 && n <= 36 || n >= 45 && n <= 47 || n >= 50 && n <= 58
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

// appendDate writes a number of days as a date, a time of day, or both.
func (b *Book) appendDate(dst, number []byte) []byte {
	const secondsInADay, lastDay = 24 * 60 * 60, 2_958_465 // of the year 9999
	days, err := strconv.ParseFloat(string(number), 64)
	if err != nil || !(days >= 0 && days <= lastDay) {
		return append(dst, number...)
	}
	origin := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	if b.since1904 {
		origin = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	moment := time.Unix(origin.Unix()+int64(math.Round(days*secondsInADay)), 0).UTC()
	switch {
	case days < 1:
		return moment.AppendFormat(dst, time.TimeOnly)
	case days == math.Trunc(days):
		return moment.AppendFormat(dst, time.DateOnly)
	}
	return moment.AppendFormat(dst, time.DateTime)
}
