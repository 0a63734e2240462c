package app

import (
	"strings"

	"glassnet/internal/autosave"
	"glassnet/internal/digits"
	"glassnet/internal/lab"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// filesDialog lists the autosaved work that Open offers.
type filesDialog struct {
	recent []recentWork
}

type recentWork struct {
	entry       autosave.Entry
	title, note string
}

// start opens the first scene. It says what is wrong with a source, and then does without.
func (a *App) start(start Start) {
	var s *scene.Scene
	var err error
	isScene := len(start.Source) > 0 && (scene.Is(start.Source) || start.Embedded && !lesson.Is(start.Source))
	if isScene {
		s, err = a.read(start.Source)
	}
	if s != nil {
		a.saver.own("")
	} else {
		s = a.resume(playing)
	}
	if err == nil && start.Embedded {
		s, err = withAttributes(s, start.Attributes)
	}
	if s.Settings.View.Lesson > 0 {
		a.course.active = true // The playground's own work then waits, unopened.
	}
	if a.begin(s); err == nil && !isScene && len(start.Source) > 0 {
		err = a.open(start.Name, start.Source, true)
	}
	if a.followLessonSetting(); err != nil {
		a.Report(err.Error(), true)
	}
}

// begin opens a scene with nothing to undo.
func (a *App) begin(s *scene.Scene) {
	a.lab = lab.New(s)
	a.opened(s)
	a.saver.saved = a.lab.Revisions().Document
}

// read reads a source, and shows what it passed over.
func (a *App) read(source []byte) (*scene.Scene, error) {
	s, warnings, err := readScene(source)
	if len(warnings) > 0 {
		a.Report(strings.Join(warnings, " "), true)
	}
	return s, err
}

// readScene takes a table as it is by default.
func readScene(source []byte) (*scene.Scene, []string, error) {
	if scene.Is(source) {
		return scene.Open(source)
	}
	points, err := table.Read(source)
	if err != nil {
		return nil, nil, err
	}
	return scene.FromPoints(points.Set), points.Warnings, nil
}

// Open replaces the scene with a file's or a link's, or says why not.
func (a *App) Open(name string, content []byte) {
	a.openOrSay(name, content)
	a.settle()
}

func (a *App) openOrSay(name string, content []byte) {
	if err := a.open(name, content, true); err != nil {
		a.Report(err.Error(), true)
	}
}

// open opens any source. With ask, a table is shown to the user first.
func (a *App) open(name string, content []byte, ask bool) error {
	former := a.message
	a.message = message{}
	err := a.openAny(name, content, ask)
	if err == nil {
		return nil
	}
	if a.message = former; name != "" {
		return words.Errorf("files.refused", name, err)
	}
	return err
}

func (a *App) openAny(name string, content []byte, ask bool) error {
	if part, err := digits.Read(name, content); err != nil {
		return err
	} else if part != nil {
		return a.openImages(part)
	}
	if lesson.Is(content) {
		own, err := lesson.Read(content)
		if err == nil {
			a.openLesson(own, 0, 1)
		}
		return err
	}
	if ask && !scene.Is(content) {
		return a.openTable(name, content)
	}
	s, err := a.read(content)
	if err == nil {
		a.load(s)
	}
	return err
}

// load opens a scene. The work that was there stays among the recent, and can be undone to.
func (a *App) load(s *scene.Scene) {
	if view := s.Settings.View; view.Lesson > 0 {
		a.openLesson(nil, view.Lesson, view.LessonStep)
		a.setView("lang", view.Lang.String())
		return
	}
	a.switchTo(activityOf(&s.Settings))
	a.Flush()
	a.saver.own("")
	_ = a.lab.Apply(lab.Load{Scene: s}) // It cannot fail.
	a.saver.touched, a.dialog = true, noDialog
	a.opened(s)
}

func (a *App) opened(s *scene.Scene) {
	a.forgetScene()
	if a.figure.original = s; a.onDigits() {
		a.digits.yours = s.Progress.Begun()
	}
	if s.Settings.View.Autoplay {
		_ = a.lab.Apply(lab.Play{}) // It cannot fail.
	}
}

// forgetScene drops what the panels remember of another scene.
func (a *App) forgetScene() {
	a.figure, a.plane.stroke, a.plane.Marks.Version, a.diverged = embedState{}, stroke{}, 0, a.lab.Diverged() && a.diverged
	a.inside.microscope.picked, a.inside.landscape.surveyed, a.inside.compare.differences = false, nil, nil
	a.closeInspector()
	a.refreshModel()
}

func (a *App) save() { a.host.SaveFile(a.lab.Settings().Data+".glassnet.json", a.Document()) }

// Document returns the scene as a file.
func (a *App) Document() []byte { return a.document().Encode() }

func (a *App) beginOpen() {
	a.files.recent = nil
	a.show(openDialog, paint.Rect{})
	keeper := a.saver.keeper
	if keeper == nil {
		return
	}
	// Storage that fails has been reported by the autosave, and simply offers nothing here.
	entries, _ := keeper.Recent()
	for _, entry := range entries {
		content, _ := keeper.Store.Read(entry.Key)
		if s, _, err := scene.Decode(content); err == nil && entry.Key != keeper.Own {
			title := words.Format("files.recent.title", words.Get("setting.data."+s.Settings.Data), s.Data.Len(), s.Progress.Epoch)
			a.files.recent = append(a.files.recent, recentWork{entry, title, entry.Saved.Format("2006-01-02 15:04")})
		}
	}
}

func (a *App) showOpen() bool {
	c := &a.ui
	d, open := c.BeginDialog("open-dialog", words.Get("button.open"), 460)
	row, file := d.Content.CutTop(c.RowHeight(), 6), a.button("open-file")
	if file.Style = ui.Primary; c.ButtonLeft(file, &row, 8) {
		a.host.PickFile()
	}
	if c.ButtonLeft(a.button("open-new"), &row, 8) {
		a.load(freshScene(activityOf(a.lab.Settings())))
	}
	c.Paragraph("open-hint", words.Get("files.hint"), &d.Content, 12, ui.Small, c.Theme.Muted)
	link := ui.Field{ID: "open-link", Label: words.Get("files.link"), Shown: words.Get("files.link")}
	if text, typed := c.Field(link, d.Content.CutTop(c.RowHeight(), 4)); typed && text != "" {
		a.openOrSay("", []byte(text))
	}
	if len(a.files.recent) > 0 {
		a.section(&d.Content, "files.recent")
		d.Content = d.Content.Inset(-8, 0)
	}
	for i, work := range a.files.recent {
		if c.MenuItem(ui.Button{ID: c.Scratch.Join("recent-", c.Scratch.Int(i)), Label: work.title, Help: work.note}, &d.Content) {
			content, _ := a.saver.keeper.Store.Read(work.entry.Key) // What has gone meanwhile is refused as empty.
			a.openOrSay("", content)
		}
	}
	c.EndDialog(d)
	return open
}
