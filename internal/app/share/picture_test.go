package share_test

import (
	"encoding/xml"
	"html"
	"image"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/svg/svgtest"
	"glassnet/internal/ui"
)

// markdownPicture matches a linked picture whose texts have none of the signs that would end them.
var markdownPicture = regexp.MustCompile(`^\[!\[([^\[\]<>*_{}\n]*)\]\(([^\s()<>]+)\)\]\(([^\s()<>]+)\)$`)

func TestThePictureLinksToTheScene(t *testing.T) {
	apptest.OnBothScreens(t, func(t *testing.T, display ui.Display) {
		const name = `a](b) <i>"{{x}}" & *c* #1`
		set := apptest.Houses(40, 2)
		set.Table.Name = name
		u := apptest.Visit(t, display, "")
		u.OpenTable(set, "layers", "2")
		u.Do("train", "3")
		u.FromHeader("share")
		u.Click("share-as-picture", "share-picture-save", "share-markdown-copy")
		u.Inspect()
		parts := markdownPicture.FindStringSubmatch(u.Host.Copied)
		apptest.Want(t, "the parts of "+u.Host.Copied, len(parts), 4)
		apptest.Want(t, "the text has the table's name", strings.Contains(html.UnescapeString(parts[1]), name), true)
		apptest.Want(t, "the weights behind the link", apptest.Launch(t, display, app.Start{Source: []byte(parts[3])}).Hash(), u.Hash())
		address, err := url.Parse(parts[2])
		apptest.Want(t, "the error of the picture's address", err, nil)
		apptest.Want(t, "the picture's size", svgtest.Decode(t, u.Host.Saved[address.Path]).Bounds().Size(), image.Pt(1440, 810))

		u.TypeInto("share-picture-address", `https://example.org/a "b".png?c&d`)
		u.Click("share-picture-html-copy")
		var link struct {
			Address string `xml:"href,attr"`
			Picture struct {
				Address string `xml:"src,attr"`
				Text    string `xml:"alt,attr"`
			} `xml:"img"`
		}
		closed := strings.Replace(u.Host.Copied, "></a>", "/></a>", 1)
		apptest.Want(t, "the error of reading the HTML", xml.Unmarshal([]byte(closed), &link), nil)
		apptest.Want(t, "its link", link.Address, parts[3])
		apptest.Want(t, "its picture", link.Picture.Address, "https://example.org/a%20%22b%22.png?c&d")
		apptest.Want(t, "its text", link.Picture.Text, html.UnescapeString(parts[1]))
	})
}

func TestPicturesOfTwoViewsHaveDifferentNames(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&autoplay=false")
	for view, name := range map[string]string{"network": "moons.png", "results": "moons-results.png"} {
		u.OpenView(view)
		u.Click("share", "share-as-picture", "share-picture-save", "share-markdown-copy", "share-dialog-close")
		apptest.Want(t, name+" is saved", u.Host.Saved[name] != nil, true)
		apptest.Want(t, "the snippet names "+name, strings.Contains(u.Host.Copied, "("+name+")"), true)
	}
}

func TestThePictureAndItsLinkAreOfOneMoment(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&autoplay=false")
	u.Click("share")
	u.Do("train", "3")
	u.Do("play", "")
	u.Click("share-as-picture", "share-markdown-copy")
	apptest.Want(t, "training goes on", u.Lab().Playing(), false)
	link := markdownPicture.FindStringSubmatch(u.Host.Copied)[3]
	opened := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte(link)})
	apptest.Want(t, "the weights behind the link", opened.Hash(), u.Hash())
}

func TestTrainingWaitsWhileShareIsOpen(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons")
	u.Click("play", "share", "share-link-copy")
	apptest.Want(t, "training goes on behind the dialog", u.Lab().Playing(), false)
	linked := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte(u.Host.Copied + "&autoplay=false")})
	u.Click("share-as-picture", "share-markdown-copy")
	link := markdownPicture.FindStringSubmatch(u.Host.Copied)[3]
	pictured := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte(link)})
	apptest.Want(t, "the picture's weights", pictured.Hash(), linked.Hash())
	u.Click("share-dialog-close")
	apptest.Want(t, "training goes on afterwards", u.Lab().Playing(), true)
	u.Click("play", "share", "share-dialog-close")
	apptest.Want(t, "a paused run plays afterwards", u.Lab().Playing(), false)
}

func TestThePicturesTextIsTrueOfEveryView(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&autoplay=false")
	for _, view := range []string{"network", "results", "runs"} {
		u.OpenView(view)
		u.Click("share", "share-as-picture", "share-markdown-copy", "share-dialog-close")
		text := markdownPicture.FindStringSubmatch(u.Host.Copied)[1]
		apptest.Want(t, view+" has the text "+text, strings.HasPrefix(text, "A neural network experiment: "), true)
	}
}
