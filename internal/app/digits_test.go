package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"glassnet/internal/digits"
	"glassnet/internal/ui"
)

func (u *user) drawSeven() {
	u.drag(u.at("pad", 0.25, 0.2), u.at("pad", 0.75, 0.2), u.at("pad", 0.45, 0.85))
}

// fewImages is a CSV of bars, whose height is their label.
func fewImages() []byte {
	var rows strings.Builder
	for i := range 120 {
		label := i % 10
		fmt.Fprintln(&rows, fmt.Sprint(label)+strings.Repeat(",0", 56*label)+strings.Repeat(",255", 56)+strings.Repeat(",0", 728-56*label))
	}
	return []byte(rows.String())
}

func TestThePadReadsByPointerAndKeyboard(t *testing.T) {
	onBothScreens(t, func(t *testing.T, display ui.Display) {
		u := visit(t, display, "data=digits")
		u.drawSeven()
		u.wantText("pad-answer", "Read as 7")
		u.click("pad-clear")
		u.ui.SetFocus("pad")
		u.keys(slices.Concat([]string{"Enter"}, slices.Repeat([]string{"ArrowDown"}, 6), []string{"Enter"})...)
		u.wantText("pad-answer", "Read as 1")
	})
}

func TestAPadEmbeddedAloneFetchesNoImages(t *testing.T) {
	u := launch(t, phone, Start{Embedded: true, Attributes: map[string]string{"show": "pad"}}, nil)
	u.drawSeven()
	u.wantText("pad-answer", "Read as 7")
	want(t, "downloads", fmt.Sprint(u.host.fetched), fmt.Sprint([]string{digits.ModelFile}))
}

func TestDigitsAreFetchedOnlyOnceOpenedAndCanBeRetried(t *testing.T) {
	u := visit(t, desk, "data=xor")
	want(t, "downloads in the playground", len(u.host.fetched), 0)
	u.host.offline = true
	u.click("digits")
	u.wantText("download", "no connection")
	u.host.offline = false
	u.click("retry")
	want(t, "images", u.lab.Data().Len(), 70_000)
	u.click("playground")
	want(t, "the playground's data", u.lab.Settings().Data, "xor")
}

func TestOwnImagesAreLearntAndTheirCellsOpen(t *testing.T) {
	u := visit(t, desk, "data=xor")
	u.Open("Bars.csv", fewImages())
	u.wantText("message", "100 images", "20 for")
	u.call("train", "5")
	u.wantText("test-score", "100.0%")
	u.click("tab-mistakes", "confusion-3-3", "image-1")
	u.wantText("pad-answer", "Read as 3")
	for _, tab := range []string{"tab-network", "tab-weights", "tab-backwards"} {
		u.click(tab)
		u.inspect()
	}
	trained := u.lab.Scene().WeightsSHA256()
	u.click("save", "new-weights")
	u.Open("model", u.host.saved["digits.glassnet.json"])
	want(t, "the model from its file", u.lab.Scene().WeightsSHA256(), trained)
}

func TestABareDigitsLinkKeepsTheReadyMadeModelAndOffersTheBestPreset(t *testing.T) {
	u := launch(t, desk, Start{Source: []byte("#data=digits")}, nil)
	u.wait()
	want(t, "the pad uses the untrained network", u.digits.yours, false)
	u.call("train", "1")
	u.wantText("remedy", "best preset")
}
