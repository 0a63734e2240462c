package app

import (
	"strings"
	"testing"
)

func addPoints(u *user, points int) {
	for range points {
		u.drag(u.at("plane", 0.5, 0.5))
	}
	u.Flush()
	u.wait()
}

func TestWorkSurvivesAndNoWindowOrLinkDestroysAnother(t *testing.T) {
	store := &memory{items: map[string][]byte{}}
	first := launch(t, desk, Start{Source: []byte("#data=points&autoplay=false")}, store)
	addPoints(first, 3)
	second := launch(t, desk, Start{}, store)
	want(t, "the points in a new window", second.lab.Data().Len(), 3)
	addPoints(second, 2)
	addPoints(first, 1)
	first.Open("", []byte("#data=xor&samples=50&autoplay=false"))
	addPoints(first, 1)

	third := launch(t, desk, Start{Source: []byte("#data=spiral&autoplay=false")}, store)
	third.click("open")
	var recent []string
	for _, work := range third.files.recent {
		recent = append(recent, work.title)
	}
	for _, points := range []string{" 4 points", " 5 points", " 51 points"} {
		want(t, "recent work has"+points, strings.Contains(strings.Join(recent, "\n"), points), true)
	}
}

func TestFullStorageCostsOnlyTheAutosave(t *testing.T) {
	u := launch(t, desk, Start{Source: []byte("#data=points")}, &memory{full: true})
	addPoints(u, 2)
	addPoints(u, 1)
	u.wantText("message", "the store is full")
	u.click("save")
	want(t, "files saved", len(u.host.saved), 1)
}

func TestADamagedAutosaveIsSetAside(t *testing.T) {
	const key, damaged = "work-000000000000001-0", `{"glassnet": 1, "points": [[1,`
	store := &memory{items: map[string][]byte{key: []byte(damaged)}}
	u := launch(t, desk, Start{}, store)
	u.wantText("message", "damaged-"+key)
	addPoints(u, 1)
	want(t, "what was set aside", string(store.items["damaged-"+key]), damaged)
}

func TestShareGivesAnExactLinkOrOffersAFile(t *testing.T) {
	u := visit(t, desk, "data=moons&optimizer=adam")
	addPoints(u, 2)
	u.call("train", "7")
	u.click("zoom-in", "share", "share-link-copy")
	want(t, "the scene behind the link", launch(t, desk, Start{Source: []byte(u.host.copied)}, nil).call("scene", ""), u.call("scene", ""))

	u.click("share-show-loss", "share-allow-add", "share-element-copy")
	for _, part := range []string{`src="https://example.org/net/glassnet.js"`, "loss", "hide=add", "poster="} {
		want(t, "the snippet has "+part, strings.Contains(u.host.copied, part), true)
	}

	u.call("load", `"#layers=64,64,64,64,64,64,64,64&autoplay=false"`)
	u.call("train", "1")
	u.click("share", "share-save")
	want(t, "files saved", len(u.host.saved), 1)
}
