package table

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/number"
	"glassnet/internal/words"
)

// made returns a header and so many rows.
func made(header string, rows int, row func(i int) string) string {
	lines := []string{header}
	for i := range rows {
		lines = append(lines, row(i))
	}
	return strings.Join(lines, "\n") + "\n"
}

// pick takes a list's words in turn.
func pick(i int, list string) string {
	choices := strings.Split(list, "|")
	return choices[i%len(choices)]
}

// importAll takes every usable column and the guessed label, as the screen does.
func importAll(text string, options Options) (*Table, *Result, error) {
	t, err := Survey([]byte(text), options)
	if err != nil {
		return nil, nil, err
	}
	label := []int{t.DefaultLabel(nil)}
	choice := t.Choose(t.AllInputs(label), label)
	choice.Fill = true
	result, err := t.Import(choice)
	return t, result, err
}

// understood spells all that was made of a table on one line, and its warnings or its refusal on another.
func understood(text string, options Options) (reading, messages string) {
	_, result, err := importAll(text, options)
	if err != nil {
		return "", words.English.Explain(err)
	}
	set := result.Set.Fitted()
	reading = fmt.Sprint(set.Len(), " rows:")
	for i := range set.Dims {
		if c := set.Column(i); c.IsText() {
			reading += fmt.Sprintf(" %s%q", set.Title(i), c.Values)
		} else {
			reading += fmt.Sprintf(" %s[%v %v]", set.Title(i), c.Low, c.High)
		}
	}
	return fmt.Sprint(reading, " → ", set.LabelTitle(), set.Classes), fmt.Sprint(result.Warnings)
}

func TestUntidyTablesAreUnderstood(t *testing.T) {
	point := func(i int) string { return fmt.Sprintf("%d.5,%d,", i%5, i%3) }
	plain := made("x,y,kind", 12, func(i int) string { return point(i) + pick(i, "a|b") })
	const asPlain = "12 rows: x[0.5 4.5] y[0 2] → kind[a b]"
	wide := made("x,y,z,kind", 12, func(i int) string { return point(i) + pick(i, "1,a|2,b") })
	const asWide = "12 rows: x[0.5 4.5] y[0 2] z[1 2] → kind[a b]"
	rent := made("Fläche;Miete", 12, func(i int) string {
		return fmt.Sprint(40+i, ";", pick(i, "700 €|1.020 €|1.580 €"), strings.Repeat(" ", i))
	})
	for name, c := range map[string]struct {
		text       string
		options    Options
		want, says string
	}{
		"totals by name":    {text: plain + "Total,12,\n", want: asPlain, says: "totals from line 14"},
		"totals in a label": {text: plain + "27,12,合计\nSource: a book\n", want: asPlain, says: "totals from line 14"},
		"a note's number":   {text: plain + "Total,12,\nSource: office,2024\n", want: asPlain, says: "totals from line 14"},
		"totals by sums":    {text: plain + "27,12,a\n", want: asPlain, says: "totals from line 14"},
		"statistics":        {text: plain + "Mean,1,\nSD,9,a\nMax,2,\n", want: asPlain, says: "totals from line 14"},
		"a subtotal":        {text: plain + ",Subtotal,a\n", want: asPlain, says: "subtotals"},
		"too many cells":    {text: plain + "1,200,1,a\n", want: asPlain, says: "wrong number of cells: 1. Lines: 14"},

		"an average under a total": {text: plain + ",Total,12\n,Average,1\n", want: asPlain, says: "totals from line 14"},
		"an average by its figure": {text: wide + ",Average,1.5,\n", want: asWide, says: "totals from line 14"},
		"a total's longer name":    {text: wide + "Total invoiced,,20,\n", want: asWide, says: "totals from line 14"},
		"a sum with no name":       {text: wide + ",,18,\n", want: asWide, says: "totals from line 14"},

		"a name like a total": {text: plain + "1.5,1,Total loss\n", want: "13 rows: x[0.5 4.5] y[0 2] → kind[a b Total loss]"},
		"a group's total": {text: "kind,x\na,1.5\na,2\na Total,3.5\nb,1\nb,3\nb Total,4\nGrand Total,7.5\n",
			want: "4 rows: x[1 3] → kind[a b]", says: "cells: 2. Lines: 4, 7"},
		"an average class": {text: plain + "1.5,1,average\n", want: "13 rows: x[0.5 4.5] y[0 2] → kind[a average b]"},
		"a row of units": {text: strings.Replace(plain, "kind\n", "kind\nmm,kg,name\n", 1),
			want: "12 rows: x (mm)[0.5 4.5] y (kg)[0 2] → kind[a b]"},
		"signs in names": {text: strings.Replace(plain, "x,y", "% fat,# of legs", 1),
			want: "12 rows: % fat[0.5 4.5] # of legs[0 2] → kind[a b]"},
		"one name twice":  {text: strings.Replace(plain, "x,y", "x,x", 1), want: "12 rows: x[0.5 4.5] x (2)[0 2] → kind[a b]"},
		"a guarded name":  {text: strings.Replace(plain, "x,y", "'=x,y", 1), want: "12 rows: =x[0.5 4.5] y[0 2] → kind[a b]"},
		"years as names":  {text: strings.Replace(plain, "x,y", "2019,2020", 1), want: "12 rows: 2019[0.5 4.5] 2020[0 2] → kind[a b]"},
		"a commented row": {text: plain + "# 9,9,c\n# 8,8,c\n", want: asPlain},
		"a fence":         {text: "```csv\n" + plain + "```\n", want: asPlain},
		"rare spellings":  {text: strings.Replace(strings.Replace(plain, ",a\n", ",Ａ\n", 1), ",b\n", ",b.\n", 1), want: asPlain},
		"a given header": {text: "7,8,9\n" + strings.Replace(plain, "x,y,kind", "3,1,2", 1), options: Options{Header: 2},
			want: "12 rows: 3[0.5 4.5] 1[0 2] → 2[a b]"},
		"no header": {text: plain, options: Options{Header: NoHeader},
			want: "13 rows: column 1[0.5 4.5] column 2[0 2] → column 3[a b kind]", says: "unreadable"},
		"a given separator": {text: strings.ReplaceAll(plain, ",", ":"), options: Options{Separator: ':'}, want: asPlain},
		"a number for missing": {text: plain + "-999.0,1,a\n", options: Options{Missing: []string{"-999"}},
			want: "13 rows: x[0.5 4.5] y[0 2] → kind[a b]"},
		"NA as missing": {text: plain + "1,1,NA\n", want: asPlain, says: `"NA" counts as missing`},
		"NA as a class": {text: plain + "1,1,NA\n", options: Options{Missing: []string{}}, want: "13 rows: x[0.5 4.5] y[0 2] → kind[a b NA]"},
		"accents": {text: made("x,y,kind", 12, func(i int) string { return point(i) + pick(i, "é|e\u0301|É\u200b|b") }),
			want: "12 rows: x[0.5 4.5] y[0 2] → kind[b é]"},
		"grades": {text: made("x,y,kind", 12, func(i int) string { return point(i) + pick(i, "1-|1+|1st") }),
			want: "12 rows: x[0.5 4.5] y[0 2] → kind[1+ 1- 1st]"},
		"the zero of accounts": {text: made("fee,tax,kind", 12, func(i int) string {
			return pick(i, " $-   | $120.00 |$ -") + "," + pick(i, "7 €| -   € |9 €") + "," + pick(i, "a|b")
		}), want: "12 rows: fee ($)[0 120] tax (€)[0 9] → kind[a b]"},
		"units in cells": {text: made("h,m,kind", 12, func(i int) string { return fmt.Sprintf("%d cm,%dkg,%s", 150+i, 50+i, pick(i, "a|b")) }),
			want: "12 rows: h (cm)[150 161] m (kg)[50 61] → kind[a b]"},
		"another unit": {text: made("m,kind", 12, func(i int) string { return fmt.Sprint(50+i, " kg,", pick(i, "a|b")) }) + "150 lb,a\n",
			want: "13 rows: m (kg)[50 61] → kind[a b]", says: "unreadable number, which is filled like a gap: 1. Lines: 14"},
		"feet": {text: made("h,kind", 12, func(i int) string { return fmt.Sprintf("5'%d,%s", i, pick(i, "a|b")) }),
			want: "12 rows: h (in)[60 71] → kind[a b]"},
		"codes": {text: made("doors,y,kind", 24, func(i int) string { return fmt.Sprint(pick(i, "2|4|5more"), ",", i%5, ",", pick(i, "a|b")) }),
			want: `24 rows: doors["5more" "2" "4"] y[0 4] → kind[a b]`},
		"texts with gaps": {text: made("sex,y,kind", 12, func(i int) string { return fmt.Sprint(pick(i, "F|m|f |"), ",", i, ",", pick(i, "a|b")) }),
			want: `12 rows: sex["F" "m" ""] y[0 11] → kind[a b]`},
		"texts alone": {text: made("sky,wind,play", 12, func(i int) string { return pick(i, "sun|rain|fog") + pick(i, ",weak,yes|,strong,no") }),
			want: `12 rows: sky["fog" "rain" "sun"] wind["strong" "weak"] → play[no yes]`},
		"texts with no header": {text: made("p,x,s", 11, func(i int) string { return pick(i, "e|p") + pick(i, ",x,s|,b,y|,x,y") }),
			want: `12 rows: column 1["e" "p"] column 2["b" "x"] → column 3[s y]`},
		"rows that begin with #": {
			text: made("pen,y,kind", 12, func(i int) string { return fmt.Sprint(pick(i, "#2 soft|a|a|a|a"), ",", i, ",", pick(i, "a|b")) }),
			want: `12 rows: pen["#2 soft" "a"] y[0 11] → kind[a b]`},
		"a cell of lines": {
			text: made("x,y,note,kind", 12, func(i int) string { return point(i) + pick(i, "\"Seen:\ngate, pond, barn,\nlane\",a|none,b") }),
			want: asPlain},
		"weights":                 {text: "@attribute x real\n@attribute k {a,b}\n@data\n1,a, {2}\n2,b\n", want: "2 rows: x[1 2] → k[a b]", says: "weights"},
		"thousands unsure":        {text: rent, says: "is 1.02 with a decimal point, and 1020 with a decimal comma"},
		"thousands told":          {text: rent, options: Options{Decimal: number.Comma}, want: "12 rows: Fläche[40 51] → Miete[700 1020 1580]"},
		"thousands beside points": {text: "x,y,kind\n0.5,940,a\n1.5,1.020,b\n", says: "1020 with a decimal comma"},
		"dollars":                 {text: "x,kind\n\"$240,887\",a\n\"$9,500\",b\n", want: "2 rows: x ($)[9500 240887] → kind[a b]"},
		"thousands by a total":    {text: "kind;x\na;900.000\nb;950.000\nTotal;1.850.000\n", want: "2 rows: x[900000 950000] → kind[a b]"},
		"three decimals":          {text: "x,y,kind\n1.030,2.145,a\n1.041,2.252,b\n", want: "2 rows: x[1.03 1.041] y[2.145 2.252] → kind[a b]"},
	} {
		if got, messages := understood(c.text, c.options); got != c.want || !strings.Contains(messages, c.says) {
			t.Errorf("%s:\n got %s %s\nwant %s %s", name, got, messages, c.want, c.says)
		}
	}
}

func TestTheLabelAndTheUnusedColumnsAreGuessed(t *testing.T) {
	cells := map[string]func(i int) string{
		"row":     func(i int) string { return strconv.Itoa(i + 1) },
		"runs":    func(i int) string { return strconv.Itoa(i%20 + 1) },
		"flag":    func(i int) string { return pick(i, "0|1|1") },
		"yes":     func(i int) string { return pick(i, "yes|no") },
		"count":   func(i int) string { return pick(i, "2|3|4|3") },
		"measure": func(i int) string { return fmt.Sprint(i*37%101, ".5") },
		"text":    func(i int) string { return pick(i, "S|C|Q") },
		"letter":  func(i int) string { return string(rune('A' + i%26)) },
		"name":    func(i int) string { return fmt.Sprint("Person ", i) },
		"ticket":  func(i int) string { return fmt.Sprint(pick(i, "|||PC "), 1000+i*7%45) },
		"date":    func(i int) string { return fmt.Sprintf("\"March %d, 2024\"", i%9+1) },
		"rare":    func(i int) string { return pick(i, "|||||checked|||||torn") },
	}
	for columns, want := range map[string]string{
		"PassengerId:row Lived:flag Pclass:count Name:name Age:measure Ticket:ticket Port:text": "Lived [{PassengerId id} {Name name} {Ticket name}]",
		"survived:flag age:measure class:text alone:yes":                                        "survived []",
		"age:measure left:yes spend:measure branch:text":                                        "left []",
		"area:measure rooms:count worth:measure":                                                "worth []",
		"rooms:count area:measure worth:measure":                                                "worth []",
		"sex:text bmi:measure smoker:yes region:text cost:measure":                              "cost []",
		"age:measure work_type:text stroke:flag":                                                "stroke []",
		"carat:measure cut:text price:measure z:measure":                                        "price []",
		"depot:text distance:measure cost:measure":                                              "cost []",
		"depot:text distance:measure total:measure":                                             "total []",
		"depot:text cost:measure distance:measure":                                              "depot []",
		"depot:text price:measure cost:measure":                                                 "price []",
		"district:text area:measure rent:measure":                                               "rent []",
		"letter:letter u:measure v:measure":                                                     "letter []",
		"u:measure v:measure tree:text seen:rare":                                               "tree []",
		"u:measure v:measure tree:text remarks:yes":                                             "tree [{remarks remark}]",
		"x:row y:measure z:measure kind:text":                                                   "kind []",
		"SampleNumber:runs day:date u:measure kind:text":                                        "kind [{SampleNumber id} {day date}]",
		"u:measure kind:text set:yes predicted:text p(S):measure":                               "kind [{set prediction} {predicted prediction} {p(S) prediction}]",
	} {
		var names, kinds []string
		for column := range strings.FieldsSeq(columns) {
			name, kind, _ := strings.Cut(column, ":")
			names = append(names, name)
			kinds = append(kinds, kind)
		}
		text := made(strings.Join(names, ","), 60, func(i int) string {
			var row []string
			for _, kind := range kinds {
				row = append(row, cells[kind](i))
			}
			return strings.Join(row, ",")
		})
		found, result, err := importAll(text, Options{})
		if err != nil {
			t.Errorf("%s: %v", columns, err)
			continue
		}
		label := []int{found.Named(result.Set.Label)}
		if got := fmt.Sprint(result.Set.Label, " ", found.Unused(found.Choose(found.AllInputs(label), label))); got != want {
			t.Errorf("%s: got %s, want %s", columns, got, want)
		}
	}
}

func TestPostcodesThatAreReadAsTextDoNotBecomeTheLabel(t *testing.T) {
	shops := made("postcode,area,turnover", 30, func(i int) string {
		return fmt.Sprint(pick(i, "01067|80331|10115"), ",", i*37%101, ".5,", i*53%97, ".5")
	})
	_, result, err := importAll(shops, Options{AsText: []string{"postcode"}})
	if err != nil {
		t.Fatal(err)
	}
	if result.Set.Label != "turnover" {
		t.Errorf("the label is %q", result.Set.Label)
	}
}

func TestRareTextsArePooledAndInputsLimited(t *testing.T) {
	towns := made("town,kind", 1000, func(i int) string { return fmt.Sprint("t", i%100%(70-i%2*20), ",", pick(i, "a|b")) })
	towns += made("rare,a", 30, func(i int) string { return fmt.Sprint("r", i, ",b") })
	_, result, err := importAll(towns, Options{})
	if err != nil {
		t.Fatal(err)
	}
	set := result.Set
	if town := set.Column(0); len(town.Values) != data.MaxValues || set.CellText(0, set.Point(set.Len() - 1)[0]) != data.OtherValue {
		t.Errorf("the values are %q", town.Values)
	}
	wide := made(strings.Repeat("c,", 30)+"kind", 200, func(i int) string { return strings.Repeat(fmt.Sprint("v", i%40, ","), 30) + "a" })
	if _, messages := understood(wide, Options{}); !strings.Contains(messages, "1200 inputs. The limit is 1024") {
		t.Errorf("too many inputs gave %q", messages)
	}
}

func TestASampleIsShownBeforeTheSurveyHasEnded(t *testing.T) {
	survey, _ := StartSurvey([]byte(made("x,kind", 20_000, func(i int) string { return fmt.Sprint(i, ".5,", pick(i, "a|b")) })), Options{})
	survey.Advance(0)
	sample := survey.Sample()
	survey.Advance(0)
	if _, high := sample.Range(0); sample.Rows == 0 || sample.Rows >= survey.Rows() || high != float64(sample.Rows)-0.5 {
		t.Errorf("the sample has %d of %d rows, up to %v", sample.Rows, survey.Rows(), high)
	}
}

func TestACellInTheHeadingsUnitIsNoGap(t *testing.T) {
	found, err := Survey([]byte(replaced("width", "width (cm)", "1.5", "1.5 cm")), Options{})
	if err != nil || found.Columns[0].Gaps() != 0 || found.Columns[0].Unit() != "cm" {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestAColumnCalledSetIsFromAnExportOnlyIfItNamesTheParts(t *testing.T) {
	for sets, want := range map[string]Reason{"train|test": IsExported, "City|Space": Usable} {
		text := made("set,x,kind", 12, func(i int) string { return fmt.Sprint(pick(i, sets), ",", i%5, ",", pick(i, "a|b")) })
		found, err := Survey([]byte(text), Options{})
		if err != nil {
			t.Fatal(err)
		}
		if found.Why(0) != want {
			t.Errorf("%s: got %q, want %q", sets, found.Why(0), want)
		}
	}
}
