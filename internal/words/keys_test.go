package words_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"glassnet/assets"
	"glassnet/internal/words"
)

// eachSource passes on the product's code: Go but for its tests, and the site's scripts and templates.
func eachSource(t *testing.T, visit func(name, content string)) {
	for _, folder := range []string{"cmd", "internal", "sim", "web"} {
		err := filepath.WalkDir(filepath.Join("../..", folder), func(name string, entry fs.DirEntry, err error) error {
			if err == nil && (entry.Name() == "node_modules" || entry.Name() == "testdata") {
				return fs.SkipDir
			}
			if err != nil || strings.HasSuffix(name, "_test.go") || !slices.Contains([]string{".go", ".js", ".html"}, filepath.Ext(name)) {
				return err
			}
			content, err := os.ReadFile(name)
			visit(name, string(content))
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryKeyInTheCodeIsInTheTable(t *testing.T) {
	use := regexp.MustCompile(`\.(?:Get|Format|Errorf|Words|Want)\("([a-z-]+\.[a-z0-9.-]*[a-z0-9])"[,)]`)
	uses := 0
	eachSource(t, func(name, content string) {
		for _, found := range use.FindAllStringSubmatch(content, -1) {
			uses++
			if !words.English.Has(found[1]) {
				t.Errorf("%s uses %s", name, found[1])
			}
		}
	})
	if uses < 200 {
		t.Errorf("only %d uses were found, so the pattern no longer fits the code", uses)
	}
}

// spelt reports whether a key is made of at most so many of the code's strings, cut only at dots and dashes.
func spelt(key string, literals map[string]bool, most int) bool {
	if literals[key] {
		return true
	}
	for i := 1; i < len(key) && most > 1; i++ {
		atJoint := key[i] == '.' || key[i-1] == '.' || key[i-1] == '-'
		if atJoint && literals[key[:i]] && spelt(key[i:], literals, most-1) {
			return true
		}
	}
	return false
}

func TestEveryTextIsUsed(t *testing.T) {
	literal := regexp.MustCompile(`"([\w.-]+)"`)
	literals := map[string]bool{}
	eachSource(t, func(_, content string) {
		for _, found := range literal.FindAllStringSubmatch(content, -1) {
			literals[found[1]] = true
		}
	})
	// Only a setting's choice has as many parts as "setting." NAME "." CHOICE ".help". Any other key that could be
	// put together from so many would pass by accident.
	isUsed := func(key string) bool {
		// A tip goes by the id of a control, or by what the ids of a family begin with.
		if id, isTip := strings.CutPrefix(key, "tip."); isTip {
			return spelt(id, literals, 3) || spelt(strings.TrimSuffix(id, "-"), literals, 3)
		}
		if strings.HasPrefix(key, "setting.") {
			return spelt(key, literals, 5)
		}
		return spelt(strings.TrimSuffix(strings.TrimSuffix(key, ".help"), ".short"), literals, 3)
	}
	if isUsed("button.of-no-use") || isUsed("plane.gone") {
		t.Fatal("a key that nothing uses passes")
	}
	eachFile(t, assets.Strings, "strings/en/*.json", func(name string, content []byte) {
		var texts map[string]string
		if err := json.Unmarshal(content, &texts); err != nil {
			t.Fatal(name, err)
		}
		for key := range texts {
			if !isUsed(key) {
				t.Errorf("nothing uses %s of %s", key, name)
			}
		}
	})
}
