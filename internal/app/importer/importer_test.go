package importer_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

const trees = "id,width,height,soil,age,kind\n1,0.5,12,clay,30,oak\n2,0.7,NA,sand,35,oak\n3,0.2,8,clay,9,elm\n4,0.3,9,sand,11,elm\n"

// openTable drops a table on a fresh playground, and shows the controls that say how it is read.
func openTable(t *testing.T, display ui.Display, content string) *apptest.User {
	t.Helper()
	u := apptest.Visit(t, display, "data=xor")
	u.Drop("Trees.csv", []byte(content))
	u.Wait()
	if u.Has("import-format") && !u.Has("import-header") {
		u.Click("import-format")
	}
	u.Inspect()
	return u
}

func columnsOf(u *apptest.User) string {
	return fmt.Sprint(u.Lab().Data().Columns, " ", u.Lab().Data().Label)
}

func TestEveryUsableColumnIsLearntWithTheBestPreset(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := openTable(t, display, trees)
		u.WantText("import-outcome", "4 points", "elm (2)", "Gaps filled: 1")
		apptest.Want(t, "the facts of height", u.Node("import-input-2").Help, "number · gaps: 1 · 8 to 12")
		apptest.Want(t, "the facts of soil", u.Node("import-input-3").Help, "text, 2 values · clay, sand")
		u.Click("gaps-skip")
		u.WantText("import-outcome", "3 points", "Lines: 3")
		u.Click("gaps-fill", "import")
		apptest.Want(t, "the columns", columnsOf(u), "[width height soil age] kind")
		apptest.Want(t, "the scale", u.Lab().Settings().Scale, scene.Standard)
		u.FromHeader("save")
		u.FromHeader("export")
		u.Click("export-csv")
		apptest.Want(t, "the files' names", fmt.Sprint(slices.Sorted(maps.Keys(u.Host.Saved))), "[Trees-predictions.csv Trees.glassnet.json]")
	})
}

func TestChangingTheLabelKeepsTheChosenInputs(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := openTable(t, display, trees)
		u.Click("import-none")
		u.WantText("import-outcome", "at least one column")
		u.Click("import-input-4", "import-input-1", "import-input-3")
		u.Choose("import-label", "3")
		u.Choose("import-label", "2")
		u.Click("import")
		apptest.Want(t, "the columns", columnsOf(u), "[age width soil] height")
	})
}

func TestEachGuessAboutTheFileHasAControl(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := openTable(t, display, "area;rent;zone\n40;700;NA\n47;1.020;EU\n54;1.100;NA\n")
		apptest.Want(t, "the separator", u.Node("import-separator").Value, "semicolon")
		u.WantText("import-outcome", "1020 with a decimal comma")
		u.Choose("import-decimal", "comma")
		u.WantText("import-outcome", "3 points with values")
		u.TypeInto("import-na", "-")
		u.Choose("import-label", "2")
		u.Click("import-input-1")
		u.WantText("import-outcome", "NA (2)")
		u.Choose("import-header", "2")
		u.WantText("import-outcome", "2 points")
		u.Choose("import-header", "1")
		u.Click("import")
		apptest.Want(t, "the second point", fmt.Sprint(u.Lab().Data().Point(1)), "[47 1020]")
	})
}

func TestImportStaysInViewAboveAThousandColumns(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := apptest.Visit(t, display, "data=xor")
		u.Drop("Wide.csv", []byte(strings.Repeat(strings.Repeat("0.5,", 1000)+"a\n"+strings.Repeat("1.5,", 1000)+"b\n", 3)))
		u.Wait()
		button := u.Node("import")
		apptest.Want(t, "Import can be pressed", !button.Disabled && button.ScrollArea() == "" && button.Bounds.Bottom() < display.Height, true)
		u.WantText("import-inputs", "1000 of 1001")
	})
}

func TestOtherColumnsAreChosenLaterAndThatCanBeUndone(t *testing.T) {
	u := openTable(t, apptest.Laptop, trees)
	u.Click("import-input-1", "import")
	u.WantText("table-name", "Trees.csv")
	u.Choose("table-label", "soil")
	u.Click("import-input-1", "import")
	apptest.Want(t, "the columns", columnsOf(u), "[height age width] soil")
	u.Click("undo")
	apptest.Want(t, "the columns after Undo", columnsOf(u), "[height soil age] kind")

	// Without the file, the scene's own columns remain to choose from.
	before := u.Lab().Data()
	u.Drop("", []byte(u.Do("scene", "")))
	u.Click("choose-columns")
	u.WantText("import-from-scene", "Open the file again")
	u.Click("import")
	after := u.Lab().Data()
	if !after.Table.Same(before.Table) || fmt.Sprint(after.Inputs) != fmt.Sprint(before.Inputs) || !slices.Equal(after.Labels, before.Labels) {
		t.Errorf("the table came back as %+v", after)
	}
}

func TestThePreviewNamesColumnsWhoseOnlyCopyWouldLeave(t *testing.T) {
	u := openTable(t, apptest.Laptop, trees)
	u.Click("import")
	warns := func() bool { return strings.Contains(u.Node("import-outcome").Label, "will leave") }
	u.Choose("table-label", "soil")
	apptest.Want(t, "a warning while the file is at hand", warns(), false)
	u.Click("cancel")

	u.Drop("", []byte(u.Do("scene", "")))
	u.Choose("table-label", "soil")
	apptest.Want(t, "a warning without the file", warns(), true)
	u.WantText("import-outcome", "stays open: kind")
	u.Click("import-input-4")
	apptest.Want(t, "a warning with every column chosen", warns(), false)
}

func TestThePreviewCountsRowsWhoseOnlyCopyWouldLeave(t *testing.T) {
	u := openTable(t, apptest.Laptop, trees)
	u.Click("import")
	warns := func() bool { return strings.Contains(u.Node("import-outcome").Label, "Rows that will leave") }
	u.Click("choose-columns", "gaps-skip")
	u.Wait()
	apptest.Want(t, "a warning while the file is at hand", warns(), false)
	u.Click("cancel")

	u.Drop("", []byte(u.Do("scene", "")))
	u.Click("choose-columns")
	u.Wait()
	apptest.Want(t, "a warning while gaps are filled", warns(), false)
	u.Click("gaps-skip")
	u.Wait()
	u.WantText("import-outcome", "Rows that will leave", "stays open: 1")
}

func TestThePreviewOfAScenesTableNamesNoLinesOfTheFile(t *testing.T) {
	u := openTable(t, apptest.Laptop, "Survey of May\n"+trees)
	u.Click("import")
	u.Drop("", []byte(u.Do("scene", "")))
	u.Click("choose-columns")
	u.Click("gaps-skip")
	u.Wait()
	u.WantText("import-outcome", "Rows skipped for a missing value: 1")
	apptest.Want(t, "lines are named", strings.Contains(u.Node("import-outcome").Label, "Lines"), false)
}

func TestChoosingColumnsAgainWarnsThatTheSettingsAreReplaced(t *testing.T) {
	u := openTable(t, apptest.Laptop, trees)
	apptest.Want(t, "a warning for a new table", strings.Contains(u.Node("import-outcome").Label, "anew"), false)
	u.Click("import")
	u.Click("choose-columns")
	u.WantText("import-outcome", "its settings anew", "without any edits to the points")
}

func TestChoosingColumnsAgainWarnsThatAComparisonEnds(t *testing.T) {
	u := openTable(t, apptest.Laptop, trees)
	u.Click("import", "view-compare", "pin", "view-results", "choose-columns")
	u.WantText("import-outcome", "Compare will lose its pinned run")
}

func TestEarlierNewsDoesNotCoverThePreview(t *testing.T) {
	u := openTable(t, apptest.Laptop, trees)
	u.Click("import", "pin-run")
	u.WantText("message", "Pinned")
	u.Click("choose-columns")
	apptest.Want(t, "the message", u.Node("message").Label, "")
}

func TestCellsPastedIntoTheLinkFieldAreATable(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=xor")
	u.FromHeader("open")
	u.Click("open-link")
	u.Handle(ui.Event{Kind: ui.Typed, Text: strings.ReplaceAll(trees, ",", "\t")})
	u.Wait()
	u.WantText("import-outcome", "4 points")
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

func TestPressingThePreviewsControlsAtRandomBreaksNothing(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		r := rand.New(rand.NewPCG(5, 6))
		u := openTable(t, display, "A title\n"+trees)
		for range 60 {
			var controls []ui.Node
			for _, n := range u.UI().Nodes() {
				if slices.Contains([]ui.Role{ui.RoleSelect, ui.RoleCheckbox}, n.Role) && strings.HasPrefix(n.ID, "import-") {
					controls = append(controls, n)
				}
			}
			n := controls[r.IntN(len(controls))]
			switch {
			case n.ID == "import-encoding" && n.Value == "":
				u.Choose(n.ID, "utf-16le")
				u.Inspect()
				u.Choose(n.ID, "")
			case n.Role == ui.RoleSelect:
				u.Choose(n.ID, n.Options[r.IntN(min(len(n.Options), 4))].Value)
			default:
				u.Click(n.ID)
			}
			u.Inspect()
		}
	})
}

func TestNumbersThatAreCodesCanBeReadAsText(t *testing.T) {
	const shops = "postcode,size,kind\n01067,3.5,a\n80331,4.5,b\n01067,2.5,a\n50667,1.5,b\n"
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := openTable(t, display, shops)
		apptest.Want(t, "the codes that are guessed", u.Node("import-codes").Value, `"postcode"`)
		for _, facts := range []string{"number", "text, 3 values"} {
			u.Choose("import-codes", "0")
			u.Wait()
			kind, _, _ := strings.Cut(u.Node("import-input-0").Help, " · ")
			apptest.Want(t, "the kind of postcode", kind, facts)
		}
		u.Click("import")
		apptest.Want(t, "the postcodes", fmt.Sprint(u.Lab().Data().Column(0).Values), "[01067 50667 80331]")

		u.Drop("saved.glassnet.json", u.Lab().Scene().Encode())
		if !u.Has("choose-columns") {
			u.OpenView("data")
		}
		u.Click("choose-columns")
		u.Wait()
		apptest.Want(t, "the facts without the file", u.Node("import-input-0").Help, "text, 3 values · 01067, 50667, 80331")
	})
}

func TestTheColourKeySpansTheLabels(t *testing.T) {
	u := openTable(t, apptest.Laptop, "area,age,rent\n20,3,136.8\n50,9,900.5\n70,4,1500.5\n140,1,3095\n")
	u.Click("import")
	u.Wait()
	apptest.Want(t, "the least rent is drawn", u.Draws("136.8"), true)
	apptest.Want(t, "the greatest rent is drawn", u.Draws("3095"), true)
	apptest.Want(t, "a rent below 0 is drawn", u.Draws("−40.69"), false)
}

func TestTheOldLabelDoesNotBecomeAnInput(t *testing.T) {
	u := openTable(t, apptest.Laptop, trees)
	u.Choose("import-label", "4")
	u.Click("import")
	apptest.Want(t, "the columns", columnsOf(u), "[width height soil] age")
}

func TestPaddedMeasurementsAreNotTakenForCodes(t *testing.T) {
	u := openTable(t, apptest.Laptop, "start,depth,kind\n0830,00012,a\n0830,00012.5,b\n1015,00012,a\n1015,00014,b\n")
	u.Click("import")
	apptest.Want(t, "a column is text", u.Lab().Data().HasText(), false)
}

func TestThePreviewNamesTheColumnsOfGapsAndOfMissingLabels(t *testing.T) {
	u := openTable(t, apptest.Laptop, "\"Weight\n(kg)\",age,kind\n1.5,20,a\nNA,35,b\n2.5,31,\n3.5,44,a\n4.5,52,b\n")
	u.WantText("import-outcome", `Gaps filled: 1. Columns: "Weight (kg)".`, `label in "kind": 1. Lines: 5`)
	apptest.Want(t, "a row is skipped for a value", strings.Contains(u.Node("import-outcome").Label, "unreadable value"), false)
}

func TestAnExportedColumnListsItsRareValuesToo(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "autoplay=false")
	common := strings.Repeat("1,2,No,train,No,0.9,0.1\n3,4,Yes,test,No,0.8,0.2\n", 500)
	u.Drop("claims.csv", []byte("a,b,label,set,predicted,p(No),p(Yes)\n"+common+"5,6,Yes,train,Yes,0.3,0.7\n"))
	u.Wait()
	apptest.Want(t, "the facts of predicted", u.Node("import-input-4").Help, "text, 2 values · No, Yes")
}
