package share

import (
	"errors"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// longLink is the length beyond which chat and mail programs may cut a link short.
const longLink = 2000

// linkPart offers the link, or else a file.
type linkPart struct {
	env   *panel.Env
	scene *scene.Scene

	link string
	// leftOut says what the link has no room for, and refusal why there is no link at all. Either may be "".
	leftOut, refusal string
	// note says that the network is learnt again from its drawings, which loses nothing, or is "".
	note string
	// short is a long link without the journal, and shortHelp says so. They are "" where that would be no shorter.
	short, shortHelp string
}

func (p *linkPart) update(address string) {
	link, leftOut, err := p.scene.LinkWithWarnings(address)
	losses, note := splitLosses(leftOut)
	*p = linkPart{env: p.env, scene: p.scene, link: link, leftOut: sentences(p.env, losses...), note: sentences(p.env, note)}
	if err != nil {
		p.refusal = sentences(p.env, err, words.Errorf("share.as-file"))
		return
	}
	if len(link) <= longLink {
		return
	}
	if short, err := p.scene.WithoutJournal().Link(address); err == nil && len(short) < len(link) {
		p.short = short
		p.shortHelp = p.env.Words.Format("share.short", len(link), len(short))
	}
}

// splitLosses parts the warnings of what a link loses from the note that it learns the same network again, which may be nil.
func splitLosses(leftOut []error) (losses []error, note error) {
	for _, warning := range leftOut {
		if errors.Is(warning, scene.ErrLearnsAgain) {
			note = warning
		} else {
			losses = append(losses, warning)
		}
	}
	return losses, note
}

func (p *linkPart) layout(area *paint.Rect) {
	env := p.env
	c := env.UI
	if p.refusal != "" {
		p.offerFile(area)
		return
	}
	copyRow(env, area, "share-link", p.link, ui.Primary)
	warn(env, area, "share-left-out", p.leftOut)
	if p.note != "" {
		c.Paragraph("share-link-note", p.note, area, space.Medium, ui.Small, c.Theme.Muted)
	}
	if p.leftOut == "" && p.note == "" { // It would contradict them.
		help := "share.link.help"
		if env.Work.Assignment() != nil {
			help = "assignment.link.help"
		}
		c.Paragraph("share-link-help", env.Words.Get(help), area, space.Medium, ui.Small, c.Theme.Muted)
	}
	if p.short != "" {
		copyRow(env, area, "share-short", p.short, ui.Outlined)
		c.Paragraph("share-short-help", p.shortHelp, area, space.Medium, ui.Small, c.Theme.Muted)
	}
}

func (p *linkPart) offerFile(area *paint.Rect) {
	env := p.env
	c := env.UI
	c.Paragraph("share-refusal", p.refusal, area, space.Roomy, ui.Body, c.Theme.Text)
	save := env.StyledButton("save", ui.Primary)
	save.ID = "share-save"
	row := area.CutTop(c.RowHeight(), space.Medium)
	if c.ButtonLeft(save, &row, 0) {
		env.Desk.Save()
	}
}
