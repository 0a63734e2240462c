package app

import (
	"time"

	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/job/crew"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// preview is an embed that paints into its owner's screen.
type preview struct {
	owner  *App
	figure *App
}

// Preview implements [panel.Frame].
func (s *screen) Preview(shown *scene.Scene) panel.Preview {
	figure := newApp(quietHost{s.app.host}, s.env.UI.Type, panel.Embed, s.env.Words.String())
	figure.isPreview = true
	figure.desk.Library = s.env.Desk.Library
	figure.desk.Load(shown)
	return &preview{owner: s.app, figure: figure}
}

// quietHost keeps a preview's events from the page. It has no crew, since a preview is dropped without notice.
type quietHost struct{ desk.Host }

func (quietHost) Announce(string) {}

func (quietHost) Crew() *crew.Crew { return nil }

func (p *preview) Work(time.Duration) (busy bool) {
	busy = p.figure.Work() == 0
	if p.figure.Stale() {
		p.owner.news = true
	}
	return busy
}

func (p *preview) Paint(area paint.Rect) {
	display := p.owner.screen.env.Display
	display.Width = area.W
	display.Height = area.H
	p.figure.SetDisplay(display)
	if origin := (paint.Point{X: area.X, Y: area.Y}); origin != p.figure.origin || p.figure.Stale() {
		p.figure.origin = origin
		p.figure.Paint()
	}
	if p.figure.Stale() {
		p.owner.ui.Animating = true
	}
	p.owner.ui.List.Include(&p.figure.ui.List)
}
