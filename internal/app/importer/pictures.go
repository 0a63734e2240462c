package importer

import (
	"cmp"
	"strings"
	"time"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits/pictures"
	"glassnet/internal/job/crew"
	"glassnet/internal/ui"
)

// gathering is the dialog that shows how far the pictures of a zip or folder have been read.
type gathering struct {
	env    *panel.Env
	name   string
	batch  *crew.Batch
	result pictures.Gathered
	done   bool
}

// OpenPictures reports whether a file is a zip of pictures. If it is, it begins to read them.
func OpenPictures(env *panel.Env, name string, content []byte) (isZip bool) {
	if files, err := pictures.InZip(content); files == nil && err == nil {
		return false
	}
	g := &gathering{env: env, name: strings.TrimSuffix(name, "/")}
	g.batch = pictures.GatherZip.Start(env.Host.Crew(), [][]byte{content}, func(_ int, result pictures.Gathered) { g.result = result })
	env.Frame.ShowDialog(g)
	return true
}

func (g *gathering) Work(budget time.Duration) (busy bool) {
	if g.done {
		return false
	}
	env := g.env
	g.done = g.batch.Advance(budget)
	env.Frame.Repaint()
	if !g.done {
		return g.batch.Busy()
	}
	if err := cmp.Or(g.batch.Err(), g.result.Err); err != nil {
		env.Desk.Message.Refuse(desk.Refusal(g.name, err))
		return false
	}
	if err := env.Desk.Open(g.name, g.result.Table); err != nil {
		env.Desk.Message.Refuse(err)
		return false
	}
	env.Desk.WhenSettled(func() { env.Desk.Message.Warn(g.result.Warnings...) })
	return true // The work on the screen may be another now.
}

func (g *gathering) Stop() {
	g.batch.Cancel()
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
	text := env.Text.Words("pictures.reading", env.Text.Percent(float64(g.batch.Progress()), 0))
	c.Paragraph("pictures-progress", text, &dialog.Content, space.Large, ui.Body, c.Theme.Text)
	widget.ProgressBar(env, &dialog.Content, g.batch.Progress())
	c.EndDialog(dialog)
	return stays
}
