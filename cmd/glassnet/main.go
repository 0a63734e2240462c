// Command glassnet serves the playground, and trains, inspects and exports scenes without a window.
package main

import (
	"context"
	"os"

	"glassnet/internal/cli"
	"glassnet/internal/words"
)

func main() {
	streams := cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Language: words.Match(words.Locale())}
	os.Exit(cli.Run(context.Background(), os.Args[1:], streams))
}
