package apptest

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// Inspect paints, and ends the test unless all that must hold on every screen does: each control has its words and
// an id of its own, is large enough, overlaps no other and can be reached, and nothing that is drawn is not a number.
func (u *User) Inspect() {
	u.T.Helper()
	list := u.Paint()
	// A dialog's height follows its content one frame later.
	if u.UI().Animating {
		list = u.Paint()
	}
	if fault := errors.Join(u.checkNodes(), u.checkControls(), checkShapes(list)); fault != nil {
		u.T.Fatalf("at %v×%v: %v", u.Display.Width, u.Display.Height, fault)
	}
}

// stringKey matches what stands in for a text that the table lacks, and an argument left unfilled.
var stringKey = regexp.MustCompile(`^[a-z][a-z-]+(\.[a-z0-9-]{2,})+$|\{\d\}`)

func lacksWords(text string) bool {
	// The pattern is slow, and most texts can be passed by their first letter.
	suspect := text != "" && text[0] >= 'a' && text[0] <= 'z' || strings.Contains(text, "{")
	isPython := strings.HasPrefix(text, "np.") || strings.HasSuffix(text, ".py") // in the last lesson
	return suspect && !isPython && stringKey.MatchString(text)
}

func (u *User) checkNodes() error {
	seen := map[string]bool{}
	for _, n := range u.UI().Nodes() {
		if seen[n.ID] {
			return fmt.Errorf("%s is there twice", n.ID)
		}
		seen[n.ID] = true
		if lacksWords(n.Label) || lacksWords(n.Help) {
			return fmt.Errorf("%s lacks its words: %q, %q", n.ID, n.Label, n.Help)
		}
	}
	return nil
}

func (u *User) checkControls() error {
	c := u.UI()
	var controls []ui.Node
	for _, n := range c.Nodes() {
		if !n.Role.IsControl() || n.Folded() || c.Inert(n.ID) {
			continue
		}
		if err := u.checkReach(&n); err != nil {
			return err
		}
		// A card that floats, and a handle on a picture, are meant to lie on top.
		if !c.Covered(n.ID) && !isHandle(&n) {
			controls = append(controls, n)
		}
	}
	for i, a := range controls {
		for _, b := range controls[:i] {
			const slack = 1.5
			if shared := a.Visible().Intersect(b.Visible()); shared.W > slack && shared.H > slack {
				return fmt.Errorf("%s at %v overlaps %s at %v", a.ID, a.Visible(), b.ID, b.Visible())
			}
		}
	}
	return nil
}

func isHandle(n *ui.Node) bool { return n.ID == "slope" || strings.HasPrefix(n.ID, "line-") }

// checkReach wants a control to be in sight, or where scrolling up or down will bring it there.
func (u *User) checkReach(n *ui.Node) error {
	const (
		leastForFinger = 40
		leastSide      = 16
		slack          = 1
	)
	r := n.Bounds
	if min(r.W, r.H) < leastSide {
		return fmt.Errorf("%s is too small: %v", n.ID, r)
	}
	// A matrix of ten classes cannot give each cell a finger's room.
	pressed := n.Role != ui.RoleCanvas && n.Role != ui.RoleField && !strings.HasPrefix(n.ID, "confusion-")
	if u.Display.Coarse && pressed && r.H < leastForFinger {
		return fmt.Errorf("%s is too small for a finger: %v", n.ID, r)
	}
	if isHandle(n) {
		return nil
	}
	within := u.UI().Screen
	if area := n.ScrollArea(); area != "" {
		within = u.Node(area).Bounds
		if within.H < min(r.H, leastForFinger) {
			return fmt.Errorf("%s is in %s, which is too low to show it: %v", n.ID, area, within)
		}
		r.Y = within.Y
		r.H = 0
	}
	if r.X < within.X-slack || r.Right() > within.Right()+slack || r.Y < within.Y-slack || r.Bottom() > within.Bottom()+slack {
		return fmt.Errorf("%s at %v is out of reach, beyond %v", n.ID, n.Bounds, within)
	}
	return nil
}

func isNumber(v float32) bool { return !math.IsNaN(float64(v)) && !math.IsInf(float64(v), 0) }

func checkShapes(list *paint.List) error {
	for i := range list.Shapes {
		shape := &list.Shapes[i]
		sum := shape.Rect.X + shape.Rect.Y + shape.Rect.W + shape.Rect.H + shape.Radius + shape.Width
		writesNaN := slices.Contains(strings.Fields(shape.Text), "NaN") || strings.Contains(shape.Text, "NaN%")
		if !isNumber(sum) || writesNaN || lacksWords(shape.Text) {
			return fmt.Errorf("this is drawn: %+v", *shape)
		}
	}
	for _, at := range list.Points {
		if !isNumber(at.X + at.Y) {
			return fmt.Errorf("a path goes through %v", at)
		}
	}
	return nil
}
