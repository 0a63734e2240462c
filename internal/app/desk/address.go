package desk

import (
	"net/netip"
	"net/url"
	"strings"

	"glassnet/internal/words"
)

// CheckAddress says why a link to the site's address would not open for someone else, or returns nil.
func (c *ShareChoices) CheckAddress() error {
	site, err := url.Parse(c.Address)
	switch {
	case err == nil && site.Scheme == "file":
		return words.Errorf("share.own-address")
	case err != nil || site.Scheme != "http" && site.Scheme != "https" || site.Hostname() == "":
		return words.Errorf("share.no-scheme")
	case isThisComputer(site.Hostname()):
		return words.Errorf("share.own-address")
	}
	return nil
}

func isThisComputer(host string) bool {
	if number, err := netip.ParseAddr(host); err == nil {
		return number.IsLoopback() || number.IsUnspecified()
	}
	host = strings.TrimSuffix(strings.ToLower(host), ".")
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}
