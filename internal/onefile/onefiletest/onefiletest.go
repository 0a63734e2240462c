// Package onefiletest has a stand-in for the built site, and reads one-file pages back, for tests.
package onefiletest

import (
	"bytes"
	"encoding/ascii85"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"glassnet/assets"
	"glassnet/internal/digits"
	"glassnet/internal/onefile"
	"glassnet/internal/unzip"
)

// Site returns the ingredients of a page, with so many random bytes for a program.
func Site(t testing.TB, programBytes int) onefile.Site {
	site := onefile.Site{onefile.Program: make([]byte, programBytes), onefile.Kernel: []byte("\x00asm\x00\x00\x00\x00\xff")}
	_, _ = rand.NewChaCha8([32]byte{}).Read(site[onefile.Program]) // It cannot fail.
	site[onefile.Shell] = []byte(`<html lang="en"><meta content="` + site.Stamp() + `"><title>Glassnet</title><!--FILES--></html>`)
	var err error
	site[digits.ModelFile], err = assets.Fetched.ReadFile(digits.ModelFile)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

var beginning = regexp.MustCompile(`<script type="text/plain" data-file="([^"]+)">`)

// Files returns those that a page holds. Its scene is unzipped, and is under "scene" as well as under its own name.
func Files(t testing.TB, page []byte) onefile.Site {
	t.Helper()
	files := onefile.Site{}
	for part := range bytes.SplitSeq(page, []byte("</script>")) {
		found := beginning.FindSubmatchIndex(part)
		if found == nil {
			continue
		}
		name := string(part[found[2]:found[3]])
		letters := bytes.ReplaceAll(part[found[1]:], []byte("~"), []byte("<"))
		content, err := io.ReadAll(ascii85.NewDecoder(bytes.NewReader(letters)))
		if err == nil && strings.HasPrefix(name, "scene-") {
			files["scene"], err = unzip.All(bytes.NewReader(content))
		}
		if err != nil {
			t.Fatal(name, err)
		}
		files[name] = content
	}
	return files
}
