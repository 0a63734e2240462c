// Package cli is the glassnet command line.
package cli

import (
	"context"

	"github.com/alecthomas/kong"

	"glassnet/internal/release"
	"glassnet/internal/words"
)

// Exit codes.
const (
	exitOK       = 0
	exitBadInput = 1
	exitUsage    = 2
)

// commands is the grammar. Each help tag is a key of the string table.
type commands struct {
	Serve   serveCommand   `cmd:"" help:"cli.serve"`
	Train   trainCommand   `cmd:"" help:"cli.train"`
	Sweep   sweepCommand   `cmd:"" help:"cli.sweep"`
	Replay  replayCommand  `cmd:"" help:"cli.replay"`
	Inspect inspectCommand `cmd:"" help:"cli.inspect"`
	Predict predictCommand `cmd:"" help:"cli.predict"`
	Report  reportCommand  `cmd:"" help:"cli.report"`
	Export  exportCommand  `cmd:"" help:"cli.export"`
	Check   checkCommand   `cmd:"" help:"cli.check"`
	Mark    markCommand    `cmd:"" help:"cli.mark"`

	Version kong.VersionFlag `help:"cli.version"`
}

// Run carries out a command line, given without the program's name, and returns the exit code.
func Run(ctx context.Context, args []string, streams Streams) int {
	var grammar commands
	grammar.Train.declareSettings(streams.Language)
	grammar.Sweep.declareSettings(streams.Language)
	grammar.Inspect.declareSettings(streams.Language)
	grammar.Export.declareSettings(streams.Language)
	answered := false // by --help or --version
	parser := kong.Must(&grammar,
		kong.Name("glassnet"),
		kong.Description("cli.about"),
		kong.Writers(streams.Out, streams.Err),
		kong.Exit(func(int) { answered = true }),
		kong.WithHyphenPrefixedParameters(true),
		kong.Vars{"formats": formatNames(), "version": release.Name()},
		kong.NamedMapper(switchType, kong.MapperFunc(decodeSwitch)),
		kong.PostBuild(func(parser *kong.Kong) error { return translateHelp(parser, streams.Language) }),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(args)
	if answered {
		return exitOK
	}
	if err != nil {
		streams.say(words.Errorf("cli.usage", err))
		return exitUsage
	}
	if err := command.Run(streams); err != nil {
		streams.say(err)
		return exitBadInput
	}
	return exitOK
}

func translateHelp(parser *kong.Kong, language words.Language) error {
	return kong.Visit(parser.Model, func(node kong.Visitable, next kong.Next) error {
		switch node := node.(type) {
		case *kong.Application:
			node.Help = language.Get(node.Help)
		case *kong.Node:
			node.Help = language.Get(node.Help)
		case *kong.Value:
			node.Help = language.Get(node.Help)
		}
		return next(nil)
	})
}
