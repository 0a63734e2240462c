package guide

import (
	"glassnet/internal/app/desk"
	"glassnet/internal/app/panel"
	"glassnet/internal/scene"
)

// stop is one thing that the tour asks the visitor to do.
type stop struct {
	// key begins those of its texts: KEY.title, KEY.do, KEY.keys in its place for the keyboard, and KEY.done for afterwards.
	key string
	// view is opened on arrival. A wide screen has no tab for the data or the loss, and shows the network then.
	view string
	// plays starts training on arrival.
	plays bool
	// targets are the ids of controls that do it. The first that is on the screen is pointed at.
	targets []string
	isDone  func(env *panel.Env, arrival *desk.Arrival) bool
}

var stops = [...]stop{
	{key: "tour.point", view: "network", plays: true, targets: []string{"plane"}, isDone: addedAPoint},
	{key: "tour.neuron", view: "network", targets: []string{"network"}, isDone: looksAtANeuron},
	{key: "tour.data", view: "data", plays: true, targets: []string{"tile-spiral", "data"}, isDone: choseOtherData},
	{key: "tour.grow", view: "network", plays: true, targets: []string{"add-neuron-0", "shape", "add-layer"}, isDone: grewTheNetwork},
	{key: "tour.time", view: "loss", plays: true, targets: []string{"timeline"}, isDone: wentBack},
	{key: "tour.inside", view: "network", targets: []string{"view-microscope", "view"}, isDone: openedTheMicroscope},
}

func arrivalOf(env *panel.Env) *desk.Arrival {
	return &desk.Arrival{Data: env.Settings().Data, Points: env.Data().Len(), Parameters: env.Run().Network().ParameterCount()}
}

func addedAPoint(env *panel.Env, arrival *desk.Arrival) bool {
	return env.Settings().Data == scene.OwnPoints && env.Data().Len() > arrival.Points
}

func looksAtANeuron(env *panel.Env, _ *desk.Arrival) bool { return env.Highlights.Neuron.Column > 0 }

func choseOtherData(env *panel.Env, arrival *desk.Arrival) bool {
	return env.Settings().Data != arrival.Data && env.Settings().Data != scene.OwnPoints
}

func grewTheNetwork(env *panel.Env, arrival *desk.Arrival) bool {
	return env.Run().Network().ParameterCount() > arrival.Parameters
}

func wentBack(env *panel.Env, _ *desk.Arrival) bool {
	return len(env.Lab.Past()) < len(env.Lab.History())
}

func openedTheMicroscope(env *panel.Env, _ *desk.Arrival) bool {
	return env.Work.View() == "microscope"
}
