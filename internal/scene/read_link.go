package scene

import (
	"slices"
	"strconv"
	"strings"

	"glassnet/internal/scene/fragment"
	"glassnet/internal/scene/tfplayground"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// IsLink reports whether text looks like a link or a fragment, rather than a scene or a table.
func IsLink(text string) bool { return fragment.IsLink(text) }

// ParseLink reads a Glassnet or TensorFlow Playground link, or just its fragment. It never
// fetches the address. The warnings name the keys that it passed over.
func ParseLink(link string) (s *Scene, warnings []error, err error) {
	fields, err := fragment.Parse(link)
	if err != nil {
		return nil, nil, err
	}
	if slices.ContainsFunc(fields, isOnlyPlaygrounds) {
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

// settingsAmong picks out the settings, and warns of each other key. It passes over those that have been read already.
func settingsAmong(fields fragment.Fields, alreadyRead func(key string) bool) (changes []Change, warnings []error) {
	const maxWarnings = 20
	for _, field := range fields {
		switch name := usertext.Key(field.Name); {
		case alreadyRead(usertext.Fold(field.Name)):
		case name == Preset.Name || Lookup(name) != nil:
			changes = append(changes, Change{Name: name, Value: field.Value})
		case len(warnings) < maxWarnings:
			warnings = append(warnings, ignoredKey(field.Name))
		}
	}
	return changes, warnings
}

// handEdits returns how a link's readable settings differ from those written for s.
// A setting that was deleted goes back to its default.
func (s *Scene) handEdits(changes []Change) []Change {
	var edits []Change
	for _, written := range s.Readable() {
		if !mentions(changes, written.Name) {
			edits = append(edits, Change{Name: written.Name, Value: Lookup(written.Name).Default})
		}
	}
	for i, change := range changes {
		if mentions(changes[i+1:], change.Name) {
			continue // The last value wins.
		}
		if change.Name == Preset.Name || isDraw(change) || change.Value != s.Settings.Text(change.Name) {
			edits = append(edits, change)
		}
	}
	return edits
}

func mentions(changes []Change, name string) bool {
	return slices.ContainsFunc(changes, func(change Change) bool { return change.Name == name })
}

// unpack checks a link's version and length, and returns its packed scene, if it has one.
func unpack(fields fragment.Fields) (*Scene, []error, error) {
	version, hasVersion := fields.Get(versionKey)
	if hasVersion && len(fields) == 1 {
		return nil, nil, words.Errorf("link.cut-short")
	}
	if hasVersion && version != strconv.Itoa(linkVersion) {
		return nil, nil, words.Errorf("link.version", usertext.Quote(version), linkVersion)
	}
	pack, _ := fields.Get(packKey)
	pack = strings.Join(strings.Fields(pack), "") // Mail programs wrap long lines.
	if text, stated := fields.Get(lengthKey); stated {
		length, err := strconv.Atoi(text)
		if err != nil || length < 0 || len(pack) < length {
			return nil, nil, words.Errorf("link.cut-short")
		}
		pack = pack[:length]
	}
	if pack == "" {
		return nil, nil, nil
	}
	content, err := fragment.Unpack(pack)
	if err != nil {
		return nil, nil, err
	}
	return Decode(content)
}

// isOnlyPlaygrounds reports whether a field's key is TensorFlow Playground's, and no setting of ours.
func isOnlyPlaygrounds(field fragment.Field) bool {
	return tfplayground.HasKey(field.Name) && Lookup(usertext.Fold(field.Name)) == nil
}

// IsPlaygroundLink reports whether a source is a link of TensorFlow Playground's.
func IsPlaygroundLink(source []byte) bool {
	link, isLink := linkIn(source)
	if !isLink {
		return false
	}
	fields, _ := fragment.Parse(link) // What cannot be read has no fields.
	return slices.ContainsFunc(fields, isOnlyPlaygrounds)
}

// fromPlayground sets up the same experiment. Settings of ours may stand among its keys, and win.
func fromPlayground(fields fragment.Fields) (*Scene, []error, error) {
	translated, err := tfplayground.Translate(fields)
	if err != nil {
		return nil, nil, err
	}
	var changes []Change
	for _, theirs := range translated {
		if theirs.From != "" {
			if err := checkUnderTheirName(theirs); err != nil {
				return nil, nil, err
			}
		}
		changes = append(changes, Change{Name: theirs.Name, Value: theirs.Value})
	}
	ours, warnings := settingsAmong(fields, tfplayground.HasKey)
	s, err := New(append(changes, ours...)...)
	return s, warnings, err
}

func checkUnderTheirName(theirs tfplayground.Setting) error {
	setting := *Lookup(theirs.Name)
	setting.Name = theirs.From
	var trial Settings
	if err := setting.Set(&trial, theirs.Value); err != nil {
		return err
	}
	if !trial.LayersWithinLimits() {
		return setting.Refuse(theirs.Value)
	}
	return nil
}
