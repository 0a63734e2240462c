package lessons

import (
	"slices"

	"glassnet/internal/app/space"
	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// Part is what a step shows of its scene in one place.
type Part struct {
	// Stage is the plane or the pad.
	Stage     bool
	Views     bool
	Transport bool
}

// Whole is all of a scene.
var Whole = Part{Stage: true, Views: true, Transport: true}

// ShowScene lays out a part of the step's scene.
type ShowScene func(r paint.Rect, part Part)

const pageID = "lesson-card"

// page is what scrolls above the task on a narrow screen: the text, and then the scene.
type page struct {
	// These are as in the last pass. The offset is how much of the page lies above the view.
	textHeight float32
	viewHeight float32
	offset     float32
	// textInSight says that the scene has not been scrolled to the top, and sceneIsCut that this hides some of it.
	textInSight bool
	sceneIsCut  bool
	// wantsScene says that the reader has done something whose effect is in the scene.
	wantsScene bool
	// edits is the lab's count of them before the step's controls, or their menus, were used.
	edits int
	// view is the one that was chosen in the last pass.
	view string
}

// layOutNarrow scrolls the text and the scene as one page, above the task.
func (card *Card) layOutNarrow(area paint.Rect, showScene ShowScene) {
	const mostTaskShare = 0.48
	c := card.env.UI
	navigation := area.CutBottom(c.RowHeight()+2*space.Small, 0)
	task := area.CutBottom(card.roomForTask(area.H*mostTaskShare), 0)
	card.layOutPage(area, showScene)

	// The scene waits until no finger is down, as it must not move under one. It comes before the task, so that
	// the text has been measured since the reader acted there.
	if card.page.wantsScene && !c.Holding() {
		card.page.wantsScene = false
		if card.sceneIsDue() {
			card.scrollTo(card.page.textHeight)
		}
	}

	c.List.Box(task.Including(paint.Point{X: navigation.X, Y: navigation.Bottom()}), 0, c.Theme.Card)
	card.rule(task)
	card.doingApart(task, space.Large, true)
	card.navigation(navigation.Inset(space.Large, space.Small), true)
}

func (card *Card) layOutPage(area paint.Rect, showScene ShowScene) {
	const margin = 16
	c := card.env.UI
	p := &card.page
	if p.viewHeight == 0 { // The view that the step opens with was not chosen by the reader.
		p.view = card.env.Work.View()
	}
	if area.H != p.viewHeight { // The scene grows with the view, so a shorter task must not bring the text back.
		card.scrollTo(p.offset)
	}
	scroll := c.BeginScroll(pageID, area)
	top := scroll.Content.Y
	p.viewHeight = area.H
	p.offset = area.Y - top
	text := scroll.Content.Inset(margin, space.Gap)
	card.reading(&text)
	card.recallQuestion(&text)
	p.textHeight = paint.Round(text.Y - top)
	scroll.Content.Y += p.textHeight
	p.textInSight = scroll.Content.Y > area.Y+space.Gap

	first, second := card.parts(area.H)
	stage := scroll.Content
	stage.H = card.heightOf(first, area, area.H-p.textHeight)
	p.sceneIsCut = stage.Bottom() > area.Bottom()+space.Gap
	showScene(stage, first)
	if first != Whole {
		stage.Y = stage.Bottom() - space.Roomy // The two share a margin.
		stage.H = max(area.H, leastForView)
		showScene(stage, second)
		if second.Views && p.view != card.env.Work.View() { // Its tab may be all that is in sight.
			card.scrollTo(stage.Y - top)
		}
	}
	p.view = card.env.Work.View()
	scroll.Content.Y = stage.Bottom()
	c.EndScroll(scroll)
}

// recallQuestion ends the text with the question of a prediction that has been made, and the reader's choice. The task
// has taken their place at the foot, and the verdict will need them.
func (card *Card) recallQuestion(area *paint.Rect) {
	step := card.step()
	predicted := step.Task != nil && step.Choices != nil && !card.env.Player.AwaitsPrediction()
	if predicted && card.asksQuestion() {
		card.questionAndChoice(area)
	}
}

// parts divides a scene that a page cannot hold whole. The first part has what the task is about.
func (card *Card) parts(pageHeight float32) (first, second Part) {
	const leastForBoth, leastForWhole = 400, 600
	env := card.env
	isView := func(name string) bool { return !slices.Contains([]string{"plane", "pad", "controls", "tools"}, name) }
	shown := env.Lab.View().Show
	hasBoth := env.Shows("plane") && (len(shown) == 0 || slices.ContainsFunc(shown, isView))
	switch focus := card.step().Focus; {
	case !hasBoth || env.Figure().StandsAlone() || env.Player.AwaitsStudent():
		return Whole, Part{}
	case focus == lesson.OnBoth && pageHeight >= leastForBoth || pageHeight >= leastForWhole:
		return Whole, Part{}
	case focus == lesson.OnView:
		return Part{Views: true, Transport: true}, Part{Stage: true}
	}
	return Part{Stage: true, Transport: true}, Part{Views: true}
}

// leastForView is the height that a view has below the stage, or the stage below a view.
const leastForView = 340

// heightOf returns that of the scene's first part. It fills the page, unless there is ample room below the text.
func (card *Card) heightOf(part Part, area paint.Rect, belowText float32) float32 {
	const (
		ample = 440
		least = 230
		// The chain has four rows of numbers and buttons under its network.
		leastForChain = 330
		// With this much, the network has room for its weights. A page may cut off the margin at its foot.
		chainWithWeights, chainMargin = 416, 20
		// A neuron has its curve under its inputs.
		leastForNeuron = 380
		// In less, the plane and the view would stand side by side, and each be too narrow.
		leastToStack = 444
		// The pad is this share of the page's width, with its buttons under it, and perhaps the transport.
		padShare  = 0.6
		belowPad  = 68
		transport = 56
		// So much of a second part shows, to tell that it is there.
		glimpse = 12
	)
	env := card.env
	switch {
	case part == Whole && belowText >= ample:
		return belowText
	case env.Figure() == lesson.Chain && (area.H >= chainWithWeights-chainMargin || env.Player.Met()):
		return max(area.H, chainWithWeights)
	case env.Figure() == lesson.Chain:
		return max(area.H, leastForChain)
	case env.Figure().HasSliders():
		return max(area.H, leastForNeuron)
	case part == Whole && card.step().Focus == lesson.OnBoth:
		return max(area.H, leastToStack)
	case part == Whole:
		return max(area.H, least)
	case part.Stage && !env.Data().OnPlane():
		wanted := paint.Round(padShare*area.W + belowPad)
		if env.Shows("controls") {
			wanted += transport
		}
		return max(min(area.H, wanted), least)
	}
	return max(area.H-glimpse, least)
}

// sceneIsDue reports whether the step has a scene to be looked at, which the text is pushing out of sight.
func (card *Card) sceneIsDue() bool {
	return card.page.textInSight && card.page.sceneIsCut && card.step().Focus != lesson.OnText
}

// scrollTo puts so much of the page above the view. The next pass finds out how tall the page then is.
func (card *Card) scrollTo(offset float32) {
	c := card.env.UI
	card.page.offset = offset
	c.ScrollTo(pageID, offset, offset+c.Screen.H)
	card.env.WantFrame(true)
}

// foldButton leads from the text to the scene, and back.
func (card *Card) foldButton() ui.Button {
	env := card.env
	b := env.Button("fold")
	if !card.page.textInSight {
		b.Label = env.Button("unfold").Label
	}
	b.Disabled = card.page.textInSight && !card.page.sceneIsCut
	if card.sceneIsDue() && !env.Player.Met() && !env.Player.AwaitsPrediction() {
		b.Style = ui.Primary // It is what to do after reading.
	}
	return b
}

// fold scrolls from the text to the scene, or back.
func (card *Card) fold() {
	if card.page.textInSight {
		card.scrollTo(card.page.textHeight)
	} else {
		card.scrollTo(0)
	}
}
