//go:build !js

package e2e

import "testing"

func TestCellsPastedIntoTheLinkFieldAreATable(t *testing.T) {
	t.Parallel()
	p := newTab(t, 1280, 800, false).open(serveSite(t).address + "#autoplay=false")
	p.press("open", "open-link")
	// The first two labels differ only in how their accent is stored.
	p.run(`const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "mass\tsoil\tkind\n1.5\tclay\t\u00e9\n\tsand\te\u0301\n3\tclay\tb\n");
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));`)
	p.says("import-outcome", "é (2)")
	p.acceptImport()
	p.until(`(await glassnet.scene()).table?.inputs[1].values.join() === "clay,sand"`)
	want(t, "the gap", eval[bool](p, "return (await glassnet.scene()).points[1][0] === null"), true)
}

// acceptImport presses Import once the table has been read. It uses no pointer, as the preview may still change its size.
func (p *tab) acceptImport() {
	p.t.Helper()
	p.until(`%s.ariaDisabled !== "true"`, control("import"))
	p.activate("import")
}
