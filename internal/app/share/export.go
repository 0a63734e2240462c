package share

import (
	"time"

	"glassnet/internal/app/exhibit"
	"glassnet/internal/app/onepage"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/export"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// ExportMenu offers the formats that the work can be written in.
type ExportMenu struct {
	env    *panel.Env
	anchor paint.Rect
	film   *export.FilmJob // nil unless one is being made
	done   bool
}

// NewExportMenu returns the menu, which hangs from an anchor.
func NewExportMenu(env *panel.Env, anchor paint.Rect) *ExportMenu {
	return &ExportMenu{env: env, anchor: anchor}
}

// Layout implements [panel.Dialog].
func (m *ExportMenu) Layout() bool {
	const width = 340
	if m.done {
		return false
	}
	env := m.env
	c := env.UI
	popover, stays := c.BeginPopover("export-dialog", env.Words.Get("button.export"), m.anchor, width)
	if m.film != nil {
		stays = stays || popover.PressedBeside // Only Cancel and Escape give a film up.
		popover.Content = popover.Content.Inset(space.Roomy, space.Medium)
		m.filmProgress(&popover.Content)
	} else {
		if c.MenuItem(env.Button("export-figure"), &popover.Content) {
			env.Frame.ShowDialog(exhibit.NewDialog(env))
		}
		if c.MenuItem(env.Button("export-html"), &popover.Content) {
			m.done = true
			onepage.Export(env)
		}
		for _, format := range export.Formats {
			if c.MenuItem(env.Button(c.ID("export-", format.Name)), &popover.Content) {
				m.export(format)
			}
		}
	}
	c.EndDialog(popover)
	return stays && !m.done
}

func (m *ExportMenu) filmProgress(area *paint.Rect) {
	env := m.env
	c := env.UI
	line := area.CutTop(space.HeadingLine, space.Small)
	c.Label("filming", env.Words.Get("export.filming"), line, ui.Body, paint.Left, c.Theme.Text)
	widget.ProgressBar(env, area, m.film.Progress())
	row := area.CutTop(c.RowHeight(), space.Small)
	if c.ButtonLeft(env.Button("cancel"), &row, 0) {
		m.done = true
	}
}

func (m *ExportMenu) style() export.Style {
	return export.Style{Typesetter: m.env.UI.Type, Language: m.env.Words, Dark: m.env.UI.Theme.Dark}
}

func (m *ExportMenu) export(format export.Format) {
	reader := m.env.Work.Reader()
	if reader.ShowsReadyMade() && reader.Model() == nil {
		m.deliver("", nil, words.Errorf("export.no-ready-made"))
		return
	}
	s := m.env.Work.Experiment()
	var content []byte
	var err error
	switch format.Name {
	case "gif":
		if reader.ShowsReadyMade() {
			m.film = export.StartStill(exhibit.WithTestImagesOnly(s), m.style())
		} else {
			m.film = export.StartFilm(s, 0, m.style())
		}
		return
	case "png", "svg":
		content, err = slideFile(m.env, format.Name, export.Size{})
	case "csv":
		content = widget.ForSpreadsheets(export.Points(s))
	default:
		content, err = export.Model(s, format.Name)
	}
	m.deliver(format.Extension, content, err)
}

func (m *ExportMenu) deliver(extension string, content []byte, err error) {
	m.done = true
	if err != nil {
		m.env.Desk.Message.Refuse(err)
		return
	}
	m.env.Host.SaveFile(m.env.Desk.FileName(extension), content)
}

// Work goes on with a film. It implements [panel.Worker].
func (m *ExportMenu) Work(budget time.Duration) (busy bool) {
	if m.film == nil {
		return false
	}
	before := m.film.Progress()
	finished := m.film.Advance(budget)
	if finished || m.film.Progress() != before {
		m.env.Frame.Repaint()
	}
	if finished {
		file, err := m.film.File()
		if note := m.film.Note(); note != nil {
			m.env.Desk.Message.Warn(note)
		}
		m.film = nil
		m.deliver(".gif", file, err)
	}
	return !finished
}

// Stop cancels a film. It implements [panel.Worker].
func (m *ExportMenu) Stop() {
	if m.film != nil {
		m.film.Cancel()
	}
	m.film = nil
}
