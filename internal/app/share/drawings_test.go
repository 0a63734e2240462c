package share_test

import (
	"testing"

	"glassnet/internal/app/apptest"
)

func TestThatDrawingsAreLearntAgainIsSaidOnceAndAsNoWarning(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "")
	u.FromHeader("digits")
	u.Click("place-teach")
	u.Drag(u.At("pad", 0.2, 0.2), u.At("pad", 0.8, 0.8))
	u.Click("teach-0")
	u.Do("train", "200")
	u.FromHeader("share")
	u.WantText("share-link-note", "learnt again")
	apptest.Want(t, "a warning under the link", u.Has("share-left-out"), false)
	apptest.Want(t, "a warning under the embed", u.Has("share-embed-left-out"), false)
}
