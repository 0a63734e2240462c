package prose

import (
	"strings"
	"testing"
)

func TestTheUsualFormulaOfALossIsRead(t *testing.T) {
	formula, err := ParseFormula(`-\log\left(\hat{y}_i\right) \geq \epsilon`)
	if err != nil {
		t.Fatal(err)
	}
	if got := formula.plain(); got != "−log(y\u0302_i) ≥ ε" {
		t.Errorf("it reads %q", got)
	}
	if got := formula.mathML(); !strings.Contains(got, "<mi>y</mi></mrow><mo>^</mo></mover>") {
		t.Errorf("its MathML is %s", got)
	}
}

func TestASignMayBeEscapedAsInLaTeX(t *testing.T) {
	for source, want := range map[string]string{
		`86.7\%`: "86.7%", `\{0\}`: "{0}", `a\_b\&\#`: "a_b&#", `\$5`: "$5", `\text{95\%\}好}`: "95%}好",
	} {
		formula, err := ParseFormula(source)
		if err != nil || formula.plain() != want {
			t.Errorf("%s reads %q, with the error %v", source, formula.plain(), err)
		}
	}
}
