package lesson

import (
	"slices"

	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// check adds to found what would keep the step from being played, and to doubts what can never be met or earned.
func (s *Step) check(found, doubts *mistakes) {
	opened, err := s.Scene()
	switch {
	case s.lacksLines:
		// Its scene lacks the lines that were refused, so more mistakes may only follow from those.
	case err != nil:
		found.add(s.lineToBlame(), err)
	case s.checkTerms() != nil:
		found.add(s.line, s.checkTerms())
	case (s.Goal == nil) != (s.Task == nil) && !s.Written:
		found.add(s.lineOf("goal"), words.Errorf("lesson.goal-and-task"))
	case !s.Figure.fits(opened):
		found.add(s.lineOf("figure"), words.Errorf("lesson.needs."+string(s.Figure)))
	case s.Figure == Worksheet && !s.Goal.AsksForAnswer():
		found.add(s.lineOf("figure"), words.Errorf("lesson.worksheet-needs-answer"))
	case slices.Contains(s.Controls, Correct) && s.Figure != Slope, slices.Contains(s.Controls, AddLine) && s.Figure != Lines:
		found.add(s.lineOf("controls"), words.Errorf("lesson.control-needs-figure"))
	default:
		for _, weight := range s.Follows {
			if !hasWeight(opened.Shape(), weight) {
				found.add(s.lineOf("follow"), words.Errorf("lesson.bad-follow"))
			}
		}
		found.add(s.lineOf("goal"), s.Goal.check(opened))
		doubts.add(s.lineOf("goal"), s.whyUnmeetable(opened))
		doubts.add(s.lineOf("goal"), s.whyUntypeable())
		doubts.add(s.lineOf("unit"), s.whyUnitMisleads())
		if s.Written && s.Marks > 1 && s.hasOwn("marks") {
			doubts.add(s.lineOf("marks"), words.Errorf("assignment.written-marks"))
		}
	}
}

// hasOwn reports whether a directive stands in the step's own block.
func (s *Step) hasOwn(key string) bool {
	return slices.ContainsFunc(s.directives, func(d directive) bool { return d.key == key && !d.shared })
}

// lineOf returns the line of a directive, or that of the step's heading if it has none.
func (s *Step) lineOf(key string) int {
	if i := slices.IndexFunc(s.directives, func(d directive) bool { return d.key == key }); i >= 0 {
		return s.directives[i].line
	}
	return s.line
}

// lineToBlame returns the last line without which the step's scene could be made, or else that of its heading.
func (s *Step) lineToBlame() int {
	for i, d := range slices.Backward(s.directives) {
		if _, err := sceneOf(slices.Delete(slices.Clone(s.directives), i, i+1)); err == nil {
			return d.line
		}
	}
	return s.line
}

// check refuses a goal that names a neuron that the scene lacks, or a value that a setting cannot have there.
func (g Goal) check(s *scene.Scene) error {
	for _, c := range g {
		for _, t := range []term{c.left, c.right} {
			if !hasWeight(s.Shape(), t.named()) {
				return words.Errorf("lesson.no-such-neuron", t.name)
			}
		}
		if c.comparesText() {
			if _, err := s.Override(scene.Change{Name: c.left.name, Value: c.right.name}); err != nil {
				return err
			}
		}
	}
	return nil
}
