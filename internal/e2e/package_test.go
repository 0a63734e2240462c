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

func TestAnUnpackedArchiveServesTrainsAndOpensItsWindow(t *testing.T) {
	out := t.TempDir()
	run(t, nil, "make", "--assume-old=web", "dist",
		"VERSION=1.2.3", "WEB="+filepath.Join(built, "web"), "PACKAGES="+out, "TARGETS=linux/"+runtime.GOARCH)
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
	t.Parallel()
	run(t, []string{"GOOS=windows", "CGO_ENABLED=0"}, "go", "vet", "./cmd/glassnet", "./cmd/desktop")
	run(t, []string{"GOOS=darwin", "GOARCH=arm64", "CGO_ENABLED=0"}, "go", "vet", "./cmd/glassnet")
}

func TestACloneRunsAfterOneCommand(t *testing.T) {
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

func TestAnotherModuleRunsTheManualsExample(t *testing.T) {
	const module = "module other\ngo 1.26\nrequire glassnet v0.0.0\nreplace glassnet => %q\n"
	t.Parallel()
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
