package export

import (
	"cmp"
	"slices"

	"glassnet/internal/data"
	"glassnet/internal/figure"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// runPlane is a run with the picture of its plane.
type runPlane struct {
	settings scene.Settings // the run's, with the slide's view
	model    figure.Model
	plane    figure.Plane
	gallery  figure.Gallery // in place of the plane, for images
}

// follow makes the plane that of a run as it is now, with its mistakes ringed.
func (p *runPlane) follow(r *run.Run, view scene.View) {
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
	if note := s.captions.slice(set); note != "" {
		_, height := s.Type.Block(note, captionFont, area.W)
		s.Type.Paragraph(s.List, note, area.CutTop(height, rowGap/2), captionFont, paint.Left, s.Theme.Text)
	}
	return p.plane.Draw(s.Pen, &p.model, figure.PlaneAxes(area, set, &s.view))
}

// drawKey cuts what the colours and marks mean off the bottom of area.
func (s *slide) drawKey(area *paint.Rect) {
	set := s.main.model.Data
	s.drawEntries(area, s.keyEntries())
	if hasValueColors(set) {
		s.drawValueKey(area.CutBottom(lineHeight, rowGap/2))
	}
	area.CutBottom(rowGap/2, 0)
}

func hasValueColors(set *data.Set) bool { return set.Regression() && !set.IsCurve() }

// keyEntry is a mark, and what it means.
type keyEntry struct {
	text       string
	marker     paint.Marker
	fill, edge paint.Color
}

func (s *slide) keyEntries() []keyEntry {
	set := s.main.model.Data
	var entries []keyEntry
	for class, name := range set.Classes {
		color := s.Theme.Classes[class]
		entries = append(entries, keyEntry{text: name, marker: paint.ClassMarker(class), fill: color, edge: color})
	}
	// In the colours of a regression, a value of 0 looks hollow too.
	if s.view.TestPoints && !hasValueColors(set) && slices.Contains(set.HeldOut, true) {
		entries = append(entries, keyEntry{text: s.captions.language.Get("picture.held-out"), edge: s.Theme.Muted})
	}
	if slices.Contains(s.main.plane.Marks.Ringed, true) || slices.Contains(s.pinned.plane.Marks.Ringed, true) {
		entries = append(entries, keyEntry{text: s.captions.language.Get("picture.mistaken"), edge: s.Theme.Danger})
	}
	return entries
}

// drawEntries sets entries like words in a paragraph, at the bottom of area.
func (s *slide) drawEntries(area *paint.Rect, entries []keyEntry) {
	const markerRadius, markerRoom, edgeWidth, entryGap = 4.5, 18, 1.5, 14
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
		s.List.Marker(entry.marker, place.CutLeft(markerRoom, 0).Center(), markerRadius, entry.fill, edgeWidth, entry.edge)
		s.Type.Line(s.List, entry.text, place, captionFont, paint.Left, s.Theme.Text)
	}
}

// drawValueKey draws the colours of a regression as a bar, between the values at which they are full.
func (s *slide) drawValueKey(row paint.Rect) {
	const steps, textGap, barInset, digits = 64, 8, 3, 3
	model := &s.main.model
	name := cmp.Or(model.Data.Label, s.captions.language.Get("picture.value"))
	nameRoom := row
	nameRoom.W = row.W / 3
	row.CutLeft(s.Type.Line(s.List, name, nameRoom, captionFont, paint.Left, s.Theme.Text), 2*textGap)
	low := s.Scratch.Short(model.Encoder.Value(-1), digits)
	high := s.Scratch.Short(model.Encoder.Value(1), digits)
	row.CutLeft(s.Type.Line(s.List, low, row, captionFont, paint.Left, s.Theme.Text), textGap)
	row.CutRight(s.Type.Line(s.List, high, row, captionFont, paint.Right, s.Theme.Text), textGap)
	bar := row.Inset(0, barInset)
	for step := range steps {
		rest := bar.Column(step, steps, 0)
		rest.W = bar.Right() - rest.X // Each step covers the rest of the bar, so that no seam shows.
		s.List.Box(rest, 0, figure.ValueColor(s.Theme, 2*float32(step)/(steps-1)-1))
	}
}
