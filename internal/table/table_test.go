package table

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"glassnet/internal/data"
	"glassnet/internal/job"
	"glassnet/internal/scene"
	"glassnet/internal/table/plaintext"
	"glassnet/internal/words"
)

const clean = "width,height,kind\n1.5,-2,oak\n2.25,1200,elm\n0.5,4,oak\n3,5.5,elm\n4,6,oak\n5,7,elm\n"

func read(t *testing.T, text string) *Result {
	t.Helper()
	points, err := ReadAll([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return points
}

func replaced(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

// eachLine rewrites the header with one pattern, and the rows with another that also has their number.
func eachLine(header, row string) (text string) {
	for i, line := range strings.Split(strings.TrimSpace(clean), "\n") {
		if i == 0 {
			text += fmt.Sprintf(header, line) + "\n"
		} else {
			text += fmt.Sprintf(row, line, i) + "\n"
		}
	}
	return text
}

func TestEverydaySpellingsReadAlike(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replaced(",", "\t", "\n", "\r\n"))
	body := strings.TrimPrefix(clean, "width,height,kind\n")
	for name, text := range map[string]string{
		"clean":                     clean,
		"semicolons":                replaced(",", ";"),
		"tabs":                      replaced(",", "\t"),
		"spaces":                    replaced(",", "   ", "\n", " \n "),
		"padded":                    replaced(",", " , "),
		"decimal commas":            replaced(",", ";", ".", ","),
		"quoted decimal commas":     replaced("1.5", `"1,5"`, "2.25", `"2,25"`, "0.5", `"0,5"`, "5.5", `"5,5"`),
		"spaces and decimal commas": replaced(",", " ", ".", ","),
		"thousands":                 replaced("1200", `"1,200"`),
		"German thousands":          replaced("1200", "1.200", ",", ";", ".", ","),
		"old Mac":                   replaced("\n", "\r"),
		"Windows":                   "\ufeff" + replaced("\n", "\r\n"),
		"UTF-16":                    wide,
		"empty rows":                replaced("\n", "\n\n,,\n"),
		"quoted":                    `"` + strings.TrimSuffix(replaced(",", `","`, "\n", "\"\n\""), `"`),
		"case":                      replaced("4,oak", "4, OAK ", "7,elm", "7,Elm"),
		"title":                     "Trees, as measured\n\n" + clean,
		"titles of two cells":       "Trees,,\nYear,2025,\nPlot,7,\n,,\n" + clean,
		"Excel's title":             "Trees,,\n,,\n" + clean,
		"sep":                       "sep=;\n" + replaced(",", ";"),
		"units":                     replaced("kind\n", "kind\n(m),(cm),\n"),
		"signs as units":            replaced("kind\n", "kind\n$,%,-\n"),
		"comments":                  "# made by hand, twice\n" + replaced("3,5.5", "# 9,9,ash\n3,5.5"),
		"NumPy's header":            "# " + replaced(",", " "),
		"exponents":                 replaced("1.5", "1.500e+00", "1200", "1.2E3"),
		"pandas' index":             eachLine(",%s", "%[2]d,%[1]s"),
		"R's row names":             eachLine("%s", `"%[2]d",%[1]s`),
		"an id":                     eachLine("TreeId,%s", "9%[2]d0,%[1]s"),
		"dates":                     eachLine("day,%s", "0%[2]d.03.2024,%[1]s"),
		"notes":                     eachLine("%s,note", "%s,no. %d"),
		"trailing separators":       replaced("\n", ",\n"),
		"accounts":                  replaced("-2", "(2)", "1200", "$1200"),
		"wide digits":               replaced("1.5", "１．５", "-2", "−2"),
		"ARFF": "% trees\n@relation t\n@attribute 'width' real\n@ATTRIBUTE\theight NUMERIC\n" +
			"@attribute kind {oak,elm,ash}\n@data\n" + strings.ReplaceAll(body, "oak", "'oak'"),
	} {
		points := read(t, text)
		set := points.Set
		got := fmt.Sprintln(set.Columns, set.Label, set.Classes, set.Inputs, set.Labels, points.Skipped)
		if got != "[width height] kind [elm oak] [1.5 -2 2.25 1200 0.5 4 3 5.5 4 6 5 7] [1 0 1 0 1 0] 0\n" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestTheDefaultsSuitOrdinaryFiles(t *testing.T) {
	for text, wanted := range map[string]string{
		"0,0,0\n0,1,1\n1,0,1\n1,1,0":                                   "4 [column 1 column 2] column 3 [0 1]",
		"2,.5,7,1065\n2,.6,8,1050\n1,.7,9,700\n1,.1,3,520":             "4 [column 2 column 3] column 1 [1 2]",
		"0.1 0.2 1.000e+00\n0.3 0.4 -1.0\n0.5 0.6 1\n0.5 0.7 -1":       "4 [column 1 column 2] column 3 [-1 1]",
		"species,l,d,year\nA,1.5,2,2007\nB,2.5,3,2007\nA,3,4,2008":     "3 [l d] species [A B]",
		"size,price\n50,210.5\n60,250\n70,330\n80,350":                 "4 [size] price []",
		"tag,u,v\n#1,0.5,2\n#2,0.7,3\n#1,0.9,4\n#2,0.1,9":              "4 [u v] tag [#1 #2]",
		"x,y,label\n1,2,\"two\nlines, \"\"quoted\"\"\"\n3,4,</script>": "2 [x y] label [</script> two\nlines, \"quoted\"]",
	} {
		if set := read(t, text).Set; fmt.Sprint(set.Len(), " ", set.Columns, " ", set.Label, " ", set.Classes) != wanted {
			t.Errorf("%q: %d %v %s %q", text, set.Len(), set.Columns, set.Label, set.Classes)
		}
	}
}

func TestSkippedRowsAreReportedByLine(t *testing.T) {
	points := read(t, "Title\n"+clean+"NA,1,oak\n\n1,,elm\n1,2\n1,2,oak,extra\nabout 3,4,elm\n1e40,1,oak\n")
	if points.Set.Len() != 6 || points.Skipped != 6 || !strings.HasSuffix(points.Warnings[0].Error(), "9, 11, 14, 15") ||
		!strings.HasSuffix(points.Warnings[1].Error(), `label in "kind": 1. Lines: 12`) ||
		!strings.HasSuffix(points.Warnings[2].Error(), "cells: 1. Lines: 13") {
		t.Errorf("kept %d, skipped %d: %v", points.Set.Len(), points.Skipped, points.Warnings)
	}
}

func TestWhatCannotBeReadIsRefusedByItsCause(t *testing.T) {
	var letters string
	for i := range 200 {
		letters += fmt.Sprintf("%d.5,%[1]d.25,k%d\n", i, i%65)
	}
	for text, wanted := range map[string]string{
		"x,y,\xc3\xdc\n1,2,a\n":                     "table.not-unicode",
		strings.Repeat("1,2,a\n", 190_000) + "\xff": "table.not-unicode",
		"PK\x03\x04":                          "table.damaged-workbook",
		"\xd0\xcf\x11\xe0":                    "table.old-workbook",
		"a\x00b":                              "table.binary",
		"+1 1:0.5 3:2\n-1 2:1\n":              "table.libsvm",
		letters:                               "table.too-many-classes",
		"just some words\n":                   "table.no-numbers",
		"x\ty\tk\n1,200\t3\ta\n2,500\t4\tb\n": "table.ambiguous",
		replaced("-2,oak", `-2,"oak`):         "table.open-quote",
		strings.Repeat("1,2,a\n", data.MaxPoints+1):          "table.too-many-rows",
		strings.Repeat("1,", data.MaxInputs) + "1\n":         "table.too-many-columns",
		clean + strings.Repeat("9", 2*plaintext.MaxRowBytes): "table.long-row",
		"@attribute a real\n@data\n{0 1}\n":                  "table.sparse",
	} {
		_, err := ReadAll([]byte(text))
		if worded, is := errors.AsType[*words.Error](err); !is || worded.Key != wanted {
			t.Errorf("%.40q: got %v, want %s", text, err, wanted)
		}
	}
}

func TestAWideFileKeepsOnlyItsChosenColumns(t *testing.T) {
	content := []byte(strings.Repeat(strings.Repeat("0.25,", 999)+"a\n"+strings.Repeat("0.75,", 999)+"b\n", 1000))
	inUse := func() uint64 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return memory.HeapAlloc
	}
	before := inUse()
	survey, _ := StartSurvey(content, Options{})
	job.Finish(survey)
	found, err := survey.Table()
	if err != nil || inUse() > before+uint64(len(content))/2 || found.Rows != 2000 {
		t.Errorf("%v; the table takes %d bytes", err, inUse()-before)
	}
}

func TestAReadingHasNoResultUntilItHasEnded(t *testing.T) {
	survey, _ := StartSurvey([]byte(strings.Repeat("1,2,a\n", 20_000)), Options{})
	if survey.Advance(0) || survey.Progress() <= 0 || survey.Progress() >= 1 {
		t.Errorf("one step read %v of the file", survey.Progress())
	}
	if _, err := survey.Table(); err == nil {
		t.Error("a part of the table was given as the whole")
	}
	survey.Cancel()
	if _, err := survey.Table(); err == nil || !survey.Advance(0) {
		t.Error("a cancelled survey should have ended, without a table")
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{
		clean, replaced(",", ";", ".", ","),
		"# a b\n1 2\n3 4", "@attribute 'a' real\n@attribute b {x}\n@data\n1,'x'", "\"", "#\n1",
	} {
		f.Add(text, int8(0))
	}
	f.Fuzz(func(t *testing.T, content string, header int8) {
		checkImport(t, content, Options{Header: max(int(header), NoHeader)})
	})
}

// checkImport wants a refusal, or points that a scene can hold and that a query takes again.
func checkImport(t *testing.T, content string, options Options) {
	found, result, err := importAll(content, options)
	if err != nil {
		return
	}
	set := result.Set
	if _, _, err := scene.Decode(scene.FromPoints(set).Encode()); err != nil || len(set.Inputs) != set.Len()*set.Dims {
		t.Fatalf("%d cells for %d points: %v", len(set.Inputs), set.Len(), err)
	}
	for i, cell := range set.Inputs {
		if bounds := set.Bounds[i%set.Dims]; cell < bounds.Min || cell > bounds.Max {
			t.Fatalf("%v is outside %v", cell, bounds)
		}
	}
	var inputs []int
	for _, name := range set.Columns {
		inputs = append(inputs, found.Named(name))
	}
	query, err := found.StartQuery(set, Query{Inputs: inputs, Keep: []int{0}})
	if err != nil {
		t.Fatal(err)
	}
	job.Finish(query)
	if rows, _, err := query.Rows(); err != nil || len(rows.Answerable) != found.Rows {
		t.Fatalf("a query of %d rows failed: %v", found.Rows, err)
	}
}
