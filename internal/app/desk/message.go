package desk

import (
	"slices"
	"time"

	"glassnet/internal/words"
)

const (
	newsTime  = 4 * time.Second
	offerTime = 10 * time.Second
)

// Message is the note to the user. There is one at a time, and the newest wins.
type Message struct {
	parts []error
	// Failed says that something went wrong. Such a message stays until the next edit, or until it is dismissed.
	Failed bool
	// Undo takes back what the message tells of. It is nil for most.
	Undo func()

	lasting bool
	// refusal tells a step that was not taken from a warning about one that was.
	refusal bool
	expires time.Time // zero for a message that does not go by itself
	changed func()

	text     string
	language words.Language
}

func (m *Message) set(next Message) {
	next.changed = m.changed
	*m = next
	m.changed()
}

// Tell shows news, which goes away by itself.
func (m *Message) Tell(news error) {
	m.set(Message{parts: []error{news}, expires: time.Now().Add(newsTime)})
}

// OfferUndo shows news of something that replaced the user's work, with a button that brings the work back.
func (m *Message) OfferUndo(news error, undo func()) {
	m.set(Message{parts: []error{news}, Undo: undo, expires: time.Now().Add(offerTime)})
}

// Refuse says why something was not done.
func (m *Message) Refuse(err error) { m.set(Message{parts: []error{err}, Failed: true, refusal: true}) }

// RefuseAny is [Message.Refuse] for an error that may be nil.
func (m *Message) RefuseAny(err error) {
	if err != nil {
		m.Refuse(err)
	}
}

// Warn shows warnings, if there are any.
func (m *Message) Warn(warnings ...error) {
	if len(warnings) > 0 {
		m.set(Message{parts: warnings, Failed: true})
	}
}

// Add shows news after what is being shown, for something that neither may hide.
func (m *Message) Add(news error) {
	if len(m.parts) == 0 || m.IsPlainNews() {
		m.Tell(news)
		return
	}
	m.parts = append(slices.Clip(m.parts), news)
	m.text = ""
	m.changed()
}

// Advise is [Message.Add] for news that takes longer to read.
func (m *Message) Advise(news error) {
	m.Add(news)
	if !m.expires.IsZero() {
		m.expires = time.Now().Add(offerTime)
	}
}

// Insist shows a failure that no edit takes away, after any other.
func (m *Message) Insist(err error) {
	var parts []error
	if m.Failed {
		parts = slices.Clip(m.parts)
	}
	m.set(Message{parts: append(parts, err), Failed: true, lasting: true})
}

// Withdraw takes the message away if it tells of a failure that is past.
func (m *Message) Withdraw(past error) {
	if slices.Contains(m.parts, past) {
		m.Dismiss()
	}
}

// Retract takes away news that no longer holds, and leaves what else the message says.
func (m *Message) Retract(news error) {
	i := slices.Index(m.parts, news)
	if i < 0 {
		return
	}
	if len(m.parts) == 1 {
		m.Dismiss()
		return
	}
	m.parts = slices.Concat(m.parts[:i], m.parts[i+1:])
	m.text = ""
	m.changed()
}

// ForgetRefusal takes a refusal away, as the user has gone on to something else. A warning stays.
func (m *Message) ForgetRefusal() {
	if m.refusal {
		m.Dismiss()
	}
}

// ForgetNews takes away a message that would go by itself, as what it speaks of has been left or taken back.
func (m *Message) ForgetNews() {
	if !m.expires.IsZero() {
		m.Dismiss()
	}
}

// IsPlainNews reports whether the message tells of no failure, and offers nothing to undo.
func (m *Message) IsPlainNews() bool { return !m.Failed && m.Undo == nil }

// Dismiss takes the message away.
func (m *Message) Dismiss() { m.set(Message{}) }

// Outdate follows an edit, after which a refusal is past, and an offer to undo would take back something else.
func (m *Message) Outdate() {
	if m.Failed && !m.lasting || m.Undo != nil {
		m.Dismiss()
	}
}

// Expire takes away a message whose time is over. Otherwise it returns how long is left, if it goes by itself.
func (m *Message) Expire() (left time.Duration, pending bool) {
	if m.expires.IsZero() {
		return 0, false
	}
	left = time.Until(m.expires)
	if left <= 0 {
		m.Dismiss()
	}
	return left, left > 0
}

// Text returns the message, or "" if there is none.
func (m *Message) Text(language words.Language) string {
	if m.text == "" && len(m.parts) > 0 || m.language != language {
		sentences := make([]string, len(m.parts))
		for i, part := range m.parts {
			sentences[i] = language.Explain(part)
		}
		m.text = language.Sentences(sentences)
		m.language = language
	}
	return m.text
}
