package share_test

import (
	"bytes"
	"encoding/csv"
	"image"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
	"glassnet/internal/export"
)

func TestShareGivesAnExactLinkOrOffersAFile(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=moons&optimizer=adam")
	u.Drag(u.At("plane", 0.5, 0.5))
	u.Do("train", "7")
	u.Click("zoom-in", "share", "share-link-copy")
	apptest.Want(t, "the scene behind the link", apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte(u.Host.Copied)}).Do("scene", ""), u.Do("scene", ""))

	u.Click("share-show-loss", "share-allow-add", "share-element-copy")
	for _, part := range []string{`src="https://example.org/net/glassnet.js"`, "loss", "hide=add", "poster="} {
		apptest.Want(t, "the snippet has "+part, strings.Contains(u.Host.Copied, part), true)
	}

	u.Do("load", `"#layers=64,64,64,64,64,64,64,64&autoplay=false"`)
	u.Do("train", "1")
	u.Click("share", "share-save")
	apptest.Want(t, "files saved", len(u.Host.Saved), 1)
}

func TestEveryFormatIsExportedFromTheMenu(t *testing.T) {
	u := apptest.Visit(t, apptest.Laptop, "data=penguins")
	u.Do("train", "2")
	s := u.Lab().Scene()
	for _, format := range export.Formats {
		u.Click("export", "export-"+format.Name)
		file := u.Host.Saved["penguins"+format.Extension]
		switch format.Name {
		case "png":
			picture, err := png.Decode(bytes.NewReader(file))
			apptest.Want(t, "the PNG's error", err, nil)
			apptest.Want(t, "its size", picture.Bounds().Size(), image.Pt(1920, 1080))
		case "gif":
			film, err := gif.DecodeAll(bytes.NewReader(file))
			apptest.Want(t, "the GIF's error", err, nil)
			apptest.Want(t, "its frames, one at the start and one for each epoch", len(film.Image), 3)
		case "csv":
			rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
			apptest.Want(t, "the CSV's error", err, nil)
			apptest.Want(t, "its rows, with the header", len(rows), s.Data.Len()+1)
		default:
			// Package export runs these programs. Here they must be of the network on the screen.
			wanted, err := export.Model(s, format.Name)
			apptest.Want(t, "the error of "+format.Name, err, nil)
			apptest.Want(t, "the file of "+format.Name, string(file), string(wanted))
		}
	}
}
