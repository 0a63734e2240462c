// Command glassnet serves the playground, and trains, inspects and exports scenes without a window.
package main

import (
	"context"
	"os"
	"runtime/debug"

	"glassnet/internal/cli"
	"glassnet/internal/words"
)

func main() {
	// The heap is mostly a file's text and large arrays of numbers, which cost the collector nothing to look through.
	// Collecting often keeps a large table from taking twice its room.
	const gcPercent = 15
	debug.SetGCPercent(gcPercent)
	streams := cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Language: words.Match(words.Locale())}
	os.Exit(cli.Run(context.Background(), os.Args[1:], streams))
}
