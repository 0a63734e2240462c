package share

import (
	"cmp"
	"strings"

	"glassnet/internal/app/exhibit"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/export"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// picturePart offers a picture that links to the scene. Such blogs strip pictures that lie in the text too, so it is a file.
type picturePart struct {
	env *panel.Env
	// link leads to the run as the picture shows it, and opens paused.
	link linkPart
	// fileName is the picture's, and address where the user has put it, or "".
	fileName, address string
	snippets          export.PictureLink
}

// newPicturePart pauses any training that a script has begun behind the dialog, so that the picture fits its link.
func newPicturePart(env *panel.Env, site string) *picturePart {
	pause(env)
	p := &picturePart{env: env, link: linkPart{env: env, scene: env.Work.Linked()}}
	p.useSite(site)
	return p
}

func (p *picturePart) useSite(site string) {
	p.link.update(site)
	p.update()
}

func (p *picturePart) update() {
	ending := ".png"
	// One post may have pictures of several views, and each needs an address of its own.
	if view := p.env.Work.View(); view != "" && view != "network" {
		ending = "-" + view + ending
	}
	p.fileName = p.env.Desk.FileName(ending)
	// A file's own name may have signs that mean something else in an address.
	ownAddress := strings.NewReplacer("%", "%25", "#", "%23").Replace(p.fileName)
	p.snippets = export.NewPictureLink(p.link.scene, p.link.link, cmp.Or(p.address, ownAddress), p.env.Words)
}

func (p *picturePart) layout(area *paint.Rect) {
	env := p.env
	c := env.UI
	if p.link.refusal != "" {
		warn(env, area, "share-picture-refusal", p.link.refusal)
		return
	}
	c.Paragraph("share-picture-help", env.Words.Get("share.picture.steps"), area, space.Large, ui.Small, c.Theme.Muted)
	row := widget.FormRow(env, area, "share.picture")
	if c.ButtonLeft(env.Button("share-picture-save"), &row, 0) {
		p.save()
	}
	address := ui.Field{ID: "share-picture-address", Label: env.Words.Get("share-picture-address"), Value: p.address}
	address.Help = env.Words.Get("share-picture-address.help")
	if p.address == "" {
		address.Shown = env.Text.Words("share.picture.beside", p.fileName)
	}
	if text, typed := c.Field(address, widget.FormRow(env, area, "share-picture-address")); typed {
		p.address = strings.TrimSpace(text)
		p.update()
	}
	copyRow(env, area, "share-markdown", p.snippets.Markdown, ui.Outlined)
	copyRow(env, area, "share-picture-html", p.snippets.HTML, ui.Outlined)
}

func (p *picturePart) save() {
	file, err := slideFile(p.env, "png", export.LinkedSize)
	if err != nil {
		p.env.Desk.Message.Refuse(err)
		return
	}
	p.env.Host.SaveFile(p.fileName, file)
}

// slideFile returns a picture of the screen, as "png" or "svg".
func slideFile(env *panel.Env, format string, size export.Size) ([]byte, error) {
	figure, err := exhibit.OfScreen(env).Figure(exhibit.Look{Size: size, Dark: env.UI.Theme.Dark})
	if err != nil {
		return nil, err
	}
	return figure.File(format), nil
}
