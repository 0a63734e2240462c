package table

import (
	"testing"

	"glassnet/internal/job"
)

func TestALearntTextDoesNotMakeANewRowATotal(t *testing.T) {
	training := made("mood,x,kind", 12, func(i int) string { return pick(i, "mean,1.5,|nice,2,|shy,3.5,") + pick(i, "a|b") })
	_, learnt, err := importAll(training, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for last, want := range map[string]int{"mean,2\n": 3, "mean,2\nTotal,6\n": 3, "Total,4\n": 2} {
		asked, err := Survey([]byte("mood,x\nnice,1\nshy,3\n"+last), Options{Learnt: LearntFrom(learnt.Set)})
		if err != nil {
			t.Fatal(err)
		}
		query, err := asked.StartQuery(learnt.Set.Fitted(), Query{Inputs: []int{0, 1}})
		if err != nil {
			t.Fatal(err)
		}
		job.Finish(query)
		rows, _, err := query.Rows()
		if err != nil {
			t.Fatal(err)
		}
		if got := len(rows.Answerable); got != want {
			t.Errorf("a file that ends in %q has %d rows, want %d", last, got, want)
		}
	}
}
