package onefile

import (
	"os"
	"path/filepath"

	"glassnet/internal/words"
)

// FindSite returns the folder of the built site: in the checkout, or beside the program or its macOS bundle.
func FindSite() (folder string, found bool) {
	candidates := []string{filepath.Join("dist", "web")}
	if program, err := os.Executable(); err == nil {
		beside := filepath.Dir(program)
		candidates = append(candidates, filepath.Join(beside, "web"), filepath.Join(beside, "..", "..", "..", "web"))
	}
	for _, folder := range candidates {
		if _, err := os.Stat(filepath.Join(folder, "index.html")); err == nil {
			return folder, true
		}
	}
	return "", false
}

// ReadFile reads one of the [Ingredients] from a site's folder, or with "" from the one that [FindSite] finds.
func ReadFile(folder, name string) ([]byte, error) {
	if folder == "" {
		var found bool
		folder, found = FindSite()
		if !found {
			return nil, words.Errorf("one-file.no-site")
		}
	}
	content, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		return nil, words.Errorf("one-file.bad-site", folder, name)
	}
	return content, nil
}
