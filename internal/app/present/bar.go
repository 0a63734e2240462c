package present

import (
	"glassnet/internal/app/space"
	"glassnet/internal/app/zoom"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
)

// sizeStep is what one press adds to the text size, in per cent.
const sizeStep = 25

// CutBar cuts the presenter's few buttons off the top of area, in the header's place.
func (p *Presenter) CutBar(area *paint.Rect) {
	env := p.env
	c := env.UI
	c.Add(ui.Node{ID: "title", Role: ui.RoleTitle, Label: env.Words.Get("app.name")})
	area.CutTop(space.Tiny, 0)
	row := area.CutTop(c.RowHeight(), 0).Inset(space.Gap, 0)

	size := int(paint.Round(c.Zoom * zoom.Usual))
	least := int(scene.Lookup("text-size").Min)
	smaller := env.IconButton("present-smaller", ui.IconMinus, ui.Quiet)
	smaller.Disabled = size <= least
	larger := env.IconButton("present-larger", ui.IconPlus, ui.Quiet)
	larger.Disabled = size >= p.state.largest
	panels := env.StyledButton("present-panels", ui.Quiet)
	panels.Disabled = !p.choosesPanels()
	buttons := [...]ui.Button{
		smaller,
		larger,
		panels,
		env.StyledButton("present-code", ui.Quiet),
		env.IconButton("present-leave", ui.IconClose, ui.Quiet),
	}
	strip := row.CutRight(min(c.ButtonsWidth(buttons[:], 0), row.W), space.Large)
	p.explainKeys(row)
	anchor := strip
	switch c.ButtonsRight(buttons[:], &strip, 0) {
	case smaller.ID:
		p.state.size = max((size-1)/sizeStep*sizeStep, least)
	case larger.ID:
		p.state.size = min((size/sizeStep+1)*sizeStep, p.state.largest)
	case panels.ID:
		env.Frame.ShowDialog(panelList{presenter: p, anchor: anchor})
	case "present-code":
		env.Frame.ShowDialog(newCodeDialog(env))
	case "present-leave":
		env.Leave(p.stop)
	}
}

// explainKeys says what the clicker does here, where there are keys and there is room.
func (p *Presenter) explainKeys(room paint.Rect) {
	env := p.env
	c := env.UI
	key := "present.keys.play"
	switch {
	case p.hasSteps:
		key = "present.keys.steps"
	case !p.canPlay():
		key = "present.keys"
	}
	text := env.Words.Get(key)
	if !env.Display.Coarse && c.Type.Width(text, ui.Small) <= room.W {
		c.Label("present-keys", text, room, ui.Small, paint.Left, c.Theme.Muted)
	}
}

func (p *Presenter) stop() {
	p.env.UI.Presenting = false
	p.env.UI.Post(ui.Event{Kind: ui.Focus, ID: "present", Touch: true})
}
