//go:build !js

package e2e

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestThePackedProgramUnpacksToEveryByteOfThePlainOne(t *testing.T) {
	t.Parallel()
	s := serveSite(t)
	p := newTab(t, 400, 500, false)
	p.do(chromedp.Navigate(s.address + "LICENSE.txt"))
	got := eval[string](p, `const { unpack } = await import("%sunpack.js");
		const unpacked = await new Response(unpack((await fetch(%q)).body)).arrayBuffer();
		const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", unpacked));
		return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("")`, s.address, packedProgram)
	want(t, "the hash", got, fmt.Sprintf("%x", sha256.Sum256([]byte(readFile(t, built, "web", "glassnet.wasm")))))
}
