package scene

// Public returns the scene without the data that its author has left behind and may not mean to give away.
// The warning, which may be nil, says so where that takes something from the screen.
func (s *Scene) Public() (public *Scene, warning error) {
	shared := *s
	shared.KeptPoints = nil
	if experiments, leftOut := publicExperiments(s); leftOut != nil {
		shared.Experiments = experiments
		warning = leftOut
	}
	return &shared, warning
}
