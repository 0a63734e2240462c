// Command glassnet serves the playground, and trains, inspects and exports scenes without a window.
package main

import (
	"context"
	"os"

	"glassnet/internal/cli"
	"glassnet/internal/words"
)

func main() {
	words.Use(words.Locale())
	os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
