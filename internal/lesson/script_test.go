package lesson

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"glassnet/assets"
	"glassnet/internal/digits"
	"glassnet/internal/prose"
	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// scriptAccuracy is what the last lesson says that its script prints, in per cent.
const scriptAccuracy = 95

func codeLines(code string) []string {
	return slices.DeleteFunc(strings.Split(code, "\n"), func(line string) bool { return line == "" || strings.HasPrefix(line, `"""`) })
}

func TestTheLastLessonShowsTheWholeScriptAndNothingElse(t *testing.T) {
	for _, language := range words.Languages {
		var shown []string
		for _, step := range BuiltIn(language)[scene.Lessons-1].Steps {
			for _, block := range step.Text {
				if block.Kind == prose.Code {
					shown = append(shown, codeLines(block.Code)...)
				}
			}
		}
		if !slices.Equal(slices.Sorted(slices.Values(shown)), slices.Sorted(slices.Values(codeLines(string(assets.Script))))) {
			t.Errorf("in %s it shows\n%s", language, strings.Join(shown, "\n"))
		}
	}
}

// python runs in a folder that has the script, and whatever else is given.
func python(t *testing.T, files map[string][]byte, arguments ...string) []byte {
	folder := t.TempDir()
	files["network.py"] = assets.Script
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command("/usr/bin/python3", arguments...)
	command.Dir = folder
	command.Env = append(os.Environ(), "OPENBLAS_NUM_THREADS=1")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return output
}

func TestTheScriptTakesTheMicroscopesStep(t *testing.T) {
	const program = `from network import *
W1 = np.array([[0.9, 0.3], [0.2, 0.8]])
W2 = np.array([[0.4, -0.7], [0.6, 0.5]])
learn(W1, W2, np.array([1, 0.5]), np.array([0.99, 0.01]), 0.5)
print([W1.tolist(), W2.tolist()])`
	var layers [2][2][2]float32
	if err := json.Unmarshal(python(t, map[string][]byte{}, "-c", program), &layers); err != nil {
		t.Fatal(err)
	}
	after := Play(setupOf(scene.Lessons, 3), nil).Trace().After
	for l, layer := range layers {
		for to, row := range layer {
			for from, weight := range row {
				if !near(weight, after.Weight(l, from, to), 1e-6) {
					t.Errorf("the script gives %v, and sim %v", weight, after.Weight(l, from, to))
				}
			}
		}
	}
}

func TestTheScriptLearnsMNIST(t *testing.T) {
	if testing.Short() {
		t.Skip("it trains for an epoch")
	}
	t.Parallel()
	// The app saves the files unpacked, and the articles link to packed ones.
	files := map[string][]byte{}
	for i, name := range digits.Files {
		content, err := assets.Fetched.ReadFile(name)
		if i%2 == 0 {
			content, err = unzip.File(assets.Fetched, name)
			name = strings.TrimSuffix(name, ".gz")
		}
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(name)] = content
	}
	output := string(python(t, files, "network.py"))
	var accuracy float64
	if _, err := fmt.Sscanf(output, "Test accuracy: %f%%", &accuracy); err != nil || math.Abs(accuracy-scriptAccuracy) > 0.6 {
		t.Errorf("it prints %q", output)
	}
}
