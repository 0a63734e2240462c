package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

type reported struct {
	HeldOut          int `json:"held_out"`
	Classes          []string
	Importance       map[string]float64
	Accuracy         float64
	BaselineAccuracy float64 `json:"baseline_accuracy"`
	LinearAccuracy   float64 `json:"linear_accuracy"`
	Confusion        [][]int
	Precision        []float64
	Recall           []float64
	RMSE, MAE, R2    float64
	BaselineRMSE     float64 `json:"baseline_rmse"`
	LinearRMSE       float64 `json:"linear_rmse"`
}

// trainOnHouses returns a scene trained on houses whose price follows from the area, less from the age, and not at
// all from the door's number. The rooms go with the area, which makes a straight fit slow to settle.
func trainOnHouses(t *testing.T, label string, flags ...string) (path string) {
	random := rand.New(rand.NewPCG(1, 2))
	table := "area,age,door,rooms,price,band\n"
	for range 600 {
		area := 40 + 160*random.Float64()
		age := 80 * random.Float64()
		rooms := area/25 + random.NormFloat64()/4
		price := 12*area*area - 900*age + 20_000*random.NormFloat64() + 150_000
		band := []string{"low", "middle", "high"}[min(int(max(price, 0)/220_000), 2)]
		table += fmt.Sprintf("%.1f,%.1f,%d,%.2f,%.0f,%s\n", area, age, random.IntN(500), rooms, price, band)
	}
	path = filepath.Join(t.TempDir(), "houses.glassnet.json")
	args := []string{"train", "-", "--label", label, "--columns", "area,age,door,rooms", "--epochs", "30", "--out", path}
	run(t, table, exitOK, append(args, flags...)...)
	return path
}

func askScikitLearn(t *testing.T, scene string, classes []string) (figures reported) {
	if testing.Short() {
		t.Skip("it needs scikit-learn")
	}
	points, _ := run(t, "", exitOK, "export", scene, "--format", "csv")
	path := filepath.Join(t.TempDir(), "points.csv")
	if err := os.WriteFile(path, []byte(points), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.Command("/usr/bin/python3", append([]string{"-B", "testdata/metrics.py", path}, classes...)...)
	command.Stderr = os.Stderr
	printed, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(printed, &figures); err != nil {
		t.Fatal(err)
	}
	return figures
}

func wantNear(t *testing.T, what string, got, want, share float64) {
	t.Helper()
	if math.Abs(got-want) > share*math.Abs(want) || want == 0 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestTheReportOnClassesAgreesWithScikitLearn(t *testing.T) {
	path := trainOnHouses(t, "band")
	got := parse[reported](t, exitOK, "report", path)
	want := askScikitLearn(t, path, got.Classes)
	wantNear(t, "linear_accuracy", got.LinearAccuracy, want.LinearAccuracy, 0.01)
	want.LinearAccuracy = got.LinearAccuracy
	want.Classes = got.Classes
	want.Importance = got.Importance
	if !reflect.DeepEqual(got, want) || got.Accuracy == 1 {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestTheReportOnValuesAgreesWithScikitLearn(t *testing.T) {
	const rounding = 1e-5
	path := trainOnHouses(t, "price")
	got := parse[reported](t, exitOK, "report", path)
	want := askScikitLearn(t, path, nil)
	wantNear(t, "held_out", float64(got.HeldOut), float64(want.HeldOut), 0)
	wantNear(t, "rmse", got.RMSE, want.RMSE, rounding)
	wantNear(t, "mae", got.MAE, want.MAE, rounding)
	wantNear(t, "r2", got.R2, want.R2, rounding)
	wantNear(t, "baseline_rmse", got.BaselineRMSE, want.BaselineRMSE, rounding)
	wantNear(t, "linear_rmse", got.LinearRMSE, want.LinearRMSE, 0.005)
}

func TestTheReportFindsTheColumnsThatMatter(t *testing.T) {
	for _, label := range []string{"price", "band"} {
		lost := parse[reported](t, exitOK, "report", trainOnHouses(t, label)).Importance
		if len(lost) != 4 || lost["area"] <= 2*lost["age"] || lost["area"] <= 10*math.Abs(lost["door"]) {
			t.Errorf("%s relies on %v", label, lost)
		}
	}
}

func TestTheLinearBaselineIgnoresTheRunsSettings(t *testing.T) {
	usual := parse[reported](t, exitOK, "report", trainOnHouses(t, "price"))
	poor := parse[reported](t, exitOK, "report", trainOnHouses(t, "price", "--rate", "1e-9", "--scale", "none"))
	wantNear(t, "linear_rmse", poor.LinearRMSE, usual.LinearRMSE, 0.001)
}

func TestTheReportSaysWhenNothingIsHeldOut(t *testing.T) {
	out, messages := run(t, "", exitOK, "report", trainOnHouses(t, "band", "--test", "0"))
	if !strings.Contains(messages, "No points are held out") || !strings.Contains(out, "of 600 trained on") {
		t.Errorf("it says %s%s", messages, out)
	}
	run(t, "", exitBadInput, "report", "#data=points")
}

func TestColumnsLineUpInChineseToo(t *testing.T) {
	got := strings.Join(inColumns([][]string{{"精确率", "1"}, {"ab", "22", "3"}, {}, {"a long caption"}, {"x", "y"}}), "|")
	if want := "精确率  1|ab      22  3||a long caption|x  y"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheReportGivesALossOfAccuracyAsAFall(t *testing.T) {
	printed, _ := run(t, "", exitOK, "report", trainOnHouses(t, "band", "--preset", "best"))
	_, changes, _ := strings.Cut(printed, "is shuffled.")
	if first := strings.Fields(changes)[1]; !strings.HasPrefix(first, "−") || strings.Contains(printed, "worse") {
		t.Errorf("the report is\n%s", printed)
	}
}

func TestTheReportSaysThatANetworkIsWorseThanOneAnswer(t *testing.T) {
	printed, _ := run(t, "", exitOK, "report", trainOnHouses(t, "price", "--rate", "0.00001"))
	if !strings.Contains(printed, "worse than always answering the mean") {
		t.Errorf("the report is\n%s", printed)
	}
}
