package markdown

import (
	"strings"
	"testing"

	"glassnet/assets"
	"glassnet/internal/paint"
	"glassnet/internal/prose"
)

var typesetter = paint.NewTypesetter(paint.NewOutlineFace(assets.FontChinese))

func textOf(parts []Part) (text prose.Text) {
	for _, part := range parts {
		text = append(text, part.Text...)
	}
	return text
}

func parsed(t *testing.T, source string) prose.Text {
	parts, mistakes := Read(source)
	if mistakes != nil {
		t.Fatal(source, mistakes)
	}
	return textOf(parts)
}

// drawn returns the texts of a layout.
func drawn(text prose.Text, width float32) (texts []paint.Shape, l *prose.Layout) {
	l = &prose.Layout{}
	var list paint.List
	list.Reset(paint.Rect{X: -1000, W: 5000, H: l.Set(typesetter, text, width, 14) + 1})
	l.Draw(&list, paint.Point{}, paint.Light.Text, paint.Light.Accent)
	for _, shape := range list.Shapes {
		if shape.Text != "" {
			texts = append(texts, shape)
		}
	}
	return texts, l
}

const everything = "1. One *two* `a_b * c`\n   - [a long link](https://example.org/?a=1&b=2)\n\n" +
	"| Name | Meaning |\n| --- | --- |\n| $w$ | a weight, which is a number that multiplies an input |\n\n" +
	"```python\nif a < b:\n    outputs = sigmoid(weights @ inputs) # a long line\n```"

func TestMarkdownBecomesHTML(t *testing.T) {
	for source, wanted := range map[string][]string{
		everything: {
			`<ol start="1"><li><p>One <em>two</em> <code>a_b * c</code>`, `<ul><li><p><a href="https://example.org/?a=1&amp;b=2">a long link</a>`,
			"<tr><th>Name</th>", "<td><math>", "<code>if a &lt; b:\n    outputs",
		},
		"<script>\nalert(1)\n</script>":         {"<p>&lt;script&gt; alert(1) &lt;/script&gt;</p>"},
		"[a](javascript:alert(1)) ![b](c.png)":  {"<p>a b</p>"},
		"叫作**“异或”**的图案\n很难":                     {"叫作<strong>“异或”</strong>的图案很难"},
		"      indented\n      text":            {"<p>indented text</p>"},
		"> Do.\nDone.":                          {"<p>Do.</p>\n<p>Done.</p>"},
		"$a_1 * b$ and $c_2 *\nd$, **$x$ too**": {"</math> and <math>", "<strong> too</strong>"},
		"$$\nx\n$$":                             {`<math display="block">`},
	} {
		for _, part := range wanted {
			if got := parsed(t, source).HTML(); !strings.Contains(got, part) {
				t.Errorf("%q gives %q, without %q", source, got, part)
			}
		}
	}
}

func TestEveryBlockStaysWithinItsWidth(t *testing.T) {
	for width := float32(180); width < 400; width += 20 {
		texts, l := drawn(parsed(t, everything), width)
		for _, text := range texts {
			if text.Rect.X+typesetter.Width(text.Text, text.Font) > width+0.5 {
				t.Errorf("at a width of %v, %q stands at %v", width, text.Text, text.Rect)
			}
		}
		if len(l.Links) != 1 || l.Links[0].Words != "a long link" {
			t.Errorf("the links are %+v", l.Links)
		}
	}
}

func TestAMistakeNamesItsLine(t *testing.T) {
	for _, line := range []string{`and $\frak$`, "and $x", strings.Repeat("> ", 9) + "deep", strings.Repeat("|-", 40)} {
		if _, mistakes := Read("# T\n\nOne line\n" + line); len(mistakes) != 1 || mistakes[0].Line != 4 {
			t.Errorf("%q gives %v", line, mistakes)
		}
	}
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
		if _, mistakes := Read(source); mistakes == nil {
			t.Errorf("%.40s is accepted", source)
		}
	}
}

func TestChineseWrapsWithinTheWidthAndKeepsItsStops(t *testing.T) {
	text := parsed(t, "这种图案叫作**异或**（XOR），斜率是 $k$。每个点，都会“留下”影响。")
	for width := float32(90); width < 300; width += 3 {
		texts, _ := drawn(text, width)
		for i, m := range texts {
			first := i > 0 && m.Rect.X == 0
			tooLong := m.Rect.X+typesetter.Width(m.Text, m.Font) > width+0.5
			badBreak := first && (strings.IndexAny(m.Text, "，。）”") == 0 || strings.HasSuffix(texts[i-1].Text, "（"))
			if tooLong || badBreak {
				t.Fatalf("at a width of %v, %q stands at %v", width, m.Text, m.Rect)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`a **b** $\sqrt{x}_1^{-2}$`)
	f.Add(`$$\begin{bmatrix} a & b \end{bmatrix} = \text{c}$$`)
	f.Add(everything)
	f.Fuzz(func(t *testing.T, source string) {
		parts, _ := Read(source)
		drawn(textOf(parts), 200)
		if strings.Contains(textOf(parts).HTML(), "<script") {
			t.Fatal("markup got through")
		}
	})
}

func TestAPriceIsNoFormula(t *testing.T) {
	for source, wanted := range map[string]int{
		"Flour costs $2 and yeast $1.": 0, "From $5-$10": 0, "面粉$2，酵母$1。": 0, "Only $2\nfor now": 0,
		"$2 buys $x$": 1, "$2x$ and $3$": 2, "$ x $": 1, "$x$2": 1,
		`$x = \$5$`: 1, `$2 or US\$ more`: 0,
	} {
		parts, mistakes := Read(source)
		if mistakes != nil {
			t.Fatalf("%q gives %v", source, mistakes)
		}
		if got := strings.Count(parts[0].Text.HTML(), "<math"); got != wanted {
			t.Errorf("%q has %d formulas, want %d", source, got, wanted)
		}
	}
}
