package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"time"

	"glassnet/internal/onefile"
	"glassnet/internal/site"
	"glassnet/internal/words"
)

// headerTimeout lets go of a client that connects and asks for nothing.
const headerTimeout = 10 * time.Second

type serveCommand struct {
	Dir  string `arg:"" optional:"" help:"cli.serve.dir"`
	Addr string `default:"127.0.0.1:8080" help:"cli.serve.addr"`
}

func (c *serveCommand) Run(ctx context.Context, streams Streams) error {
	dir, err := c.folder()
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return words.Errorf("cli.cannot-read", err)
	}
	defer func() { _ = root.Close() }() // Nothing was written.

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.Addr)
	if err != nil {
		return words.Errorf("cli.serve.cannot-listen", err)
	}
	server := &http.Server{Handler: site.Handler(root), ReadHeaderTimeout: headerTimeout}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, func() { _ = server.Close() }) // Serve reports what matters.
	if _, err := fmt.Fprintf(streams.Out, "http://%s/\n", listener.Addr()); err != nil {
		return err
	}
	streams.say(words.Errorf("cli.serve.serving", dir))
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// folder returns DIR, or else the built site: in the checkout, or beside the program.
func (c *serveCommand) folder() (string, error) {
	if c.Dir != "" {
		return c.Dir, nil
	}
	if dir, found := onefile.FindSite(); found {
		return dir, nil
	}
	return "", words.Errorf("cli.serve.no-site")
}
