//go:build !js

// Command desktop is Glassnet in a window.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"glassnet/internal/app"
	"glassnet/internal/host"
	"glassnet/internal/release"
	"glassnet/internal/scene"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

func main() {
	log.SetFlags(0)
	served, err := host.ServeDialog()
	if err != nil {
		log.Fatal(err)
	}
	if served {
		return
	}
	locale := host.SystemLanguage()
	language := words.Match(locale)
	base := flag.String("base", "http://127.0.0.1:8080/", language.Get("desktop.base"))
	version := flag.Bool("version", false, language.Get("cli.version"))
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, language.Get("desktop.usage"))
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() > 1 {
		flag.Usage()
		os.Exit(2)
	}

	if *version {
		fmt.Println(release.Name())
		return
	}
	name, source, unread := read(flag.Arg(0))
	window := host.NewDesktop(*base)
	program := app.New(window, app.Start{Source: source, Name: name, Language: locale})
	if unread != nil {
		program.Report(words.Errorf("host.open-failed", host.FileError(unread)), true)
	}
	if err := window.Run(program); err != nil {
		log.Fatal(err)
	}
}

// read returns the argument itself if it is a link, and else the content of the file that it names.
func read(argument string) (name string, content []byte, err error) {
	if _, err := os.Stat(argument); argument == "" || err != nil && scene.IsLink(argument) {
		return "", []byte(argument), nil
	}
	content, err = unzip.Path(argument)
	return filepath.Base(argument), content, err
}
