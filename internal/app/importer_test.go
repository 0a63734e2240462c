package app

import (
	"fmt"
	"testing"

	"glassnet/internal/export"
	"glassnet/internal/ui"
)

const trees = "id,width,height,age,kind\n1,0.5,12,30,oak\n2,0.7,NA,35,oak\n3,0.2,8,9,elm\n4,0.3,9,11,elm\n"

func TestATableIsPreviewedChosenFromAndAddedTo(t *testing.T) {
	onBothScreens(t, func(t *testing.T, display ui.Display) {
		u := visit(t, display, "data=xor")
		u.Open("", []byte(trees))
		u.wait()
		u.wantText("import-outcome", "3 points", "elm (2)", "Lines: 3")
		u.click("import-input-2", "import-input-3")
		u.wantText("import-outcome", "4 points")
		u.click("import-input-2", "import", "play", "plane")
		set := u.lab.Data()
		want(t, "the points", fmt.Sprint(set.Columns, set.Len(), set.Point(0)), "[width age height] 4 [0.5 30 12]")
	})
}

func TestAFailedOrCancelledImportLeavesTheScene(t *testing.T) {
	u := visit(t, desk, "data=xor")
	before := u.call("scene", "")
	u.Open("book.xlsx", []byte("PK\x03\x04"))
	u.wantText("message", "book.xlsx", "CSV")
	u.Open("chinese.csv", []byte("a,b,c\n1.5,2,\xca\xc7\n3,4.5,\xb7\xf1\n"))
	u.wait()
	u.wantText("import-outcome", "not Unicode")
	u.click("import", "import-encoding", "import-encoding-gbk")
	u.wantText("import-outcome", "是 (1)")
	u.click("as-values")
	u.wantText("import-outcome", "does not hold numbers")
	u.click("cancel")
	want(t, "the scene", u.call("scene", ""), before)
	want(t, "what is kept of the file", u.importer, nil)
}

func TestEveryFormatIsExportedFromTheMenu(t *testing.T) {
	u := visit(t, desk, "data=penguins")
	u.call("train", "2")
	for _, format := range export.Formats {
		u.click("export", "export-"+format.Name)
		for u.film != nil {
			u.Work()
		}
		want(t, "a file of "+format.Name, len(u.host.saved["penguins"+format.Extension]) > 500, true)
	}
}
