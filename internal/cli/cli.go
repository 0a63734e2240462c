// Package cli is the glassnet command line.
package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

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

// Streams are the standard streams. Results go to Out; progress and messages to Err.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// commands is the grammar. Each help tag is a key of the string table.
type commands struct {
	Serve   serveCommand   `cmd:"" help:"cli.serve"`
	Train   trainCommand   `cmd:"" help:"cli.train"`
	Inspect inspectCommand `cmd:"" help:"cli.inspect"`
	Predict predictCommand `cmd:"" help:"cli.predict"`
	Export  exportCommand  `cmd:"" help:"cli.export"`
	Check   checkCommand   `cmd:"" help:"cli.check"`

	Version kong.VersionFlag `help:"cli.version"`
}

// Run carries out a command line, given without the program's name, and returns the exit code.
func Run(ctx context.Context, args []string, streams Streams) int {
	var grammar commands
	for _, flags := range []*settingFlags{&grammar.Train.settingFlags, &grammar.Inspect.settingFlags, &grammar.Export.settingFlags} {
		flags.declare()
	}
	helped := false
	parser := kong.Must(&grammar,
		kong.Name("glassnet"), kong.Description("cli.about"), kong.Writers(streams.Out, streams.Err),
		kong.Exit(func(int) { helped = true }), kong.WithHyphenPrefixedParameters(true),
		kong.Vars{"formats": formatNames(), "version": release.Name()}, kong.NamedMapper(switchType, kong.MapperFunc(decodeSwitch)),
		kong.PostBuild(translateHelp), kong.BindTo(ctx, (*context.Context)(nil)))
	command, err := parser.Parse(args)
	if helped {
		return exitOK
	}
	if err != nil {
		streams.say(words.Format("cli.usage", err))
		return exitUsage
	}
	if err := command.Run(streams); err != nil {
		streams.say(err.Error())
		return exitBadInput
	}
	return exitOK
}

func translateHelp(parser *kong.Kong) error {
	return kong.Visit(parser.Model, func(node kong.Visitable, next kong.Next) error {
		switch node := node.(type) {
		case *kong.Application:
			node.Help = words.Get(node.Help)
		case *kong.Node:
			node.Help = words.Get(node.Help)
		case *kong.Value:
			node.Help = words.Get(node.Help)
		}
		return next(nil)
	})
}

func (s Streams) say(message string) {
	_, _ = fmt.Fprintln(s.Err, "glassnet:", message) // There is nowhere left to report a failure.
}

func (s Streams) sayAll(messages []string) {
	for _, message := range messages {
		s.say(message)
	}
}

func (s Streams) printJSON(value any) error {
	encoder := json.NewEncoder(s.Out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
