package app

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"glassnet/internal/lesson"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// stringKey matches what words.Get returns for a key that the table lacks, and an argument left unfilled.
var stringKey = regexp.MustCompile(`^[a-z][a-z-]+(\.[a-z0-9-]{2,})+$|\{\d\}`)

// inspect checks what must hold on every screen.
func (u *user) inspect() {
	list, seen := u.Paint(), map[string]bool{}
	for _, n := range u.ui.Nodes() {
		if seen[n.ID] || stringKey.MatchString(n.Label) || stringKey.MatchString(n.Help) {
			u.t.Fatalf("%s is there twice, or lacks its words: %q, %q", n.ID, n.Label, n.Help)
		}
		seen[n.ID] = true
		if pressed := n.Role == ui.RoleButton || n.Role == ui.RoleToggle || n.Role == ui.RoleSelect || n.Role == ui.RoleSlider; pressed &&
			u.display.Coarse && n.Bounds.H < 40 && !strings.HasPrefix(n.ID, "confusion-") {
			u.t.Fatalf("%s is too small for a finger: %+v", n.ID, n.Bounds)
		}
	}
	for _, shape := range list.Shapes {
		if sum := shape.Rect.X + shape.Rect.Y + shape.Rect.W + shape.Rect.H + shape.Radius + shape.Width; sum-sum != 0 ||
			strings.Contains(shape.Text, "NaN") || stringKey.MatchString(shape.Text) {
			u.t.Fatalf("this is drawn: %+v", shape)
		}
	}
	for _, at := range list.Points {
		if sum := at.X + at.Y; sum-sum != 0 {
			u.t.Fatalf("a path goes through %v", at)
		}
	}
}

func (u *user) actAtRandom(r *rand.Rand) {
	nodes := u.ui.Nodes()
	n := nodes[r.IntN(len(nodes))]
	id := strings.Clone(n.ID)
	somewhere := func() paint.Point {
		return paint.Point{X: n.Bounds.X + n.Bounds.W*r.Float32(), Y: n.Bounds.Y + n.Bounds.H*r.Float32()}
	}
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	switch action := r.IntN(12); {
	case action == 0:
		u.drag(somewhere(), somewhere(), somewhere())
	case action == 1:
		u.keys(pick("Tab", "Enter", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Delete", "+", "-", "2", "s"))
	case action == 2:
		u.Handle(ui.Event{Kind: ui.Wheel, At: somewhere(), Delta: paint.Point{Y: 400*r.Float32() - 150}})
	case action == 3:
		u.hover(somewhere())
	case n.Role == ui.RoleField:
		u.Handle(ui.Event{Kind: ui.Change, ID: id, Text: pick("0", "1", "3", "12", "-2.5", "1e15", "", "x", "3,2,4")})
	case n.Role == ui.RoleSelect && len(n.Options) > 0:
		u.Handle(ui.Event{Kind: ui.Change, ID: id, Text: strings.Clone(n.Options[r.IntN(len(n.Options))].Value)})
	case id != "samples":
		u.drag(somewhere())
	}
}

func TestWanderingAtRandomBreaksNothing(t *testing.T) {
	displays := []ui.Display{desk, phone, {Width: 700, Height: 440, Scale: 1}, {Width: 844, Height: 390, Scale: 3, Coarse: true, Dark: true}}
	starts := []string{
		"", "data=points", "data=curve&layers=1", "data=bumps&layers=", "layers=20,20&activation=relu&rate=100", "output=tanh&data=xor&bias=false",
	}
	defer words.Use("en")
	for seed := range uint64(len(displays) * len(starts) * (1 + len(views)) / 2) {
		r := rand.New(rand.NewPCG(seed, 0))
		start := Start{Source: []byte("#samples=40&autoplay=false&" + starts[seed%6]), Embedded: r.IntN(4) == 0}
		if start.Embedded {
			start.Source = append(start.Source, "&show="+strings.Join(scene.Lookup("show").Choices, ",")...)
		}
		u := launch(t, displays[r.IntN(len(displays))], start, nil)
		if view := seed / 6 % uint64(1+len(views)); view > 0 && !start.Embedded {
			u.openView(&views[view-1])
		}
		for range 60 {
			u.inspect()
			u.actAtRandom(r)
		}
		if _, _, err := scene.Decode([]byte(u.call("scene", ""))); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestWanderingThroughLessonsAndTablesBreaksNothing(t *testing.T) {
	defer words.Use("en")
	r := rand.New(rand.NewPCG(1, 0))
	var sources []string
	for _, l := range lesson.Course("en")[:scene.Lessons-1] {
		for step := range l.Steps {
			sources = append(sources, fmt.Sprintf("#lesson=%d&lesson-step=%d", l.Number, step+1))
		}
	}
	for _, source := range append(sources, "x,kind\n1,a\n2,a\n8,b\n9,b", "x,y\n1,1.5\n2,4.5\n3,9.5", "a,b,c,d,kind\n1,2,3,4,u\n5,6,7,1e9,v") {
		start := Start{Source: []byte(source), Embedded: r.IntN(4) == 0, Language: words.Languages[r.IntN(2)].String()}
		u := launch(t, []ui.Display{desk, phone}[r.IntN(2)], start, nil)
		if u.dialog == importDialog {
			u.click("import")
		}
		for range 40 {
			u.inspect()
			u.actAtRandom(r)
		}
	}
}
