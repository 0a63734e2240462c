package apptest

import (
	"fmt"
	"math/rand/v2"

	"glassnet/internal/data"
	"glassnet/internal/scene"
)

// Houses returns a table of five columns, of which one is text and one has gaps. The price follows from the area, the
// age and the district, and not from the rest. With no classes it is the label, and else cut into so many bands.
func Houses(rows, classes int) *data.Set {
	const highestPrice = 640_000
	random := rand.New(rand.NewPCG(1, 2))
	set := data.Empty(5, 0)
	set.Columns = []string{"District", "Area", "Age", "Rooms", "Door number"}
	set.Bounds = []data.Range{{Min: -0.5, Max: 2.5}, {Min: 30, Max: 210}, {Min: -4, Max: 84}, {Max: 10}, {Min: -20, Max: 520}}
	districts := data.Column{Values: []string{"Harbour", "Hill", "Old town"}}
	set.Table = &data.Table{Name: "Houses.csv", Columns: []data.Column{districts, {Unit: "m²"}, {Unit: "years"}, {}, {}}}
	set.Label = "Band"
	for class := range classes {
		set.Classes = append(set.Classes, fmt.Sprint("Band ", class+1))
	}
	if classes == 0 {
		set.Label = "Price"
		set.Table.LabelUnit = "$"
		set.Values = data.Range{Max: highestPrice}
	}
	for i := range rows {
		district := random.IntN(3)
		area := float32(400+random.IntN(1600)) / 10
		age := float32(random.IntN(80))
		price := 9*area*area - 900*age + float32(50_000*district+120_000) + 15_000*float32(random.NormFloat64())
		rooms := float32(1 + random.IntN(8))
		if i%25 == 3 {
			rooms = data.Gap
		}
		set.Inputs = append(set.Inputs, float32(district), area, age, rooms, float32(random.IntN(500)))
		if classes > 0 {
			price = float32(min(max(int(price)*classes/highestPrice, 0), classes-1))
		}
		set.Labels = append(set.Labels, price)
	}
	return set
}

// OpenTable opens a paused scene of a set, with settings given as names and values in turn.
func (u *User) OpenTable(set *data.Set, settings ...string) {
	u.T.Helper()
	changes := scene.Changes(append([]string{"autoplay", "false", "optimizer", "adam", "rate", "0.01"}, settings...)...)
	s, _, err := scene.FromPoints(set).With(changes...)
	if err != nil {
		u.T.Fatal(err)
	}
	u.Drop("table.glassnet.json", s.Encode())
}
