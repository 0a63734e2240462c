//go:build js

// Command playground is Glassnet in a page. `make web` builds it with the files that start it.
package main

import (
	"log"

	"glassnet/internal/app"
	"glassnet/internal/host"
)

func main() {
	page := host.NewBrowser()
	if err := page.Run(app.New(page, []byte(page.Source()), page.Embedded())); err != nil {
		log.Fatal(err)
	}
}
