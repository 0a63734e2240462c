//go:build !js

// Command desktop is Glassnet in a window.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"glassnet/internal/app"
	"glassnet/internal/host"
	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

func main() {
	log.SetFlags(0)
	if served, err := host.ServeDialog(); err != nil {
		log.Fatal(err)
	} else if served {
		return
	}
	base := flag.String("base", "http://127.0.0.1:8080/", words.Get("desktop.base"))
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, words.Get("desktop.usage"))
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() > 1 {
		flag.Usage()
		os.Exit(2)
	}

	source, unread := read(flag.Arg(0))
	window := host.NewDesktop(*base)
	program := app.New(window, app.Start{Source: source})
	if unread != nil {
		program.Report(words.Format("host.open-failed", unread), true)
	}
	if err := window.Run(program); err != nil {
		log.Fatal(err)
	}
}

// read returns the argument itself if it is a link, and else the content of the file that it names.
func read(argument string) ([]byte, error) {
	if _, err := os.Stat(argument); argument == "" || err != nil && scene.IsLink(argument) {
		return []byte(argument), nil
	}
	return unzip.Path(argument)
}
