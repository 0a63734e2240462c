//go:build !js

package e2e

import (
	"encoding/csv"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"glassnet/internal/app"
	"glassnet/internal/app/apptest"
)

// fill replaces a field's text, and presses Enter.
func (p *tab) fill(id, text string) {
	p.t.Helper()
	p.until("%s", control(id))
	p.run("%[1]s.focus(); %[1]s.select()", control(id))
	p.do(chromedp.KeyEvent(text + kb.Enter))
}

// download presses a control, and returns the text of the file that it saves.
func (p *tab) download(id string) string {
	p.t.Helper()
	p.run("window.saved = null")
	p.press(id)
	p.until("window.saved")
	return eval[string](p, "return await saved.text()")
}

// dropFromDisk drops files or folders as the system does.
func (p *tab) dropFromDisk(paths ...string) {
	dragged := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	kinds := []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop}
	for _, kind := range kinds {
		_, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 600, Y: 300, Data: dragged})
		check(p.t, err)
	}
}

// handInNatively does the task with the desktop's screens and kernels.
func handInNatively(t *testing.T, source, student string, settings map[string]string) string {
	u := apptest.Launch(t, apptest.Laptop, app.Start{Source: []byte(source), Name: "task.md"})
	u.TypeInto("student", student)
	for name, value := range settings {
		u.Do("set", fmt.Sprintf(`{%q: %q}`, name, value))
	}
	u.Do("train", "250")
	u.Click("hand-in")
	return string(u.Host.Saved[student+".hand-in.json"])
}

func TestAnAssignmentGoesFromMakeATaskToTheCSV(t *testing.T) {
	t.Parallel()
	address := serveSite(t).address
	teacher := newTab(t, 1366, 657, false).open(address + "#data=circle&layers=2&autoplay=false")
	teacher.catchDownloads()
	teacher.press("make-task")
	teacher.fill("maker-text", "Close the ring.")
	teacher.fill("maker-value-1", "80")
	teacher.press("maker-personal")
	source := teacher.download("maker-save")
	teacher.press("maker-try")
	teacher.says("lesson-task", "Close the ring.")
	link := eval[string](teacher, "return await glassnet.link()")

	phone := newTab(t, 390, 664, true).open(link)
	phone.fill("student", "007")
	phone.says("condition-1", "80%")
	phone.until("!%s", control("awaits-student"))
	phone.run(`await glassnet.set({ layers: [5] }); await glassnet.train(200)`)
	want(t, "a setting that is not offered", eval[bool](phone, `return await glassnet.set({ noise: 0 }).then(() => false, () => true)`), true)
	phone.saved()
	phone.open(link)
	phone.says("lesson-goal", "done")
	phone.catchDownloads()
	honest := phone.download("hand-in")
	want(t, "the page's call", eval[string](phone, "return await glassnet.handIn()"), honest)

	folder := t.TempDir()
	as := func(student string) string { return strings.Replace(honest, `"007"`, `"`+student+`"`, 1) }
	firstWeight := regexp.MustCompile(`"network":\[\{"weights":\[\[[^,]*`)
	native := handInNatively(t, source, "doctored", map[string]string{"layers": "5"})
	lenient := strings.Replace(source, "controls: ", "controls: noise, ", 1)
	for name, content := range map[string]string{
		"1": honest,
		"2": as("changed"),
		"3": handInNatively(t, source, "desktop", map[string]string{"layers": "6"}),
		"4": firstWeight.ReplaceAllString(native, `"network":[{"weights":[[5`),
		"5": handInNatively(t, lenient, "unoffered", map[string]string{"layers": "5", "noise": "0"}),
	} {
		writeFile(t, filepath.Join(folder, name+".json"), content)
	}
	teacher.dropFromDisk(folder)
	teacher.until(`%s.ariaDisabled !== "true"`, control("marks-save"))
	teacher.audit("the marks")
	rows, err := csv.NewReader(strings.NewReader(teacher.download("marks-save"))).ReadAll()
	check(t, err)
	wanted := [][2]string{
		{"007 1 true", ""},
		{"changed 0 false", "another id"},
		{"desktop 1 true", ""},
		{"doctored 0 false", "do not give its weights"},
		{"unoffered 0 false", "does not offer: Noise"},
	}
	want(t, "the rows", len(rows), 1+len(wanted))
	for i, row := range rows[1:] {
		want(t, "a row", strings.Join(row[:3], " "), wanted[i][0])
		want(t, "the note "+row[4], strings.Contains(row[4], wanted[i][1]), true)
	}
	teacher.press("mark-3-1")
	teacher.until("(await glassnet.status()).epoch === 250")
}

func TestChoosingATaskWithoutMovingTheFocusKeepsEachTasksText(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1366, 657, false).open(serveSite(t).address + "#data=xor&autoplay=false")
	p.press("make-task")
	p.fill("maker-text", "First")
	p.press("maker-add")
	p.until(`%s.value === ""`, control("maker-text"))
	p.run("%s.focus()", control("maker-text"))
	p.do(chromedp.KeyEvent("Second"))
	for task, text := range []string{"First", "Second"} {
		// A screen reader may choose so.
		p.run(`%[1]s.selectedIndex = %[2]d; %[1]s.dispatchEvent(new Event("input", { bubbles: true }))`, control("maker-task"), task)
		p.until("%s.value === %q", control("maker-text"), text)
	}
}
