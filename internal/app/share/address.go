package share

import (
	"net/netip"
	"net/url"
	"strings"

	"glassnet/internal/words"
)

// checkAddress says why a link to a site at this address would not open for someone else, or returns nil.
func checkAddress(address string) error {
	site, err := url.Parse(address)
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
