package handwriting

import (
	"slices"
	"strings"

	"glassnet/internal/app/panel"
	"glassnet/internal/digits"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/workspace"
	"glassnet/sim"
)

// drawnNetwork is the chooser's value for the network of the user's drawings, which is another piece of work.
const drawnNetwork = "drawings"

// chooser says which network every figure on the screen belongs to.
type chooser struct{ options []ui.Option }

// layout gives, with details, each network's shape and accuracy too.
func (ch *chooser) layout(env *panel.Env, r paint.Rect, details bool) {
	reader := env.Work.Reader()
	drawn := env.Data().Drawn()
	canLeave := env.Can.Navigate && env.Player == nil
	list := ui.Select{ID: "model", Label: env.Words.Get("model"), Help: env.Words.Get("model.help"), Value: string(reader.Chosen())}
	var ready, yours, drawings string
	switch {
	case drawn && details:
		drawings = shapeText(env, env.Run().Network())
	case details:
		ready = readyMadeDetails(env)
		yours = ownDetails(env)
	}
	if drawn {
		list.Value = drawnNetwork
	}

	var room [3]ui.Option
	options := room[:0]
	if env.Data().HasDigits() || drawn && canLeave {
		options = append(options, option(env, string(workspace.ReadyMadeNetwork), ready))
	}
	if !drawn || canLeave {
		options = append(options, option(env, string(workspace.OwnNetwork), yours))
	}
	if drawn || canLeave {
		options = append(options, option(env, drawnNetwork, drawings))
	}
	if len(options) == 1 {
		return
	}
	list.Options = ch.keep(options)
	if value, chosen := env.UI.Select(list, r); chosen && value != list.Value {
		choose(env, value)
	}
}

// keep returns options that outlast the pass, as an open list needs them to.
func (ch *chooser) keep(options []ui.Option) []ui.Option {
	if !slices.Equal(options, ch.options) {
		ch.options = slices.Clone(options)
		for i := range ch.options {
			ch.options[i].Label = strings.Clone(options[i].Label)
		}
	}
	return ch.options
}

func option(env *panel.Env, value, details string) ui.Option {
	key := env.Text.Join("model.", value)
	return ui.Option{Value: value, Label: env.Text.Join(env.Words.Get(key), details), Help: env.Words.Get(env.Text.Join(key, ".help"))}
}

func choose(env *panel.Env, value string) {
	network := workspace.ReadyMadeNetwork
	if value == string(workspace.OwnNetwork) {
		network = workspace.OwnNetwork
	}
	switch {
	case value == drawnNetwork:
		env.Leave(func() {
			env.Desk.EnterDrawings(workspace.TryPlace, env.Words)
			env.Desk.WhenSettled(func() {
				if work := env.Desk.Present(); work.Lab().Data().Len() == 0 {
					work.ShowPlace(workspace.TeachPlace) // There is nothing to try yet.
				}
			})
		})
	case env.Data().Drawn():
		env.Leave(func() {
			env.Desk.EnterMNIST(workspace.TryPlace, func() { env.Desk.Present().Reader().Choose(network) })
		})
	default:
		env.Work.Reader().Choose(network)
	}
}

const detailSeparator = " · "

func shapeText(env *panel.Env, net *sim.Network) string {
	sizes := net.Config().Sizes
	text := env.Text.Join(detailSeparator, env.Text.Int(sizes[0]))
	for _, size := range sizes[1:] {
		text = env.Text.Join(text, "-", env.Text.Int(size))
	}
	return text
}

func readyMadeDetails(env *panel.Env) string {
	readyMade := env.Work.Reader().ReadyMade()
	if readyMade == nil {
		return ""
	}
	text := shapeText(env, readyMade.Model.Net)
	set := env.Data()
	answers := readyMade.AnswersFor(set)
	if len(answers) == 0 {
		return text
	}
	right := 0
	for i, answer := range answers {
		if int(answer) == set.Class(digits.FirstTest(set)+i) {
			right++
		}
	}
	return env.Text.Join(text, detailSeparator, env.Text.Percent(float64(right)/float64(len(answers)), 2))
}

// ownDetails has an accuracy only once that is of the present weights.
func ownDetails(env *panel.Env) string {
	text := shapeText(env, env.Run().Network())
	test := env.Run().Metrics().Test
	switch {
	case env.Lab.Playing():
		return env.Text.Join(text, detailSeparator, env.Words.Get("model.training"))
	case !hasLearnt(env):
		return env.Text.Join(text, detailSeparator, env.Words.Get("model.untrained"))
	case env.Run().Measured() && test.HasAccuracy:
		return env.Text.Join(text, detailSeparator, env.Text.Percent(test.Accuracy, 2))
	}
	return text
}
