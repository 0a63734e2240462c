package cli

import (
	"encoding/csv"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"glassnet/internal/lab"
)

// members leave if they are on the basic plan and pay by card, which no column of numbers tells.
func members(t *testing.T) string {
	text := "MemberId,Left,Name,=Plan,Pays,Age (years),Branch\n"
	for i := range 120 {
		plan, pays := []string{"basic", "plus", "+family"}[i%3], []string{"card", "cash"}[i/3%2]
		left, age := 0, fmt.Sprint(18+i*7%50)
		if plan == "basic" && pays == "card" {
			left = 1
		}
		if i%10 == 0 {
			age = ""
		}
		text += fmt.Sprintf("%d,%d,member %[1]d,%[3]s,%s,%s,%c\n", i+1, left, plan, pays, age, "NSW"[i/7%3])
	}
	return writeFile(t, []byte(text))
}

// column returns the cells under a heading, with bars between them.
func column(t *testing.T, text, heading string) string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var cells []string
	for i, name := range rows[0] {
		for _, row := range rows[1:] {
			if name == heading {
				cells = append(cells, row[i])
			}
		}
	}
	return strings.Join(cells, "|")
}

type inspected struct {
	Rows, Skipped int
	Label         string
	Columns       []string
	Unused        []struct{ Name, Why string }
}

func TestColumnsAreChosenByFlags(t *testing.T) {
	path := members(t)
	for flags, want := range map[string]string{
		"":                             "{108 12 Left [Age (years)] [{MemberId id} {Name name} {=Plan not-chosen} {Pays not-chosen} {Branch not-chosen}]}",
		"--columns all":                "{120 0 Left [=Plan Pays Age (years) Branch] [{MemberId id} {Name name}]}",
		"--columns all --missing skip": "{108 12 Left [=Plan Pays Age (years) Branch] [{MemberId id} {Name name}]}",
		"--columns 7,2-6 --label pays": "{120 0 Pays [Branch Left =Plan Age (years)] [{MemberId id} {Name name}]}",
	} {
		if got := fmt.Sprint(parse[inspected](t, exitOK, append([]string{"inspect", path}, strings.Fields(flags)...)...)); got != want {
			t.Errorf("%q gave %s", flags, got)
		}
	}
	found := parse[struct{ Inputs []map[string]any }](t, exitOK, "inspect", path, "--columns", "5-6")
	const want = "[map[gaps:0 kind:text name:Pays unit: values:[card cash]] map[gaps:12 high:67 kind:number low:19 name:Age (years) unit:years]]"
	if got := fmt.Sprint(found.Inputs); got != want {
		t.Errorf("the inputs are %s", got)
	}
}

func TestMessagesNameTheFlagThatAnswersThem(t *testing.T) {
	const oneHot = "x,is_a,is_b,is_c\n1.5,1,0,0\n2.5,0,1,0\n3.5,0,0,1\n4.5,1,0,0\n"
	for _, c := range []struct {
		table, flags string
		code         int
		says         string
	}{
		{table: oneHot, says: `The label is "is_c", as classes, and the inputs are "x", "is_a". Choose others`},
		{table: oneHot, says: `give --label "is_a,is_b,is_c"`},
		{table: oneHot, flags: "--label 2-4", says: `Class "is_a": 2 points`},
		{table: "x\tprice\n1\t150,000\n2\t157,000\n", code: exitBadInput, says: "--decimal point"},
		{table: "x\tprice\n1\t150,000\n2\t157,000\n", flags: "--decimal point --label x", says: "from 150000 to 157000"},
		{table: "x,region\n1,NA\n2,EU\n", says: `--na ""`},
		{table: "x,region\n1,NA\n2,EU\n", flags: "--na=", says: `Class "NA"`},
		{table: "1~2~a\n3~4~b\n5~6~c\n", flags: "--separator ~ --header 1", says: `2 points with the inputs "1", "2"`},
		{table: oneHot, flags: "--header 0", code: exitBadInput, says: "--header takes"},
		{table: oneHot, flags: "--separator ab", code: exitBadInput, says: "--separator takes"},
	} {
		out, messages := run(t, c.table, c.code, append([]string{"inspect", "-"}, strings.Fields(c.flags)...)...)
		if !strings.Contains(out+messages, c.says) {
			t.Errorf("%q with %q says\n%s%s", c.table, c.flags, messages, out)
		}
	}
}

func TestEveryRowGetsARowOfPrediction(t *testing.T) {
	model := filepath.Join(t.TempDir(), "model.json")
	status := parse[lab.Status](t, exitOK, "train", members(t), "--columns", "all", "--preset", "best", "--out", model)
	if *status.TestAccuracy < 1 {
		t.Errorf("the test accuracy is %v", *status.TestAccuracy)
	}
	const rows = "Branch,id,Age (years),pays,=Plan\nN,007,,CARD,basic\nE,=1+1,40,card,plus\nN,9,1,2,3,4\nS,10,33,cash,+family\n"
	out, messages := run(t, rows, exitOK, "predict", model, "-", "--keep", "id")
	got := fmt.Sprintln(column(t, out, "id"), column(t, out, "Branch"), column(t, out, "predicted"))
	if got != "007|'=1+1|9|10 N|E||S 1|0||0\n" || !strings.Contains(messages, `"E"`) || !strings.Contains(messages, "cells: 1. Lines: 4") {
		t.Errorf("got %s%s", out, messages)
	}
	out, _ = run(t, rows, exitOK, "predict", model, "-", "--missing", "skip")
	if got := column(t, out, "predicted"); got != "|0||0" {
		t.Errorf("without filling: %s", got)
	}

	exported, _ := run(t, "", exitOK, "export", model, "--format", "csv")
	out, _ = run(t, exported, exitOK, "predict", model, "-")
	if got := column(t, out, "p(1)"); got != column(t, exported, "p(1)") || strings.Count(got, "|") != 119 {
		t.Errorf("its own export gives %s", out)
	}
}

func TestCodesAreReadAsTextAndFarNumbersAreReported(t *testing.T) {
	shops := writeFile(t, []byte("postcode,size,kind\n01067,3.5,a\n80331,4.5,b\n01067,2.5,a\n50667,1.5,b\n"))
	saved := filepath.Join(t.TempDir(), "shops.glassnet.json")
	run(t, "", 0, "train", shops, "--columns", "all", "--as-text", "postcode", "--epochs", "1", "--out", saved)
	out, messages := run(t, "postcode,size\n1067,3.5\n20095,90.5\n", 0, "predict", saved, "-")
	if got := column(t, out, "postcode"); got != "01067|20095" {
		t.Errorf("the postcodes are %s", got)
	}
	marked, _ := run(t, "postcode,size\n01067,3.5\n20095,3.5\n01067,90.5\n,\n1,2,3\n", 0, "predict", saved, "-", "--guesses")
	if got := column(t, marked, "guess"); got != "0|1|1|" {
		t.Errorf("the guesses are %s", got)
	}
	for _, part := range []string{`knows: "20095"`, `guesses: 1. Columns: "size"`} {
		if !strings.Contains(messages, part) {
			t.Errorf("%q lacks %q", messages, part)
		}
	}
	run(t, "", 1, "train", shops, "--as-text", "zip")
}

func TestPredictReadsNewRowsWithTheLearntDecimalMark(t *testing.T) {
	learnt := writeFile(t, []byte("km;kg;kind\n25;1,5;a\n1498;2,5;b\n700;3,5;a\n940;4,5;b\n"))
	model := filepath.Join(t.TempDir(), "freight.glassnet.json")
	run(t, "", exitOK, "train", learnt, "--epochs", "1", "--out", model)
	asked := writeFile(t, []byte("km\tkg\n1.100\t2\n"))
	for mark, want := range map[string]string{"": "1100", "--decimal point": "1.1"} {
		out, _ := run(t, "", exitOK, append([]string{"predict", model, asked}, strings.Fields(mark)...)...)
		if got := column(t, out, "km"); got != want {
			t.Errorf("with %q, 1.100 is %s", mark, got)
		}
	}
}
