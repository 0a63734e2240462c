package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glassnet/internal/assignment"
	"glassnet/internal/lesson"
	"glassnet/internal/workspace"
)

func TestMarkJudgesEveryFileOfAFolderByTheFileOrTheLink(t *testing.T) {
	source := "# Sums\n```step\nassignment: true\n```\n## Easy\n```step\nmarks: 4\ngoal: answer = 2\n```\n> 1 + 1?\n"
	l, _ := lesson.Read([]byte(source))
	link, _ := workspace.AssignmentScene(l).Link("https://example.org/")
	h := assignment.NewHandIn(l, "007")
	h.Tasks[0].Answer = new(2.0)
	content, _ := h.Encode()
	folder := t.TempDir()
	_ = os.WriteFile(filepath.Join(folder, "a.json"), content, 0o600)
	_ = os.WriteFile(filepath.Join(folder, "b.json"), content[:50], 0o600)

	lines := parse[[]assignment.Line](t, exitOK, "mark", link, folder)
	if len(lines) != 2 || lines[0].File != filepath.Join(folder, "a.json") || lines[0].Mark != 4 || !lines[0].Replays || !lines[0].Tasks[0].Met ||
		lines[1].Replays || !strings.Contains(lines[1].Tasks[0].Note, "cut short") {
		t.Errorf("got %+v", lines)
	}
	out, _ := run(t, source, exitOK, "mark", "-", lines[0].File)
	if want := "student,mark,replays,Easy,note,file\n007,4,true,4,," + lines[0].File + "\n"; out != want {
		t.Errorf("got %q", out)
	}
	for input, want := range map[string]string{string(content): "comes first", strings.Replace(source, "true", "false", 1): "no assignment"} {
		if _, message := run(t, input, exitBadInput, "mark", "-", folder); !strings.Contains(message, want) {
			t.Errorf("got %q, want %q", message, want)
		}
	}
}

func TestAHandInOfFormatOneIsStillMarked(t *testing.T) {
	const sample = "../assignment/testdata/version1"
	lines := parse[[]assignment.Line](t, exitOK, "mark", sample+".md", sample+".hand-in.json")
	if len(lines) != 1 || lines[0].Student != "007" || lines[0].Mark != 5 || !lines[0].Replays {
		t.Errorf("got %+v", lines)
	}
}
