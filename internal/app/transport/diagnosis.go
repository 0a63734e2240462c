package transport

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/lab"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// diagnosis says in a sentence how the run is going, and offers the remedy where there is one.
type diagnosis struct {
	env     *panel.Env
	wasBusy bool
	seen    lab.Revisions
}

func (d *diagnosis) wanted() bool {
	return !d.env.Hides("diagnosis") && d.env.Shows("loss") && !d.env.Work.Reader().ShowsReadyMade()
}

// work tries remedies on a copy of the run, and reports whether there are more to try.
func (d *diagnosis) work(budget time.Duration) (busy bool) {
	if !d.wanted() {
		return false
	}
	diagnoser := d.env.Lab.Diagnoser()
	diagnoser.Follow(d.env.Lab.Timeline(), d.env.Lab.Playing())
	busy = !diagnoser.Advance(budget)
	if d.wasBusy && !busy || len(diagnoser.Findings()) > 0 && d.env.Lab.Revisions() != d.seen {
		d.env.Frame.Repaint()
	}
	d.wasBusy = busy
	d.seen = d.env.Lab.Revisions()
	return busy
}

// finding returns the one to show, or nil. It has the network ring the neurons concerned.
func (d *diagnosis) finding() *analysis.Finding {
	env := d.env
	if !d.wanted() {
		return nil
	}
	findings := env.Lab.Diagnoser().Findings()
	if len(findings) == 0 {
		return nil
	}
	env.Highlight.Flagged = findings[0].Neurons
	return &findings[0]
}

// progressNote is what is said of a run about which there is no finding.
func progressNote(env *panel.Env) string {
	metrics := env.Run().Metrics()
	untrained := env.Run().Position() == run.Position{}
	switch {
	case len(env.Work.MissingImages()) > 0:
		return env.Words.Get("digits.no-images")
	case env.Work.Reader().ShowsReadyMade() && untrained:
		return env.Words.Get("digits.ready-made.untrained")
	case env.Work.Reader().ShowsReadyMade():
		return env.Words.Get("digits.ready-made.trained")
	case env.Data().HasImages() && untrained:
		return env.Words.Get("digits.untrained")
	case env.Run().TrainingSize() == 0:
		return env.Words.Get("status.no-points")
	}
	return env.Text.Words("status.losses", env.LossText(metrics.Train), env.LossText(metrics.Test))
}

func (d *diagnosis) layout(r paint.Rect) {
	env := d.env
	c := env.UI
	if finding := d.finding(); finding != nil {
		d.show(finding, r)
		return
	}
	// The node is always there, since screen readers announce only changes to a region that they know.
	c.Add(ui.Node{ID: "diagnosis", Role: ui.RoleStatus, Bounds: r})
	c.Type.Paragraph(&c.List, progressNote(env), r, ui.Small, paint.Left, c.Theme.Muted)
}

func (d *diagnosis) remedyButton(finding *analysis.Finding) ui.Button {
	if !finding.HasRemedy() {
		return ui.Button{}
	}
	language := d.env.Words
	return ui.Button{ID: "remedy", Label: finding.RemedyLabel(language), Help: finding.Sentence(language), Style: ui.Linked}
}

func (d *diagnosis) show(finding *analysis.Finding, r paint.Rect) {
	const (
		leastForTwoRows = 48
		remedyHeight    = 18
	)
	env := d.env
	c := env.UI
	remedy := d.remedyButton(finding)
	var remedyRoom paint.Rect
	switch {
	case !finding.HasRemedy() || finding.OnlyPauses() && !env.Lab.Playing():
	case r.H >= leastForTwoRows && !c.Large:
		remedyRoom = r.CutBottom(remedyHeight, -space.Small)
		remedyRoom = paint.Rect{X: remedyRoom.X - space.Large, Y: remedyRoom.Y + space.Small, W: min(c.ButtonWidth(remedy), r.W), H: remedyHeight}
	default:
		remedyRoom = r.CutRight(min(c.ButtonWidth(remedy), r.W/2), space.Medium)
	}
	widget.Spoken(env, "diagnosis", finding.Sentence(env.Words), r, ui.Small, c.Theme.Text)
	if !remedyRoom.Empty() && c.Button(remedy, remedyRoom) {
		env.Apply(lab.UseRemedy{Remedy: finding.Remedy()})
	}
}

// CutDiagnosis cuts a card off the bottom of a narrow screen, if something is wrong with the run.
// A lesson's text says that itself.
func (p *Panel) CutDiagnosis(area *paint.Rect) paint.Rect {
	env := p.env
	c := env.UI
	finding := p.diagnosis.finding()
	if finding == nil || finding.Code == analysis.Converged || env.Player != nil || !env.Shows("controls") {
		return paint.Rect{}
	}
	width := area.W - space.Gap - min(c.ButtonWidth(p.diagnosis.remedyButton(finding)), area.W/2) - space.Medium
	_, height := c.Type.Block(finding.Sentence(env.Words), ui.Small, width)
	return area.CutBottom(max(height, c.RowHeight())+2*space.Medium, space.Large)
}

// LayoutDiagnosis fills the card that [Panel.CutDiagnosis] has cut, which may be empty.
func (p *Panel) LayoutDiagnosis(card paint.Rect) {
	c := p.env.UI
	finding := p.diagnosis.finding()
	if finding == nil || card.Empty() {
		c.Add(ui.Node{ID: "diagnosis", Role: ui.RoleStatus})
		return
	}
	c.List.Box(card, ui.CardRadius, c.Theme.Wash)
	card.CutLeft(space.Gap, 0)
	p.diagnosis.show(finding, card.Inset(0, space.Medium))
}
