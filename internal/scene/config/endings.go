package config

// presetEndings tells which of the two settings that end training were last set by a preset. It is never stored.
type presetEndings struct{ stopEpoch, patience bool }

// noteEndings follows a change of the named settings.
func (s *Settings) noteEndings(changed map[string]bool, byPreset bool) {
	if changed["stop-epoch"] {
		s.presetEndings.stopEpoch = byPreset
	}
	if changed["patience"] {
		s.presetEndings.patience = byPreset
	}
}

// DropPresetEndings switches `stop-epoch` and `patience` off where it was a preset that set them.
func (s *Settings) DropPresetEndings() {
	if s.presetEndings.stopEpoch {
		s.StopEpoch = 0
	}
	if s.presetEndings.patience {
		s.Patience = 0
	}
}
