//go:build !js

package e2e

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const (
	subPath       = "/some/folder/"
	packedProgram = "glassnet.wasm.bin"
)

// site is a plain file server with no CORS headers and no compression, which has the site under a sub-path.
type site struct {
	address string
	server  *httptest.Server
	files   http.Handler
	// unzips makes the browser unzip a .gz file itself, as some servers do.
	unzips atomic.Bool
	// replaced has, by name, the text that is served in place of a file, or a connectionLost.
	replaced sync.Map
	// headers has those that are added to every answer, by name.
	headers sync.Map

	lock    sync.Mutex // guards fetched
	fetched map[string]int
}

// connectionLost stands for a file whose download breaks off.
type connectionLost struct{}

// serveSite leaves out the service worker, which would copy the whole site for each test.
func serveSite(t *testing.T) *site {
	s := serveInstallableSite(t)
	s.replaced.Store("service-worker.js", connectionLost{})
	return s
}

func serveInstallableSite(t *testing.T) *site {
	folder := http.Dir(filepath.Join(built, "web"))
	s := &site{files: http.StripPrefix(subPath, http.FileServer(folder)), fetched: map[string]int{}}
	s.server = httptest.NewServer(s)
	t.Cleanup(s.server.Close)
	s.address = s.server.URL + subPath
	return s
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, subPath)
	s.lock.Lock()
	s.fetched[name]++
	s.lock.Unlock()
	if s.unzips.Load() && strings.HasSuffix(name, ".gz") {
		w.Header().Set("Content-Encoding", "gzip")
	}
	for name, value := range s.headers.Range {
		w.Header().Set(name.(string), value.(string))
	}
	replacement, _ := s.replaced.Load(name)
	switch replacement := replacement.(type) {
	case connectionLost:
		panic(http.ErrAbortHandler)
	case string:
		w.Header().Set("Cache-Control", "no-store")
		http.ServeContent(w, r, r.URL.Path, time.Time{}, strings.NewReader(replacement))
	default:
		s.files.ServeHTTP(w, r)
	}
}

// named returns the site's address under a name that Chromium takes for another site than any other.
func (s *site) named(host string) string {
	return strings.Replace(s.address, "127.0.0.1", host+".test", 1)
}

func (s *site) downloads(name string) int {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.fetched[name]
}

// servePages serves texts by their paths, from an origin of their own.
func servePages(t *testing.T, pages map[string]string) (address string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		page, found := pages[r.URL.Path]
		if !found {
			http.NotFound(w, r)
			return
		}
		http.ServeContent(w, r, r.URL.Path, time.Time{}, strings.NewReader(page))
	}))
	t.Cleanup(server.Close)
	return strings.Replace(server.URL, "127.0.0.1", "localhost", 1)
}
