package share_test

import (
	"testing"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
)

func TestAFigureWithoutToolsNamesItsClasses(t *testing.T) {
	const scene = `{"glassnet": 2, "settings": {"data": "points", "show": ["plane"], "autoplay": false},
		"classes": ["failed", "passed"], "points": [[-1, -1, 0], [1, 1, 1]]}`
	column := apptest.Laptop
	column.Width, column.Height = 700, 440
	reader := apptest.Launch(t, column, app.Start{Source: []byte(scene), Embedded: true})
	apptest.Want(t, "the class buttons", reader.Has("class-1"), false)
	apptest.Want(t, "the name of a class", reader.Draws("passed"), true)
}
