package share_test

import (
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
)

func TestARaceIsEmbeddedWithItsWholeLossPlot(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&autoplay=false")
	u.OpenView("compare")
	u.Click("pin")
	u.Do("set", `{"rate":0.01}`)
	u.Click("share", "share-link-copy")
	apptest.Want(t, "the embed shows the race", u.Node("share-show-compare").On, true)
	apptest.Want(t, "the embed shows the plane", u.Node("share-show-plane").On, false)

	column := apptest.Laptop
	column.Width, column.Height = 700, 440
	embed := app.Start{Source: []byte(u.Host.Copied), Embedded: true, Attributes: map[string]string{"show": "compare,controls"}}
	reader := apptest.Launch(t, column, embed)
	loss, planes := reader.Node("timeline").Bounds, reader.Node("compare-present-score").Bounds
	apptest.Want(t, "the loss is beside the planes", loss.X > planes.Right(), true)
	apptest.Want(t, "the loss ends above the controls", loss.Bottom() < reader.Node("play").Bounds.Y, true)
	apptest.Want(t, "Unpin without settings", reader.Has("pin"), false)

	embed.Attributes["show"] = "compare,controls,settings"
	reader = apptest.Launch(t, column, embed)
	reader.OpenView("compare")
	apptest.Want(t, "Unpin with settings", reader.Has("pin"), true)
}

func TestARacesPosterHasBothRuns(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons")
	planes := func() int {
		u.Click("share", "share-element-copy", "share-dialog-close")
		return strings.Count(u.Host.Copied, "300%20300")
	}
	u.OpenView("compare")
	u.Click("pin")
	apptest.Want(t, "the planes while no setting differs", planes(), 1)
	u.Do("set", `{"rate":0.01}`)
	apptest.Want(t, "the planes of the race", planes(), 2)
}
