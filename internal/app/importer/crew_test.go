package importer_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/job/crew"
)

func TestALargeTableIsReadByTheCrewJustAsInSlices(t *testing.T) {
	var file strings.Builder
	file.WriteString("length (cm),colour,weight,kind\n")
	for row := range 24_000 {
		colour := []string{"scarlet", "emerald"}[row%2]
		weight := []string{"1000.5", "NA", "2000.75"}[row%3]
		fmt.Fprintf(&file, "%d.25,%s,%s,%c\n", row%977, colour, weight, 'a'+row%3)
	}
	imported := func(c *crew.Crew) string {
		host := apptest.NewHost()
		host.Workers = c
		u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte("#autoplay=false")})
		defer func() { u.Lab().Errands().UseCrew(nil) }()
		u.Drop("large.csv", []byte(file.String()))
		for u.Node("import").Disabled {
			time.Sleep(time.Millisecond)
			u.Wait()
		}
		outcome := u.Node("import-outcome").Label
		u.Click("import")
		return outcome + string(u.Lab().Run().Setup().Encode())
	}
	wanted := imported(nil)
	rehearsal := &crew.Rehearsal{}
	for name, c := range map[string]*crew.Crew{"workers": crew.Workers(1, rehearsal.Open), "goroutines": crew.Goroutines(1, func() {})} {
		if imported(c) != wanted {
			t.Errorf("%s give another scene", name)
		}
		if !c.Expected() {
			t.Errorf("%s were lost", name)
		}
	}
	if rehearsal.Bytes < file.Len() {
		t.Errorf("only %d bytes went to a worker", rehearsal.Bytes)
	}
}

func TestManyNewRowsAreReadByAWorkerJustAsInSlices(t *testing.T) {
	var file strings.Builder
	file.WriteString("remark,width,height,soil,age\n")
	for row := range 12_000 {
		soil := []string{"clay", "peat", ""}[row%3]
		fmt.Fprintf(&file, "planted beside the old road in row %d,0.%d,%d,%s,20\n", row, row%7, row%13, soil)
	}
	predicted := func(c *crew.Crew) string {
		host := apptest.NewHost()
		host.Workers = c
		u := apptest.LaunchOn(t, host, apptest.Laptop, app.Start{Source: []byte("#autoplay=false")})
		defer func() { u.Lab().Errands().UseCrew(nil) }()
		u.Drop("trees.csv", []byte(trees))
		u.Wait()
		u.Click("import", "play", "reset")
		u.Drop("new.csv", []byte(file.String()))
		for !u.Has("prediction-1") {
			time.Sleep(time.Millisecond)
			u.Wait()
		}
		outcome := strings.Clone(u.Node("import-outcome").Label)
		u.Click("save-predictions")
		return outcome + string(host.Saved["new-predictions.csv"])
	}
	rehearsal := &crew.Rehearsal{}
	if predicted(crew.Workers(1, rehearsal.Open)) != predicted(nil) {
		t.Error("a worker gives other predictions")
	}
	if rehearsal.Bytes < file.Len() {
		t.Errorf("only %d bytes went to a worker", rehearsal.Bytes)
	}
}
