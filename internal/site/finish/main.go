// Command finish completes a built site in the folder that it is given. It writes the articles, packs the program,
// puts the build's name into the addresses of scripts and styles, and tells the service worker of every file.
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
	"glassnet/internal/onefile"
	"glassnet/internal/onefile/shell"
	"glassnet/internal/site/card"
)

const (
	serviceWorker = "service-worker.js"
	// formerServiceWorker is where browsers that installed the first release look for updates.
	formerServiceWorker = "worker.js"
	program             = "glassnet.wasm"
	// packedProgram is for hosts that compress nothing. Under a name that ends in .gz, some would have the
	// browser unzip it, and it would fail the service worker's hash.
	packedProgram = "glassnet.wasm.bin"
	// The workers' program is only there packed, and is kept for use offline once it has been needed.
	workersProgram       = "crew.wasm"
	packedWorkersProgram = "crew.wasm.bin"
	digitsFolder         = "digits/"
)

// reference matches what a page or script of the site loads.
var reference = regexp.MustCompile(`((?:from |import |import\(|URL\()"\./|src="|href=")([\w-]+\.(?:js|css))"`)

// fixedAddresses are those that posts and articles load, and that therefore cannot name a build.
var fixedAddresses = []string{"glassnet.js", "article.css"}

// files is the content of a site, by name.
type files map[string][]byte

func main() {
	if err := finish(os.Args[1], os.Getenv("SITE_URL")); err != nil {
		log.Fatal(err)
	}
}

// finish takes the address at which the site will be published, or "".
func finish(folder, address string) error {
	if err := course.Write(folder); err != nil {
		return err
	}
	site, err := read(folder)
	if err != nil {
		return err
	}
	delete(site, formerServiceWorker)
	delete(site, onefile.Shell)
	site[program] = joinSegments(site[program])
	site[packedProgram] = pack(site[program])
	site[packedWorkersProgram] = pack(joinSegments(site[workersProgram]))
	delete(site, workersProgram)
	if err := card.Add(site, address); err != nil {
		return err
	}
	build := site.stamp("")
	facts := fmt.Sprint(build, " ", len(site[program]), " ", site.stamp(digitsFolder), " ", integrity(site[packedWorkersProgram]))
	site.fillIn("downloads.js", "BUILD_FACTS", facts)
	site[onefile.Shell], err = shell.Build(folder, onefile.Site(site), facts)
	if err != nil {
		return err
	}
	for _, name := range shell.Sources {
		delete(site, name)
	}
	versioned := site.addBuildToReferences(build)
	contents, err := json.Marshal(map[string]any{"build": build, "files": site.offlineHashes(build, versioned)})
	if err != nil {
		return err
	}
	site.fillIn(serviceWorker, `"SITE_CONTENTS"`, strconv.Quote(string(contents)))
	site[formerServiceWorker] = site[serviceWorker]
	for name, content := range site {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	for _, name := range append([]string{workersProgram}, shell.Sources...) {
		if err := os.Remove(filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

func read(folder string) (files, error) {
	site := files{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			site[name], err = os.ReadFile(filepath.Join(folder, name))
		}
		return err
	})
	return site, err
}

// stamp names the content of the files whose names have a prefix.
func (site files) stamp(prefix string) string {
	const stampBytes = 5
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(site)) {
		if strings.HasPrefix(name, prefix) {
			hash.Write(site[name])
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:stampBytes])
}

func (site files) fillIn(name, placeholder, text string) {
	site[name] = bytes.Replace(site[name], []byte(placeholder), []byte(text), 1)
}

// addBuildToReferences returns the names of the files that are now asked for with the build after a "?".
func (site files) addBuildToReferences(build string) map[string]bool {
	versioned := map[string]bool{packedProgram: true, onefile.Kernel: true, onefile.Shell: true} // by web/downloads.js
	addBuild := func(found []byte) []byte {
		parts := reference.FindStringSubmatch(string(found))
		lead, target := parts[1], parts[2]
		if slices.Contains(fixedAddresses, target) {
			return found
		}
		versioned[target] = true
		return fmt.Appendf(nil, `%s%s?%s"`, lead, target, build)
	}
	for name, content := range site {
		if extension := path.Ext(name); extension == ".html" || extension == ".js" {
			site[name] = reference.ReplaceAllFunc(content, addBuild)
		}
	}
	return versioned
}

// offlineHashes returns the hash of each file that the service worker keeps, by its address.
func (site files) offlineHashes(build string, versioned map[string]bool) map[string]string {
	hashes := map[string]string{}
	for name, content := range site {
		// The articles' pictures would double what a first visit stores, and only stand in for live figures.
		isStill, _ := path.Match("course/*/*.png", name)
		isOnDemand := name == program || name == packedWorkersProgram || strings.HasPrefix(name, digitsFolder)
		if isStill || isOnDemand || name == card.PictureName || name == serviceWorker {
			continue
		}
		address := "./" + strings.TrimSuffix(name, "index.html")
		if versioned[name] {
			address += "?" + build
		}
		hashes[address] = integrity(content)
	}
	return hashes
}

// integrity returns the hash by which a browser checks a download.
func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
