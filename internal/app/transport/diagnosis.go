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
	// hadFindings says that the screen may show a sentence, which needs a frame to go away too.
	hadFindings bool
	seen        lab.Revisions
}

// work tries remedies on a copy of the run, and reports whether there are more to try. It does so even where
// nothing is shown, since a page's call for the status would else have to make the same trials all at once.
func (d *diagnosis) work(budget time.Duration) (busy bool) {
	diagnoser := d.env.Lab.Diagnoser()
	diagnoser.Follow(d.env.Lab.Timeline(), d.env.Lab.Playing())
	busy = !diagnoser.Advance(budget)
	hasFindings := len(diagnoser.Findings()) > 0
	trialsEnded := d.wasBusy && !busy
	mayHaveChanged := hasFindings && d.env.Lab.Revisions() != d.seen
	if trialsEnded || mayHaveChanged || hasFindings != d.hadFindings {
		d.env.Frame.Repaint()
	}
	d.wasBusy = busy
	d.hadFindings = hasFindings
	d.seen = d.env.Lab.Revisions()
	return busy
}

// finding returns the one to show, or nil. It has the network ring the neurons concerned.
func (d *diagnosis) finding() *analysis.Finding {
	env := d.env
	findings := env.Lab.Diagnoser().Findings()
	if len(findings) == 0 || env.Hides("diagnosis") || env.Work.Reader().ShowsReadyMade() {
		return nil
	}
	// The diagnosis goes with the loss, but training that stops by itself is always explained.
	if !env.Shows("loss") && findings[0].Code != analysis.Diverged {
		return nil
	}
	env.Highlight.Flagged = findings[0].Neurons
	return &findings[0]
}

// progressNote is what is said of a run about which there is no finding.
func progressNote(env *panel.Env) string {
	untrained := env.Run().Position() == run.Position{}
	switch {
	case len(env.Work.Images().MissingImages()) > 0:
		return env.Words.Get("digits.no-images")
	case env.Work.Reader().ShowsReadyMade() && untrained:
		return env.Words.Get("digits.ready-made.untrained")
	case env.Work.Reader().ShowsReadyMade():
		return env.Words.Get("digits.ready-made.trained")
	case env.Data().HasImages() && untrained:
		return env.Words.Get("digits.untrained")
	case env.Run().TrainingSize() == 0:
		return env.Words.Get("status.no-points")
	case env.Run().OutOfPatience():
		best, _ := env.Run().BestEpoch()
		return env.Text.Words("lab.stopped-early", env.Text.Count(env.Run().Epoch()), env.Text.Count(best))
	}
	return lossNote(env)
}

// lossNote gives the losses that the run has, and invites a drag where the curve takes one.
func lossNote(env *panel.Env) string {
	metrics := env.Run().Metrics()
	note := env.Text.Words("status.losses", env.LossText(metrics.Train), env.LossText(metrics.Test))
	if env.Run().TestSize() == 0 {
		note = env.Text.Words("status.losses.train", env.LossText(metrics.Train))
	}
	if env.Hides("timeline") {
		return note
	}
	return env.Text.Join(note, "\n", env.Words.Get("status.losses.drag"))
}

// layoutWide has a place of its own. A remedy that does not fit there is cut off the bottom of the room beside it.
func (d *diagnosis) layoutWide(r paint.Rect, beside *paint.Rect) {
	env := d.env
	c := env.UI
	finding := d.finding()
	if finding == nil {
		// The node is always there, since screen readers announce only changes to a region that they know.
		c.Add(ui.Node{ID: "diagnosis", Role: ui.RoleStatus, Bounds: r})
		c.Type.Paragraph(&c.List, progressNote(env), r, ui.Small, paint.Left, c.Theme.Muted)
		return
	}
	r.H += space.Medium // A finding may reach into the card's margin.
	remedy := remedyOf(env, finding)
	var remedyRoom paint.Rect
	if remedy.offered() {
		// The remedy's padding lies outside the column, so that the two texts line up.
		below := r.Inset(-remedyPadding, 0)
		_, sentenceHeight := c.Type.Block(finding.Sentence(env.Words), ui.Small, r.W)
		below.CutTop(sentenceHeight, 0)
		if height := remedy.height(below.W); height <= below.H {
			remedyRoom = below.CutTop(height, 0)
			r.H = sentenceHeight
		} else {
			beside.H += space.Medium
			remedyRoom = beside.CutBottom(remedy.height(beside.W), space.Tiny)
		}
	}
	d.say(finding, r)
	remedy.layout(remedyRoom)
}

func (d *diagnosis) say(finding *analysis.Finding, r paint.Rect) {
	widget.Spoken(d.env, "diagnosis", finding.Sentence(d.env.Words), r, ui.Small, d.env.UI.Theme.Text)
}

// cardColumns shares the inside of a card between the sentence and the remedy, so that they come out about equally tall.
func (d *diagnosis) cardColumns(finding *analysis.Finding, inside paint.Rect) (sentence, remedyRoom paint.Rect) {
	const leastShare = 0.3
	remedy := remedyOf(d.env, finding)
	if !remedy.offered() {
		return inside, paint.Rect{}
	}
	sentenceWidth := d.env.UI.Type.Width(finding.Sentence(d.env.Words), ui.Small)
	share := paint.Clamp(remedy.width()/(remedy.width()+sentenceWidth), leastShare, 1-leastShare)
	remedyRoom = inside.CutRight(min(remedy.width(), paint.Round(share*inside.W)), space.Tiny)
	return inside, remedyRoom
}

func insideOf(card paint.Rect) paint.Rect {
	card.CutLeft(space.Medium, 0)
	return card.Inset(space.Small, space.Small)
}

// CutDiagnosis cuts a card off the bottom of an area, if something is wrong with the run. It is for the layouts in
// which the diagnosis has no place of its own. A lesson's text says itself what is wrong, short of divergence.
func (p *Panel) CutDiagnosis(area *paint.Rect) paint.Rect {
	env := p.env
	finding := p.diagnosis.finding()
	if finding == nil || finding.Code == analysis.Converged || !env.Shows("controls") && !env.Can.LinkOut {
		return paint.Rect{}
	}
	if env.Player != nil && finding.Code != analysis.Diverged {
		return paint.Rect{}
	}
	sentence, remedyRoom := p.diagnosis.cardColumns(finding, insideOf(*area))
	_, height := env.UI.Type.Block(finding.Sentence(env.Words), ui.Small, sentence.W)
	if remedy := remedyOf(env, finding); remedy.offered() {
		height = max(height, remedy.height(remedyRoom.W))
	}
	return area.CutBottom(height+2*space.Small, space.Medium)
}

// LayoutDiagnosis fills the card that [Panel.CutDiagnosis] has cut, which may be empty.
func (p *Panel) LayoutDiagnosis(card paint.Rect) {
	env := p.env
	c := env.UI
	finding := p.diagnosis.finding()
	if finding == nil || card.Empty() {
		c.Add(ui.Node{ID: "diagnosis", Role: ui.RoleStatus})
		return
	}
	c.List.Box(card, ui.CardRadius, c.Theme.Wash)
	sentence, remedyRoom := p.diagnosis.cardColumns(finding, insideOf(card))
	_, height := c.Type.Block(finding.Sentence(env.Words), ui.Small, sentence.W)
	p.diagnosis.say(finding, widget.Centered(sentence, sentence.W, height))
	remedyOf(env, finding).layout(remedyRoom)
}
