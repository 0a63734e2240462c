package scene

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/words"
)

// Limits of a link.
const (
	MaxLinkBytes     = 64 << 10
	MaxUnpackedBytes = 4 << 20
)

// The keys of a link that are not settings.
const (
	versionKey = "v"
	lengthKey  = "n"
	packKey    = "pack"
)

// alwaysSpelt are in every link, so that a reader sees what the experiment is and how to edit it.
var alwaysSpelt = []string{"data", "layers", "activation", "rate", "batch"}

// Link returns base, less any fragment, with a fragment from which [ParseLink] restores every bit.
// A scene too large for a link gives the error "link.scene-too-large".
func (s *Scene) Link(base string) (string, error) {
	changes := s.Readable()
	var pack string
	if plain, err := New(changes...); err != nil || s.Data.Images == nil && s.Data.Len() != plain.Data.Len() || !bytes.Equal(plain.Encode(), s.Encode()) {
		content := s.encode(writer{brief: true})
		if len(content) > MaxUnpackedBytes {
			return "", words.Errorf("link.scene-too-large", MaxLinkBytes>>10)
		}
		pack = deflate(content)
	}
	base, _, _ = strings.Cut(base, "#")
	fields := []string{base + "#" + versionKey + "=" + strconv.Itoa(Version), lengthKey + "=" + strconv.Itoa(len(pack))}
	for _, change := range changes {
		fields = append(fields, change.Name+"="+change.Value)
	}
	if pack != "" {
		fields = append(fields, packKey+"="+pack)
	}
	link := strings.Join(fields, "&")
	if len(link) > MaxLinkBytes {
		return "", words.Errorf("link.scene-too-large", MaxLinkBytes>>10)
	}
	return link, nil
}

// Readable returns the settings that a link spells out: the main ones, and any that the data does not imply.
func (s *Scene) Readable() []Change {
	implied := Scene{Settings: Defaults(), Data: s.Data}
	if s.Settings.Data != OwnPoints {
		_ = implied.settle(nil) // Only a setting that was given can be refused.
	}
	var changes []Change
	for _, setting := range Table {
		if text := setting.Text(&s.Settings); text != setting.Text(&implied.Settings) || slices.Contains(alwaysSpelt, setting.Name) {
			changes = append(changes, Change{setting.Name, text})
		}
	}
	return changes
}

// ParseLink reads a Glassnet or TensorFlow Playground link, or just its fragment. It never
// fetches the address. The warnings name the keys that it passed over.
func ParseLink(link string) (s *Scene, warnings []string, err error) {
	fields, err := parseFragment(link)
	if err != nil {
		return nil, nil, err
	}
	if slices.ContainsFunc(fields, func(f Change) bool { return isPlaygroundKey(f.Name) }) {
		return fromPlayground(fields)
	}
	packed, warnings, err := unpack(fields)
	if err != nil {
		return nil, nil, err
	}
	changes, ignored := settingsAmong(fields, func(key string) bool {
		return key == versionKey || key == lengthKey || key == packKey
	})
	if packed == nil {
		s, err = New(changes...)
	} else {
		s, err = packed.Override(packed.handEdits(changes)...)
	}
	if err != nil {
		return nil, nil, err
	}
	return s, append(warnings, ignored...), nil
}

// settingsAmong picks out the settings, and warns of each other key unless it is expected.
func settingsAmong(fields fragment, expected func(key string) bool) (changes []Change, warnings []string) {
	const maxWarnings = 20
	for _, field := range fields {
		switch name := plainName(field.Name); {
		case expected(fold(field.Name)):
		case name == Preset.Name || Lookup(name) != nil:
			changes = append(changes, Change{name, field.Value})
		case len(warnings) < maxWarnings:
			warnings = append(warnings, words.Format("scene.ignored-key", quote(field.Name)))
		}
	}
	return changes, warnings
}

// handEdits returns how a link's readable settings differ from those written for s.
// A setting that was deleted goes back to its default.
func (s *Scene) handEdits(changes fragment) []Change {
	var edits []Change
	for _, written := range s.Readable() {
		if _, kept := changes.get(written.Name); !kept {
			edits = append(edits, Change{written.Name, Lookup(written.Name).Default})
		}
	}
	for i, change := range changes {
		_, repeated := changes[i+1:].get(change.Name)
		if !repeated && (change.Name == Preset.Name || change.Value != s.Settings.Text(change.Name)) {
			edits = append(edits, change)
		}
	}
	return edits
}

// unpack checks a link's version and length, and returns its packed scene, if it has one.
func unpack(fields fragment) (*Scene, []string, error) {
	version, versioned := fields.get(versionKey)
	if versioned && len(fields) == 1 {
		return nil, nil, words.Errorf("link.cut-short")
	}
	if versioned && version != strconv.Itoa(Version) {
		return nil, nil, words.Errorf("link.version", quote(version), Version)
	}
	pack, _ := fields.get(packKey)
	pack = strings.Join(strings.Fields(pack), "") // Mail programs wrap long lines.
	if text, stated := fields.get(lengthKey); stated {
		length, err := strconv.Atoi(text)
		if err != nil || length < 0 || len(pack) < length {
			return nil, nil, words.Errorf("link.cut-short")
		}
		pack = pack[:length]
	}
	if pack == "" {
		return nil, nil, nil
	}
	content, err := inflate(pack)
	if err != nil {
		return nil, nil, err
	}
	return Decode(content)
}

func deflate(content []byte) string {
	var packed bytes.Buffer
	compressor := zlib.NewWriter(&packed)
	_, _ = compressor.Write(content) // A buffer takes everything.
	_ = compressor.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func inflate(pack string) ([]byte, error) {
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
