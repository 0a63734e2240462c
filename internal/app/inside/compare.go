package inside

import (
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab"
	"glassnet/internal/lab/history"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

func init() {
	panel.Register(panel.View{
		Name:  "compare",
		Show:  "compare",
		Needs: (*data.Set).OnPlane,
		Room:  panel.WithoutThePlane,
		Settings: []string{
			"rate", "batch", "optimizer", "rule", "penalty", "penalty-rate",
			"layers", "activation", "output", "features", "init", "bias", "speed",
		},
		New: func(env *panel.Env) panel.Panel { return &compare{env: env, loss: widget.NewLossPlot(env)} },
	})
}

// compare shows a pinned run beside the present one.
type compare struct {
	env          *panel.Env
	pinnedPlane  figure.Plane
	presentPlane figure.Plane
	pinnedModel  figure.Model
	// pinnedSettings are the pinned run's, with the present view.
	pinnedSettings scene.Settings
	loss           *widget.LossPlot

	// differences and shared are what sets the two runs apart and what they have in common, as of a revision.
	differences []*scene.Setting
	shared      lab.Shared
	comparedAt  comparisonKey
}

type comparisonKey struct {
	edits int
	rival *history.Timeline
}

func (v *compare) refresh() {
	l := v.env.Lab
	key := comparisonKey{edits: l.Revisions().Edits, rival: l.Rival()}
	if key == v.comparedAt {
		return
	}
	v.comparedAt = key
	v.differences = nil
	if l.Rival() != nil {
		v.differences = l.Differences()
		v.shared = l.Shared()
	}
}

func (v *compare) Layout(r paint.Rect) {
	const (
		belowPlanes = 210
		leastSide   = 170
		captionRoom = 62
		leastLoss   = 130
		mostLoss    = 260
		smallest    = 110
		// The planes shrink this far, if that brings a loss of this height into sight below them.
		smallestAboveLoss = 80
		lowestLoss        = 116
		// The loss goes beside the planes where it has no room below them, and this much width there.
		leastLossWidth = 240
		// A lesson's pin cannot be taken out, so its row gives way to the planes.
		leastForIdlePin = 320
	)
	env := v.env
	theme := env.UI.Theme
	area, view := widget.BeginView(env, "compare", r)
	if env.Player == nil || !env.Player.Pinned || area.H >= leastForIdlePin {
		v.pinRow(&area)
	}
	v.refresh()
	side := min((area.W-space.Gap)/2, max(area.H-belowPlanes, paint.Clamp(area.H-captionRoom, smallest, leastSide)))
	fullSide := area.H - captionRoom
	isLow := fullSide >= smallest && area.H-belowPlanes < leastSide
	var pair, loss paint.Rect
	widestBesideLoss := (area.W - leastLossWidth - 2*space.Gap) / 2
	if !env.UI.Has("timeline") && isLow && widestBesideLoss >= leastSide {
		side = paint.Clamp(fullSide, leastSide, widestBesideLoss)
		loss = area.CutTop(area.H, 0)
		pair = loss.CutLeft(2*side+space.Gap, space.Gap)
		pair.H = min(pair.H, side+captionRoom)
	} else {
		lossHeight := float32(leastLoss)
		sideAboveLoss := fullSide - space.Large - lowestLoss
		if !env.UI.Has("timeline") && sideAboveLoss >= smallestAboveLoss {
			side = min(side, sideAboveLoss)
			lossHeight = lowestLoss
		}
		pair = area.CutTop(side+captionRoom, space.Large)
		pair = widget.Centered(pair, min(2*max(side, leastSide)+space.Gap, pair.W), pair.H)
		if !env.UI.Has("timeline") {
			loss = area.CutTop(paint.Clamp(area.H, lossHeight, mostLoss), 0)
		}
	}
	v.showRun("pinned", v.pinnedRun(), &v.pinnedPlane, figure.RivalColor(theme), pair.Column(0, 2, space.Gap))
	v.showRun("present", env.Run(), &v.presentPlane, theme.Accent, pair.Column(1, 2, space.Gap))
	if loss.H > 0 {
		v.loss.Layout(loss)
	}
	view.End(area)
}

// pinnedRun is nil where none is pinned. Until a setting changes, it is the present run.
func (v *compare) pinnedRun() *run.Run {
	l := v.env.Lab
	switch {
	case l.Rival() != nil:
		return l.Rival().Run()
	case l.Pinned():
		return l.Run()
	}
	return nil
}

// sentence returns the key of what is true of the two runs.
func (v *compare) sentence() string {
	v.refresh()
	switch l := v.env.Lab; {
	case !l.Pinned():
		return "compare.unpinned"
	case l.Rival() == nil:
		return "compare.pinned"
	case isLeftBehind(l.Rival().Run(), l.Run()):
		return "compare.ended"
	case v.shared.Points && v.shared.Start:
		return "compare.same-start"
	case v.shared.Points:
		return "compare.other-weights"
	case v.shared.Start:
		return "compare.other-points"
	}
	return "compare.other-start"
}

// isLeftBehind reports whether the pinned run has ended, and the present one has gone on without it.
func isLeftBehind(pinned, present *run.Run) bool {
	hasEnded := pinned.Stopped() || pinned.OutOfPatience()
	return hasEnded && pinned.Epoch() < present.Epoch()
}

// offersPin is false for the race of a figure without settings, whose reader could not set up another.
func (v *compare) offersPin() bool {
	env := v.env
	isFigure := env.Can.Restore && env.Player == nil
	isFixedRace := isFigure && env.Lab.Rival() != nil && !env.Shows("settings")
	return !isFixedRace && !env.Hides("pin")
}

func (v *compare) pinRow(area *paint.Rect) {
	env := v.env
	c := env.UI
	pin := env.StyledButton("pin", ui.Primary)
	var command lab.Command = lab.Pin{}
	if env.Lab.Pinned() {
		pin = env.Button("unpin")
		pin.ID = "pin"
		command = lab.Unpin{}
	}
	pin.Disabled = env.Player != nil && env.Player.Pinned
	text := env.Words.Get(v.sentence())
	if !v.offersPin() {
		c.Paragraph("compare-text", text, area, space.Large, ui.Small, c.Theme.Text)
		return
	}
	width := c.ButtonWidth(pin)
	_, height := c.Type.Block(text, ui.Small, area.W-width-space.Gap)
	row := area.CutTop(max(c.RowHeight(), height), space.Large)
	if c.Button(pin, widget.Centered(row.CutLeft(width, space.Gap), width, c.RowHeight())) {
		env.Apply(command)
	}
	row = widget.Centered(row, row.W, height)
	c.Paragraph("compare-text", text, &row, 0, ui.Small, c.Theme.Text)
}

// showRun draws one of the two runs, which may be nil, under the colour of its curve.
func (v *compare) showRun(name string, shown *run.Run, plane *figure.Plane, color paint.Color, r paint.Rect) {
	const (
		keyWidth  = 14
		keyHeight = 3
	)
	env := v.env
	c := env.UI
	title := r.CutTop(space.TextLine, 0)
	c.List.Box(widget.Centered(title.CutLeft(keyWidth, space.Medium), keyWidth, keyHeight), keyHeight/2.0, color)
	c.Heading(c.ID("compare-", name), env.Words.Get(env.Text.Join("compare.run.", name)), title, ui.Heading)
	caption := r.CutTop(space.SmallLine, space.Small)
	score := r.CutBottom(space.TextLine, 0)
	if shown == nil {
		c.List.Box(r, ui.Radius, c.Theme.Card.Mix(c.Theme.Text, 0.04))
		return
	}
	c.Label(c.ID("compare-", name, "-settings"), v.ownSettings(shown), caption, ui.Small, paint.Left, c.Theme.Text)
	scores := env.Text.Words("compare.scores", env.ScoreText(shown.Metrics().Train), env.ScoreText(shown.Metrics().Test))
	c.Label(c.ID("compare-", name, "-score"), scores, score, ui.Small, paint.Left, c.Theme.Muted)
	if !env.Painting() {
		return
	}
	model := env.Model()
	if shown != env.Run() {
		model = &v.pinnedModel
		v.pinnedSettings = *shown.Settings()
		v.pinnedSettings.View = *env.Lab.View()
		model.Follow(shown, &v.pinnedSettings, shown.WeightChanges(), env.Lab.Playing())
	}
	plane.Part = figure.NoPart
	env.WantFrame(plane.Draw(env.Pen(), model, figure.PlaneAxes(r, shown.Data(), env.Lab.View())))
}

// ownSettings lists a run's values of the settings in which the two differ.
func (v *compare) ownSettings(shown *run.Run) string {
	const separator = ", "
	env := v.env
	list := ""
	for _, setting := range v.differences {
		value := env.SettingText(setting, shown.Settings())
		switch {
		case setting.Kind == scene.KindChoice:
			value = env.ChoiceLabel(setting, value)
		case value == "":
			value = env.Words.Get("sweep.value.none")
		case setting.Percent:
			value = env.Text.Join(value, "%")
		}
		list = env.Text.Join(list, separator, env.SettingLabel(setting), " ", value)
	}
	return strings.TrimPrefix(list, separator)
}
