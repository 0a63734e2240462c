package category

import "testing"

func TestATimeOfDayIsFoundHoweverItIsWritten(t *testing.T) {
	index := NewIndex([]string{"08:30:00", "20:30", "8:30:15", "8:30:15.5", "16:9", "35:30"}, false)
	for cell, want := range map[string]int{
		"8:30": 0, "08:30": 0, "8:30:00 AM": 0,
		"20:30:00": 1, "8:30 PM": 1,
		"08:30:15": 2, "8:30:15.5": 3, "16:9": 4, "35:30": 5,
	} {
		if place, found := index.Find(cell); !found || place != want {
			t.Errorf("%q is at %d (found: %v), want %d", cell, place, found, want)
		}
	}
}
