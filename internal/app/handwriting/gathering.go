package handwriting

import (
	"strings"
	"time"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits/pictures"
	"glassnet/internal/ui"
)

// gathering is the dialog that shows how far the pictures of a zip or folder have been read.
type gathering struct {
	env  *panel.Env
	name string
	job  *pictures.Gathering
	done bool
}

// OpenPictures reports whether a file is a zip of pictures. If it is, it begins to read them, or says why not.
func OpenPictures(env *panel.Env, name string, content []byte) (isZip bool) {
	files := pictures.InZip(content)
	if files == nil {
		return false
	}
	job, err := pictures.Gather(files)
	if err != nil {
		env.Desk.Message.Refuse(desk.Refusal(name, err))
	} else {
		env.Frame.ShowDialog(&gathering{env: env, name: strings.TrimSuffix(name, "/"), job: job})
	}
	return true
}

func (g *gathering) Work(budget time.Duration) (busy bool) {
	if g.done {
		return false
	}
	env := g.env
	g.done = g.job.Advance(budget)
	env.Frame.Repaint()
	if !g.done {
		return true
	}
	table, warnings, err := g.job.Table()
	if err != nil {
		env.Desk.Message.Refuse(desk.Refusal(g.name, err))
		return false
	}
	if err := env.Desk.Open(g.name, table); err != nil {
		env.Desk.Message.Refuse(err)
		return false
	}
	env.Desk.WhenSettled(func() { env.Desk.Message.Warn(warnings...) })
	return true // The work on the screen may be another now.
}

func (g *gathering) Stop() {
	g.job.Cancel()
	g.done = true
}

func (g *gathering) Layout() bool {
	const width = 420
	env := g.env
	c := env.UI
	if g.done {
		return false
	}
	dialog, stays := c.BeginDialog("pictures-dialog", g.name, width)
	text := env.Text.Words("pictures.reading", env.Text.Percent(float64(g.job.Progress()), 0))
	c.Paragraph("pictures-progress", text, &dialog.Content, space.Large, ui.Body, c.Theme.Text)
	widget.ProgressBar(env, &dialog.Content, g.job.Progress())
	c.EndDialog(dialog)
	return stays
}
