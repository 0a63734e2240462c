package app

import (
	"time"

	"glassnet/internal/export"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

func (a *App) showExport() bool {
	c := &a.ui
	d, open := c.BeginPopover("export-dialog", words.Get("button.export"), a.anchor, 340)
	if a.film != nil {
		d.Content = d.Content.Inset(10, 6)
		c.Label("filming", words.Get("export.filming"), d.Content.CutTop(22, 4), ui.Body, paint.Left, c.Theme.Text)
		a.progressBar(d.Content.CutTop(5, 10), a.film.Progress())
		row := d.Content.CutTop(c.RowHeight(), 4)
		open = !c.ButtonLeft(a.button("cancel"), &row, 0) && open
	}
	for i := 0; i < len(export.Formats) && a.film == nil; i++ {
		if format := export.Formats[i]; c.MenuItem(a.button(c.Scratch.Join("export-", format.Name)), &d.Content) {
			a.export(format)
			if open = a.film != nil; open {
				break
			}
		}
	}
	c.EndDialog(d)
	return open
}

func (a *App) export(format export.Format) {
	var content []byte
	var err error
	switch format.Name {
	case "gif":
		a.film = export.NewFilm(a.document(), 0, a.ui.Type)
		return
	case "png":
		content, err = export.PNG(a.lab, a.ui.Type)
	case "csv":
		// Without the mark, Excel takes the file for its own code page.
		content = append([]byte("\ufeff"), export.Points(a.document())...)
	default:
		content, err = export.Model(a.document(), format.Name)
	}
	a.deliver(format.Extension, content, err)
}

func (a *App) deliver(extension string, content []byte, err error) {
	if err != nil {
		a.Report(err.Error(), true)
	} else {
		a.host.SaveFile(a.lab.Settings().Data+extension, content)
	}
}

// workOnFiles goes on with an import or a film, and returns when it is due again.
func (a *App) workOnFiles(now time.Duration) (due time.Duration) {
	switch {
	case a.importer.busy():
		a.importer.work()
	case a.film != nil:
		if file, err := a.film.Advance(); file != nil || err != nil {
			a.film, a.dialog = nil, noDialog
			a.deliver(".gif", file, err)
		}
	default:
		return never
	}
	if finished := a.film == nil && !a.importer.busy(); finished || now-a.governor.framedAt > progressInterval {
		a.settle()
	}
	return 0
}
