package released

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/cli"
)

const release = "testdata/e89e0b8"

func glassnet(t *testing.T, args ...string) []byte {
	t.Helper()
	var out, messages bytes.Buffer
	if code := cli.Run(t.Context(), args, cli.Streams{In: strings.NewReader(""), Out: &out, Err: &messages}); code != 0 {
		t.Fatalf("exit %d: %s", code, &messages)
	}
	return out.Bytes()
}

type status struct {
	Epoch int    `json:"epoch"`
	Hash  string `json:"weights_sha256"`
}

func train(t *testing.T, source string, epochs int) status {
	t.Helper()
	var got status
	if err := json.Unmarshal(glassnet(t, "train", source, "--json", "--epochs", strconv.Itoa(epochs)), &got); err != nil {
		t.Fatal(err)
	}
	return got
}

func read(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(release, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestEverySceneAndLinkGivesItsTwoHashes(t *testing.T) {
	table := csv.NewReader(strings.NewReader(read(t, "EXPECTED.tsv")))
	table.Comma = '\t'
	rows, err := table.ReadAll()
	if err != nil || len(rows) != 15 {
		t.Fatalf("%d rows: %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		t.Run(row[0], func(t *testing.T) {
			source := filepath.Join(release, row[0])
			if strings.HasSuffix(source, ".link.txt") {
				source = strings.TrimSpace(read(t, row[0]))
			}
			epoch, _ := strconv.Atoi(row[1])
			if got, want := train(t, source, 0), (status{epoch, row[2]}); got != want {
				t.Errorf("as opened: got %v, want %v", got, want)
			}
			if got, want := train(t, source, 2), (status{epoch + 2, row[3]}); got != want {
				t.Errorf("two epochs later: got %v, want %v", got, want)
			}
		})
	}
}

func TestTheLessonChecks(t *testing.T) {
	if report := glassnet(t, "check", filepath.Join(release, "lesson.md")); !bytes.Contains(report, []byte("Steps: 5")) {
		t.Errorf("the lesson has five steps, and the report is: %s", report)
	}
}
