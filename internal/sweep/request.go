package sweep

import (
	"cmp"
	"slices"

	"glassnet/internal/scene"
	"glassnet/internal/scene/config"
	"glassnet/internal/scene/jsonnode"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

var requestKeys = []string{"vary", "repeats", "renew", "epochs"}

// ReadRequest reads the argument of the page's call, {vary: {name: [values]}, repeats, renew, epochs}, as a plan
// for a scene. [New] judges the plan.
func ReadRequest(content []byte, source *scene.Scene) (Plan, error) {
	node, err := jsonnode.Parse(content, "")
	if err != nil || !node.IsObject() {
		return Plan{}, words.Errorf("sweep.bad-request")
	}
	request, err := node.Object()
	if err != nil {
		return Plan{}, err
	}
	for _, member := range request.Members {
		if !slices.Contains(requestKeys, usertext.Key(member.Name)) {
			return Plan{}, words.Errorf("sweep.bad-request")
		}
	}
	var plan Plan
	plan.Factors, err = readFactors(request.Get("vary"))
	if err != nil {
		return Plan{}, err
	}
	plan.Repeats = DefaultRepeats
	if node := request.Get("repeats"); node.Given() {
		plan.Repeats, err = node.Whole(config.MaxWhole)
	}
	if err != nil {
		return Plan{}, err
	}
	plan.SetEpochs(nil, source)
	if node := request.Get("epochs"); node.Given() {
		epochs, err := node.Whole(config.MaxWhole)
		if err != nil {
			return Plan{}, err
		}
		plan.SetEpochs(&epochs, source)
	}
	renew, _ := request.Get("renew").Text() // What is no text is refused as it is written.
	plan.Renew = Renewal(cmp.Or(renew, string(request.Get("renew").Raw), string(NewWeights)))
	return plan, nil
}

func readFactors(node jsonnode.Node) ([]Factor, error) {
	if !node.Given() {
		return nil, nil
	}
	vary, err := node.Object()
	if err != nil {
		return nil, err
	}
	var factors []Factor
	for _, member := range vary.Members {
		items, err := member.Value.List(MaxRuns)
		if err != nil {
			return nil, err
		}
		factor := Factor{Name: member.Name}
		for _, item := range items {
			factor.Values = append(factor.Values, scene.SettingText(item))
		}
		factors = append(factors, factor)
	}
	return factors, nil
}
