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

// linkVersion is that of a link's own keys. Its packed scene has a version of its own.
const linkVersion = 1

// The keys of a link that are not settings.
const (
	versionKey = "v"
	lengthKey  = "n"
	packKey    = "pack"
)

// alwaysSpelt are in every link, so that a reader sees what the experiment is and how to edit it.
var alwaysSpelt = []string{"data", "layers", "activation", "rate", "batch"}

var errTooLargeForALink = words.Errorf("link.scene-too-large", MaxLinkBytes>>10)

// ErrLearnsAgain is the one warning of a link that tells of no loss: its drawings give the same network again.
var ErrLearnsAgain = words.Errorf("link.learns-again")

// Link is [Scene.LinkWithWarnings] for a caller that has nobody to tell.
func (s *Scene) Link(base string) (string, error) {
	link, _, err := s.LinkWithWarnings(base)
	return link, err
}

// LinkWithWarnings returns base, less any fragment, with a fragment from which [ParseLink] restores every bit. Where that
// would be too long, it leaves out the pins, journal, pinned run, sweep and workspace in turn, with a warning for each. A network of
// drawings first gives up its weights, and is learnt again when the link is opened. A scene that is still too large gives the error "link.scene-too-large". KeptPoints are private, and never in a link.
func (s *Scene) LinkWithWarnings(base string) (link string, leftOut []error, err error) {
	public, warning := s.Public()
	if warning != nil {
		leftOut = append(leftOut, warning)
	}
	shared := *public
	how := encoding{brief: true}
	for {
		link, err = shared.link(base, how)
		part := ""
		switch {
		case err == nil:
			return link, leftOut, nil
		case len(shared.Experiments.Pins) > 0:
			shared.Experiments.Pins = nil
			part = "part.pins"
		case shared.Data.Drawn() && shared.Progress.Begun():
			leftOut = append(leftOut, learningAgain(&shared))
			shared = *shared.WithoutJournal().Restarted()
			shared.Settings.View.Autoplay = true
			continue
		case shared.hasJournal():
			shared = *shared.WithoutJournal()
			part = "part.journal"
		case shared.Pinned != nil:
			shared.Pinned = nil
			part = "part.pinned"
		case shared.Experiments.Sweep != nil:
			shared.Experiments.Sweep = nil
			part = "part.sweep"
		case shared.Workspace != nil:
			shared.Workspace = nil
			part = "part.workspace"
		case !how.terse:
			how.terse = true // So no scene loses its link when the table gains a setting.
			continue
		default:
			return "", nil, err
		}
		leftOut = append(leftOut, words.Errorf("link.left-out", words.Errorf(part), MaxLinkBytes>>10))
	}
}

// learningAgain says what comes of a link that has drawings in place of weights. It learns with the present settings
// from the start to `stop-epoch`, which gives the scene's network only if that is how it came about.
func learningAgain(s *Scene) error {
	journal := s.Journal()
	unchanged := len(journal.Edits) == 0 && !journal.Start.Progress.Begun()
	if unchanged && s.Position() == (Position{Epoch: s.Settings.StopEpoch}) {
		return ErrLearnsAgain
	}
	return words.Errorf("link.learns-otherwise")
}

func (s *Scene) link(base string, how encoding) (string, error) {
	const shortestNumber = len("0,")
	if s.Settings.Data == OwnPoints && len(s.Data.Inputs)*shortestNumber > MaxUnpackedBytes {
		return "", errTooLargeForALink // This spares a large table from being written out.
	}
	changes := s.Readable()
	pack := ""
	if !s.followsFrom(changes) {
		content := s.encode(how)
		if len(content) > MaxUnpackedBytes {
			return "", errTooLargeForALink
		}
		pack = fragment.Pack(content)
	}
	fields := []string{
		versionKey + "=" + strconv.Itoa(linkVersion),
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
	if s.Progress.Begun() || s.Settings.Data == OwnPoints && s.Data.Len() > 0 {
		return false
	}
	plain, err := New(changes...)
	return err == nil && bytes.Equal(plain.encode(encoding{brief: true}), s.encode(encoding{brief: true}))
}

// Readable returns the settings that a link spells out: the main ones, and any that the data does not imply.
func (s *Scene) Readable() []Change {
	var changes []Change
	for _, setting := range s.speltSettings() {
		changes = append(changes, Change{Name: setting.Name, Value: setting.Text(&s.Settings)})
	}
	return changes
}

func (s *Scene) speltSettings() []*Setting {
	implied := Scene{Settings: Defaults(), Data: s.Data}
	if s.Settings.Data != OwnPoints {
		implied.fitSettingsToData()
	}
	return slices.DeleteFunc(withoutDraw(Table), func(setting *Setting) bool {
		return setting.Text(&s.Settings) == setting.Text(&implied.Settings) && !slices.Contains(alwaysSpelt, setting.Name)
	})
}
