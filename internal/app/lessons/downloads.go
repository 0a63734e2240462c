package lessons

import (
	"bytes"
	"path"
	"strings"

	"glassnet/assets"
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/digits"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// fileButtons are the ids of those for digits.Files.
var fileButtons = [len(digits.Files)]string{"get-train-labels", "get-test-labels", "get-test-images", "get-train-images"}

// downloads saves the course's NumPy script, and the files that it learns from.
// Each has a button, since a browser saves one file for one press.
type downloads struct {
	fetching [len(digits.Files)]bool
}

func (d *downloads) layout(env *panel.Env, area *paint.Rect) {
	const across = 2
	c := env.UI
	if c.Button(env.StyledButton("script", ui.Primary), area.CutTop(c.RowHeight(), space.Small)) {
		env.Host.SaveFile("network.py", assets.Script)
	}
	var row paint.Rect
	for i, source := range digits.Files {
		if i%across == 0 {
			row = area.CutTop(c.RowHeight(), space.Small)
		}
		name := strings.TrimSuffix(path.Base(source), ".gz")
		b := env.Button(fileButtons[i])
		b.Disabled = d.fetching[i]
		if c.Button(b, row.Column(i%across, across, space.Small)) {
			d.save(env, i, name)
		}
	}
}

func (d *downloads) save(env *panel.Env, i int, name string) {
	env.Desk.Message.ForgetRefusal()
	d.fetching[i] = true
	content := bytes.NewBuffer(make([]byte, 0, digits.FileSizes[i]))
	env.Host.Fetch(digits.Files[i], content, func(err error) {
		d.fetching[i] = false
		env.Frame.Repaint()
		if err != nil {
			env.Desk.Message.Refuse(words.Errorf("digits.download-failed", err))
			return
		}
		env.Host.SaveFile(name, content.Bytes())
	})
}
