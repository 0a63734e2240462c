package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"glassnet/internal/job"
	"glassnet/internal/words"
)

const progressInterval = 100 * time.Millisecond

// Streams are the standard streams, and the language of whoever reads them.
// Results go to Out; progress and messages to Err.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
	Language words.Language
}

// say writes refusals, warnings or notes.
func (s Streams) say(messages ...error) {
	for _, message := range messages {
		_, _ = fmt.Fprintln(s.Err, "glassnet:", s.Language.Explain(message)) // There is nowhere left to report a failure.
	}
}

func (s Streams) printLines(lines ...string) error {
	_, err := fmt.Fprintln(s.Out, strings.Join(lines, "\n"))
	return err
}

func (s Streams) printJSON(value any) error {
	encoder := json.NewEncoder(s.Out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// progressBar counts up to total under the text for key. It shows only on a terminal.
func (s Streams) progressBar(key string, total int, options ...progressbar.Option) *progressbar.ProgressBar {
	writer := io.Discard
	if file, isFile := s.Err.(*os.File); isFile && term.IsTerminal(int(file.Fd())) {
		writer = file
	}
	options = append(options,
		progressbar.OptionSetWriter(writer),
		progressbar.OptionSetDescription(s.Language.Get(key)),
		progressbar.OptionThrottle(progressInterval),
		progressbar.OptionClearOnFinish(),
	)
	return progressbar.NewOptions(max(total, 1), options...)
}

// finish does all of a job under a progress bar.
func (s Streams) finish(j job.Job, key string) {
	const percent = 100
	bar := s.progressBar(key, percent)
	for !j.Advance(progressInterval) {
		_ = bar.Set(int(percent * j.Progress())) // A bar that cannot be drawn is no reason to stop.
	}
	_ = bar.Finish()
}
