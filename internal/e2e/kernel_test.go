//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// bitPackages hold the tests that every kernel gives the plain loops' bits, and that those never change.
var bitPackages = []string{"./sim", "./sim/internal/kernel", "./internal/data"}

func testBitPackages(t *testing.T, environment []string, flags ...string) {
	run(t, environment, slices.Concat([]string{"go", "test", "-vet=off", "-count=1"}, flags, bitPackages)...)
}

func TestTheKernelsOnARM(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("qemu-user runs only on Linux")
	}
	testBitPackages(t, []string{"GOARCH=arm64", "CGO_ENABLED=0", "GLASSNET_EXPECTED_KERNEL=neon"}, "-short", "-exec", "qemu-aarch64")
}

// GOAMD64=v3 lets the compiler fuse multiplications and additions wherever the code does not forbid it.
func TestThePlainLoopsWithFusedArithmetic(t *testing.T) {
	t.Parallel()
	if cpu, _ := os.ReadFile("/proc/cpuinfo"); !strings.Contains(string(cpu), " avx2 ") {
		t.Skip("this needs a processor with AVX2")
	}
	testBitPackages(t, []string{"GOAMD64=v3", "GLASSNET_KERNEL=plain", "GLASSNET_EXPECTED_KERNEL=plain"})
}

// runGoTests runs the test binary at the address in %q with the page's kernels, and returns what it prints.
const runGoTests = `await import("./wasm_exec.js");
	const { instantiate } = await import("./kernel.js");
	const bytesOf = async (name) => (await fetch(name)).arrayBuffer();
	const go = new Go();
	go.argv = ["test", "-test.run=^Test"];
	go.env = { GLASSNET_EXPECTED_KERNEL: "simd128" };
	const lines = [];
	console.log = (line) => lines.push(line);
	const tests = await WebAssembly.compile(await bytesOf(%q));
	await go.run(await instantiate(go, tests, await bytesOf("kernel.wasm")));
	// They would wake a program that has ended.
	go._scheduledTimeouts.forEach((timer) => clearTimeout(timer));
	return lines.join("\n")`

func TestTheKernelsInChromium(t *testing.T) {
	p := newTabInOwnBrowser(t, 400, 400, optimizing)
	s := serveSite(t)
	folder := t.TempDir()
	compile := []string{"go", "test", "-vet=off", "-c", "-tags", "glassnet_simd", "-o", folder}
	run(t, []string{"GOOS=js", "GOARCH=wasm"}, slices.Concat(compile, bitPackages)...)
	p.do(chromedp.Navigate(s.address + "LICENSE.txt"))
	for _, pkg := range bitPackages {
		name := filepath.Base(pkg) + ".test"
		s.replaced.Store(name, readFile(t, folder, name))
		want(t, pkg, eval[string](p, runGoTests, name), "PASS")
	}
}
