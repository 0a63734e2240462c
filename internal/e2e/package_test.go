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
	"runtime"
	"strings"
	"testing"
)

// wantPage starts a command that prints an address, and checks that the whole page is served there.
func wantPage(t *testing.T, folder string, command ...string) {
	cmd := exec.Command(command[0], command[1:]...)
	output, err := cmd.StdoutPipe()
	check(t, err)
	cmd.Dir, cmd.Stderr = folder, os.Stderr
	start(t, cmd)
	lines := bufio.NewScanner(output)
	for !strings.HasPrefix(lines.Text(), "http://127.0.0.1:") {
		want(t, "an address is printed", lines.Scan(), true)
	}
	response, err := http.Get(lines.Text() + "LICENSE.txt")
	check(t, err)
	defer response.Body.Close()
	licences, _ := io.ReadAll(response.Body)
	want(t, "Ebitengine's licence is there", strings.Contains(string(licences), "hajimehoshi/ebiten"), true)
	want(t, "epochs trained in the page", eval[status](newTab(t, 400, 500, false).open(lines.Text()+"#autoplay=false"), "return glassnet.train(3)").Epoch, 3)
}

func TestAnUnpackedArchiveServesTrainsAndOpensItsWindow(t *testing.T) {
	out := t.TempDir()
	run(t, nil, "make", "dist", "VERSION=1.2.3", "WEB="+filepath.Join(out, "site"), "PACKAGES="+out, "TARGETS=linux/"+runtime.GOARCH)
	run(t, nil, "sh", "-c", `cd "$0" && shasum -c SHA256SUMS && tar -xzf glassnet-1.2.3-linux-*.tar.gz`, out)
	program := filepath.Join(out, "glassnet-1.2.3-linux-"+runtime.GOARCH, "glassnet")
	for _, name := range []string{program, program + "-desktop"} {
		want(t, "the version", run(t, nil, name, "--version"), "Glassnet 1.2.3\n")
	}
	want(t, "it trains", strings.Contains(run(t, nil, program, "train", "--data", "blobs"), "accuracy 100.0%"), true)
	wantPage(t, t.TempDir(), program, "serve", "--addr", "127.0.0.1:0")
	newScreen(t).launch(program + "-desktop")
}

func TestTheOtherSystemsCompile(t *testing.T) {
	run(t, []string{"GOOS=windows", "CGO_ENABLED=0"}, "go", "vet", "./cmd/glassnet", "./cmd/desktop")
	run(t, []string{"GOOS=darwin", "GOARCH=arm64", "CGO_ENABLED=0"}, "go", "vet", "./cmd/glassnet")
}

func TestACloneRunsAfterOneCommand(t *testing.T) {
	// The tree is committed to a repository of the test's own, since this one may have none, or changes.
	origin, clone := t.TempDir(), t.TempDir()
	run(t, nil, "sh", "-c", `git init -q --bare "$0" && git --git-dir="$0" --work-tree=. add -A &&
		git --git-dir="$0" --work-tree=. -c user.name=test -c user.email=test@example.org commit -qm test && git clone -q "file://$0" "$1"`, origin, clone)
	wantPage(t, clone, "make", "run", "ADDR=127.0.0.1:0")
	run(t, nil, "make", "-C", clone, "dist/glassnet-desktop")
	want(t, "it trains", strings.Contains(run(t, nil, filepath.Join(clone, "dist", "glassnet"), "train", "--epochs", "2"), "Epoch 2"), true)
	newScreen(t).launch(filepath.Join(clone, "dist", "glassnet-desktop"))
}

func TestAnotherModuleRunsTheManualsExample(t *testing.T) {
	blocks, folder := strings.Split(readFile(t, root, "docs", "sim.md"), "```"), t.TempDir()
	checkout, err := filepath.Abs(root)
	check(t, err)
	writeFile(t, filepath.Join(folder, "main.go"), strings.TrimPrefix(blocks[1], "go"))
	writeFile(t, filepath.Join(folder, "go.mod"), fmt.Sprintf("module other\ngo 1.26\nrequire glassnet v0.0.0\nreplace glassnet => %q\n", checkout))
	writeFile(t, filepath.Join(folder, "go.sum"), readFile(t, root, "go.sum"))
	want(t, "its output", "\n"+run(t, nil, "go", "-C", folder, "run", "-mod=mod", "."), blocks[3])
}
