// Command glassnet serves the playground, and trains, inspects and exports scenes without a window.
package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"

	"glassnet/internal/cli"
	"glassnet/internal/words"
)

// The heap is mostly a file's text and large arrays of numbers, which cost the collector nothing to look through.
// Collecting often keeps a large table from taking twice its room.
const gcPercent = 15

// A ballast counts as heap, so that a small job is not collected after every megabyte. Nothing is written to it, so it
// takes no real memory.
const ballastBytes = 64 << 20

func main() {
	ballast := make([]byte, ballastBytes)
	debug.SetGCPercent(gcPercent)
	streams := cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Language: words.Match(words.Locale())}
	status := cli.Run(context.Background(), os.Args[1:], streams)
	runtime.KeepAlive(ballast)
	os.Exit(status)
}
