package number

import (
	"math"
	"strings"
	"testing"
)

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]float64{
		"0.3": 0.3, "0,3": 0.3, " ,5 ": 0.5, "5.": 5, "0,300": 0.3, "1,25": 1.25, "1234,567": 1234.567, "1.000": 1,
		"−2": -2, "－２．５": -2.5, "０。３": 0.3, "０，３": 0.3, "+4": 4, "1e-3": 0.001, "2,5E2": 250,
		"1,000,000": 1e6, "1,000.5": 1000.5, "1.000,5": 1000.5, "1 000": 1000, "1\u202f000,5": 1000.5,
		"30%": 0.3, "0,7 ％": 0.007, "1e1%": 0.1,
	} {
		if got, err := Parse(text); err != nil || got != want {
			t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
		}
	}
	if got, _ := Parse("-0"); math.Signbit(got) {
		t.Error("-0 should be read as 0")
	}
	for _, text := range []string{"12,5", "12.5 %", "１２．５％"} {
		if got, err := ParsePercent(text); err != nil || got != 12.5 {
			t.Errorf("%q gave %v per cent, %v", text, got, err)
		}
	}
}

func TestWhatIsNoNumberIsRefused(t *testing.T) {
	for _, text := range []string{"", "-", "%", ",", "abc", "NaN", "inf", "1e999", "1,2,3", "1.2.3", "1 2", "5,", "1,00.5", "3%%"} {
		if got, err := Parse(text); err == nil || IsAmbiguous(err) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	if got, err := Parse32("1e39"); err == nil {
		t.Errorf("a number beyond float32 gave %v", got)
	}
}

func TestACommaBeforeThreeDigitsIsRefusedWithBothReadings(t *testing.T) {
	for text, readings := range map[string][]string{
		"1,000": {"1000", "1.000"}, "-12,345": {"-12345", "-12.345"}, "１，５００": {"1500", "1.500"},
	} {
		_, err := Parse(text)
		if !IsAmbiguous(err) || !strings.Contains(err.Error(), readings[0]) || !strings.Contains(err.Error(), readings[1]) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestAFractionIsOneNumberOverAnother(t *testing.T) {
	for text, want := range map[string]float32{"3/8": 0.375, "8÷32": 0.25, "−1 / 4": -0.25, "—1/2": -0.5, "１／２": 0.5, "0.6/0.8": 0.75, "0,5": 0.5} {
		if got, err := ParseFraction(text); err != nil || got != want {
			t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"1/0", "0/0", "/2", "1/", "1/2/3", "1 1/2", "1 100/200", "1e30/1e-30", "a/b"} {
		if got, err := ParseFraction(text); err == nil {
			t.Errorf("%q gave %v", text, got)
		}
	}
}
