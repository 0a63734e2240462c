package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
)

func run(t *testing.T, input string, wantCode int, args ...string) (out, messages string) {
	t.Helper()
	var stdout, stderr strings.Builder
	streams := Streams{In: strings.NewReader(input), Out: &stdout, Err: &stderr}
	if code := Run(t.Context(), args, streams); code != wantCode {
		t.Fatalf("%q: exit code %d, want %d\n%s", args, code, wantCode, stderr.String())
	}
	return stdout.String(), stderr.String()
}

func parse[T any](t *testing.T, wantCode int, args ...string) (result T) {
	t.Helper()
	out, _ := run(t, "", wantCode, append(args, "--json")...)
	if err := json.Unmarshal([]byte(out), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTrainingGoesOnFromAFileOrALink(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a=b.glassnet.json")
	settings := strings.Fields("train --data moons --optimizer=adam --rate 0.01 --bias=false --shuffle false --seed -4")
	want := parse[lab.Status](t, exitOK, append(settings, "--epochs", "20")...)
	run(t, "", exitOK, append(settings, "--epochs", "10", "--out", path)...)
	link, _ := run(t, "", exitOK, "export", path, "--format", "link", "--base", "https://example.org/")
	if !strings.HasPrefix(link, "https://example.org/#v=") ||
		!strings.Contains(link, "bias=false") || !strings.Contains(link, "shuffle=false") {
		t.Errorf("the link is %s", link)
	}
	for _, source := range []string{path, link} {
		got := parse[lab.Status](t, exitOK, "train", source, "--epochs", "10")
		if got.WeightsSHA256 != want.WeightsSHA256 || got.Epoch != 20 {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestInspect(t *testing.T) {
	type report struct {
		Rows           int
		Classes        map[string]int
		Settings       map[string]any
		Hide, Warnings []string
	}
	got := parse[report](t, exitOK, "inspect", "https://example.org/#dataset=gauss&noise_hide=true&what=1", "--layers=", "--bias")
	if got.Rows != 500 || got.Classes["B"] != 250 || got.Settings["rate"] != 0.03 || len(got.Settings["layers"].([]any)) != 0 ||
		!slices.Equal(got.Hide, []string{"noise"}) || len(got.Warnings) != 1 {
		t.Errorf("got %+v", got)
	}
	out, _ := run(t, `{"glassnet":1,"points":[],"classes":["\u001b[2J"]}`, exitOK, "inspect", "-")
	if !strings.Contains(out, `"\x1b[2J"`) {
		t.Errorf("a name is not shown as text: %q", out)
	}
}

func TestADivergedRunPrintsItsStatusAndSavesFiniteWeights(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scene.json")
	status := parse[lab.Status](t, exitBadInput, "train", "--data=plane", "--activation=relu", "--rate=100", "--out", path)
	if !slices.Contains(status.Diagnosis, analysis.Diverged) {
		t.Errorf("got %+v", status)
	}
	run(t, "", exitOK, "inspect", path)
}

func TestRefusals(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	for _, c := range []struct {
		code    int
		mention string
		args    []string
	}{
		{exitBadInput, "rate", []string{"train", "--rate", "-1"}},
		{exitBadInput, "missing", []string{"inspect", missing}},
		{exitBadInput, "missing", []string{"train", "--out", filepath.Join(missing, "scene.json")}},
		{exitBadInput, "missing", []string{"export", "#data=xor", "--format", "gif", "--out", filepath.Join(missing, "a.gif")}},
		{exitBadInput, "1000 or 1.000", []string{"train", "--samples", "1,000"}},
		{exitBadInput, "missing", []string{"serve", missing}},
		{exitBadInput, "make web", []string{"serve"}},
		{exitBadInput, "cut short", []string{"train", "#v=1&n=90&data=xor"}},
		{exitUsage, "--help", nil},
		{exitUsage, "--speeed", []string{"train", "--speeed", "1"}},
		{exitUsage, "--epochs", []string{"train", "--epochs=-1"}},
		{exitUsage, "link", []string{"export", "-", "--format", "doc"}},
	} {
		if out, messages := run(t, "", c.code, c.args...); out != "" || !strings.Contains(messages, c.mention) {
			t.Errorf("%q printed %q and %q", c.args, out, messages)
		}
	}
}

func TestHelpIsInWords(t *testing.T) {
	for _, command := range []string{"--help", "serve", "train", "replay", "inspect", "export"} {
		out, _ := run(t, "", exitOK, command, "--help")
		if !strings.Contains(out, "Usage") || strings.Contains(out, "cli.") || strings.Contains(out, "${") {
			t.Errorf("%s:\n%s", command, out)
		}
	}
}

func TestServePrintsAnAddressThatWorks(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "index.html"), []byte("the page"), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	code := make(chan int, 1)
	go func() {
		code <- Run(ctx, []string{"serve", dir, "--addr", "127.0.0.1:0"}, Streams{Out: out, Err: io.Discard})
		_ = out.Close()
	}()
	address, _ := bufio.NewReader(printed).ReadString('\n')
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimSpace(address), nil)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	body, _ := io.ReadAll(response.Body)
	_ = response.Body.Close()
	stop()
	if string(body) != "the page" || !response.Uncompressed || <-code != exitOK {
		t.Errorf("got %q, gzipped: %v", body, response.Uncompressed)
	}
}

func TestATableIsInspectedTrainedOnAndPredicted(t *testing.T) {
	folder := t.TempDir()
	table, model := filepath.Join(folder, "t.csv"), filepath.Join(folder, "m.json")
	gbk := "id;\xc3\xdc\xb6\xc8;b;c;kind\n1;1,5;100;7;=low\n2;1,7;110;;=LOW\n3;8,5;900;9;high\n4;;950;9;high\n5;9,5;990;8;high\n"
	if err := os.WriteFile(table, []byte(gbk), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, messages := run(t, "", exitBadInput, "inspect", table); !strings.Contains(messages, "--encoding") {
		t.Errorf("without an encoding: %s", messages)
	}
	found := parse[struct {
		Rows, Skipped int
		Columns       []string
		Classes       map[string]int
	}](t, exitOK, "inspect", table, "--encoding", "gbk")
	if got := fmt.Sprint(found); got != "{4 1 [密度 b] map[=low:2 high:2]}" {
		t.Errorf("found %s", got)
	}
	run(t, "", exitOK, "train", table, "--encoding", "GBK", "--columns", "b,2", "--label", "KIND", "--out", model)
	for _, rows := range []string{"密度,other,B\n1.6,x,105\n9,y,940\n", "105 1.6\n940 9\n"} {
		out, _ := run(t, rows, exitOK, "predict", model, "-")
		lines := strings.Split(out, "\n")
		if lines[0] != "b,密度,predicted,p(=low),p(high)" ||
			!strings.HasPrefix(lines[1], "105,1.6,'=low,0.99") ||
			!strings.HasPrefix(lines[2], "940,9,high,") {
			t.Errorf("predicted %s", out)
		}
	}
	if _, messages := run(t, "u,v\n1,2\n", exitBadInput, "predict", model, "-"); !strings.Contains(messages, "密度") {
		t.Errorf("with other columns: %s", messages)
	}
}

func TestALessonIsChecked(t *testing.T) {
	const lesson = "# Mine\n## First\n```\ndata: xor\ngoal: accuracy > %s\n```\n> Train.\n"
	out, messages := run(t, fmt.Sprintf(lesson, "0.01"), exitOK, "check", "-")
	if !strings.Contains(out, "Steps: 1") || !strings.Contains(messages, "met before") {
		t.Errorf("got %s%s", out, messages)
	}
	if _, messages := run(t, fmt.Sprintf(lesson, "most"), exitBadInput, "check", "-"); !strings.Contains(messages, "Line 5") {
		t.Errorf("got %s", messages)
	}
}
