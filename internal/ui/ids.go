package ui

// idsPerGeneration is well above the number of ids on any screen.
const idsPerGeneration = 4096

// idTable gives equal ids the same lasting string, so that making one again allocates nothing.
// It forgets those that go unused for a generation. They stay valid, as any string does.
type idTable struct {
	recent, older map[string]string
	joined        []byte
}

func (t *idTable) join(parts ...string) string {
	t.joined = t.joined[:0]
	for _, part := range parts {
		t.joined = append(t.joined, part...)
	}
	if len(t.joined) == 0 {
		return ""
	}
	if id, known := t.recent[string(t.joined)]; known {
		return id
	}
	id, known := t.older[string(t.joined)]
	if !known {
		id = string(t.joined)
	}
	if t.recent == nil || len(t.recent) >= idsPerGeneration {
		t.older = t.recent
		t.recent = map[string]string{}
	}
	t.recent[id] = id
	return id
}
