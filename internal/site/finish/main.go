// Command finish completes a built site in the folder that it is given. It writes the articles, puts the
// build's name into the addresses of scripts and styles, and tells the service worker of every file.
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/course"
)

// reference matches what a page or script of the site loads. Posts load glassnet.js, whose address cannot change.
var reference = regexp.MustCompile(`(from "\./|src="|href=")(\w+\.(?:js|css))"`)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	site := os.Args[1]
	check(course.Write(site))
	files := map[string][]byte{}
	check(fs.WalkDir(os.DirFS(site), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = os.ReadFile(filepath.Join(site, name))
		}
		return err
	}))
	build, hashes, versioned := stamp(files, ""), map[string]string{}, map[string]bool{"glassnet.wasm": true, "kernel.wasm": true}
	files["loader.js"] = bytes.Replace(files["loader.js"], []byte("BUILD_FACTS"), fmt.Appendf(nil, "%s %d %s", build, len(files["glassnet.wasm"]), stamp(files, "digits/")), 1)
	for name, content := range files {
		if extension := path.Ext(name); extension != ".html" && extension != ".js" {
			continue
		}
		files[name] = reference.ReplaceAllFunc(content, func(found []byte) []byte {
			if target := string(reference.FindSubmatch(found)[2]); target != "glassnet.js" && target != "article.css" {
				versioned[target] = true
				return fmt.Appendf(nil, `%s?%s"`, found[:len(found)-1], build)
			}
			return found
		})
	}
	for name, content := range files {
		address, sum := "./"+strings.TrimSuffix(name, "index.html"), sha256.Sum256(content)
		if versioned[name] {
			address += "?" + build
		}
		// The articles' pictures would double what a first visit stores, and only stand in for live figures.
		if still, _ := path.Match("course/*/*.png", name); !still && name != "worker.js" && !strings.HasPrefix(name, "digits/") {
			hashes[address] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	contents, err := json.Marshal(map[string]any{"build": build, "files": hashes})
	check(err)
	files["worker.js"] = bytes.Replace(files["worker.js"], []byte(`"SITE_CONTENTS"`), []byte(strconv.Quote(string(contents))), 1)
	for name, content := range files {
		check(os.WriteFile(filepath.Join(site, name), content, 0o644))
	}
}

// stamp names the content of the files whose names have a prefix.
func stamp(files map[string][]byte, prefix string) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasPrefix(name, prefix) {
			hash.Write(files[name])
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:5])
}
