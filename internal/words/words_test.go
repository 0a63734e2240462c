package words_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"glassnet/assets"
	"glassnet/internal/paint"
	"glassnet/internal/words"
)

// eachFile passes on the files whose names match.
func eachFile(t *testing.T, files fs.FS, pattern string, visit func(name string, content []byte)) {
	names, _ := fs.Glob(files, pattern)
	if len(names) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	for _, name := range names {
		content, _ := fs.ReadFile(files, name)
		visit(name, content)
	}
}

func TestEveryLanguageHasEveryTextWithTheSameArguments(t *testing.T) {
	argument := regexp.MustCompile(`\{\d\}`)
	arguments := func(language string) map[string]string {
		texts := map[string]string{}
		eachFile(t, assets.Strings, "strings/"+language+"/*.json", func(name string, content []byte) {
			if err := json.Unmarshal(content, &texts); err != nil {
				t.Fatal(name, err)
			}
		})
		for key, text := range texts {
			texts[key] = "has" + strings.Join(slices.Compact(slices.Sorted(slices.Values(argument.FindAllString(text, -1)))), "")
		}
		return texts
	}
	english := arguments("en")
	for _, language := range words.Languages[1:] {
		other := arguments(language.String())
		for _, key := range slices.AppendSeq(slices.Collect(maps.Keys(english)), maps.Keys(other)) {
			if english[key] != other[key] {
				t.Errorf("%s: English %q, %s %q", key, english[key], language, other[key])
			}
		}
	}
}

func TestTheFontsHaveEveryGlyph(t *testing.T) {
	inter, chinese := paint.NewOutlineFace(assets.FontRegular), paint.NewOutlineFace(assets.FontChinese)
	check := func(name string, content []byte) {
		for _, char := range string(content) {
			if !unicode.IsSpace(char) && !inter.Has(char) && !chinese.Has(char) {
				t.Errorf("%s has %c", name, char)
			}
		}
	}
	eachFile(t, assets.Strings, "strings/*/*", check)
	eachFile(t, assets.Lessons, "lessons/*/*", check)
	eachFile(t, os.DirFS(".."), "prose/formula.go", check)
}

func TestLocalesChooseALanguage(t *testing.T) {
	for tag, wanted := range map[string]string{"zh_CN.UTF-8": "学习率", "zh-Hans": "学习率", "de": "Learning rate", "": "Learning rate"} {
		if got := words.Match(tag).Get("setting.rate"); got != wanted {
			t.Errorf("%q gives %s", tag, got)
		}
	}
}

func TestAnErrorIsExplainedInAnyLanguageWithThoseInsideIt(t *testing.T) {
	err := fmt.Errorf("wrapped: %w", words.Errorf("files.refused", "{1}.csv", words.Errorf("setting.rate")))
	for language, wanted := range map[words.Language]string{words.English: "{1}.csv: Learning rate", words.Chinese: "{1}.csv：学习率"} {
		if got := language.Explain(err); got != wanted {
			t.Errorf("%v gives %q", language, got)
		}
	}
}

func TestOneOfAThingHasNoPluralEnding(t *testing.T) {
	for count, want := range map[int]string{0: "0 points in 0 classes", 1: "1 point in 1 class", 11: "11 points in 11 classes"} {
		if got := words.English.Format("import.many-classes", count, count); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyEnglishHasSpacesBetweenSentences(t *testing.T) {
	if got := words.English.Sentences([]string{"One.", "Two."}); got != "One. Two." {
		t.Errorf("in English, got %q", got)
	}
	if got := words.Chinese.Sentences([]string{"一。", "二。"}); got != "一。二。" {
		t.Errorf("in Chinese, got %q", got)
	}
}
