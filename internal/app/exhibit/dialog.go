package exhibit

import (
	"strings"
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/export"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// Dialog lets the user choose a figure and its look, see it, and save it.
type Dialog struct {
	env     *panel.Env
	all     []*Exhibit
	options []ui.Option
	chosen  *Exhibit
	look    Look
	// typo says why the size that was typed last has not been taken, or is nil.
	typo error

	// figure is the one in the preview, or refusal says why there is none. Both are as of what drawn says.
	figure  *export.Figure
	refusal error
	drawn   drawnKey
	preview preview
	// room is where the last pass had the preview.
	room paint.Rect

	// wanted is the format that the user has asked for and not yet got, or "". Packing is nil until it is a PNG's turn.
	wanted  string
	packing *export.PNGJob
}

// drawnKey changes whenever the preview would.
type drawnKey struct {
	chosen *Exhibit
	look   Look
	width  float32
	work   workKey
}

type workKey struct {
	lab         lab.Revisions
	experiments workspace.ExperimentsRevision
	hasModel    bool
}

// NewDialog returns the dialog, at the open view. It pauses training, so that all figures are of one epoch.
func NewDialog(env *panel.Env) *Dialog {
	if env.Lab.Playing() {
		env.Apply(lab.Pause{})
	}
	d := &Dialog{env: env, all: All(env)}
	d.chosen = d.all[0]
	for _, e := range d.all {
		d.options = append(d.options, ui.Option{Value: e.Name, Label: e.Label()})
		if e.view != nil && e.view == env.Frame.OpenView() {
			d.chosen = e
		}
	}
	last := env.Desk.Share.Figure
	d.look = Look{Size: export.Size{Width: last.Width, Height: last.Height}, Dark: env.UI.Theme.Dark, Untitled: last.Untitled}
	if last.ThemeChosen {
		d.look.Dark = last.Dark
	}
	return d
}

func (d *Dialog) key() drawnKey {
	work := d.env.Work
	return drawnKey{chosen: d.chosen, look: d.look, width: d.room.W, work: workKey{
		lab:         d.env.Lab.Revisions(),
		experiments: work.Experiments().Revision(),
		hasModel:    work.Reader().Model() != nil,
	}}
}

// Work makes the file that is wanted, or else keeps the preview up to date. It implements [panel.Worker].
func (d *Dialog) Work(budget time.Duration) (busy bool) {
	switch {
	case !d.chosen.suitsData():
		return false
	case d.packing != nil:
		d.pack(budget)
	case d.chosen.Work(budget):
	case d.wanted != "":
		d.save()
	case d.preview.job != nil:
		if d.preview.advance(budget) {
			d.env.Frame.Repaint()
		}
	case d.drawn != d.key() && !d.room.Empty():
		d.beginPreview()
	default:
		return false
	}
	return true
}

func (d *Dialog) beginPreview() {
	d.figure, d.refusal = d.chosen.Figure(d.look)
	d.drawn = d.key()
	if d.refusal == nil {
		d.preview.begin(d.figure, d.room, d.env.Display.Scale*d.env.UI.Zoom)
	}
	d.env.Frame.Repaint()
}

// change takes another choice, and drops the work on the last.
func (d *Dialog) change(chosen *Exhibit, look Look) {
	d.interrupt()
	if chosen != d.chosen {
		d.chosen.Stop()
	}
	last := &d.env.Desk.Share.Figure
	last.Width = look.Size.Width
	last.Height = look.Size.Height
	last.Untitled = look.Untitled
	last.ThemeChosen = last.ThemeChosen || look.Dark != d.look.Dark
	last.Dark = look.Dark
	d.chosen = chosen
	d.look = look
	d.typo = nil
	d.refusal = nil
	d.drawn = drawnKey{}
	d.preview.job = nil
}

// want asks for a file. One of that format that is being made goes on.
func (d *Dialog) want(format string) {
	if format != d.wanted {
		d.interrupt()
		d.wanted = format
	}
}

func (d *Dialog) save() {
	figure, err := d.chosen.Figure(d.look)
	switch {
	case err != nil:
		d.refusal = err
		d.cancel()
	case d.wanted == "png":
		d.packing = figure.StartPNG()
	default:
		d.deliver(figure.SVG())
	}
	d.env.Frame.Repaint()
}

func (d *Dialog) pack(budget time.Duration) {
	if d.packing.Advance(budget) {
		d.deliver(d.packing.File())
	}
	d.env.Frame.Repaint()
}

func (d *Dialog) deliver(file []byte) {
	d.env.Host.SaveFile(d.env.Desk.FileName("-"+d.chosen.Name+"."+d.wanted), file)
	d.cancel()
}

// interrupt is cancel for a user who has gone on to something else, and may still expect the file.
func (d *Dialog) interrupt() {
	if d.wanted != "" {
		d.env.Desk.Message.Refuse(words.Errorf("figure.interrupted", strings.ToUpper(d.wanted)))
	}
	d.cancel()
}

// cancel gives up any file that is being made.
func (d *Dialog) cancel() {
	if d.packing != nil {
		d.packing.Cancel()
	}
	d.packing = nil
	d.wanted = ""
}

// Stop implements [panel.Worker].
func (d *Dialog) Stop() {
	d.interrupt()
	d.chosen.Stop()
}
