package runs

import (
	"cmp"
	"slices"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/figure"
	"glassnet/internal/figure/curves"
	"glassnet/internal/figure/tile"
	"glassnet/internal/lab/history"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/sweep"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// pinRow is a pinned run as it is listed.
type pinRow struct {
	// pin is nil for the run that Compare has pinned, which trains on.
	pin    *sweep.Pin
	result *sweep.Result
	tile   *tile.Tile

	name, settings, progress string
	train, test              string
}

func (row *pinRow) color(theme *paint.Theme) paint.Color {
	if row.pin == nil {
		return figure.RivalColor(theme)
	}
	return widget.PinColor(theme, row.pin)
}

// pinList is the pinned runs, with their texts.
type pinList struct {
	rows        []pinRow
	train, test sweep.Measure
	// caveat says why the scores cannot be compared as they stand. It may be empty.
	caveat string
	// tiles outlast the rows, and so their pictures do. They go by the pins' numbers, with Compare's at 0.
	tiles [scene.MaxPins + 1]tile.Tile
}

// compared returns the run that Compare has pinned, or nil. Until a setting changes, that is the present run.
func compared(env *panel.Env) *history.Timeline {
	if !env.Lab.Pinned() {
		return nil
	}
	return cmp.Or(env.Lab.Rival(), env.Lab.Timeline())
}

func (l *pinList) refresh(env *panel.Env) {
	l.rows = l.rows[:0]
	var scenes []*scene.Scene
	for _, pin := range env.Work.Experiments().Pins() {
		l.rows = append(l.rows, pinRow{pin: pin, result: pin.Result, tile: &l.tiles[pin.Number], name: widget.PinName(env.Words, pin)})
		scenes = append(scenes, pin.Scene())
	}
	if timeline := compared(env); timeline != nil {
		l.rows = append(l.rows, pinRow{result: sweep.ResultOf(timeline), tile: &l.tiles[0], name: env.Words.Get("setting.show.compare")})
		scenes = append(scenes, timeline.Run().Setup())
	}
	var results []*sweep.Result
	var settings []*scene.Settings
	for i, s := range scenes {
		results = append(results, l.rows[i].result)
		settings = append(settings, &s.Settings)
	}
	train, test := sweep.Shown(results)
	l.train, l.test = train, test
	l.caveat = caveatOf(scenes, test, env.Words)
	for i, own := range sweep.Distinctions(settings) {
		row := &l.rows[i]
		parts := tableDistinctions(scenes[i].Data, scenes, env.Words)
		parts = append(parts, sizeDistinction(scenes[i], scenes, env.Words)...)
		own = slices.DeleteFunc(own, func(change scene.Change) bool { return scenes[i].Ignores(change.Name) })
		if len(own) > 0 {
			parts = append(parts, sweep.Describe(own, env.Words))
		}
		row.settings = cmp.Or(env.Words.Join("runs.list", parts), summary(scenes[i], &sweep.Plan{}, env.Words))
		row.progress = progressOf(row.result, scenes[i], env.Words)
		row.train = train.Text(row.result.Score(train))
		row.test = test.Text(row.result.Score(test))
	}
}

// sizeDistinction counts a scene's points, where another has more or fewer and no setting tells of that.
func sizeDistinction(own *scene.Scene, all []*scene.Scene, language words.Language) []string {
	differs := func(other *scene.Scene) bool { return other.Data.Len() != own.Data.Len() }
	if own.Settings.Data == scene.Digits || !own.Ignores("samples") || !slices.ContainsFunc(all, differs) {
		return nil
	}
	return []string{language.Format("runs.points", own.Data.Len())}
}

func caveatOf(all []*scene.Scene, shown sweep.Measure, language words.Language) string {
	otherPoints := func(s *scene.Scene) bool { return !sweep.SamePoints(s.Data, all[0].Data) }
	otherLoss := func(s *scene.Scene) bool { return s.Settings.Output != all[0].Settings.Output }
	var caveats []string
	if slices.ContainsFunc(all, otherPoints) {
		caveats = append(caveats, language.Get("runs.pins-other-points"))
	}
	if shown == sweep.TestLoss && slices.ContainsFunc(all, otherLoss) {
		caveats = append(caveats, language.Get("sweep.caveat.other-losses"))
	}
	return language.Join("sweep.and", caveats)
}

func progressOf(result *sweep.Result, s *scene.Scene, language words.Language) string {
	switch {
	case result.Diverged:
		return language.Format("runs.diverged-at", result.Epoch)
	case len(s.Journal().Edits) > 0:
		return language.Format("runs.edited", result.Epoch)
	}
	return language.Format("chart.epoch", result.Epoch)
}

func (l *pinList) lines(theme *paint.Theme, measure sweep.Measure) []curves.Line {
	var lines []curves.Line
	for i := range l.rows {
		row := &l.rows[i]
		lines = append(lines, widget.DashedLine(row.name, row.color(theme), row.result, measure))
	}
	return lines
}

// pinPlaces are the parts of a row that can be pressed.
type pinPlaces struct{ whole, picture, remove paint.Rect }

// draw cuts the list off the top of area, with pictures of a side, and room at the end of each row for a button.
// Unless visit is nil, it is told of each row.
func (l *pinList) draw(pen figure.Pen, area *paint.Rect, side, buttonWidth float32, visit func(*pinRow, pinPlaces)) {
	const leastTextWidth = 180
	line := func(text string, r paint.Rect, font paint.Font, align paint.Align, color paint.Color) float32 {
		return pen.Type.Line(pen.List, text, r, font, align, color)
	}
	header := area.CutTop(headerHeight, 0).Inset(space.Medium, 0)
	header.CutRight(buttonWidth, 0)
	testWidth := columnWidth(pen, l.test)
	drawScoreName(pen, l.test, header.CutRight(testWidth, 0))
	drawScoreName(pen, l.train, header.CutRight(scoreWidth, 0))
	line(pen.Scratch.Language.Get("runs.pins"), header, ui.Heading, paint.Left, pen.Theme.Text)
	pen.List.Box(area.CutTop(space.Line, 0), 0, pen.Theme.Border)
	// In a narrow row the settings go on below the scores.
	textWidth := header.W - side - space.Roomy
	narrow := textWidth < leastTextWidth
	if narrow {
		textWidth += scoreWidth + testWidth
	}
	for i := range l.rows {
		row := &l.rows[i]
		text := row.settings
		if narrow {
			text = pen.Scratch.Words("runs.list", row.progress, text)
		}
		_, textHeight := pen.Type.Block(text, ui.Small, textWidth)
		textHeight += space.TextLine
		places := pinPlaces{whole: area.CutTop(max(side, textHeight)+2*space.Small, 0)}
		pen.List.Box(area.CutTop(space.Line, 0), 0, pen.Theme.Border)

		rest := places.whole.Inset(space.Medium, 0)
		places.picture = widget.Centered(rest.CutLeft(side, space.Roomy), side, side)
		places.remove = widget.Centered(rest.CutRight(buttonWidth, 0), buttonWidth, buttonWidth)
		drawResult(pen, row.tile, row.result, places.picture)
		rest = widget.Centered(rest, rest.W, textHeight)
		title := rest.CutTop(space.TextLine, 0)
		rest.W = textWidth
		line(row.test, title.CutRight(testWidth, 0), ui.Heading, paint.Right, pen.Theme.Text)
		line(row.train, title.CutRight(scoreWidth, 0), ui.Body, paint.Right, pen.Theme.Text)
		drawKey(pen, &title, row.color(pen.Theme))
		title.CutLeft(line(row.name, title, ui.Heading, paint.Left, pen.Theme.Text), space.Large)
		if !narrow {
			line(row.progress, title, ui.Small, paint.Left, pen.Theme.Muted)
		}
		pen.Type.Paragraph(pen.List, text, rest, ui.Small, paint.Left, pen.Theme.Text)
		if visit != nil {
			visit(row, places)
		}
	}
}
