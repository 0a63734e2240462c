package apptest

import "glassnet/internal/words"

// ReadSiteFile implements onepage.SiteReader. The site has only [Host.Files].
func (h *Host) ReadSiteFile(name string, done func([]byte, error)) {
	h.fetches = append(h.fetches, func() {
		if content, found := h.Files[name]; found {
			done(content, nil)
		} else {
			done(nil, words.Errorf("host.not-served"))
		}
	})
}
