//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const (
	root = "../.."
	// patience is generous, since the machine may be busy and its browser has no GPU.
	patience     = 90 * time.Second
	pollInterval = 50 * time.Millisecond
)

// built is a folder with the site under web/, and the command line.
var built string

// TestMain builds the product once for all tests, unless GLASSNET_BUILT names a folder that has it already.
func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		return
	}
	built = os.Getenv("GLASSNET_BUILT")
	if built == "" {
		folder, err := os.MkdirTemp("", "glassnet-e2e")
		if err != nil {
			log.Panic(err)
		}
		defer os.RemoveAll(folder)
		if _, err := execute(nil, "make", "web", "cli", "OUT="+folder); err != nil {
			log.Panic(err)
		}
		built = folder
	}
	defer sharedBrowser.close()
	m.Run()
}

// execute runs a command in the module's root, with more variables, and returns its standard output.
func execute(environment []string, command ...string) (string, error) {
	var messages strings.Builder
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = root
	cmd.Env = append(os.Environ(), environment...)
	cmd.Stderr = &messages
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%v: %w\n%s%s", command, err, output, &messages)
	}
	return string(output), nil
}

func run(t *testing.T, environment []string, command ...string) string {
	t.Helper()
	output, err := execute(environment, command...)
	check(t, err)
	return output
}

// glassnet runs the command line.
func glassnet(t *testing.T, args ...string) string {
	t.Helper()
	return run(t, nil, append([]string{filepath.Join(built, "glassnet")}, args...)...)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(pollInterval)
	}
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	check(t, os.WriteFile(path, []byte(content), 0o600))
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(content)
}
