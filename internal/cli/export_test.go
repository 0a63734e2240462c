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
