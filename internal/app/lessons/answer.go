package lessons

import (
	"math"
	"strings"

	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// numberAnswer cuts the field for a number off the top of area. What is typed there is a draft until it is given.
func (card *Card) numberAnswer(area *paint.Rect) {
	env := card.env
	c := env.UI
	field := card.numberField()
	text, typed := c.Field(field, area.CutTop(c.RowHeight(), space.Small))
	if typed {
		env.Work.EditStep(func(player *lesson.Player) { player.KeepDraft(text) })
	}
	if typed && !field.IsDraft(c) {
		card.giveAnswer(&field, text)
	}
	if env.Player.Draft != "" && !field.HasFocus(c) {
		c.Paragraph("answer-draft", env.Words.Get("lesson.draft"), area, space.Small, ui.Small, c.Theme.Muted)
	}
}

func (card *Card) numberField() ui.Field {
	env := card.env
	field := ui.Field{ID: "answer", Label: env.Words.Get("lesson.answer"), Live: true}
	if units := card.step().Units; len(units) > 0 {
		field.Label = env.Text.Words("lesson.answer-in", units[0])
	}
	switch {
	case env.Player.Draft != "":
		field.Value = env.Player.Draft
	case math.IsNaN(env.Player.Answer):
		field.Shown = field.Label
	default:
		field.Value = env.Text.Exact(float32(env.Player.Answer))
	}
	return field
}

// giveAnswer marks a text, unless it is no number. After a right one, Enter leads on to the next step.
func (card *Card) giveAnswer(field *ui.Field, text string) {
	env := card.env
	if strings.TrimSpace(text) == "" {
		env.Work.EditStep(func(player *lesson.Player) { player.KeepDraft("") })
		return
	}
	answer, valid := widget.ReadNumberWith(env, card.step().ReadAnswer, field.Label, text)
	if !valid {
		return
	}
	env.Desk.Message.Outdate()
	env.Work.EditStep(func(player *lesson.Player) { player.Give(float64(answer)) })
	if env.Player.Met() && !env.Player.Assignment && !card.bare() && field.HasFocus(env.UI) {
		env.UI.SetFocus("lesson-next")
	}
}
