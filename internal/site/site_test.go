package site

import (
	"compress/gzip"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

func serveSample(t *testing.T) (dir string, get func(path, encoding string) *httptest.ResponseRecorder) {
	t.Helper()
	outer := t.TempDir()
	dir = filepath.Join(outer, "web")
	write := func(name string) error { return os.WriteFile(filepath.Join(dir, name), []byte(name), 0o600) }
	err := errors.Join(os.Mkdir(dir, 0o700), write("index.html"), write("app.wasm"), write(".hidden"), write("../outside.js"),
		os.Symlink(filepath.Join(outer, "outside.js"), filepath.Join(dir, "link.js")))
	root, openErr := os.OpenRoot(dir)
	if err != nil || openErr != nil {
		t.Fatal(err, openErr)
	}
	t.Cleanup(func() { _ = root.Close() })
	handler := Handler(root)
	return dir, func(path, encoding string) *httptest.ResponseRecorder {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
		response := httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", encoding)
		handler.ServeHTTP(response, request)
		return response
	}
}

func TestFilesAreSentCompressedAndCurrent(t *testing.T) {
	dir, get := serveSample(t)
	for _, content := range []string{"first", "the second build"} {
		if err := os.WriteFile(filepath.Join(dir, "app.wasm"), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		response := get("/app.wasm", "br, gzip")
		reader, err := gzip.NewReader(response.Body)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := io.ReadAll(reader); string(got) != content || response.Header().Get("Content-Type") != "application/wasm" {
			t.Errorf("got %q with %v", got, response.Header())
		}
	}
	for _, encoding := range []string{"", "gzip;q=0"} {
		if got := get("/", encoding).Body.String(); got != "index.html" {
			t.Errorf("accepting %q, got %q", encoding, got)
		}
	}
}

func TestNothingOutsideTheFolderIsServed(t *testing.T) {
	_, get := serveSample(t)
	for _, path := range []string{"/../outside.js", "/%2e%2e/outside.js", "/link.js", "/.hidden", "/missing"} {
		if response := get(path, "gzip"); response.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", path, response.Code)
		}
	}
}
