package importer_test

import (
	"fmt"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

const trees = "id,width,height,age,kind\n1,0.5,12,30,oak\n2,0.7,NA,35,oak\n3,0.2,8,9,elm\n4,0.3,9,11,elm\n"

func TestATableIsPreviewedChosenFromAndAddedTo(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=xor")
		u.Drop("", []byte(trees))
		u.Wait()
		u.WantText("import-outcome", "3 points", "elm (2)", "Lines: 3")
		u.Click("import-input-2", "import-input-3")
		u.WantText("import-outcome", "4 points")
		u.Click("import-input-2", "import", "play", "plane")
		set := u.Lab().Data()
		apptest.Want(t, "the points", fmt.Sprint(set.Columns, set.Len(), set.Point(0)), "[width age height] 4 [0.5 30 12]")
	})
}

func TestAFailedOrCancelledImportLeavesTheScene(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	before := u.Do("scene", "")
	u.Drop("book.xlsx", []byte("PK\x03\x04"))
	u.WantText("message", "book.xlsx", "CSV")
	u.Drop("chinese.csv", []byte("a,b,c\n1.5,2,\xca\xc7\n3,4.5,\xb7\xf1\n"))
	u.Wait()
	u.WantText("import-outcome", "not Unicode")
	u.Click("import", "import-encoding", "import-encoding-gbk")
	u.WantText("import-outcome", "是 (1)")
	u.Click("as-values")
	u.WantText("import-outcome", "does not hold numbers")
	u.Click("cancel")
	apptest.Want(t, "the scene", u.Do("scene", ""), before)
	apptest.Want(t, "the dialog is open", u.Has("import"), false)
}
