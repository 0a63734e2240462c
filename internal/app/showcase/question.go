package showcase

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/widget"
	"glassnet/internal/gallery"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// Question keeps a gallery scene's question and answer above it.
type Question struct {
	env *panel.Env
	// entry is nil for other work. Its settings are those of which the answer is true.
	entry    *gallery.Entry
	settings scene.Settings
	// differs says whether the run's settings were others, as of a revision.
	differs    bool
	comparedAt int
	// buttons is room that each pass uses again.
	buttons []ui.Button
}

// NewQuestion returns the question of a lab.
func NewQuestion(env *panel.Env) *Question {
	q := &Question{env: env, entry: gallery.Of(env.Work), comparedAt: -1}
	if q.entry == nil {
		return q
	}
	q.settings = q.entry.Start().Settings
	// An author who has made something else of the scene embeds that, and no answer that may no longer hold.
	if !env.Can.Navigate && q.isChanged() {
		q.entry = nil
	}
	return q
}

func (q *Question) isChanged() bool {
	if revision := q.env.Lab.Revisions().Settings; revision != q.comparedAt {
		q.comparedAt = revision
		q.differs = q.settings.LearningDifferences(q.env.Settings()) != nil
	}
	return q.differs
}

// Layout cuts the question off the top of area, if the work has one.
func (q *Question) Layout(area *paint.Rect) {
	env := q.env
	if q.entry == nil || env.Hides("gallery-text") {
		return
	}
	strip := widget.Strip{ID: "gallery", Title: q.entry.Question.In(env.Words), Text: q.entry.Answer.In(env.Words)}
	switch {
	case env.Can.Navigate && env.UI.Presenting:
		q.buttons = append(q.buttons[:0], env.IconButton("gallery-next", ui.IconRight, ui.Outlined))
		strip.Buttons = env.Unhidden(q.buttons)
	case env.Can.Navigate:
		strip.Buttons = q.offer(widget.StripIsNarrow(*area))
	}
	open := env.Desk.Gallery.Open
	switch strip.Layout(env, area) {
	case "gallery-all":
		env.Leave(env.Desk.Gallery.List)
	case "gallery-again":
		env.Leave(func() { open(q.entry) })
	case "gallery-next":
		env.Leave(func() { open(q.entry.Next()) })
	case "gallery-link":
		env.Host.Copy(gallery.LinkTo(q.entry.Name, env.Desk.Share.Address))
	}
}

// offer returns the buttons. The short link would lose what the user has changed, so a way back takes its place then.
func (q *Question) offer(asIcons bool) []ui.Button {
	env := q.env
	second := env.IconButton("gallery-link", ui.IconLink, ui.Outlined)
	if q.isChanged() || env.Work.Edits() > 0 {
		second = env.IconButton("gallery-again", ui.IconReset, ui.Outlined)
	}
	q.buttons = append(q.buttons[:0], env.IconButton("gallery-all", ui.IconGrid, ui.Outlined), second, env.IconButton("gallery-next", ui.IconRight, ui.Primary))
	if !asIcons {
		for i := range q.buttons {
			q.buttons[i].Icon = ui.NoIcon
		}
	}
	return env.Unhidden(q.buttons)
}
