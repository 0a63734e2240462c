package table

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"glassnet/internal/number"
)

// workbookOf zips sheets, given as their rows, with the texts and styles that they share.
func workbookOf(texts string, sheets ...string) string {
	files := map[string]string{
		"xl/sharedStrings.xml": "<sst>" + texts + "</sst>",
		"xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d/m/yyyy"/><numFmt numFmtId="166" formatCode="[h]:mm"/>` +
			`<numFmt numFmtId="165" formatCode="0.0&quot; days&quot;;[Red]0\m"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>` +
			`<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"></xf><xf numFmtId="166"/><xf numFmtId="46"/></cellXfs></styleSheet>`,
	}
	for i, rows := range sheets {
		files["xl/workbook.xml"] += fmt.Sprintf(`<sheet name="S &amp; %d" r:id="r%[1]d"/>`, i+1)
		files["xl/_rels/workbook.xml.rels"] += fmt.Sprintf(`<Relationship Id='r%d' Type="x/worksheet" Target="worksheets/%[1]d.xml"/>`, i+1)
		files[fmt.Sprintf("xl/worksheets/%d.xml", i+1)] = `<?xml version="1.0"?><x:worksheet><x:sheetData>` + rows + "</x:sheetData></x:worksheet>"
	}
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for name, text := range files {
		file, _ := archive.Create(name) // A buffer takes everything.
		_, _ = file.Write([]byte(text))
	}
	_ = archive.Close()
	return content.String()
}

const sharedTexts = `<si><t>planted</t></si><si><r><t>hei</t></r><r><t>ght</t></r><rPh><t>hint</t></rPh></si><si><t/></si>` +
	`<si><t>kind</t></si><si><t>"oak", &lt;&#233;&gt;</t></si>`

func treeRows() string {
	rows := `<row r="1"><c r="A1" t="inlineStr"><is><t>Trees</t></is></c></row><row r="3"><c t="s"><v>0</v></c><c t="s"><v>1</v></c>` +
		`<c r="C3" t="str"><f>"a"&amp;"b"</f><v>old</v></c><c r="D3" t="s"><v>3</v></c></row>`
	for i := range 8 {
		rows += fmt.Sprintf(`<x:row><x:c s="1"><x:v>%d</x:v></x:c><c s="2"><v>%s</v></c>%s<c r="D9" %s</c></x:row>`,
			43831+i, pick(i, "1.025|700|2.5E-1"), pick(i, `<c t="b"><v>1</v></c>|<c t="b"><v>0</v></c>|<c s="1"/>|<c t="e"><v>#N/A</v></c>`),
			pick(i, `t="s"><v>4</v>|t="inlineStr"><is><t>elm</t></is>`))
	}
	return rows
}

func TestAWorkbooksTableIsFoundAndRead(t *testing.T) {
	notes := `<row><c t="inlineStr"><is><t>Measured in</t></is></c><c><v>2020</v></c></row>`
	book := workbookOf(sharedTexts, notes, treeRows())
	const trees = `8 rows: height[0.25 700] old["false" "true" ""] → kind["oak", <é> elm]`
	for _, c := range []struct{ book, sheet, want, says string }{
		{book: book, want: trees, says: `The sheet "S & 2" was read`},
		{book: book, sheet: "s & 2", want: trees, says: "begins on line 4"},
		{book: book, sheet: "2", want: trees},
		{book: book, sheet: "Leaves", says: `The workbook has "S & 1", "S & 2"`},
		{book: book[:len(book)/2], says: "damaged"},
		{book: workbookOf("", `<row><c r="XFD1"><v>1</v></c></row>`), says: "limit of 1024"},
		{book: workbookOf("", ""), says: "no table"},
	} {
		if got, messages := understood(c.book, Options{Sheet: c.sheet}); got != c.want || !strings.Contains(messages, c.says) {
			t.Errorf("sheet %q:\n got %s %s\nwant %s %s", c.sheet, got, messages, c.want, c.says)
		}
	}
	found, err := Survey([]byte(book), Options{})
	if err != nil || found.Why(0) != IsDate || found.Examples(0, 1)[0] != "2020-01-01" {
		t.Errorf("the dates are not dates: %v", err)
	}
}

func TestAWorkbooksDurationCountsOnPastADay(t *testing.T) {
	const row = `<row><c s="3"><v>1.5</v></c><c s="4"><v>2</v></c><c><v>7</v></c></row>`
	found, err := Survey([]byte(workbookOf("", strings.Repeat(row, 5))), Options{})
	if err != nil {
		t.Fatal(err)
	}
	for column, want := range []string{"36:00:00", "48:00:00"} {
		if got := found.Examples(column, 1)[0]; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAWorkbookIsRefusedByTheSizeThatItClaims(t *testing.T) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/sharedStrings.xml", UncompressedSize64: 1 << 30}); err != nil {
		t.Fatal(err)
	}
	if _, err := archive.Create("xl/workbook.xml"); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	if _, messages := understood(content.String(), Options{}); !strings.Contains(messages, "256 MB") {
		t.Errorf("got %s", messages)
	}
}

func TestAWorkbookPastALimitIsRefusedByName(t *testing.T) {
	pieces := strings.Repeat("<t>"+strings.Repeat("a", 1000)+"</t>", 1100)
	for says, book := range map[string]string{
		"more sheets than the limit of 1000": workbookOf("", make([]string, 1001)...),
		"has a cell":                         workbookOf("", `<row><c t="inlineStr">`+pieces+"</c></row>"),
		"that is longer":                     workbookOf("<si>"+pieces+"</si>", treeRows()),
	} {
		if _, messages := understood(book, Options{}); !strings.Contains(messages, says) {
			t.Errorf("got %s, want %s", messages, says)
		}
	}
}

func FuzzWorkbook(f *testing.F) {
	f.Add(sharedTexts, treeRows())
	f.Add("<si>&#xFFFFFFF;</t></si>", `<row r="9"><c t="s" s=-1 r='B'><v>-1</v></c><c s="1"><v>NaN</v></c></c>`)
	f.Fuzz(func(t *testing.T, texts, rows string) { checkImport(t, workbookOf(texts, rows), Options{}) })
}

func TestATypedCommaDoesNotTurnStoredFractionsIntoThousands(t *testing.T) {
	text := func(cell string) string { return `<c t="inlineStr"><is><t>` + cell + `</t></is></c>` }
	rows := "<row>" + text("x") + text("kind") + "</row>"
	for i := range 6 {
		rows += fmt.Sprintf("<row><c><v>%d.125</v></c>%s</row>", i+1, text(pick(i, "a|b")))
	}
	book := workbookOf("", rows+"<row>"+text("0,5")+text("a")+"</row>")
	if got, messages := understood(book, Options{}); got != "" || !strings.Contains(messages, "1125") {
		t.Errorf("it does not ask: %s %s", got, messages)
	}
	if got, _ := understood(book, Options{Decimal: number.Point}); got != "7 rows: x[0.5 6.125] → kind[a b]" {
		t.Errorf("got %s", got)
	}
}
