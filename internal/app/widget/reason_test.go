package widget_test

import (
	"testing"

	"glassnet/internal/app/apptest"
)

func TestTheSlidersOfGeneratedPointsSayWhyTheyAreDisabled(t *testing.T) {
	const task = "# Week\n```step\nassignment: true\n```\n## Task\n```step\nscene: #data=xor\n" +
		"controls: tools, samples, noise\n```\n> Say why.\n"
	playground := apptest.Visit(t, apptest.Laptop, "data=xor")
	student := apptest.Visit(t, apptest.Laptop, "")
	student.Drop("week.md", []byte(task))
	apptest.Want(t, "a refusal of the task", student.Node("message").Label, "")
	for _, u := range []*apptest.User{playground, student} {
		apptest.Want(t, "a reason before any edit", u.Has("noise-reason"), false)
		u.Drag(u.At("plane", 0.3, 0.3))
		apptest.Want(t, "Noise is disabled", u.Node("noise").Disabled, true)
		u.WantText("noise-reason", "edited")
		u.Inspect()
	}
	student.WantText("samples-reason", "edited")
}
