package onefile

import "glassnet/internal/digits"

// Reader gives a file of the site as it is stored, still packed. It may call done later.
type Reader func(name string, done func(content []byte, err error))

// Gather reads the [Ingredients] in turn, and then calls done. The ready-made network may be missing.
func Gather(read Reader, done func(Site, error)) {
	site := Site{}
	var readFrom func(index int)
	readFrom = func(index int) {
		if index == len(Ingredients) {
			done(site, nil)
			return
		}
		name := Ingredients[index]
		read(name, func(content []byte, err error) {
			switch {
			case err == nil:
				site[name] = content
			case name != digits.ModelFile:
				done(nil, err)
				return
			}
			readFrom(index + 1)
		})
	}
	readFrom(0)
}
