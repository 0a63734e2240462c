// Package share has the dialogs through which work goes out: Share, with its link and its embed, and Export.
package share

import (
	"strings"
	"time"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// Dialog holds the work as it was when Share was pressed, and what has been made of it.
type Dialog struct {
	env *panel.Env
	// choices are the desk's, so that they stay from one Share to the next.
	choices *desk.ShareChoices
	// addressWarning says why readers could not follow a link to the chosen address, or is "".
	addressWarning string

	link  linkPart
	embed embedPart
	// picture is nil until it is first asked for.
	picture *picturePart
	// asPicture says that the picture is offered in place of the embed.
	asPicture bool
	// embedHeight is the content's with the embed. It keeps the dialog's top in place while the picture is offered.
	embedHeight float32
	// resumes says that training waits for the dialog to close.
	resumes bool
}

// NewDialog returns the dialog for the present work. It pauses training, since the picture is drawn from the screen
// and must be of the same moment as the link and the embed.
func NewDialog(env *panel.Env) *Dialog {
	choices := &env.Desk.Share
	d := &Dialog{
		env:     env,
		choices: choices,
		link:    linkPart{env: env, scene: env.Work.Linked()},
		embed:   newEmbedPart(env, choices),
	}
	d.useAddress(choices.Address)
	d.resumes = env.Lab.Playing() && !env.Lab.Rushing()
	pause(env)
	return d
}

func pause(env *panel.Env) {
	if env.Lab.Playing() {
		env.Apply(lab.Pause{})
	}
}

func (d *Dialog) useAddress(address string) {
	d.choices.Address = strings.TrimSpace(address)
	d.addressWarning = sentences(d.env, d.choices.CheckAddress())
	d.link.update(d.choices.Address)
	d.embed.update()
	if d.picture != nil {
		d.picture.useSite(d.choices.Address)
	}
}

// Work lets the preview finish its pictures. It implements [panel.Worker].
func (d *Dialog) Work(budget time.Duration) (busy bool) { return d.embed.preview.Work(budget) }

// Stop implements [panel.Worker]. The preview goes with the dialog.
func (d *Dialog) Stop() {}

// Layout implements [panel.Dialog].
func (d *Dialog) Layout() bool {
	const width = 732
	env := d.env
	dialog, stays := env.UI.BeginGrowingDialog("share-dialog", env.Words.Get("button.share"), width, d.embedHeight)
	area := &dialog.Content
	top := area.Y
	d.link.layout(area)
	if d.link.refusal == "" || d.embed.refusal == "" {
		d.addressRow(area)
		d.postSection(area)
	}
	if !d.asPicture {
		d.embedHeight = area.Y - top
	}
	env.UI.EndDialog(dialog)
	if !stays && d.resumes {
		env.Apply(lab.Play{})
	}
	return stays
}

// postSection offers the embed, or where there is a link a picture that leads to it.
func (d *Dialog) postSection(area *paint.Rect) {
	const leastForOneRow = 520
	env := d.env
	c := env.UI
	widget.Section(env, area, "share.embed")
	if d.link.refusal != "" {
		d.embed.layout(area)
		return
	}
	ways := []ui.Button{env.Toggle("share-live", !d.asPicture), env.Toggle("share-as-picture", d.asPicture)}
	row := paint.Rect{X: area.X, Y: area.Y - c.RowHeight(), W: area.W, H: c.RowHeight()} // beside the heading
	if area.W < leastForOneRow {
		row = area.CutTop(c.RowHeight(), 0)
		row.W = c.ButtonsWidth(ways, space.Small)
	}
	area.CutTop(space.Small, 0)
	if pressed := c.ButtonsRight(ways, &row, space.Small); pressed != "" {
		d.asPicture = pressed == "share-as-picture"
	}
	if d.asPicture && d.picture == nil {
		d.picture = newPicturePart(env, d.choices.Address)
	}
	if d.asPicture {
		d.picture.layout(area)
	} else {
		d.embed.layout(area)
	}
}

func (d *Dialog) addressRow(area *paint.Rect) {
	env := d.env
	address := ui.Field{ID: "share-address", Label: env.Words.Get("share-address"), Value: d.choices.Address}
	if d.addressWarning == "" { // The tooltip would cover the warning.
		address.Help = env.Words.Get("share-address.help")
	}
	if text, typed := env.UI.Field(address, widget.FormRow(env, area, "share-address")); typed {
		d.useAddress(text)
	}
	warn(env, area, "share-address-warning", d.addressWarning)
}

// sentences puts messages into words. It passes over any that is nil.
func sentences(env *panel.Env, messages ...error) string {
	var texts []string
	for _, message := range messages {
		if message != nil {
			texts = append(texts, env.Words.Explain(message))
		}
	}
	return env.Words.Sentences(texts)
}

// warn shows a text, unless it is empty.
func warn(env *panel.Env, area *paint.Rect, id, text string) {
	if text == "" {
		return
	}
	_, height := env.UI.Type.Block(text, ui.Small, area.W)
	widget.Spoken(env, id, text, area.CutTop(height, space.Medium), ui.Small, env.UI.Theme.Danger)
}

// copyRow shows a text with a button that copies it. Its label and help are the string table's for its id.
func copyRow(env *panel.Env, area *paint.Rect, id, text string, style ui.Style) {
	c := env.UI
	row := widget.FormRow(env, area, id)
	button := ui.Button{
		ID:    c.ID(id, "-copy"),
		Label: env.Words.Get("share.copy"),
		Help:  env.Words.Get(env.Text.Join(id, ".help")),
		Style: style,
	}
	buttonRoom := row.CutRight(c.ButtonWidth(button), space.Medium)
	c.Field(ui.Field{ID: id, Label: env.Words.Get(id), Value: text}, row)
	if c.Button(button, buttonRoom) {
		env.Host.Copy(text)
	}
}
