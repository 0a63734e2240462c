package cli

import (
	"glassnet/internal/onefile"
	"glassnet/internal/workspace"
)

// writeOneFile returns the page of a scene or of a lesson's file, with the program of the site in a folder.
func writeOneFile(source *opened, folder, address string, streams Streams) ([]byte, error) {
	view := &source.scene.Settings.View
	work, warning := workspace.Open(source.scene)
	if source.lesson != nil {
		work, warning = workspace.ForLesson(source.lesson, view), source.lesson.Warning
	}
	if warning != nil {
		streams.say(warning)
	}
	var site onefile.Site
	var err error
	read := func(name string, done func([]byte, error)) { done(onefile.ReadFile(folder, name)) }
	onefile.Gather(read, func(files onefile.Site, failure error) { site, err = files, failure })
	if err != nil {
		return nil, err
	}
	content, notes, err := onefile.Of(work, address, view.Lang.Or(streams.Language)).Write(site)
	streams.say(notes...)
	return content, err
}
