// Package card gives the site what chat programs and social sites show of a link to it: a title, a description and a picture.
package card

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"net/url"
	"strings"
	"time"

	"glassnet/assets"
	"glassnet/internal/export"
	"glassnet/internal/lab"
	"glassnet/internal/paint"
	"glassnet/internal/scene"
)

// PictureName is that of the picture among the site's files. No page loads it.
const PictureName = "preview.png"

const (
	title       = "Glassnet: a neural-network playground"
	description = "Watch a neural network learn, and see every number in it. With lessons, your own data, and handwritten digits. " +
		"一个看得见每个数字的神经网络实验场。"
	pictureText = "A small network that has learnt three spiral arms, with its regions, its neurons and its falling loss."

	// The picture is of this scene after so many epochs, in the size that link previews ask for.
	sceneLink     = "#data=pinwheel&samples=300&layers=6,4&rate=0.05"
	epochs        = 150
	width, height = 1200, 630
)

// Add puts the picture among a site's files, and the tags into its first page. Address is where the site will be
// published, or "" if that is not known. Most services show the picture only if it is.
func Add(site map[string][]byte, address string) error {
	tags, err := tagsFor(address)
	if err != nil {
		return err
	}
	const page, headEnd = "index.html", "</head>"
	if !bytes.Contains(site[page], []byte(headEnd)) {
		return errors.New(page + " has no " + headEnd)
	}
	site[page] = bytes.Replace(site[page], []byte(headEnd), []byte(tags+headEnd), 1)
	site[PictureName], err = picture()
	return err
}

func tagsFor(address string) (string, error) {
	var tags strings.Builder
	add := func(attribute, name string, content any) {
		fmt.Fprintf(&tags, "<meta %s=\"%s\" content=\"%s\">\n", attribute, name, html.EscapeString(fmt.Sprint(content)))
	}
	if address != "" {
		site, err := url.Parse(address)
		if err != nil || site.Scheme != "https" && site.Scheme != "http" || site.Host == "" || strings.ContainsAny(address, "?#") {
			return "", fmt.Errorf("%q is not the whole address of a folder, such as https://example.org/glassnet/", address)
		}
		address = strings.TrimSuffix(strings.TrimSuffix(site.String(), "index.html"), "/") + "/"
	}
	// There is no og:url. A service would link to that, and so drop the scene that a link holds after its "#".
	add("property", "og:type", "website")
	add("property", "og:title", title)
	add("property", "og:description", description)
	add("property", "og:image", address+PictureName)
	add("property", "og:image:width", width)
	add("property", "og:image:height", height)
	add("property", "og:image:alt", pictureText)
	add("name", "twitter:card", "summary_large_image")
	return tags.String(), nil
}

func picture() ([]byte, error) {
	s, _, err := scene.Parse([]byte(sceneLink))
	if err != nil {
		return nil, err
	}
	l := lab.New(s)
	if err := l.Apply(lab.TrainFor{Epochs: epochs}); err != nil {
		return nil, err
	}
	for idle := false; !idle; {
		_, idle = l.Work(time.Now(), time.Second)
	}
	style := export.Style{Typesetter: paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese))}
	figure, err := export.NewFigure(l, style, export.Content{Title: title}, export.Size{Width: width, Height: height})
	if err != nil {
		return nil, err
	}
	return figure.File("png"), nil
}
