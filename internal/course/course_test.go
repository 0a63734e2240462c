package course

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/app/studio"
	"glassnet/internal/lesson"
	"glassnet/internal/words"
)

func TestAStillShowsItsOwnStep(t *testing.T) {
	host := studio.NewHost()
	line, err := stills(host, "en", 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	microscope, err := stills(host, "en", 6, 1)
	if err != nil {
		t.Fatal(err)
	}
	tinted := func(file []byte) (share float64) {
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		for y := range figureHeight {
			if color.GrayModel.Convert(picture.At(wide.width/3, y)).(color.Gray).Y < 230 {
				share += 1.0 / figureHeight
			}
		}
		return share
	}
	if plane, card := tinted(line[0]), tinted(microscope[0]); plane < 0.6 || card > 0.3 || card == 0 {
		t.Errorf("%.2f of the plane's picture is tinted, and %.2f of the microscope's", plane, card)
	}
}

func TestEachPageIsInItsOwnLanguage(t *testing.T) {
	folder := t.TempDir()
	for _, language := range words.Languages {
		first := lesson.BuiltIn(language)[0]
		for _, p := range []page{{Language: language, Name: "index.html"}, {Lesson: first, Language: language, Name: "1.html"}} {
			if err := writePage(folder, p); err != nil {
				t.Fatal(err)
			}
			content, _ := os.ReadFile(filepath.Join(folder, p.Name))
			switchLink := fmt.Sprintf(`href="../%s/%s"`, p.Other(), p.Name)
			for _, wanted := range []string{`<html lang="` + language.String(), language.Get("course.contents"), first.Title, switchLink} {
				if !bytes.Contains(content, []byte(wanted)) {
					t.Errorf("%s/%s lacks %s", language, p.Name, wanted)
				}
			}
		}
	}
}

func TestAnArticleHasEachTaskOnceAndFoldsItsAnswersAway(t *testing.T) {
	folder := t.TempDir()
	for _, l := range lesson.BuiltIn(words.English) {
		if err := writePage(folder, page{Lesson: l, Language: words.English, Name: "page.html"}); err != nil {
			t.Fatal(err)
		}
		content, _ := os.ReadFile(filepath.Join(folder, "page.html"))
		for _, step := range l.Steps {
			if step.Task != nil && bytes.Count(content, []byte(step.Task.HTML())) != 1 {
				t.Errorf("the task of %q is not there once", step.Title)
			}
			if step.Worked != nil && !bytes.Contains(content, []byte("</summary>"+step.Worked.HTML())) {
				t.Errorf("the working of %q is not folded away", step.Title)
			}
		}
	}
	u := apptest.Launch(t, apptest.Phone, app.Start{Source: []byte("#lesson=6&hide=" + hidden), Embedded: true})
	apptest.Want(t, "the figure repeats the task", u.Has("lesson-task"), false)
	u.TypeInto("answer", "-0.156")
	u.WantText("lesson-goal", "done")
}
