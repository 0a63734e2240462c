//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// bitPackages hold the tests that every kernel gives the plain loops' bits, and that those never change.
var bitPackages = []string{"./sim", "./sim/internal/kernel", "./internal/data"}

func TestTheKernelsOnARM(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("qemu-user runs only on Linux")
	}
	run(t, []string{"GOARCH=arm64", "CGO_ENABLED=0", "GLASSNET_EXPECTED_KERNEL=neon"}, append([]string{"go", "test", "-count=1", "-exec", "qemu-aarch64"}, bitPackages...)...)
}

// GOAMD64=v3 lets the compiler fuse multiplications and additions wherever the code does not forbid it.
func TestThePlainLoopsWithFusedArithmetic(t *testing.T) {
	if cpu, _ := os.ReadFile("/proc/cpuinfo"); !strings.Contains(string(cpu), " avx2 ") {
		t.Skip("this needs a processor with AVX2")
	}
	run(t, []string{"GOAMD64=v3", "GLASSNET_KERNEL=plain", "GLASSNET_EXPECTED_KERNEL=plain"}, append([]string{"go", "test", "-count=1"}, bitPackages...)...)
}

func TestTheKernelsInChromium(t *testing.T) {
	p, s := newTab(t, 400, 400, false), serveSite(t)
	p.do(chromedp.Navigate(s.address + "LICENSE.txt"))
	for _, pkg := range bitPackages {
		name := filepath.Base(pkg) + ".test"
		run(t, []string{"GOOS=js", "GOARCH=wasm"}, "go", "test", "-c", "-tags", "glassnet_simd", "-o", filepath.Join(built, "web", name), pkg)
		output := eval[string](p, `
			await import("./wasm_exec.js");
			const { instantiate } = await import("./kernel.js");
			const bytes = async (name) => (await fetch(name)).arrayBuffer();
			const go = Object.assign(new Go(), { argv: ["test", "-test.run=^Test"], env: { GLASSNET_EXPECTED_KERNEL: "simd128" } });
			const lines = [];
			console.log = (line) => lines.push(line);
			await go.run(await instantiate(go, await WebAssembly.compile(await bytes(%q)), await bytes("kernel.wasm")));
			go._scheduledTimeouts.forEach((timer) => clearTimeout(timer)); // They would wake a program that has ended.
			return lines.join("\n")`, name)
		want(t, pkg, output, "PASS")
	}
}
