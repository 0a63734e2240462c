// Package shell builds the part of a one-file page that is the same for all: its markup, styles, scripts and licences.
package shell

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"html"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"glassnet/internal/onefile"
)

// The files of web/ that only the shell uses.
const (
	markup = "one-file.html"
	script = "one-file.js"
)

// Sources lists them.
var Sources = []string{markup, script}

// Build returns the file [onefile.Shell]. The site has the program packed already, and its scripts are in the folder.
// The facts are those that web/downloads.js is told of the build.
func Build(folder string, site onefile.Site, facts string) ([]byte, error) {
	scripts, err := bundle(filepath.Join(folder, script))
	if err != nil {
		return nil, err
	}
	page := strings.NewReplacer(
		"STAMP", site.Stamp(),
		"/*STYLES*/", string(site["page.css"]),
		"/*GUARD*/", string(site["guard.js"]),
		"/*SCRIPTS*/", strings.Replace(scripts, "BUILD_FACTS", facts, 1),
		"<!--ICON-->", string(site["icon.svg"]),
		"<!--LICENCES-->", html.EscapeString(string(site["LICENSE.txt"])),
	).Replace(string(site[markup]))

	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // It is a valid level.
	_, _ = packer.Write([]byte(page))                               // A buffer takes everything.
	_ = packer.Close()
	return packed.Bytes(), nil
}

// bundle joins a module and all that it imports into one classic script, since a page on a disk may load no modules.
func bundle(module string) (string, error) {
	const lineLength = 500
	result := api.Build(api.BuildOptions{
		EntryPoints:      []string{module},
		Bundle:           true,
		Format:           api.FormatIIFE,
		Charset:          api.CharsetUTF8,
		MinifyWhitespace: true,
		LineLimit:        lineLength,
		// Nothing is fetched from there.
		Define: map[string]string{"import.meta.url": `"file:///"`},
	})
	if len(result.Errors) > 0 {
		return "", fmt.Errorf("%s: %s", module, result.Errors[0].Text)
	}
	return string(result.OutputFiles[0].Contents), nil
}
