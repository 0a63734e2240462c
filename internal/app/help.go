package app

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/ui"
	"glassnet/sim"
)

// help says how Glassnet works.
type help struct{ env *panel.Env }

func (h help) Layout() bool {
	const width = 560
	env := h.env
	c := env.UI
	dialog, stays := c.BeginDialog("help-dialog", env.Words.Get("help.title"), width)
	tour := env.StyledButton("tour", ui.Primary)
	tour.ID = "help-tour" // The welcome may have the other.
	row := dialog.Content.CutTop(c.RowHeight(), space.Large)
	if c.ButtonLeft(tour, &row, 0) {
		env.Leave(env.Desk.Guide.BeginTour)
		stays = false
	}
	c.Paragraph("help.tips", env.Words.Get("help.tips"), &dialog.Content, space.Roomy, ui.Body, c.Theme.Text)
	for _, topic := range [...]string{"help.plane", "help.network", "help.views", "help.training", "help.keys"} {
		title := c.ID(topic, ".title")
		c.Heading(title, env.Words.Get(title), dialog.Content.CutTop(space.HeadingLine, 0), ui.Heading)
		c.Paragraph(topic, env.Words.Get(topic), &dialog.Content, space.Roomy, ui.Body, c.Theme.Text)
	}
	c.Paragraph("kernel", env.Text.Words("help.kernel", sim.Kernel()), &dialog.Content, 0, ui.Small, c.Theme.Muted)
	c.EndDialog(dialog)
	return stays
}
