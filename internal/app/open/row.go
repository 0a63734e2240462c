package open

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/space"
	"glassnet/internal/app/thumbnail"
	"glassnet/internal/app/widget"
	"glassnet/internal/gallery"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/store"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

const (
	pictureSide = 56
	rowHeight   = pictureSide + 2*space.Small
	hoverTint   = 0.05
	separator   = " · "
)

// row is one piece of work in the list.
type row struct {
	entry store.Entry
	// id is that of its button, with which the ids of its other controls begin.
	id        string
	isPresent bool
	picture   *thumbnail.Thumbnail
	// The three lines beside the picture, and all of them as one for a screen reader.
	title, facts, time, label string
}

// newRows puts the work on the screen first. The others are "recent-0", "recent-1" and so on.
func newRows(language words.Language, entries []store.Entry, presentID string) []*row {
	var present, others []*row
	for _, entry := range entries {
		r := &row{entry: entry, isPresent: entry.ID == presentID, picture: thumbnail.Read(entry.Summary.Picture)}
		r.describe(language)
		if r.isPresent {
			r.id = "open-now"
			present = append(present, r)
		} else {
			r.id = "recent-" + strconv.Itoa(len(others))
			others = append(others, r)
		}
	}
	return append(present, others...)
}

func (r *row) describe(language words.Language) {
	summary := r.entry.Summary
	r.title = language.Explain(desk.Title(r.entry))
	switch workspace.Activity(summary.Activity) {
	case workspace.Playground:
		r.facts = language.Format("work.points", summary.Points, summary.Epoch)
		if summary.Points == 1 {
			r.facts = language.Format("work.one-point", summary.Epoch)
		}
	case workspace.Gallery:
		if entry := gallery.Named(summary.Gallery); entry != nil {
			r.facts = entry.Question.In(language)
		}
	case workspace.Digits:
		r.facts = language.Format("work.epoch", summary.Epoch)
	case workspace.Drawings:
		r.facts = language.Format("teach.facts", summary.Points)
	case workspace.Lessons:
		if slices.ContainsFunc(r.entry.Attachments, isHandIns) {
			r.facts = language.Get("marks.kept")
		} else if summary.OwnLesson {
			r.facts = language.Format("work.step", summary.Step)
		} else if course := lesson.BuiltIn(language); summary.Lesson >= 1 && summary.Lesson <= len(course) {
			r.facts = course[summary.Lesson-1].Title
		}
	}
	r.time = timeText(r.entry.Saved.Local(), time.Now())
	if r.isPresent {
		r.time = language.Get("work.open-now")
	}
	if !r.entry.Edited {
		r.time += separator + language.Get("work.looked-at")
	}
	r.label = strings.Join([]string{r.title, r.facts, r.time}, separator)
}

func isHandIns(file store.Attachment) bool { return file.Name == workspace.HandInsFile }

// timeText gives the hour for this year's work, and the year for older work.
func timeText(saved, now time.Time) string {
	if saved.Year() == now.Year() {
		return saved.Format("01-02 15:04")
	}
	return saved.Format(time.DateOnly)
}

func (d *Dialog) layOutRow(work *row, r paint.Rect) {
	switch work.entry.ID {
	case d.renaming:
		d.askForName(work, d.besidePicture(work, r))
	case d.deleting:
		d.askToDelete(work, d.besidePicture(work, r))
	default:
		d.offer(work, r)
	}
}

// besidePicture draws a row's picture, and returns the room that is left.
func (d *Dialog) besidePicture(work *row, r paint.Rect) paint.Rect {
	square := widget.Centered(r.CutLeft(rowHeight, space.Medium), pictureSide, pictureSide)
	if d.env.Painting() && !square.Intersect(d.env.UI.List.Visible()).Empty() {
		work.picture.Draw(d.env.Pen(), square)
	}
	return r
}

// offer shows a row as a button that opens the work, with those that rename and delete it.
func (d *Dialog) offer(work *row, r paint.Rect) {
	env := d.env
	c := env.UI
	rename := d.rowButton(work, "rename", ui.Quiet)
	remove := d.rowButton(work, "delete", ui.Quiet)
	remove.Icon = ui.IconClose
	buttons := [...]ui.Button{rename, remove}
	strip := r.CutRight(c.ButtonsWidth(buttons[:], 0), space.Tiny)

	in := c.Add(ui.Node{ID: work.id, Role: ui.RoleButton, Label: work.label, Bounds: r, Cursor: ui.CursorPointer})
	if work.isPresent {
		c.List.Box(r, ui.Radius, c.Theme.Wash)
	} else if in.Hovered || in.Pressed {
		c.List.Box(r, ui.Radius, c.Theme.Text.Fade(hoverTint))
	}
	c.FocusRing(in, r, ui.Radius)
	lines := d.besidePicture(work, r).Inset(0, (rowHeight-space.TextLine-2*space.SmallLine)/2)
	c.Caption(work.title, lines.CutTop(space.TextLine, 0), ui.Strong, paint.Left, c.Theme.Text)
	if work.facts != "" {
		c.Caption(work.facts, lines.CutTop(space.SmallLine, 0), ui.Small, paint.Left, c.Theme.Muted)
	}
	c.Caption(work.time, lines.CutTop(space.SmallLine, 0), ui.Small, paint.Left, c.Theme.Muted)
	if in.Kind == ui.Activate {
		d.closed = work.isPresent
		env.Leave(func() { env.Desk.OpenStored(work.entry.ID) })
	}

	strip = widget.Centered(strip, strip.W, c.RowHeight())
	switch c.ButtonsRight(buttons[:], &strip, 0) {
	case rename.ID:
		d.renaming, d.deleting = work.entry.ID, ""
		d.nextFocus = c.ID(work.id, "-name")
	case remove.ID:
		d.renaming, d.deleting = "", work.entry.ID
		d.nextFocus = c.ID(work.id, "-keep")
	}
}

// rowButton returns a button whose words are those of "work-ACTION".
func (d *Dialog) rowButton(work *row, action string, style ui.Style) ui.Button {
	c := d.env.UI
	b := d.env.StyledButton(c.ID("work-", action), style)
	b.ID = c.ID(work.id, "-", action)
	return b
}

func (d *Dialog) askForName(work *row, r paint.Rect) {
	env := d.env
	c := env.UI
	r = widget.Centered(r, r.W, c.RowHeight())
	done := d.rowButton(work, "done", ui.Outlined)
	buttonRoom := r.CutRight(c.ButtonWidth(done), space.Medium)
	field := ui.Field{ID: c.ID(work.id, "-name"), Label: env.Words.Get("work.name"), Value: work.entry.Name, Shown: work.title}
	name, typed := c.Field(field, r)
	if typed && strings.TrimSpace(name) != "" {
		env.Desk.Rename(work.entry.ID, name, d.refresh)
	}
	if c.Button(done, buttonRoom) || typed {
		d.renaming = ""
		d.nextFocus = work.id
	}
}

func (d *Dialog) askToDelete(work *row, r paint.Rect) {
	env := d.env
	c := env.UI
	question := env.Text.Words("work.delete-question", work.title)
	c.Label(c.ID(work.id, "-question"), question, r.CutTop(r.H-c.RowHeight(), 0), ui.Strong, paint.Left, c.Theme.Text)
	if c.ButtonLeft(d.rowButton(work, "keep", ui.Outlined), &r, space.Large) {
		d.deleting = ""
		d.nextFocus = work.id
	}
	if c.ButtonLeft(d.rowButton(work, "confirm", ui.Primary), &r, space.Large) {
		d.deleting = ""
		d.nextFocus = "open-file"
		env.Leave(func() { env.Desk.Delete(work.entry.ID, d.refresh) })
	}
}
