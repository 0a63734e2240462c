//go:build js

// Command playground is Glassnet in a page. `make web` builds it with the files that start it.
package main

import (
	"log"
	"runtime/debug"

	"glassnet/internal/app"
	"glassnet/internal/host"
)

func main() {
	// WebAssembly never gives memory back, and the digits alone take 55 MB.
	debug.SetGCPercent(20)
	page := host.NewBrowser()
	start := app.Start{
		Source:     []byte(page.Source()),
		Held:       []byte(page.HeldScene()),
		HasAddress: true,
		WorkID:     page.WorkID(),
		Language:   page.Language(),
		Embedded:   page.Embedded(),
		Attributes: page.Attributes(),
	}
	if err := page.Run(app.New(page, start)); err != nil {
		log.Fatal(err)
	}
}
