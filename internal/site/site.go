// Package site serves a folder of static files, compressed.
package site

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"net/http"
	"os"
	"path"
	"strconv"
	"strings"
	"sync"
)

// maxCompressed keeps a huge file out of memory: it is sent as it is.
const maxCompressed = 64 << 20

// textTypes lists what is worth compressing. The types are stated here because the system's own
// table may be wrong, and a browser refuses a script or WebAssembly under the wrong one.
var textTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".mjs":         "text/javascript; charset=utf-8",
	".json":        "application/json",
	".svg":         "image/svg+xml",
	".ttf":         "font/ttf",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

type server struct {
	files fs.FS
	plain http.Handler

	mutex sync.Mutex
	cache map[string]compressed
}

type compressed struct {
	of      fs.FileInfo
	content []byte
}

// Handler serves the files under root, and nothing outside it, not even through a symbolic link.
// Names that begin with a dot are hidden.
func Handler(root *os.Root) http.Handler {
	return &server{files: root.FS(), plain: http.FileServerFS(root.FS()), cache: map[string]compressed{}}
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
		return
	}
	name := r.URL.Path
	if strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	name = path.Clean("/" + name)
	info, err := fs.Stat(s.files, name[1:])
	if err != nil || strings.Contains(name, "/.") {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Cache-Control", "no-cache") // A rebuilt site shows at once.
	header.Set("X-Content-Type-Options", "nosniff")
	if kind, isText := textTypes[path.Ext(name)]; isText && info.Mode().IsRegular() {
		header.Set("Content-Type", kind)
		header.Set("Vary", "Accept-Encoding")
		if acceptsGzip(r) && r.Header.Get("Range") == "" && info.Size() <= maxCompressed {
			if content, err := s.compress(name[1:], info); err == nil {
				header.Set("Content-Encoding", "gzip")
				header.Set("Content-Length", strconv.Itoa(len(content)))
				http.ServeContent(w, r, name, info.ModTime(), bytes.NewReader(content))
				return
			}
		}
	}
	s.plain.ServeHTTP(w, r)
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, quality, _ := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if name == "gzip" {
			// An offer without a quality has the highest.
			value, err := strconv.ParseFloat(quality, 64)
			return err != nil || value > 0
		}
	}
	return false
}

// compress returns a file's gzip, which it works out once for each version of the file.
func (s *server) compress(name string, info fs.FileInfo) ([]byte, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if known, ok := s.cache[name]; ok && known.of.ModTime().Equal(info.ModTime()) && known.of.Size() == info.Size() {
		return known.content, nil
	}
	content, err := fs.ReadFile(s.files, name)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // It is a valid level.
	_, _ = compressor.Write(content)                                    // A buffer takes everything.
	_ = compressor.Close()
	s.cache[name] = compressed{of: info, content: packed.Bytes()}
	return packed.Bytes(), nil
}
