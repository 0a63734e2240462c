package importer_test

import (
	"strings"
	"testing"

	"glassnet/internal/app/apptest"
	"glassnet/internal/ui"
)

// newTrees has the second row of trees, then one beyond all that was learnt, and one with nothing to go by.
const newTrees = "Survey of May\nplot,age,soil,height,width\nA7,35,Sand,,0.7\nB2,900,peat,9,0.3\nC1,,,NA,\n"

func learnTrees(t *testing.T, display ui.Display) *apptest.User {
	t.Helper()
	u := openTable(t, display, trees)
	u.Click("import")
	u.Wait()
	return u
}

func savedLines(u *apptest.User, name string) []string {
	return strings.Split(strings.TrimPrefix(string(u.Host.Saved[name]), "\ufeff"), "\n")
}

func TestAFileWithoutLabelsIsPredictedByTheNetworkOnTheScreen(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := learnTrees(t, display)
		u.Drop("May.csv", []byte(newTrees))
		u.Wait()
		u.Inspect()
		apptest.Want(t, "playing", u.Lab().Playing(), false)
		u.WantText("import-outcome", "Rows with a prediction", "of 3", `guesses: 1. Columns: "age". Lines: 4`, `"peat"`)
		u.WantText("prediction-2", "(a guess)", "B2 · 0.3 · 9 · peat · 900")
		shown := u.Node("prediction-1").Label
		shownClass := strings.Clone(strings.Fields(shown)[0])
		u.Click("save-predictions")
		apptest.Want(t, "the columns", columnsOf(u), "[width height soil age] kind")

		u.FromHeader("export")
		u.Click("export-csv")
		_, known, _ := strings.Cut(savedLines(u, "Trees-predictions.csv")[2], ",oak,")
		_, outputs, _ := strings.Cut(known, ",")
		saved := savedLines(u, "May-predictions.csv")
		apptest.Want(t, "the header", saved[0], "plot,width,height,soil,age,predicted,p(elm),p(oak),guess")
		apptest.Want(t, "the first row", saved[1], "A7,0.7,,sand,35,"+outputs+",0")
		apptest.Want(t, "the class that was shown", shownClass, strings.Split(outputs, ",")[0])
	})
}

func TestPredictionsOfAnUntrainedNetworkSaySo(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		const warning = "before any training"
		u := learnTrees(t, display)
		u.Drop("May.csv", []byte(newTrees))
		u.Wait()
		apptest.Want(t, "a warning after training", strings.Contains(u.Node("import-outcome").Label, warning), false)

		u.Click("cancel", "reset")
		u.Drop("May.csv", []byte(newTrees))
		u.Wait()
		u.Inspect()
		u.WantText("import-outcome", warning)
	})
}

func TestAFileWithLabelsIsLearntUnlessTheUserAsksForPredictions(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := learnTrees(t, display)
		u.Drop("Again.csv", []byte(trees))
		u.Wait()
		u.WantText("import-outcome", "4 points")
		u.Click("to-predict")
		u.Wait()
		u.Click("save-predictions")
		apptest.Want(t, "the header", savedLines(u, "Again-predictions.csv")[0], "id,kind,width,height,soil,age,predicted,p(elm),p(oak),guess")
	})
}

func TestAFileThatLacksAnInputSaysWhichAndCanStillBeLearnt(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := learnTrees(t, display)
		u.Drop("Few.csv", []byte("width,height,soil\n0.5,12,clay\n0.7,9,sand\n0.2,8,clay\n"))
		u.Wait()
		u.WantText("import-outcome", `lacks the network's inputs "age"`)
		u.Click("to-learn")
		u.Wait()
		u.Click("import")
		apptest.Want(t, "the inputs", u.Lab().Data().Dims, 2)
	})
}

func TestOnlyMoreOfTheSameTableKeepsItsWordsForMissing(t *testing.T) {
	const accounts = "region,seats,outcome\nNA,4,left\nEU,9,stayed\nNA,7,stayed\nEU,2,left\n"
	u := openTable(t, apptest.Laptop, accounts)
	u.TypeInto("import-na", "-")
	u.Wait()
	u.Click("import")
	u.Drop("Later.csv", []byte(accounts+"NA,5,left\n"))
	u.Wait()
	u.Click("import")
	apptest.Want(t, "the regions", strings.Join(u.Lab().Data().Column(0).Values, " "), "EU NA")

	u.Drop("Trees.csv", []byte(trees))
	u.Wait()
	apptest.Want(t, "another table has the usual words", strings.HasPrefix(u.Node("import-na").Value, "NA, "), true)
}

func TestTheSameTableOpenedAgainKeepsItsLabelAndCodes(t *testing.T) {
	const sales = "item,price,sold\n007,2.5,1\n012,3.5,2\n007,4.5,1\n012,5.5,2\n045,6.5,1\n045,7.5,2\n"
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		u := openTable(t, display, sales)
		u.Choose("import-label", "1")
		u.Wait()
		u.Choose("import-codes", "0")
		u.Wait()
		u.Click("import")
		u.Wait()
		u.Drop("Later.csv", []byte(sales+"012,8.5,2\n"))
		u.Wait()
		apptest.Want(t, "the codes that are shown", u.Node("import-codes").Value, `"item"`)
		u.Click("import")
		u.Wait()
		set := u.Lab().Data()
		apptest.Want(t, "the rows", set.Len(), 7)
		apptest.Want(t, "the label", set.Label, "price")
		apptest.Want(t, "the codes", strings.Join(set.Column(0).Values, " "), "007 012 045")
	})
}

func TestPredictionsNameTheColumnsWithGaps(t *testing.T) {
	u := learnTrees(t, apptest.Laptop)
	u.Drop("May.csv", []byte("width,height,soil,age\n0.5,12,clay,\n0.7,9,sand,\n"))
	u.Wait()
	u.WantText("import-outcome", `was filled: 2. Columns: "age". Lines: 2, 3`)
}

func TestPredictingSavedPredictionsReplacesThem(t *testing.T) {
	u := learnTrees(t, apptest.Laptop)
	predict := func(name, content string) string {
		u.Drop(name+".csv", []byte(content))
		u.Wait()
		u.Click("save-predictions")
		return strings.Join(savedLines(u, name+"-predictions.csv"), "\n")
	}
	first := predict("May", "plot,width,height,soil,age\nA7,0.5,12,clay,30\nB2,0.7,9,sand,35\n")
	apptest.Want(t, "the second file", predict("June", first), first)
}

func TestSavedPredictionsHaveOneDecimalMark(t *testing.T) {
	u := learnTrees(t, apptest.Laptop)
	u.Drop("May.csv", []byte("seen;plot;cost;width;height;soil;age\n31.01.2025;007;1.923 €;0,5;12;clay;30\n01.02.2025;012;7,5 €;0,7;9;sand;35\n"))
	u.Wait()
	u.Click("save-predictions")
	saved := savedLines(u, "May-predictions.csv")
	for i, want := range []string{"31.01.2025,007,1923 €,0.5,", "01.02.2025,012,7.5 €,0.7,"} {
		apptest.Want(t, "the row's start", saved[i+1][:len(want)], want)
	}
}

func TestMoreOfTheSameTableLeavesOutTheColumnsThatWereLeftOut(t *testing.T) {
	u := openTable(t, apptest.Laptop, trees)
	u.Click("import-input-2")
	u.Wait()
	u.Click("import")
	u.Drop("Again.csv", []byte(trees))
	u.Wait()
	apptest.Want(t, "the height is ticked", u.Node("import-input-2").On, false)
	u.Click("import-all")
	u.Wait()
	apptest.Want(t, "All ticks it", u.Node("import-input-2").On, true)
}

func TestAGapInAColumnOfTextThatHadNoneIsAGuess(t *testing.T) {
	u := learnTrees(t, apptest.Laptop)
	u.Drop("June.csv", []byte("width,height,soil,age\n0.5,12,clay,35\n0.5,12,,35\n0.5,,clay,35\n"))
	u.Wait()
	for id, want := range map[string]bool{"prediction-1": false, "prediction-2": true, "prediction-3": false} {
		apptest.Want(t, id, strings.Contains(u.Node(id).Label, "(a guess)"), want)
	}
	u.WantText("import-outcome", `guesses: 1. Columns: "soil". Lines: 3`, `filled: 1. Columns: "height". Lines: 4`)
}

func TestARowWithACellThatTheNetworkDidNotGetIsAGuess(t *testing.T) {
	u := learnTrees(t, apptest.Laptop)
	u.Drop("May.csv", []byte("width,height,soil,age\n0.5,12,clay,35\n0.5,,clay,35\n0.5,tall,clay,35\n0.5,12,peat,35\n"))
	u.Wait()
	for id, want := range map[string]bool{"prediction-1": false, "prediction-2": false, "prediction-3": true, "prediction-4": true} {
		apptest.Want(t, id, strings.Contains(u.Node(id).Label, "(a guess)"), want)
	}
	u.Click("save-predictions")
	saved := savedLines(u, "May-predictions.csv")
	for i, want := range []string{",guess", ",0", ",0", ",1", ",1"} {
		apptest.Want(t, saved[i]+" ends in "+want, strings.HasSuffix(saved[i], want), true)
	}

	u.Drop("Saved.csv", u.Host.Saved["May-predictions.csv"])
	u.Wait()
	u.Click("to-learn")
	u.Wait()
	apptest.Want(t, "the mark is an input", u.Node("import-input-7").On, false)
}

// A workbook gives a wrapped heading with a space, and its CSV or its pasted cells give it with a line break.
func TestAWrappedHeadingNamesTheSameInput(t *testing.T) {
	headings := []string{"age (years)", "\"age\n(years)\"", "\"age \r\n(years)\""}
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		for _, learnt := range headings[:2] {
			u := openTable(t, display, strings.Replace(trees, "age", learnt, 1))
			u.Click("import")
			u.Wait()
			for _, asked := range headings {
				u.Drop("New.csv", []byte("width,height,soil,"+asked+"\n0.5,12,clay,30\n0.7,9,sand,35\n"))
				u.Wait()
				u.WantText("import-outcome", "Rows with a prediction: 2 of 2")
				u.Click("cancel")
			}
		}
	})
}

func TestAPhoneShowsTheWholeOfAGuessedPrice(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "data=xor")
	u.OpenTable(apptest.Houses(100, 0))
	u.Drop("New.csv", []byte("District,Area,Age,Rooms,Door number\nAirport,90,10,3,7\n"))
	u.Wait()
	answer, _, _ := strings.Cut(u.Node("prediction-1").Label, ": ")
	apptest.Want(t, "it is a guess", strings.HasSuffix(answer, "(a guess)"), true)
	apptest.Want(t, "it is drawn whole", u.Draws(answer), true)
}

func TestMoreOfTheSameTableIsReadInItsEncoding(t *testing.T) {
	u := openTable(t, apptest.Laptop, strings.ReplaceAll(trees, "clay", "l\xf6ss"))
	u.Choose("import-encoding", "windows-1252")
	u.Wait()
	u.Click("import")
	for _, soil := range []string{"l\xf6ss", "löss"} {
		u.Drop("May.csv", []byte("width,height,soil,age\n0.5,12,"+soil+",30\n0.7,9,sand,35\n"))
		u.Wait()
		u.WantText("prediction-1", "löss")
		u.Click("cancel")
	}
	u.Drop("Other.csv", []byte("a,b,c\n1.5,2,\xca\xc7\n3,4.5,\xb7\xf1\n"))
	u.Wait()
	u.WantText("import-outcome", "not Unicode")
}

func TestMoreRowsWithAOneHotLabelAreLearnt(t *testing.T) {
	const oneHot = "width,height,kind_elm,kind_oak\n0.5,1.5,1,0\n0.7,2.5,0,1\n0.2,3.5,1,0\n0.9,1.1,0,1\n0.4,1.2,0,1\n"
	u := openTable(t, apptest.Laptop, oneHot)
	u.Click("import")
	u.Wait()
	u.Drop("Again.csv", []byte(oneHot))
	u.Wait()
	u.WantText("import-outcome", "5 points", "kind_elm (2)", "kind_oak (3)")
}

func TestPredictionsAreGivenUpWhenAScriptBringsOtherData(t *testing.T) {
	for _, settings := range []string{`{"data": "xor"}`, `{"data": "drawings"}`} {
		u := learnTrees(t, apptest.Laptop)
		u.Drop("May.csv", []byte(newTrees))
		u.Do("set", `{"layers": [2]}`)
		u.Node("save-predictions")
		u.Do("set", settings)
		apptest.Want(t, "the dialog after "+settings, u.Has("save-predictions"), false)
	}
}

func TestNewRowsThatShowNoDecimalMarkGetTheLearntOne(t *testing.T) {
	const commas = "km;kg;kind\n25;1,5;a\n1498;2,5;b\n700;3,5;a\n940;4,5;b\n"
	points := strings.NewReplacer(",", ".", ";", ",").Replace(commas)
	for _, c := range []struct{ learnt, asked, want, mark string }{
		{learnt: commas, asked: "km\tkg\n1.100\t2\n", want: "1100,2,", mark: "comma"},
		{learnt: commas, asked: "km;kg\n1.100;2,125\n", want: "1100,2.125,", mark: "comma"},
		{learnt: commas, asked: "km\tkg\n1.100\t2.5\n", want: "1.1,2.5,", mark: "point"},
		{learnt: points, asked: "km\tkg\n1,100\t2.125\n", want: "1100,2.125,", mark: "point"},
		{learnt: points, asked: "km;kg\n900;2,125\n", want: "900,2.125,", mark: "comma"},
	} {
		u := openTable(t, apptest.Laptop, c.learnt)
		u.Click("import")
		u.Drop("Stored.glassnet.json", u.Lab().Scene().Encode())
		u.Drop("New.csv", []byte(c.asked))
		u.Wait()
		if shown := u.Node("import-decimal").Value; !strings.HasPrefix(shown, c.mark) {
			t.Errorf("%q shows the mark %q", c.asked, shown)
		}
		u.Click("save-predictions")
		if row := savedLines(u, "New-predictions.csv")[1]; !strings.HasPrefix(row, c.want) {
			t.Errorf("%q after %q gives %q", c.asked, c.learnt, row)
		}
	}
}

func TestALearntTextInTheLastNewRowIsNoTotal(t *testing.T) {
	u := openTable(t, apptest.Laptop, "mood,x,kind\nmean,1.5,a\nnice,2,b\nmean,3,a\nnice,4,b\nnice,5,b\n")
	u.Click("import")
	u.Drop("New.csv", []byte("mood,x\nnice,1.5\nnice,3\nmean,2\n"))
	u.Wait()
	u.WantText("import-outcome", "3 of 3")
}

func TestSavedPredictionsKeepTheWordsForMissing(t *testing.T) {
	u := learnTrees(t, apptest.Laptop)
	u.Drop("May.csv", []byte("width,height,soil,age\n0.7,n/a,NA,35\n0.3,9,sand,20\n0.4,8,sand,30\n"))
	u.Wait()
	u.Click("save-predictions")
	if row := savedLines(u, "May-predictions.csv")[1]; !strings.HasPrefix(row, "0.7,n/a,NA,35,") {
		t.Errorf("the row is saved as %q", row)
	}
}
