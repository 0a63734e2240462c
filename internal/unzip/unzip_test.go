package unzip

import (
	"bytes"
	"compress/gzip"
	"errors"
	"testing"

	"glassnet/internal/words"
)

func TestPlainAndGzippedFilesReadAlike(t *testing.T) {
	const text = "x,y,kind\n1,2,oak\n"
	var zipped bytes.Buffer
	compressor := gzip.NewWriter(&zipped)
	_, _ = compressor.Write([]byte(text))
	_ = compressor.Close()
	for _, file := range [][]byte{[]byte(text), zipped.Bytes()} {
		if content, err := All(bytes.NewReader(file)); err != nil || string(content) != text {
			t.Errorf("got %q, %v", content, err)
		}
	}
	for length := len(gzipStart); length < zipped.Len(); length++ {
		_, err := All(bytes.NewReader(zipped.Bytes()[:length]))
		if refusal, is := errors.AsType[*words.Error](err); !is || refusal.Key != "host.zip-cut" {
			t.Errorf("the first %d bytes gave %v", length, err)
		}
	}
}
