package importer_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"glassnet/internal/app/apptest"
)

// workbookOf makes a sheet of each table. All their cells are texts.
func workbookOf(tables ...string) string {
	files := map[string]string{}
	for i, table := range tables {
		files["xl/workbook.xml"] += fmt.Sprintf(`<sheet name="Sheet %d" r:id="r%[1]d"/>`, i+1)
		files["xl/_rels/workbook.xml.rels"] += fmt.Sprintf(`<Relationship Id="r%d" Type="x/worksheet" Target="%[1]d.xml"/>`, i+1)
		const open, end = `<c t="str"><v>`, `</v></c>`
		rows := strings.NewReplacer(",", end+open, "\n", end+"</row><row>"+open).Replace(table)
		files[fmt.Sprintf("xl/%d.xml", i+1)] = "<row>" + open + rows + end + "</row>"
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

func TestAnotherSheetOfAWorkbookIsChosen(t *testing.T) {
	u := openTable(t, apptest.Laptop, workbookOf("Read me", trees, "mass,kind\n1.5,a\n2.5,b"))
	apptest.Want(t, "the sheet", u.Node("import-sheet").Value, "2")
	u.Choose("import-sheet", "1")
	u.WantText("import-outcome", "no table")
	u.Inspect()
	u.Choose("import-sheet", "3")
	u.Click("import")
	apptest.Want(t, "the columns", columnsOf(u), "[mass] kind")
}
