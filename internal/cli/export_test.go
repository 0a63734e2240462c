package cli

import (
	"strings"
	"testing"
)

func TestAFigureOfHiddenSpaceIsOfTheLastLayer(t *testing.T) {
	figure := func(draw string) string {
		svg, _ := run(t, "", exitOK, "export", "#samples=10&draw="+draw, "--format", "svg", "--view", "hidden-space", "--no-title")
		return svg
	}
	if figure("0") == figure("1") {
		t.Error("other weights bend the plane alike")
	}
}

func TestEpochsThatAnExportDoesNotUseAreMentioned(t *testing.T) {
	if _, message := run(t, "", exitOK, "export", "#data=xor", "--format", "link", "--epochs", "5"); !strings.Contains(message, "only to a GIF") {
		t.Errorf("got %q", message)
	}
}

func TestALessonsFileGivesALinkAndIsNeverReadAsATable(t *testing.T) {
	const sample = "../assignment/testdata/version1"
	link, _ := run(t, "", exitOK, "export", sample+".md", "--format", "link")
	marks, _ := run(t, link, exitOK, "mark", "-", sample+".hand-in.json")
	if !strings.Contains(marks, "007,5,true") {
		t.Errorf("the link marks %q", marks)
	}
	if _, message := run(t, "", exitBadInput, "train", sample+".md"); !strings.Contains(message, "is a lesson") {
		t.Errorf("training says %q", message)
	}
}
