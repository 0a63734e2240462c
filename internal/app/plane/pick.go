package plane

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/widget"
	"glassnet/internal/lab/analysis"
	"glassnet/internal/scene"
	"glassnet/internal/scene/slicing"
)

// suitTool takes up the usual tool when the data has changed its kind. On a table of many columns that picks rows.
func (p *Panel) suitTool() {
	sliced := slicing.Needed(p.env.Data())
	if sliced == p.sliced {
		return
	}
	p.sliced = sliced
	p.chooseTool(addTool)
	if sliced {
		p.chooseTool(pickTool)
	}
}

// toolCount returns how many of the tools, from the first, the data has a use for.
func (p *Panel) toolCount() tool {
	if p.sliced {
		return pickTool + 1
	}
	return pickTool
}

// picks reports whether a tap chooses a row, and so a drag is free to pan.
func (p *Panel) picks() bool {
	if p.env.Highlights.Picking || p.sketching() {
		return false
	}
	return !p.editable() && (p.sliced || p.env.Highlights.Row)
}

// pickRow makes point i the chosen row, and the microscope's too where that is open.
func pickRow(env *panel.Env, i int) {
	if env.Highlights.Picking {
		env.Work.SetProbe(analysis.Probe{Point: i})
	}
	// On a plain plane the microscope's point is all that there is to choose.
	plain := !slicing.Needed(env.Data()) && env.Lab.View().PlaneView == scene.TwoColumns
	onlyProbe := plain && env.Highlights.Picking
	if !onlyProbe && !env.Hides("row") {
		widget.ChooseRow(env, i)
	}
}
