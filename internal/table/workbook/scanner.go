package workbook

import (
	"bufio"
	"bytes"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"
)

// longestPiece bounds a cell's text, and a tag with the text before it. Excel allows a cell 32,767 characters.
const longestPiece = 1 << 20

// scanner goes from tag to tag through XML. It overlooks the prefixes of names.
type scanner struct {
	pieces     *bufio.Scanner
	size, read int
	// err is io.EOF at the end.
	err error

	// These hold until the next tag.
	text, name, attributes []byte
	opening, closing       bool // both are true of <c/>
}

func newScanner(source io.Reader, size int) *scanner {
	const firstRoom = 64 << 10
	pieces := bufio.NewScanner(source)
	pieces.Buffer(make([]byte, firstRoom), longestPiece)
	pieces.Split(splitAfterTag)
	return &scanner{pieces: pieces, size: size}
}

// splitAfterTag ends a piece at the first > that closes a tag. Text and quoted values may hold others.
func splitAfterTag(content []byte, _ bool) (advance int, piece []byte, err error) {
	start := bytes.IndexByte(content, '<')
	if start < 0 {
		return 0, nil, nil
	}
	var quote byte
	for i := start; i < len(content); i++ {
		switch b := content[i]; {
		case b == quote:
			quote = 0
		case quote != 0:
		case b == '"' || b == '\'':
			quote = b
		case b == '>':
			return i + 1, content[:i], nil
		}
	}
	return 0, nil, nil
}

// next moves to the next tag, and reports whether there is one.
func (s *scanner) next() bool {
	if s.err != nil {
		return false
	}
	if !s.pieces.Scan() {
		s.err = io.EOF
		if s.pieces.Err() != nil {
			s.err = errDamaged
		}
		return false
	}
	piece := s.pieces.Bytes()
	s.read += len(piece) + len(">")
	var tag []byte
	var isEnd, isEmpty bool
	s.text, tag, _ = bytes.Cut(piece, []byte("<"))
	tag, isEnd = bytes.CutPrefix(tag, []byte("/"))
	tag, isEmpty = bytes.CutSuffix(tag, []byte("/"))
	s.opening = !isEnd
	s.closing = isEnd || isEmpty
	if isEmpty {
		s.text = nil
	}
	nameEnd := 0
	for nameEnd < len(tag) && tag[nameEnd] > ' ' {
		nameEnd++
	}
	s.name = withoutPrefix(tag[:nameEnd])
	s.attributes = tag[nameEnd:]
	return true
}

func withoutPrefix(name []byte) []byte { return name[bytes.IndexByte(name, ':')+1:] }

func (s *scanner) opens(name string) bool { return s.opening && string(s.name) == name }

func (s *scanner) closes(name string) bool { return s.closing && string(s.name) == name }

// rawAttribute returns a value as it is written, or nil.
func (s *scanner) rawAttribute(name string) []byte {
	rest := s.attributes
	for {
		key, after, found := bytes.Cut(rest, []byte("="))
		after = bytes.TrimSpace(after)
		if !found || len(after) == 0 {
			return nil
		}
		var value []byte
		value, rest, _ = bytes.Cut(after[1:], after[:1])
		if string(withoutPrefix(bytes.TrimSpace(key))) == name {
			return value
		}
	}
}

func (s *scanner) attribute(name string) string {
	return string(appendUnescaped(nil, s.rawAttribute(name)))
}

// appendText appends the text that stands before the tag.
func (s *scanner) appendText(dst []byte) []byte { return appendUnescaped(dst, s.text) }

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

func appendUnescaped(dst, text []byte) []byte {
	for {
		before, rest, found := bytes.Cut(text, []byte("&"))
		dst = append(dst, before...)
		if !found {
			return dst
		}
		var entity []byte
		entity, text, _ = bytes.Cut(rest, []byte(";"))
		dst = utf8.AppendRune(dst, runeOf(string(entity)))
	}
}

func runeOf(entity string) rune {
	if named, known := entities[entity]; known {
		return named
	}
	digits, base := strings.TrimPrefix(entity, "#"), 10
	if hex, isHex := strings.CutPrefix(digits, "x"); isHex {
		digits, base = hex, 16
	}
	code, err := strconv.ParseInt(digits, base, 32)
	if err != nil {
		return utf8.RuneError
	}
	return rune(code)
}
