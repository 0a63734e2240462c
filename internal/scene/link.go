package scene

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/scene/fragment"
	"glassnet/internal/words"
)

// Limits of a link.
const (
	MaxLinkBytes     = fragment.MaxBytes
	MaxUnpackedBytes = fragment.MaxUnpackedBytes
)

// The keys of a link that are not settings.
const (
	versionKey = "v"
	lengthKey  = "n"
	packKey    = "pack"
)

// alwaysSpelt are in every link, so that a reader sees what the experiment is and how to edit it.
var alwaysSpelt = []string{"data", "layers", "activation", "rate", "batch"}

var errTooLargeForALink = words.Errorf("link.scene-too-large", MaxLinkBytes>>10)

// Link returns base, less any fragment, with a fragment from which [ParseLink] restores every bit.
// A scene too large for a link gives the error "link.scene-too-large".
func (s *Scene) Link(base string) (string, error) {
	changes := s.Readable()
	pack := ""
	if !s.followsFrom(changes) {
		content := s.encode(encoding{brief: true})
		if len(content) > MaxUnpackedBytes {
			return "", errTooLargeForALink
		}
		pack = fragment.Pack(content)
	}
	fields := []string{
		versionKey + "=" + strconv.Itoa(Version),
		lengthKey + "=" + strconv.Itoa(len(pack)),
	}
	for _, change := range changes {
		fields = append(fields, change.Name+"="+change.Value)
	}
	if pack != "" {
		fields = append(fields, packKey+"="+pack)
	}
	base, _, _ = strings.Cut(base, "#")
	link := base + "#" + strings.Join(fields, "&")
	if len(link) > MaxLinkBytes {
		return "", errTooLargeForALink
	}
	return link, nil
}

// followsFrom reports whether these settings alone give the whole scene.
func (s *Scene) followsFrom(changes []Change) bool {
	plain, err := New(changes...)
	if err != nil {
		return false
	}
	if !s.Data.HasImages() && s.Data.Len() != plain.Data.Len() {
		return false // This spares a large table from being written out.
	}
	return bytes.Equal(plain.Encode(), s.Encode())
}

// Readable returns the settings that a link spells out: the main ones, and any that the data does not imply.
func (s *Scene) Readable() []Change {
	implied := Scene{Settings: Defaults(), Data: s.Data}
	if s.Settings.Data != OwnPoints {
		implied.fitSettingsToData()
	}
	var changes []Change
	for _, setting := range Table {
		text := setting.Text(&s.Settings)
		if text != setting.Text(&implied.Settings) || slices.Contains(alwaysSpelt, setting.Name) {
			changes = append(changes, Change{Name: setting.Name, Value: text})
		}
	}
	return changes
}
