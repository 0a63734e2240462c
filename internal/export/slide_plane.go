package export

import (
	"slices"
	"strconv"

	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/figure/legend"
	"glassnet/internal/figure/overview"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
)

// runPlane is a run with the picture of its plane.
type runPlane struct {
	run *run.Run
	tableViews
	settings scene.Settings // the run's, with the slide's view
	model    figure.Model
	plane    figure.Plane
	gallery  figure.Gallery // in place of the plane, for images
}

// follow makes the plane that of a run as it is now, with its mistakes ringed.
func (p *runPlane) follow(r *run.Run, view scene.View) {
	p.run = r
	p.outdate()
	p.settings = *r.Settings()
	p.settings.View = view
	p.model.Follow(r, &p.settings, r.WeightChanges(), false)
	p.plane.Part = figure.NoPart
	ringed := make([]bool, r.Data().Len())
	for i := range ringed {
		ringed[i] = r.Mistaken(i)
	}
	p.plane.Marks = figure.Marks{Ringed: ringed, Version: p.plane.Marks.Version + 1}
}

// drawRun draws what a network has learnt: its plane, or for images the first layer's weights.
func (s *slide) drawRun(p *runPlane, area paint.Rect) (unfinished bool) {
	set := p.model.Data
	if !set.OnPlane() {
		s.drawWeightPictures(p, area)
		return false
	}
	switch s.view.PlaneView {
	case scene.Rows:
		s.drawRows(p, area)
	case scene.TwoColumns:
		s.drawNote(legend.SampleNote(s.Scratch, legend.SliceNote(s.Scratch, set, p.model.Slice), slicing.Stride(set)), &area)
		return s.drawPlane(p, figure.PlaneAxes(area, set, &s.view))
	default:
		s.drawNote(overview.Note(s.Scratch, set, overview.ShowsHidden(p.run, &s.view)), &area)
		s.drawOverview(p, area)
	}
	return false
}

// drawNote cuts a note, which may be empty, off the top of area.
func (s *slide) drawNote(note string, area *paint.Rect) {
	if note != "" {
		_, height := s.Type.Block(note, captionFont, area.W)
		s.Type.Paragraph(s.List, note, area.CutTop(height, rowGap/2), captionFont, paint.Left, s.Theme.Text)
	}
}

func (s *slide) drawPlane(p *runPlane, axes figure.Axes) (unfinished bool) {
	unfinished = p.plane.Draw(s.Pen, &p.model, axes)
	if s.content.Lit != nil {
		figure.Spotlight(s.Pen, &p.model, axes, s.content.Lit)
	}
	if s.content.RingRow || slicing.Needed(p.model.Data) {
		legend.RingSlice(s.Pen, &p.model, axes)
	}
	return unfinished
}

// drawKey cuts what the colours and marks mean off the bottom of area.
func (s *slide) drawKey(area *paint.Rect) {
	set := s.main.model.Data
	if s.view.PlaneView == scene.Rows {
		return
	}
	s.drawEntries(area, s.keyEntries(area.W))
	if hasValueColors(set) {
		legend.Values(s.Pen, &s.main.model, area.CutBottom(lineHeight, rowGap/2))
	}
	area.CutBottom(rowGap/2, 0)
}

func hasValueColors(set *data.Set) bool { return set.Regression() && !set.IsCurve() }

// keyEntry is a mark, and what it means.
type keyEntry struct {
	text       string
	marker     paint.Marker
	fill, edge paint.Color
	pierced    bool // whether the mark has the small hole of a validation point
}

func (s *slide) keyEntries(width float32) []keyEntry {
	set := s.main.model.Data
	var entries []keyEntry
	// The classes get about so many lines, so that the plane keeps its room.
	const mostLines, besideName = 5, 32
	room := mostLines * width
	for class, name := range set.Classes {
		room -= min(s.Type.Width(name, captionFont)+besideName, width)
		if room < 0 {
			entries = append(entries, keyEntry{text: "+" + strconv.Itoa(len(set.Classes)-class)})
			break
		}
		color := s.Theme.Classes[class]
		entries = append(entries, keyEntry{text: name, marker: paint.ClassMarker(class), fill: color, edge: color})
	}
	// In the colours of a regression, a value of 0 looks hollow too.
	if s.view.TestPoints && !hasValueColors(set) && slices.Contains(set.HeldOut, true) {
		entries = append(entries, keyEntry{text: s.captions.language.Get("picture.held-out"), edge: s.Theme.Muted})
	}
	if s.main.run.ValidationSize() > 0 {
		entries = append(entries, keyEntry{text: s.captions.language.Get("loss.validation"), fill: s.Theme.Muted, edge: s.Theme.Muted, pierced: true})
	}
	if slices.Contains(s.main.plane.Marks.Ringed, true) || slices.Contains(s.pinned.plane.Marks.Ringed, true) {
		entries = append(entries, keyEntry{text: s.captions.language.Get("picture.mistaken"), edge: s.Theme.Danger})
	}
	return entries
}

// drawEntries sets entries like words in a paragraph, at the bottom of area.
func (s *slide) drawEntries(area *paint.Rect, entries []keyEntry) {
	const markerRadius, holeRadius, markerRoom, edgeWidth, entryGap = 4.5, 2, 18, 1.5, 14
	places := make([]paint.Rect, len(entries))
	next := paint.Rect{H: lineHeight}
	for i, entry := range entries {
		next.W = min(markerRoom+s.Type.Width(entry.text, captionFont)+1, area.W)
		if next.Right() > area.W {
			next.X = 0
			next.Y += lineHeight
		}
		places[i] = next
		next.X += next.W + entryGap
	}
	key := area.CutBottom(next.Bottom(), 0)
	for i, entry := range entries {
		place := places[i]
		place.X += key.X
		place.Y += key.Y
		at := place.CutLeft(markerRoom, 0).Center()
		s.List.Marker(entry.marker, at, markerRadius, entry.fill, edgeWidth, entry.edge)
		if entry.pierced {
			s.List.Marker(paint.Disc, at, holeRadius, s.Theme.Card, 0, s.Theme.Card)
		}
		s.Type.Line(s.List, entry.text, place, captionFont, paint.Left, s.Theme.Text)
	}
}
