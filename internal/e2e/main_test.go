//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const (
	root    = "../.."
	subPath = "/some/folder/"
	// patience is generous, since a browser without a GPU may draw only a few frames a second.
	patience = 90 * time.Second
)

// built is a folder with the site under web/, and the native programs.
var built string

func TestMain(m *testing.M) {
	if flag.Parse(); testing.Short() {
		return
	}
	var err error
	if built, err = os.MkdirTemp("", "glassnet-e2e"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(built)
	for _, command := range [][]string{{"make", "web", "WEB=" + filepath.Join(built, "web")}, {"go", "build", "-o", built, "./cmd/glassnet", "./cmd/desktop"}} {
		if _, err := execute(nil, command...); err != nil {
			log.Panic(err)
		}
	}
	m.Run()
}

// execute runs a command in the module's root, with more variables, and returns its standard output.
func execute(environment []string, command ...string) (string, error) {
	var messages strings.Builder
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), environment...), &messages
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%v: %w\n%s%s", command, err, output, &messages)
	}
	return string(output), nil
}

func run(t *testing.T, environment []string, command ...string) string {
	t.Helper()
	output, err := execute(environment, command...)
	check(t, err)
	return output
}

func glassnet(t *testing.T, args ...string) string {
	t.Helper()
	return run(t, nil, append([]string{filepath.Join(built, "glassnet")}, args...)...)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// site is a plain file server with no CORS headers, which has the site under a sub-path.
type site struct {
	address string
	server  *httptest.Server
	lock    sync.Mutex
	fetched map[string]int
	// unzips makes the browser unzip a .gz file itself, as some servers do.
	unzips atomic.Bool
	// replaced has, by name, what is served in place of a file.
	replaced sync.Map
}

func serveSite(t *testing.T) *site {
	s, files := &site{fetched: map[string]int{}}, http.StripPrefix(subPath, http.FileServer(http.Dir(filepath.Join(built, "web"))))
	s.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.lock.Lock()
		s.fetched[strings.TrimPrefix(r.URL.Path, subPath)]++
		s.lock.Unlock()
		if s.unzips.Load() && strings.HasSuffix(r.URL.Path, ".gz") {
			w.Header().Set("Content-Encoding", "gzip")
		}
		if content, found := s.replaced.Load(strings.TrimPrefix(r.URL.Path, subPath)); found {
			w.Header().Set("Cache-Control", "no-store")
			http.ServeContent(w, r, r.URL.Path, time.Time{}, strings.NewReader(content.(string)))
			return
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(s.server.Close)
	s.address = s.server.URL + subPath
	return s
}

func (s *site) downloads(name string) int {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.fetched[name]
}

// servePages serves texts by their paths, from an origin of their own.
func servePages(t *testing.T, pages map[string]string) (address string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, r.URL.Path, time.Time{}, strings.NewReader(pages[r.URL.Path]))
	}))
	t.Cleanup(server.Close)
	return strings.Replace(server.URL, "127.0.0.1", "localhost", 1)
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	check(t, os.WriteFile(path, []byte(content), 0o600))
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(content)
}
