package data

import "testing"

func TestATitleTellsItsUnitOnce(t *testing.T) {
	for _, c := range []struct{ name, unit, want string }{
		{name: "Diesel %", unit: "%", want: "Diesel %"},
		{name: "% fat", unit: "%", want: "% fat"},
		{name: "Mass in kg", unit: "kg", want: "Mass in kg"},
		{name: "Mass [g]", unit: "g", want: "Mass [g]"},
		{name: "Wing", unit: "g", want: "Wing (g)"},
		{name: "Price", unit: "€", want: "Price (€)"},
	} {
		if got := withUnit(c.name, c.unit); got != c.want {
			t.Errorf("%s in %s is titled %q", c.name, c.unit, got)
		}
	}
}
