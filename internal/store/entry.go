package store

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"
)

// Entry describes one piece of work.
type Entry struct {
	ID string `json:"-"`
	// Name is the one that the user gave, or "".
	Name string `json:"name"`
	// Summary is what the app needs to describe the work without opening it.
	Summary Summary   `json:"summary"`
	Saved   time.Time `json:"saved"`
	// Edited is false for work that was only opened or trained. Only such work is ever evicted.
	Edited      bool         `json:"edited"`
	Attachments []Attachment `json:"attachments,omitempty"`
}

// Summary holds no finished text, so that a list can be shown in any language. The store does not read it.
type Summary struct {
	Activity string `json:"activity"`
	// Gallery names the gallery's scene that the work began as, if any.
	Gallery string `json:"gallery,omitempty"`
	Data    string `json:"data"`
	// Linked says that the work began as a link in the address.
	Linked    bool            `json:"linked,omitempty"`
	OwnLesson bool            `json:"own_lesson,omitempty"`
	Lesson    int             `json:"lesson,omitempty"`
	Step      int             `json:"step,omitempty"`
	Points    int             `json:"points"`
	Epoch     int             `json:"epoch"`
	Picture   json.RawMessage `json:"picture,omitempty"`
	// Assignment is the version of the one that the work answers, if it does.
	Assignment string `json:"assignment,omitempty"`
}

// Attachment is a file that goes with a piece of work. It is stored once, however many entries have it.
type Attachment struct {
	Name string `json:"name"`
	Hash string `json:"hash"`
	// Content is nil in a list, and where the store has lost it.
	Content []byte `json:"-"`
}

// NewAttachment hashes a file. That takes a while, so keep the result from save to save.
func NewAttachment(name string, content []byte) Attachment {
	sum := sha256.Sum256(content)
	return Attachment{Name: name, Hash: hex.EncodeToString(sum[:]), Content: content}
}

// Work is an entry with its content.
type Work struct {
	Entry
	Content []byte
}

// These are the keys of the shelf.
const (
	preferencesKey   = "preferences.json"
	entryPrefix      = "entry-"
	entrySuffix      = ".json"
	attachmentPrefix = "attachment-"
	claimPrefix      = "open-"
)

func entryKey(id string) string   { return entryPrefix + id + entrySuffix }
func contentKey(id string) string { return "scene-" + id + ".glassnet.json" }
func claimsOf(id string) string   { return claimPrefix + id + "." }

func (a Attachment) key() string { return attachmentPrefix + a.Hash }
