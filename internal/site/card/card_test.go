package card

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"
)

func TestTheFirstPageNamesAPictureThatTheSiteHas(t *testing.T) {
	page, err := os.ReadFile("../../../web/index.html")
	if err != nil {
		t.Fatal(err)
	}
	site := map[string][]byte{"index.html": page}
	if err := Add(site, "https://example.org/net"); err != nil {
		t.Fatal(err)
	}
	head, _, _ := strings.Cut(string(site["index.html"]), "</head>")
	for _, part := range []string{"<title>", `name="description"`, `"og:title"`, `"og:description"`, `content="https://example.org/net/preview.png"`} {
		if !strings.Contains(head, part) {
			t.Errorf("the head lacks %s", part)
		}
	}
	picture, err := png.Decode(bytes.NewReader(site[PictureName]))
	if err != nil || picture.Bounds().Size() != image.Pt(1200, 630) {
		t.Fatalf("the picture is wrong: %v", err)
	}
	// The blue arm ends at the bottom of the plane, and the orange one at its left.
	for place, isBlue := range map[image.Point]bool{{X: 480, Y: 520}: true, {X: 60, Y: 300}: false} {
		if red, _, blue, _ := picture.At(place.X, place.Y).RGBA(); blue > red != isBlue {
			t.Errorf("the plane has not been learnt at %v", place)
		}
	}
}

func TestThePicturesAddressFollowsTheSites(t *testing.T) {
	for address, wanted := range map[string]string{
		"":                                   "preview.png",
		"https://example.org":                "https://example.org/preview.png",
		"https://example.org/a&b/index.html": "https://example.org/a&amp;b/preview.png",
		"http://example.org/my net/":         "http://example.org/my%20net/preview.png",
	} {
		if tags, err := tagsFor(address); err != nil || !strings.Contains(tags, `"og:image" content="`+wanted+`"`) {
			t.Errorf("%q gives %v, and:\n%s", address, err, tags)
		}
	}
	for _, address := range []string{"example.org/net", "/net/", "file:///net", "https://example.org/#data=xor"} {
		if _, err := tagsFor(address); err == nil {
			t.Errorf("%q is taken", address)
		}
	}
}
