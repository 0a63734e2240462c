package lesson

import (
	"encoding/json"
	"slices"
	"strings"

	"glassnet/internal/prose/markdown"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// directive is a line of a step's block, such as "rate: 0.5".
type directive struct {
	key, value string
	line       int
	// shared is true of one that stands before the first step.
	shared bool
}

var (
	// sceneKeys are the keys of a scene file that a step may give, in JSON.
	sceneKeys = []string{"points", "classes", "columns", "bounds", "network"}
	// stepKeys are those that are neither settings nor keys of a scene file.
	stepKeys = []string{
		"goal", "controls", "hint", "worked", "figure", "follow", "watch", "nudge", "stage", "pinned", "continues", "teaches", "scene",
		"focus", "unit", "link", "assignment", "marks", "personal", "feedback",
	}
)

func (d directive) isSetting() bool { return scene.Lookup(d.key) != nil || d.key == scene.Preset.Name }

// mayRepeat is true of a directive that adds to those of its key before it, where any other replaces them.
func (d directive) mayRepeat() bool { return d.key == "hint" || d.key == "worked" }

func cutDirective(line string) (d directive, found bool) {
	end := strings.IndexAny(line, ":：")
	if end < 0 {
		return d, false
	}
	value := strings.TrimPrefix(strings.TrimPrefix(line[end:], ":"), "：")
	return directive{key: usertext.Fold(line[:end]), value: strings.TrimSpace(value)}, true
}

// holdsDirectives tells a step's block from code: by its language, or else by its first line.
func holdsDirectives(fence *markdown.Fence) bool {
	if fence == nil {
		return false
	}
	first := slices.IndexFunc(fence.Lines, func(line string) bool { return line != "" })
	if fence.Language == "step" || first < 0 {
		return true
	}
	d, found := cutDirective(fence.Lines[first])
	known := d.isSetting() || slices.Contains(sceneKeys, d.key) || slices.Contains(stepKeys, d.key)
	misspelt := fence.Language == "" && d.value != "" && strings.Trim(d.key, "abcdefghijklmnopqrstuvwxyz-") == ""
	return found && (known || misspelt)
}

func readDirectives(part markdown.Part, found *mistakes) []directive {
	var all []directive
	for i := 0; i < len(part.Fence.Lines); i++ {
		line := part.Fence.Lines[i]
		d, isDirective := cutDirective(line)
		d.line = part.Line + 1 + i
		if !isDirective {
			if line != "" {
				found.add(d.line, words.Errorf("lesson.not-a-directive"))
			}
			continue
		}
		more := continuation(part.Fence.Lines[i+1:])
		d.value += strings.Join(more, "")
		i += len(more)
		all = append(all, d)
	}
	return all
}

// continuation returns the first lines, as far as they go on with JSON.
func continuation(lines []string) []string {
	for i, line := range lines {
		if line != "" && !strings.ContainsAny(line[:1], `[]{}"`) {
			return lines[:i]
		}
	}
	return lines
}

// lastOfEach drops the directives that later ones replace.
func lastOfEach(directives []directive) []directive {
	last := map[string]int{}
	for i, d := range directives {
		last[d.key] = i
	}
	var kept []directive
	for i, d := range directives {
		if last[d.key] == i || d.mayRepeat() {
			kept = append(kept, d)
		}
	}
	return kept
}

// sceneOf makes the scene of a step's settings, keys of a scene file, and link.
func sceneOf(directives []directive) (*scene.Scene, error) {
	file := map[string]any{"glassnet": scene.Version}
	settings := map[string]string{"autoplay": "false", "show": "plane,controls"}
	link := ""
	for _, d := range directives {
		switch {
		case d.isSetting():
			settings[d.key] = d.value
		case d.key == "scene":
			link = d.value
		case slices.Contains(sceneKeys, d.key) && d.value != "":
			file[d.key] = json.RawMessage(d.value)
		}
	}
	if link == "" {
		file["settings"] = settings
		content, _ := json.Marshal(file) // Its parts are valid.
		opened, _, err := scene.Parse(content)
		return opened, err
	}
	opened, _, err := scene.Parse([]byte(link))
	if err != nil {
		return nil, err
	}
	// The link may come from a wider plane than a lesson has.
	opened.Settings.View.Window = slicing.WindowWithEveryPoint(opened.Data, &opened.Settings.View)
	var changes []scene.Change
	for name, value := range settings {
		changes = append(changes, scene.Change{Name: name, Value: value})
	}
	return opened.Override(changes...)
}
