package digits

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glassnet/internal/data"
)

// form is one way in which people write images into a table.
type form struct {
	name, file string
	header     string // with %s for the pixels' headings
	line       string // with {pixels}, {label} and {number}
	shade      func(pixel byte) string
	transposed bool
	separator  string
	notes      string
}

func (f form) write(set *data.Set, count int) []byte {
	var text strings.Builder
	if f.header != "" {
		var headings []string
		for i := range data.ImagePixels {
			headings = append(headings, strconv.Itoa(i))
		}
		fmt.Fprintf(&text, f.header+"\n", strings.Join(headings, ","))
	}
	for i := range count {
		var cells []string
		for _, pixel := range (Look{Transposed: f.transposed}).Undo(set.Image(i)) {
			cell := strconv.Itoa(int(pixel))
			if f.shade != nil {
				cell = f.shade(pixel)
			}
			cells = append(cells, cell)
		}
		filler := strings.NewReplacer("{pixels}", strings.Join(cells, ","), "{label}", set.Classes[set.Class(i)], "{number}", strconv.Itoa(i))
		text.WriteString(filler.Replace(f.line) + "\n")
	}
	if f.separator != "" {
		return []byte(strings.NewReplacer(",", f.separator, ".", ",").Replace(text.String()))
	}
	return []byte(text.String())
}

func openAlone(t *testing.T, name string, content []byte) (*data.Set, *Collection) {
	t.Helper()
	part, err := Read(name, content)
	if part == nil {
		t.Fatalf("%s holds no images: %v", name, err)
	}
	collection, err := Collection{}.With(part)
	if err != nil {
		t.Fatal(err)
	}
	set, err := collection.Set()
	if err != nil {
		t.Fatal(err)
	}
	return set, &collection
}

func TestEveryFormOfATableGivesTheSameImagesAndSaysWhatItGuessed(t *testing.T) {
	_, mnist := readyMade(t)
	share := func(pixel byte) string { return fmt.Sprintf("%.4f", float64(pixel)/fullInk) }
	light := func(pixel byte) string { return strconv.Itoa(fullInk - int(pixel)) }
	lightShare := func(pixel byte) string { return share(fullInk - pixel) }
	for _, f := range []form{
		{name: "plain", line: "{label},{pixels}"},
		{name: "a separator at the end", line: "{label}, {pixels},"},
		{name: "NumPy's", line: "{label}.000e+00,{pixels}"},
		{name: "spaces", line: " {label},{pixels}", separator: "  "},
		{name: "label last", line: "{pixels},{label}", notes: "label"},
		{name: "OpenML's", header: "%s,class", line: `{pixels},"{label}"`, notes: "label"},
		{name: "pandas' index", header: ",label,%s", line: "{number},{label},{pixels}", notes: "label unused"},
		{name: "an index without a header", line: "{number},{label},{pixels}", notes: "label unused"},
		{name: "an index, and the label last", line: "{number},{pixels},{label}", notes: "label unused"},
		{name: "R's", header: "%s,y", line: `"{number}",{pixels},{label}`, notes: "label unused"},
		{name: "file names", header: "filename,%s,what", line: "img{number}.png,{pixels},{label}", notes: "label unused"},
		{name: "0 to 1", line: "{label},{pixels}", shade: share, notes: "zero-to-one"},
		{name: "decimal commas", line: "{label},{pixels}", shade: share, separator: ";", notes: "zero-to-one"},
		{name: "dark on light", line: "{label},{pixels}", shade: light, notes: "inverted"},
		{name: "all at once", line: "{number},{pixels},{label}", shade: lightShare, notes: "label unused zero-to-one inverted"},
		{name: "EMNIST's", file: "emnist-digits.csv", line: "{label},{pixels}", transposed: true, notes: "transposed"},
	} {
		for _, count := range []int{10, 30} {
			t.Run(fmt.Sprint(f.name, count), func(t *testing.T) {
				set, collection := openAlone(t, f.file, f.write(mnist, count))
				pixels := slices.Concat(set.Images.Train, set.Images.Test)
				if !slices.Equal(set.Labels, mnist.Labels[:count]) || !bytes.Equal(pixels, mnist.Images.Train[:count*data.ImagePixels]) {
					t.Errorf("the pixels differ, or the labels: %v", set.Labels)
				}
				var notes []string
				for _, note := range collection.Notes() {
					notes = append(notes, strings.TrimPrefix(keyOf(note), "digits.note."))
				}
				if got := strings.Join(notes, " "); got != f.notes {
					t.Errorf("the notes are %q", got)
				}
			})
		}
	}
}

func TestATableWithoutLabelsIsReadButNotLearnt(t *testing.T) {
	_, mnist := readyMade(t)
	for _, f := range []form{{line: "{pixels}"}, {header: "%s", line: "{pixels}"}, {header: "id,%s", line: "{number},{pixels}"}, {line: "{number},{pixels}"}} {
		part, err := Read("", f.write(mnist, 20))
		if err != nil || !bytes.Equal(part.Pixels, mnist.Images.Train[:20*data.ImagePixels]) {
			t.Fatalf("%+v: %v", f, err)
		}
		if _, err := (Collection{}).With(part); keyOf(err) != "digits.no-labels" {
			t.Errorf("%+v: %v", f, err)
		}
	}
}

// blankImages returns a table with an image for each label.
func blankImages(labels ...string) []byte {
	var text strings.Builder
	for _, label := range labels {
		text.WriteString(label + strings.Repeat(",0", data.ImagePixels-2) + ",200,0\n")
	}
	return []byte(text.String())
}

func TestClassesAreThoseOfTheLabelsUpToTheLimit(t *testing.T) {
	var numbers []string
	for i := range data.MaxClasses + 1 {
		numbers = append(numbers, strconv.Itoa(i+1), strconv.Itoa(i+1))
	}
	for want, labels := range map[string][]string{
		"[Ankle boot Shirt, long 狗]":   {`"Shirt, long"`, "Ankle boot", "\xb9\xb7"}, // The last is in GBK.
		"[-1 1]":                       {"1", "-1", "1"},
		"[0 1 2 3 4 5 6 7 8 9]":        {"3", "7"},
		"[1 2 3 4 5 6 7 8 9 10 11 12]": numbers[:24],
		fmt.Sprint(slices.Compact(slices.Clone(numbers[:128]))): numbers[:128],
	} {
		if set, _ := openAlone(t, "", blankImages(labels...)); fmt.Sprint(set.Classes) != want {
			t.Errorf("got %v, want %s", set.Classes, want)
		}
	}
	if _, err := Read("", blankImages(numbers...)); keyOf(err) != "digits.in-line" {
		t.Errorf("65 classes: %v", err)
	}
	if part, err := Read("", blankImages("1.5", "2.25")); part != nil || err != nil {
		t.Errorf("a wide table of values gave %v, %v", part, err)
	}
}

func TestImagesThatGoClassByClassHaveEachClassHeldOut(t *testing.T) {
	set, _ := openAlone(t, "", blankImages(slices.Concat(slices.Repeat([]string{"a"}, 12), slices.Repeat([]string{"b"}, 12))...))
	if got := fmt.Sprint(set.Labels[FirstTest(set):]); got != "[0 0 1 1]" {
		t.Errorf("the test labels are %s", got)
	}
}

func TestTheLabelsColumnCanBeNamed(t *testing.T) {
	content := blankImages("3", "7")
	if part, err := ReadLabelled("", content, "785"); err != nil || !part.LabelLast || part.Pixels[0] != 3 {
		t.Errorf("got %+v, %v", part, err)
	}
	if _, err := ReadLabelled("", content, "400"); keyOf(err) != "digits.no-such-label" {
		t.Errorf("a label among the pixels: %v", err)
	}
}

func TestAnotherSetDoesNotKeepTheTestImagesOfTheLast(t *testing.T) {
	var c Collection
	for _, file := range []struct{ name, labels string }{{"train", "1 2"}, {"test", "2"}, {"letters", "a b"}} {
		part, _ := Read(file.name, blankImages(strings.Fields(file.labels)...))
		c, _ = c.With(part)
	}
	if set, err := c.Set(); err != nil || fmt.Sprint(set.Classes) != "[a b]" {
		t.Errorf("got %v, %v", set, err)
	}
}
