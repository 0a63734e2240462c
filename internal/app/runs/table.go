package runs

import (
	"cmp"

	"glassnet/internal/app/space"
	"glassnet/internal/figure"
	"glassnet/internal/figure/tile"
	"glassnet/internal/paint"
	"glassnet/internal/sweep"
	"glassnet/internal/ui"
)

// The measures of a table.
const (
	largestTile  = 64
	tileGap      = 4
	rowPadding   = 8
	headerHeight = 26
	scoreWidth   = 66
	spreadWidth  = 104
	keyWidth     = 16
	// A row that is narrower than this has its pictures under its figures.
	leastOneLine = 470
	// leastCell is the width that a cell of the grid needs.
	leastCell = 88
)

// table draws a sheet, on the screen or in a figure.
type table struct {
	figure.Pen
	sheet *sheet
	// The side of a picture lies between these.
	leastTile, mostTile float32
	// onRun, unless it is nil, is told where each run that has ended is drawn, and onGroup where each group is.
	onRun   func(run int, r paint.Rect)
	onGroup func(group int, r paint.Rect)
}

// draw cuts the table off the top of area: a grid where there are two factors and room for it, and else a list.
func (t *table) draw(area *paint.Rect) {
	twoPictures := 2*t.leastTile + tileGap + 2*space.Medium
	if len(t.sheet.factors) == sweep.MaxFactors && t.cellWidth(area.W) >= max(leastCell, twoPictures) {
		t.drawGrid(area)
	} else {
		t.drawList(area)
	}
}

func (t *table) word(key string) string { return t.Scratch.Language.Get(key) }

func (t *table) text(text string, r paint.Rect, font paint.Font, align paint.Align, color paint.Color) {
	t.Type.Line(t.List, text, r, font, align, color)
}

func (t *table) rule(area *paint.Rect) { t.List.Box(area.CutTop(space.Line, 0), 0, t.Theme.Border) }

// tiling says how a group's pictures fill a width.
type tiling struct {
	side, height float32
	across       int
}

func (t *table) tilingFor(width float32) tiling {
	repeats := t.sheet.sweep.Plan().Repeats
	mostAcross := max(int((width+tileGap)/(t.leastTile+tileGap)), 1)
	rows := (repeats + mostAcross - 1) / mostAcross
	across := (repeats + rows - 1) / rows
	side := paint.Clamp(float32(int((width+tileGap)/float32(across)-tileGap)), t.leastTile, t.mostTile)
	return tiling{side: side, across: across, height: float32(rows)*(side+tileGap) - tileGap}
}

func (t *table) drawTiles(group int, how tiling, r paint.Rect) {
	repeats := t.sheet.sweep.Repeats(group)
	for repeat, result := range repeats {
		place := paint.Rect{
			X: paint.Round(r.X) + float32(repeat%how.across)*(how.side+tileGap),
			Y: paint.Round(r.Y) + float32(repeat/how.across)*(how.side+tileGap),
			W: how.side,
			H: how.side,
		}
		run := group*len(repeats) + repeat
		drawResult(t.Pen, &t.sheet.tiles[run], result, place)
		if result != nil && t.onRun != nil {
			t.onRun(run, place)
		}
	}
}

// drawResult draws a run's picture, a blank for one that has not ended, or a sign for one that has diverged.
func drawResult(pen figure.Pen, picture *tile.Tile, result *sweep.Result, r paint.Rect) {
	const dangerTint = 0.12
	switch {
	case pen.List.Mute:
	case result == nil:
		pen.List.Box(r, tile.Radius, figure.Paper(pen.Theme))
	case result.Diverged:
		pen.List.Box(r, tile.Radius, pen.Theme.Card.Mix(pen.Theme.Danger, dangerTint))
		pen.Type.Line(pen.List, "∞", r, ui.Title, paint.Center, pen.Theme.Danger)
	default:
		picture.Draw(pen, &result.Portrait, r)
	}
}

// drawKey cuts a stroke in a line's colour off the left of a label's room.
func drawKey(pen figure.Pen, room *paint.Rect, color paint.Color) {
	const width, height = 11, 3
	key := room.CutLeft(keyWidth, 0)
	pen.List.Box(paint.Rect{X: key.X, Y: paint.Round(key.Center().Y - height/2.0), W: width, H: height}, height/2.0, color)
}

// drawSpread writes a group's range, or how many of its runs diverged.
func (t *table) drawSpread(g *group, r paint.Rect, align paint.Align) {
	if g.note != "" {
		t.text(g.note, r, ui.Small, align, t.Theme.Danger)
	} else {
		t.text(g.spread, r, ui.Small, align, t.Theme.Muted)
	}
}

// beginGroup tints the room of the group that did best.
func (t *table) beginGroup(group int, r paint.Rect) {
	const tint = 0.6
	if group == t.sheet.verdict.Leader() {
		t.List.Box(r, 0, t.Theme.Card.Mix(t.Theme.Wash, tint))
	}
	if t.onGroup != nil {
		t.onGroup(group, r)
	}
}

// listColumns are the parts of a row of the list, from the left.
type listColumns struct{ label, tiles, left, right, spread paint.Rect }

// listWidths are those of the columns that do not take what is left.
type listWidths struct{ label, scores, spread float32 }

func columnsOf(row paint.Rect, widths listWidths, oneLine bool) listColumns {
	var columns listColumns
	row = row.Inset(space.Medium, 0)
	columns.spread = row.CutRight(widths.spread, 0)
	columns.right = row.CutRight(widths.scores, 0)
	columns.left = row.CutRight(scoreWidth, 0)
	if oneLine {
		columns.label = row.CutLeft(widths.label, space.Large)
		columns.tiles = row
	} else {
		columns.label = row
	}
	return columns
}

// rangeWidth returns the width of the list's last column. Where room is short, it takes only what its texts need.
func (t *table) rangeWidth(room float32) float32 {
	widest := t.Type.Width(t.rangeName(), ui.Small)
	for i := range t.sheet.groups {
		g := &t.sheet.groups[i]
		widest = max(widest, t.Type.Width(cmp.Or(g.note, g.spread), ui.Small))
	}
	return paint.Clamp(room, min(widest+space.Medium, spreadWidth), max(widest+space.Roomy, spreadWidth))
}

func (t *table) drawList(area *paint.Rect) {
	const mostLabelShare = 0.26
	sh := t.sheet
	heading := ""
	for i, name := range sh.factors {
		if i > 0 {
			heading = t.Scratch.Join(heading, " · ")
		}
		heading = t.Scratch.Join(heading, name)
	}
	labelWidth := t.Type.Width(heading, ui.Small)
	for i := range sh.groups {
		labelWidth = max(labelWidth, keyWidth+t.Type.Width(sh.groups[i].label, ui.Body))
	}
	labelWidth = paint.Round(labelWidth) + 1
	oneLine := area.W >= leastOneLine
	if oneLine { // The pictures need their share of the line.
		labelWidth = min(labelWidth, area.W*mostLabelShare)
	}
	widths := listWidths{label: labelWidth, scores: columnWidth(t.Pen, sh.right)}
	widths.spread = t.rangeWidth(area.W - 2*space.Medium - labelWidth - scoreWidth - widths.scores)

	header := columnsOf(area.CutTop(headerHeight, 0), widths, oneLine)
	if t.Type.Width(heading, ui.Small) > header.label.W { // It then has the line to itself.
		whole := header.label
		whole.W = area.W - 2*space.Medium
		header = columnsOf(area.CutTop(space.TextLine, 0), widths, oneLine)
		header.label = whole
	}
	t.text(heading, header.label, ui.Small, paint.Left, t.Theme.Muted)
	how := t.tilingFor(area.W - 2*space.Medium)
	if oneLine {
		t.text(t.word("runs.each-repeat"), header.tiles, ui.Small, paint.Left, t.Theme.Muted)
		how = t.tilingFor(header.tiles.W)
	}
	drawScoreName(t.Pen, sh.left, header.left)
	drawScoreName(t.Pen, sh.right, header.right)
	t.text(t.rangeName(), header.spread, ui.Small, paint.Right, t.Theme.Muted)
	t.rule(area)
	for index := range sh.groups {
		height := how.height + 2*rowPadding
		if !oneLine {
			height += space.SectionLine
		}
		row := area.CutTop(height, 0)
		t.beginGroup(index, row)
		row = row.Inset(0, rowPadding)
		columns := columnsOf(row, widths, oneLine)
		if !oneLine {
			columns = columnsOf(row.CutTop(space.TextLine, space.SectionLine-space.TextLine), widths, oneLine)
			columns.tiles = row.Inset(space.Medium, 0)
		}
		t.drawRow(index, columns, how)
		t.rule(area)
	}
}

// scoreNames are the keys that head a column of scores.
var scoreNames = map[sweep.Measure]string{
	sweep.TrainAccuracy: "runs.train",
	sweep.TestAccuracy:  "runs.test",
	sweep.TrainLoss:     "runs.train-loss",
	sweep.TestLoss:      "runs.test-loss",
	sweep.TrainRMSE:     "runs.train",
	sweep.TestRMSE:      "status.test.rmse",
}

// columnWidth returns that of a column of scores, whose name must stand clear of the one to its left.
func columnWidth(pen figure.Pen, measure sweep.Measure) float32 {
	name := pen.Type.Width(pen.Scratch.Language.Get(scoreNames[measure]), ui.Small)
	return max(scoreWidth, paint.Round(name)+space.Roomy)
}

func drawScoreName(pen figure.Pen, measure sweep.Measure, r paint.Rect) {
	pen.Type.Line(pen.List, pen.Scratch.Language.Get(scoreNames[measure]), r, ui.Small, paint.Right, pen.Theme.Muted)
}

// rangeName heads the list's last column. It says so where that is not the range of the column beside it.
func (t *table) rangeName() string {
	if t.sheet.judged != t.sheet.right {
		return t.word("runs.train-range")
	}
	return t.word("runs.range")
}

func (t *table) drawRow(index int, columns listColumns, how tiling) {
	g := &t.sheet.groups[index]
	drawKey(t.Pen, &columns.label, t.sheet.colorOf(t.Theme, index))
	t.text(g.label, columns.label, ui.Body, paint.Left, t.Theme.Text)
	t.drawTiles(index, how, columns.tiles)
	t.text(g.left, columns.left, ui.Body, paint.Right, t.Theme.Text)
	t.text(g.right, columns.right, ui.Heading, paint.Right, t.Theme.Text)
	t.drawSpread(g, columns.spread, paint.Right)
}

func (t *table) rowLabelWidth(width float32) float32 {
	const mostShare = 0.2
	var widest float32
	for _, label := range t.sheet.labels[0] {
		widest = max(widest, t.Type.Width(label, ui.Body))
	}
	return min(paint.Round(widest)+2*space.Medium, width*mostShare)
}

func (t *table) cellWidth(width float32) float32 {
	return (width - t.rowLabelWidth(width)) / float32(t.sheet.columns())
}

// drawGrid gives the first factor the rows, and the second the columns.
func (t *table) drawGrid(area *paint.Rect) {
	sh := t.sheet
	labelWidth := t.rowLabelWidth(area.W)
	inner := t.cellWidth(area.W) - 2*space.Medium
	how := t.tilingFor(inner)
	figuresHeight := float32(space.TextLine)
	if inner < scoreWidth+spreadWidth {
		figuresHeight += space.SmallLine
	}

	legend := t.Scratch.Words("runs.grid", sh.factors[0], sh.factors[1], sh.judged.Name(sh.language))
	_, legendHeight := t.Type.Block(legend, ui.Small, area.W)
	t.Type.Paragraph(t.List, legend, area.CutTop(legendHeight, 0), ui.Small, paint.Left, t.Theme.Muted)
	header := area.CutTop(headerHeight, 0)
	header.CutLeft(labelWidth, 0)
	for column, label := range sh.labels[1] {
		room := header.Column(column, sh.columns(), 0).Inset(space.Medium, 0)
		drawKey(t.Pen, &room, sh.colorOf(t.Theme, column))
		t.text(label, room, ui.Body, paint.Left, t.Theme.Text)
	}
	t.rule(area)
	for row, label := range sh.labels[0] {
		cells := area.CutTop(how.height+figuresHeight+rowPadding+space.Medium, 0)
		t.text(label, cells.CutLeft(labelWidth, 0), ui.Body, paint.Left, t.Theme.Text)
		for column := range sh.columns() {
			t.drawCell(row*sh.columns()+column, cells.Column(column, sh.columns(), 0), how)
		}
		t.rule(area)
	}
}

func (t *table) drawCell(index int, cell paint.Rect, how tiling) {
	g := &t.sheet.groups[index]
	t.beginGroup(index, cell)
	cell = cell.Inset(space.Medium, 0)
	cell.CutTop(rowPadding, 0)
	t.drawTiles(index, how, cell.CutTop(how.height, space.Tiny))
	line := cell.CutTop(space.TextLine, 0)
	t.text(g.judged, line, ui.Heading, paint.Left, t.Theme.Text)
	if line.W < scoreWidth+spreadWidth {
		line = cell.CutTop(space.SmallLine, 0)
	} else {
		line.CutLeft(scoreWidth, 0)
	}
	t.drawSpread(g, line, paint.Left)
}
