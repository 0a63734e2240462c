// Package onepage is the Export menu's way to a one-file page.
package onepage

import (
	"cmp"

	"glassnet/internal/app/panel"
	"glassnet/internal/onefile"
	"glassnet/internal/words"
)

// SiteReader is a host that can reach the built site.
type SiteReader interface {
	// ReadSiteFile is an [onefile.Reader]. It calls done later, as it would the app.
	ReadSiteFile(name string, done func(content []byte, err error))
}

// Export saves the work as it is now, once the program's own files have been read.
func Export(env *panel.Env) {
	message := &env.Desk.Message
	host, reachesSite := env.Host.(SiteReader)
	if !reachesSite {
		message.Refuse(words.Errorf("one-file.no-site"))
		return
	}
	page := onefile.Of(env.Work, cmp.Or(env.Desk.Share.Address, env.Host.Address()), env.Words)
	name := env.Desk.FileName(".html")
	message.Tell(words.Errorf("one-file.writing"))
	onefile.Gather(host.ReadSiteFile, func(site onefile.Site, err error) {
		if err != nil {
			message.Refuse(words.Errorf("one-file.no-program", err))
			return
		}
		content, notes, err := page.Write(site)
		if err != nil {
			message.Refuse(err)
			return
		}
		message.Dismiss()
		message.Warn(notes...)
		env.Host.SaveFile(name, content)
	})
}
