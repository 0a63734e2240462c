package cli

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"glassnet/internal/lab"
)

func interrupted(t *testing.T, link string) (status lab.Status, messages string) {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var out, errs strings.Builder
	Run(ctx, []string{"train", link, "--json"}, Streams{Out: &out, Err: &errs})
	if err := json.Unmarshal([]byte(out.String()), &status); err != nil {
		t.Fatal(err, errs.String())
	}
	return status, errs.String()
}

func TestAnInterruptedRunGivesScoresOnlyWhereTheyAreQuickToMeasure(t *testing.T) {
	if status, _ := interrupted(t, "#layers=4"); status.TestAccuracy == nil {
		t.Error("a small network has no scores")
	}
	if testing.Short() {
		return
	}
	status, messages := interrupted(t, "#data=digits&layers=1024,1024")
	if status.TestAccuracy != nil || status.WeightsSHA256 == "" || !strings.Contains(messages, "left out") {
		t.Errorf("%+v\n%s", status, messages)
	}
}
