package cli

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/svg/svgtest"
)

func trainedFile(t *testing.T, settings ...string) string {
	path := filepath.Join(t.TempDir(), "a.glassnet.json")
	run(t, "", exitOK, append([]string{"train", "--epochs", "5", "--out", path}, settings...)...)
	return path
}

func TestWithoutAViewTheSVGIsThePNGsSlide(t *testing.T) {
	path := trainedFile(t, "--data", "penguins", "--layers", "3")
	svg, _ := run(t, "", exitOK, "export", path, "--format", "svg", "--size", "960", "--theme", "dark")
	png, _ := run(t, "", exitOK, "export", path, "--format", "png", "--size", "x540", "--theme", "dark")
	if mean, worst := svgtest.Difference(t, svgtest.Draw(t, []byte(svg)), svgtest.Decode(t, []byte(png))); mean > 1.2 || worst > 64 {
		t.Errorf("they differ by %.2f on average, and by %.0f at worst", mean, worst)
	}
}

func TestAViewIsExportedByItsName(t *testing.T) {
	path := trainedFile(t, "--data", "penguins", "--layers", "3")
	for view, text := range map[string]string{
		"plane": "Gentoo", "diagram": "隐藏层 1", "loss": "损失", "landscape": "训练损失", "results": "网络依赖什么", "gradients": "输出层",
	} {
		svg, _ := run(t, "", exitOK, "export", path, "--format", "svg", "--view", view, "--lang", "zh", "--no-title")
		texts := svgtest.Texts(t, []byte(svg))
		if all := strings.Join(texts, "\n"); !strings.Contains(all, text) || strings.Contains(all, "第 5 轮  ·") {
			t.Errorf("%s has the texts %q", view, texts)
		}
	}
	png, _ := run(t, "", exitOK, "export", path, "--format", "png", "--view", "network", "--size", "300 × 400")
	if size := svgtest.Decode(t, []byte(png)).Bounds().Size(); size != image.Pt(300, 400) {
		t.Errorf("the size is %v", size)
	}
}

func TestAViewOfDigitsReadsATestImageWhereThePadIsBlank(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads MNIST")
	}
	svg, _ := run(t, "", exitOK, "export", "#data=digits", "--format", "svg", "--view", "fool")
	isSeven := func(text string) bool { return strings.HasPrefix(text, "7 · ") }
	if texts := svgtest.Texts(t, []byte(svg)); !slices.ContainsFunc(texts, isSeven) {
		t.Errorf("the texts are %q", texts)
	}
	own := trainedFile(t, "--data", "digits", "--layers", "7", "--train-images", "20")
	svg, _ = run(t, "", exitOK, "export", own, "--format", "svg", "--view", "diagram")
	if !strings.Contains(svg, "784-7-10") {
		t.Error("a scene that has been trained does not show its own network")
	}
}

func TestAFigureThatCannotBeMadeIsRefused(t *testing.T) {
	for flags, refusal := range map[string]string{
		"--format svg --view fool":       "diagram-weights, network, microscope",
		"--format svg --view compare":    "Pin a run",
		"--format png --size 90000x100":  `"90000" cannot be`,
		"--format png --size large":      "from 100 to 5000",
		"--format png --size 100x100x10": `"100x10" cannot be`,
		"--format png --size x5000":      "8889 × 5000",
		"--format gif --view plane":      "not for gif",
	} {
		out, said := run(t, "", exitBadInput, append([]string{"export", "#data=xor&samples=20"}, strings.Fields(flags)...)...)
		if out != "" || !strings.Contains(said, refusal) {
			t.Errorf("%s: %s", flags, said)
		}
	}
}

func TestAPictureLinkLeadsToTheScene(t *testing.T) {
	base := []string{"export", "#data=xor&samples=20", "--base", "https://example.org/"}
	link, _ := run(t, "", exitOK, append(base, "--format", "link")...)
	snippets, _ := run(t, "", exitOK, append(base, "--format", "picture-link", "--picture", "my xor.png")...)
	if !strings.Contains(snippets, "](my%20xor.png)]("+strings.TrimSpace(link)+")\n") || !strings.Contains(snippets, `<img src="my%20xor.png"`) {
		t.Errorf("the snippets are %s", snippets)
	}
}
