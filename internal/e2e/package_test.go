//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// wantPage starts a command that prints an address, and checks that the whole page is served there.
func wantPage(t *testing.T, folder string, command ...string) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = folder
	cmd.Stderr = os.Stderr
	output, err := cmd.StdoutPipe()
	check(t, err)
	start(t, cmd)
	lines := bufio.NewScanner(output)
	for !strings.HasPrefix(lines.Text(), "http://127.0.0.1:") {
		want(t, "an address is printed", lines.Scan(), true)
	}
	address := lines.Text()

	response, err := http.Get(address + "LICENSE.txt")
	check(t, err)
	defer response.Body.Close()
	licences, err := io.ReadAll(response.Body)
	check(t, err)
	want(t, "Ebitengine's licence is there", strings.Contains(string(licences), "hajimehoshi/ebiten"), true)
	p := newTab(t, 400, 500, false).open(address + "#autoplay=false")
	want(t, "epochs trained in the page", eval[status](p, "return glassnet.train(3)").Epoch, 3)
}

// wantLinksToLeadSomewhere checks that each file which the manual links to is in its folder too.
func wantLinksToLeadSomewhere(t *testing.T, folder string) {
	link := regexp.MustCompile(`(?:\]\(|(?:src|srcset|href)=")([^)"#]*)`)
	code := regexp.MustCompile("(?s)````.*?````|```.*?```|`.*?`")
	pages, err := filepath.Glob(filepath.Join(folder, "docs", "*.md"))
	check(t, err)
	want(t, "the manual is there", len(pages) > 0, true)
	for _, page := range append(pages, filepath.Join(folder, "README.md"), filepath.Join(folder, "README.zh.md")) {
		prose := code.ReplaceAllString(readFile(t, page), "")
		for _, found := range link.FindAllStringSubmatch(prose, -1) {
			target := found[1]
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), target)); err != nil && !strings.Contains(target, "://") {
				t.Errorf("%s links to %s, which the archive lacks", filepath.Base(page), target)
			}
		}
	}
}

func TestAnUnpackedArchiveServesTrainsAndOpensItsWindow(t *testing.T) {
	t.Parallel()
	out := t.TempDir()
	run(t, nil, "make", "--assume-old=web", "dist",
		"VERSION=1.2.3", "WEB="+filepath.Join(built, "web"), "PACKAGES="+out, "TARGETS=linux/"+runtime.GOARCH)
	run(t, nil, "sh", "-c", `cd "$0" && shasum -c SHA256SUMS && tar -xzf glassnet-1.2.3-linux-*.tar.gz`, out)
	program := filepath.Join(out, "glassnet-1.2.3-linux-"+runtime.GOARCH, "glassnet")
	wantLinksToLeadSomewhere(t, filepath.Dir(program))
	for _, name := range []string{program, program + "-desktop"} {
		want(t, "the version", run(t, nil, name, "--version"), "Glassnet 1.2.3\n")
	}
	want(t, "it trains", strings.Contains(run(t, nil, program, "train", "--data", "blobs"), "accuracy 100.0%"), true)
	wantPage(t, t.TempDir(), program, "serve", "--addr", "127.0.0.1:0")
	newScreen(t).launch(program + "-desktop")
}

func TestACloneRunsAfterOneCommand(t *testing.T) {
	t.Parallel()
	// The tree is committed to a repository of the test's own, since this one may have none, or changes.
	origin := t.TempDir()
	repository := []string{"GIT_DIR=" + origin, "GIT_WORK_TREE=."}
	run(t, nil, "git", "init", "--quiet", "--bare", origin)
	run(t, repository, "git", "-c", "core.compression=0", "add", "--all")
	run(t, repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "--quiet", "--message=test")
	clone := t.TempDir()
	run(t, nil, "git", "clone", "--quiet", origin, clone)

	wantPage(t, clone, "make", "run", "ADDR=127.0.0.1:0")
	run(t, nil, "make", "-C", clone, "dist/glassnet-desktop")
	trained := run(t, nil, filepath.Join(clone, "dist", "glassnet"), "train", "--epochs", "2")
	want(t, "it trains", strings.Contains(trained, "Epoch 2"), true)
	newScreen(t).launch(filepath.Join(clone, "dist", "glassnet-desktop"))
}

func TestTheReadmesCommandsRunWithoutMake(t *testing.T) {
	t.Parallel()
	command := regexp.MustCompile(`(?m)^go (run \./cmd/[^#\n]*)`)
	found := command.FindAllStringSubmatch(readFile(t, root, "README.md"), -1)
	want(t, "the commands", len(found), 2)
	window, train := strings.Fields(found[0][1]), strings.Fields(found[1][1])
	checkout, err := filepath.Abs(root)
	check(t, err)
	want(t, "it trains", strings.Contains(run(t, nil, append([]string{"go"}, train...)...), "accuracy"), true)
	// The screen has a home folder of its own, in which Go would fetch and compile everything again.
	s := newScreen(t)
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOENV"} {
		s.environment = append(s.environment, name+"="+strings.TrimSpace(run(t, nil, "go", "env", name)))
	}
	s.launch("go", append([]string{"-C", checkout}, window...)...)
}

func TestAnotherModuleRunsTheManualsExample(t *testing.T) {
	t.Parallel()
	const module = "module other\ngo 1.26\nrequire glassnet v0.0.0\nreplace glassnet => %q\n"
	blocks := strings.Split(readFile(t, root, "docs", "sim.md"), "```")
	program, output := blocks[1], blocks[3]
	checkout, err := filepath.Abs(root)
	check(t, err)
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "main.go"), strings.TrimPrefix(program, "go"))
	writeFile(t, filepath.Join(folder, "go.mod"), fmt.Sprintf(module, checkout))
	writeFile(t, filepath.Join(folder, "go.sum"), readFile(t, root, "go.sum"))
	want(t, "its output", "\n"+run(t, nil, "go", "-C", folder, "run", "-mod=mod", "."), output)
}
