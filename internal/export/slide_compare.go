package export

import (
	"strings"

	"glassnet/internal/figure"
	"glassnet/internal/lab/run"
	"glassnet/internal/paint"
)

// layOutComparison puts the pinned run beside the present one, and the loss curves of both below.
func (s *slide) layOutComparison(area paint.Rect) (unfinished bool) {
	s.loss.Draw(s.Pen, area.CutBottom(lossHeight, rowGap), s.timeline, s.rival)
	if s.main.model.Data.OnPlane() {
		s.drawKey(&area)
	}
	pinnedPlane, pinnedArea := s.planeAndWords(area.Column(0, 2, columnGap))
	presentPlane, presentArea := s.planeAndWords(area.Column(1, 2, columnGap))
	s.describeRun(pinnedArea, "compare.run.pinned", s.rival.Run(), figure.RivalColor(s.Theme))
	s.describeRun(presentArea, "compare.run.present", s.timeline.Run(), s.Theme.Accent)
	unfinished = s.drawRun(&s.pinned, pinnedPlane)
	return s.drawRun(&s.main, presentPlane) || unfinished
}

// planeShare is the most of a run's half that its plane takes. The rest is for words.
const planeShare = 0.64

// planeAndWords divides a run's half. The words go beside the plane or above it, whichever leaves the plane larger.
func (s *slide) planeAndWords(half paint.Rect) (plane, words paint.Rect) {
	const nameAndScores = 3
	side := min(half.H, half.W*planeShare)
	wordsHeight := float32(nameAndScores+len(s.differences))*lineHeight + 2*rowGap
	if half.H-wordsHeight > side {
		words = half.CutTop(wordsHeight, 0)
		return half, words
	}
	plane = half.CutLeft(side, rowGap)
	return plane, half
}

// describeRun writes a run's name under its curve's colour, its scores, and its values of the settings that differ.
func (s *slide) describeRun(area paint.Rect, nameKey string, r *run.Run, color paint.Color) {
	const swatchWidth, swatchHeight, smallest = 14, 3, 7
	heading := area.CutTop(lineHeight, rowGap/2)
	swatch := heading.CutLeft(swatchWidth, rowGap/2)
	s.List.Box(paint.Around(swatch.Center(), swatchWidth, swatchHeight), swatchHeight/2, color)
	s.wholeLine(s.captions.language.Get(nameKey), heading, headingFont, s.Theme.Text)
	for _, score := range s.captions.scores(r) {
		s.wholeLine(score, area.CutTop(lineHeight, 0), captionFont, s.Theme.Muted)
	}
	area.CutTop(rowGap, 0)

	var lines []string
	for _, setting := range s.differences {
		lines = append(lines, s.captions.setting(setting, r.Settings()))
	}
	text := strings.Join(lines, "\n")
	font := captionFont
	for font.Size > smallest {
		if _, height := s.Type.Block(text, font, area.W); height <= area.H {
			break
		}
		font.Size--
	}
	s.Type.Paragraph(s.List, text, area, font, paint.Left, s.Theme.Text)
}
