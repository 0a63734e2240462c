package fragment

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strings"

	"glassnet/internal/words"
)

// MaxUnpackedBytes limits what [Unpack] gives.
const MaxUnpackedBytes = 4 << 20

// Pack compresses content into text that may stand in a link.
func Pack(content []byte) string {
	var packed bytes.Buffer
	compressor := zlib.NewWriter(&packed)
	_, _ = compressor.Write(content) // A buffer takes everything.
	_ = compressor.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Unpack is the inverse of [Pack]. A checksum shows any damage.
func Unpack(pack string) ([]byte, error) {
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(pack)))
	if err != nil {
		return nil, words.Errorf("link.damaged")
	}
	content, err := io.ReadAll(io.LimitReader(reader, MaxUnpackedBytes+1))
	if err != nil {
		return nil, words.Errorf("link.damaged")
	}
	if len(content) > MaxUnpackedBytes {
		return nil, words.Errorf("link.unpacks-too-large", MaxUnpackedBytes>>20)
	}
	return content, nil
}
