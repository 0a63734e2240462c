package inside_test

import (
	"testing"

	"glassnet/internal/app/apptest"
)

func TestHiddenSpaceSaysWhatBendsThePlane(t *testing.T) {
	for link, want := range map[string]string{
		"data=xor&layers=":                         "every boundary is straight",
		"data=xor&layers=&features=x,y,xy":         "the features do the bending",
		"data=curve&layers=":                       "the output is a flat slope",
		"data=curve&layers=&features=sinx":         "the features do the bending",
		"data=circle&layers=3,2":                   "The hidden layers bend the plane",
		"data=circle&layers=3,2&activation=linear": "They bend nothing",
		"data=curve&layers=3&activation=linear":    "They bend nothing",
	} {
		t.Run(link, func(t *testing.T) {
			u := apptest.Visit(t, apptest.Laptop, link+"&autoplay=false")
			u.Click("view-hidden-space")
			u.WantText("hidden-text", want)
		})
	}
}
