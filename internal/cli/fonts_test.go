package cli

import (
	"strings"
	"testing"
)

func TestAPictureWarnsOnlyOfANameThatNoFontHas(t *testing.T) {
	const unassigned = "\U0005ffee"
	table := "x,y,kind\n1,2,猫\n2,1,猫\n8,9,NAME\n9,8,NAME\n"
	for _, flags := range [][]string{{"--format", "png"}, {"--format", "png", "--view", "plane"}, {"--format", "svg"}} {
		for _, name := range []string{"dog", unassigned} {
			source := writeFile(t, []byte(strings.ReplaceAll(table, "NAME", name)))
			_, messages := run(t, "", 0, append([]string{"export", source, "--size", "640x360"}, flags...)...)
			wanted := 0
			// An SVG holds the text itself, for its viewer's fonts.
			if name == unassigned && flags[1] == "png" {
				wanted = 1
			}
			if strings.Count(messages, "no font for U+5FFEE") != wanted {
				t.Errorf("%v of %q says %q", flags, name, messages)
			}
		}
	}
}
