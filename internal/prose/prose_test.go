package prose

import (
	"strings"
	"testing"

	"glassnet/assets"
	"glassnet/internal/paint"
)

var typesetter = paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese))

func parsed(t *testing.T, source string) Text {
	p, err := ParseParagraph(source)
	if err != nil {
		t.Fatal(source, err)
	}
	return Text{p}
}

func TestFormulasBecomeMathMLAndWordsStayText(t *testing.T) {
	for _, c := range []struct{ source, wanted string }{
		{source: `<b>5\$</b> **bold**`, wanted: "&lt;b&gt;5$&lt;/b&gt; <strong>bold</strong>"},
		{
			source: `$\frac{1}{e^z}$`,
			wanted: "<mfrac><mrow><mn>1</mn></mrow><mrow><msup><mi>e</mi><mi>z</mi></msup></mrow></mfrac>",
		},
		{
			source: `$w^2_i < \text{<x>}$`,
			wanted: `<msubsup><mi>w</mi><mi>i</mi><mn>2</mn></msubsup><mo>&lt;</mo><mi mathvariant="normal">&lt;x&gt;</mi>`,
		},
		{
			source: `$$\begin{bmatrix} 1 \\ a \end{bmatrix}$$`,
			wanted: "<mtable><mtr><mtd><mrow><mn>1</mn></mrow></mtd></mtr><mtr><mtd><mrow><mi>a</mi></mrow></mtd></mtr></mtable>",
		},
	} {
		if got := parsed(t, c.source).HTML(); !strings.Contains(got, c.wanted) {
			t.Errorf("%s gives %s", c.source, got)
		}
	}
	if got := parsed(t, `So $\Delta k = \frac{-E}{x_1}$.`).Plain(); got != "So Δk = (−E)/x_1." {
		t.Errorf("it is spoken as %q", got)
	}
}

func TestBrokenFormulasAreRefused(t *testing.T) {
	for _, source := range []string{
		`$x`, `$\frac{1}$`, `$\foo$`, `$a}$`, `${a$`,
		`$\begin{bmatrix} 1 & 2 \\ 3 \end{bmatrix}$`,
		"$" + strings.Repeat("{", 5000) + "$",
	} {
		if _, err := ParseParagraph(source); err == nil {
			t.Errorf("%.40s is accepted", source)
		}
	}
}

func TestChineseWrapsWithinTheWidthAndKeepsItsStops(t *testing.T) {
	text := parsed(t, "这种图案叫作**异或**（XOR），斜率是 $k$。每个点，都会“留下”影响。")
	for width := float32(90); width < 300; width += 3 {
		var l Layout
		l.Set(typesetter, text, width, 14)
		for i, m := range l.page.marks {
			first := i > 0 && m.at.X == 0
			tooLong := m.at.X+typesetter.Width(m.text, m.font) > width+0.5
			badBreak := first && (strings.IndexAny(m.text, "，。）”") == 0 || strings.HasSuffix(l.page.marks[i-1].text, "（"))
			if tooLong || badBreak {
				t.Fatalf("at a width of %v, %q stands at %v", width, m.text, m.at)
			}
		}
	}
}

func FuzzParagraph(f *testing.F) {
	f.Add(`a **b** $\sqrt{x}_1^{-2}$`)
	f.Add(`$$\begin{bmatrix} a & b \end{bmatrix} = \text{c}$$`)
	f.Fuzz(func(t *testing.T, source string) {
		if p, err := ParseParagraph(source); err == nil {
			new(Layout).Set(typesetter, Text{p}, 200, 14)
			if strings.Contains(Text{p}.HTML(), "<script") {
				t.Fatal("markup got through")
			}
		}
	})
}
