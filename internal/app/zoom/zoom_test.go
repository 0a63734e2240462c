package zoom_test

import (
	"encoding/json"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// mirrored returns a node's place in the window, as the page's script is told it.
func mirrored(u *apptest.User, id string) paint.Rect {
	for line := range strings.Lines(string(u.UI().AppendMirror(nil))) {
		var node struct {
			ID  string
			Box [4]float32
		}
		if json.Unmarshal([]byte(line), &node) == nil && node.ID == id {
			return paint.Rect{X: node.Box[0], Y: node.Box[1], W: node.Box[2], H: node.Box[3]}
		}
	}
	u.T.Fatalf("the mirror has no %s", id)
	return paint.Rect{}
}

func TestAControlIsMirroredAndPressedWhereItIsDrawn(t *testing.T) {
	usual := mirrored(apptest.Visit(t, apptest.Laptop, ""), "share")
	for size, factor := range map[string]float32{"80": 0.8, "150": 1.5, "250": 2.5} {
		u := apptest.Visit(t, apptest.Laptop, "text-size="+size)
		share := mirrored(u, "share")
		apptest.Want(t, "the height at "+size, share.H, paint.Round(usual.H*factor))
		u.App.Handle(ui.Event{Kind: ui.PointerDown, At: share.Center()})
		u.App.Handle(ui.Event{Kind: ui.PointerUp, At: share.Center()})
		u.Wait()
		apptest.Want(t, "Share is open at "+size, u.Has("share-dialog"), true)
	}
}

func TestAnEmbedTakesItAsAnAttribute(t *testing.T) {
	frame := ui.Display{Width: 700, Height: 440, Scale: 1}
	u := apptest.Launch(t, frame, app.Start{Embedded: true, Attributes: map[string]string{"text-size": "150", "autoplay": "false"}})
	apptest.Want(t, "the zoom", u.UI().Zoom, 1.5)
	apptest.Want(t, "Play is in sight", u.Node("play").Visible(), u.Node("play").Bounds)
	u.Inspect()
	u.Do("load", `"#data=xor&autoplay=false"`)
	apptest.Want(t, "the zoom of another scene", u.UI().Zoom, 1.5)
}

func TestAPhoneEnlargesOnlyAsFarAsItHasRoom(t *testing.T) {
	u := apptest.Visit(t, apptest.Phone, "text-size=250")
	apptest.Want(t, "the zoom", u.UI().Zoom, 1.2)
	apptest.Want(t, "the setting", u.Lab().View().TextSize, 250)
	u.Inspect()
}

func TestTheSizeGoesAlongToLessonsAndTables(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "text-size=125")
	u.Do("set", `{"lesson": 2}`)
	u.Click("lesson-next")
	apptest.Want(t, "the zoom in a lesson", u.UI().Zoom, 1.25)
	u.Drop("kinds.csv", []byte("x,y,kind\n1,2,a\n2,1,a\n8,9,b\n9,8,b"))
	u.Click("import")
	apptest.Want(t, "the zoom of a table", u.UI().Zoom, 1.25)
}

func TestItsSliderStaysUnderThePointerUntilItIsLetGo(t *testing.T) {
	u := apptest.Visit(t, ui.Display{Width: 900, Height: 1000, Scale: 1}, "")
	u.Click("menu")
	u.Pointer(ui.PointerDown, u.At("text-size", 0.25, 0.5))
	end := u.At("text-size", 0.55, 0.5)
	u.Pointer(ui.PointerMove, end)
	u.Wait()
	apptest.Want(t, "the zoom in the drag", u.UI().Zoom, 1)
	u.Pointer(ui.PointerUp, end)
	apptest.Want(t, "the zoom after it", u.UI().Zoom, 1.5)
}
