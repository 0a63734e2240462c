//go:build !js

package host

import "glassnet/internal/onefile"

// ReadSiteFile reads a file of the site that lies beside the program, as it is stored.
func (d *Desktop) ReadSiteFile(name string, done func([]byte, error)) {
	go func() {
		content, err := onefile.ReadFile("", name)
		d.answer(func() { done(content, err) })
	}()
}
