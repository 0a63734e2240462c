package config

import "testing"

func TestOnlyAPresetsEndingsAreDropped(t *testing.T) {
	bestByData["bumps"] = Changes("validation", "20", "patience", "9", "stop-epoch", "40")
	defer delete(bestByData, "bumps")
	s := Defaults()
	if _, err := s.Apply(Changes("data", "bumps", "preset", "best", "patience", "3")); err != nil || s.StopEpoch != 40 {
		t.Fatal(err, s.StopEpoch)
	}
	s.DropPresetEndings()
	if s.StopEpoch != 0 || s.Patience != 3 {
		t.Errorf("stop-epoch is %d, and patience %d", s.StopEpoch, s.Patience)
	}
}
