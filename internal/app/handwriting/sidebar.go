package handwriting

import (
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/recipe"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/digits"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// sidebar says which images are learnt, and holds the settings that matter for images.
type sidebar struct{ env *panel.Env }

var moreSettings = widget.Fold{
	ID: "more-settings",
	Groups: []widget.Group{
		{Title: "section.network", Settings: []string{"output", "init", "draw", "bias", "learn-bias"}},
		{Title: "section.learning", Settings: []string{"rule", "stop-epoch", "shuffle"}},
		{Title: "setting.data", Settings: []string{"scale", "seed"}},
	},
	Released: []string{"output", "init", "rule", "scale", "seed", "bias", "shuffle"},
}

func (s sidebar) Layout(r paint.Rect) {
	env := s.env
	scroll := widget.Scrolling(env, "digits-settings", r, space.Gap, space.Large)
	area := &scroll.Content
	s.source(area)
	s.recipes(area)
	widget.Settings(env, area, "augment")
	if !env.Data().Drawn() {
		widget.Settings(env, area, "train-images")
	}
	widget.Section(env, area, "section.network")
	widget.Settings(env, area, "preset", "layers", "activation")
	widget.Section(env, area, "section.learning")
	widget.Settings(env, area, "rate", "batch", "optimizer", "decay-epochs")
	widget.Memorising.Layout(env, area)
	moreSettings.Layout(env, area)
	env.UI.EndScroll(scroll)
}

func (s sidebar) source(area *paint.Rect) {
	env := s.env
	c := env.UI
	set := env.Data()
	if !hasTestImages(set) {
		return
	}
	missing := env.Work.Images().MissingImages()
	title := "MNIST"
	text := env.Words.Get("digits.credit")
	if len(missing) > 0 {
		title = missing[0]
		text = env.Words.Get("digits.no-images")
	} else if set.Images.Name != "" {
		set = set.AllImages()
		training := digits.FirstTest(set)
		title, _, _ = strings.Cut(set.Images.Name, " --")
		text = env.Text.Words("digits.opened", env.Text.Count(training), env.Text.Count(set.Len()-training))
	}
	c.Heading("section.data", title, area.CutTop(space.SectionLine, 0), ui.Heading)
	c.Paragraph("digits-source", text, area, space.Tiny, ui.Small, c.Theme.Muted)
	if !env.Can.Navigate {
		return
	}
	if c.Button(env.StyledButton("own-images", ui.Linked), widget.LinkRow(env, area, 0)) {
		env.Host.PickFile()
	}
	if env.Work.Images().WantsMNIST() || !c.Button(env.StyledButton("use-mnist", ui.Linked), widget.LinkRow(env, area, 0)) {
		return
	}
	if set.HasDigits() {
		env.Desk.Message.OfferUndo(words.Errorf("digits.back-to-mnist"), env.Work.Images().UseMNIST())
	} else {
		// This network cannot read digits, and stays in the list of work with its images.
		env.Leave(env.Desk.StartAfresh)
	}
}

// recipes offers a few ways to train, each of which starts at once.
func (s sidebar) recipes(area *paint.Rect) {
	env := s.env
	if env.Data().Drawn() || !env.Shows("controls") || !env.Offers("preset") {
		return
	}
	widget.Section(env, area, "section.recipes")
	for _, r := range [...]*recipe.Recipe{&recipe.Quick, &recipe.Shifted, &recipe.Few} {
		b := env.Button(env.UI.ID("recipe-", r.Name))
		if !env.Hides(b.ID) && env.UI.Button(b, area.CutTop(widget.SnugHeight(env), space.Small)) {
			r.Train(env)
		}
	}
	area.CutTop(space.Medium, 0)
}
