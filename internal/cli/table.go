package cli

import (
	"errors"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"glassnet/internal/number"
	"glassnet/internal/scene"
	"glassnet/internal/table"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// tableFlags say how to read a table.
type tableFlags struct {
	Columns   string  `placeholder:"A,B|1-100|all" help:"cli.table.columns"`
	Missing   *string `enum:"skip,fill" placeholder:"skip|fill" help:"cli.table.missing"`
	NA        *string `name:"na" placeholder:"WORD,..." help:"cli.table.na"`
	AsText    string  `placeholder:"COLUMN,..." help:"cli.table.as-text"`
	Decimal   *string `enum:"point,comma" placeholder:"point|comma" help:"cli.table.decimal"`
	Separator string  `placeholder:"CHAR" help:"cli.table.separator"`
	Header    string  `placeholder:"ROW|none" help:"cli.table.header"`
	Sheet     string  `placeholder:"NAME" help:"cli.table.sheet"`
	Encoding  string  `placeholder:"NAME" help:"cli.table.encoding"`
}

func (f *tableFlags) options() (options table.Options, err error) {
	options = table.Options{Encoding: f.Encoding, Sheet: f.Sheet}
	if f.AsText != "" {
		options.AsText = table.SplitWords(f.AsText)
	}
	if f.NA != nil {
		options.Missing = table.SplitWords(*f.NA)
	}
	if f.Decimal != nil {
		options.Decimal = map[string]number.Mark{"point": number.Point, "comma": number.Comma}[*f.Decimal]
	}
	options.Separator, err = parseSeparator(f.Separator)
	if err != nil {
		return options, err
	}
	options.Header, err = parseHeader(f.Header)
	return options, err
}

func parseSeparator(text string) (rune, error) {
	named := map[string]rune{"": 0, "tab": '\t', `\t`: '\t', "space": ' ', "comma": ',', "semicolon": ';'}
	if separator, isNamed := named[strings.ToLower(text)]; isNamed {
		return separator, nil
	}
	separator, size := utf8.DecodeRuneInString(text)
	if size < len(text) || separator == utf8.RuneError || strings.ContainsRune("\"\r\n", separator) {
		return 0, words.Errorf("cli.table.bad-separator", usertext.Quote(text))
	}
	return separator, nil
}

func parseHeader(text string) (line int, err error) {
	switch usertext.Fold(text) {
	case "":
		return 0, nil
	case "none":
		return table.NoHeader, nil
	}
	line, err = strconv.Atoi(strings.TrimSpace(text))
	if err != nil || line < 1 {
		return 0, words.Errorf("cli.table.bad-header", usertext.Quote(text))
	}
	return line, nil
}

// fills follows --missing, where it is given.
func (f *tableFlags) fills(byDefault bool) bool {
	if f.Missing == nil {
		return byDefault
	}
	return *f.Missing == "fill"
}

func (f *tableFlags) wantsAllColumns() bool { return usertext.Fold(f.Columns) == "all" }

func (f *sourceFlags) openTable(source string, content []byte, streams Streams) (*opened, error) {
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	t, err := survey(content, options, streams)
	if err != nil {
		return nil, err
	}
	choice, err := f.choose(t)
	if err != nil {
		return nil, err
	}
	importing, err := t.StartImport(choice)
	if err != nil {
		return nil, withFlagHint(err)
	}
	streams.finish(importing, "cli.table.progress")
	result, err := importing.Result()
	if err != nil {
		return nil, err
	}
	if source != standardStream {
		result.Set.Table.Name = table.FileName(filepath.Base(source))
	}
	streams.say(f.tellGuesses(t, choice)...)
	o := &opened{scene: scene.FromPoints(result.Set), skipped: result.Skipped, unused: t.Unused(choice)}
	for _, warning := range slices.Concat(result.Warnings, suggestOneHot(t, choice)) {
		o.warnings = append(o.warnings, withFlagHint(warning))
	}
	for _, column := range choice.Inputs {
		o.gaps = append(o.gaps, t.Columns[column].Gaps())
	}
	debug.FreeOSMemory() // The file's text is no longer needed, and training is about to want as much room.
	return o, nil
}

// choose follows --columns, --label, --missing and --output, and takes the table's defaults for the rest.
func (f *sourceFlags) choose(t *table.Table) (table.Choice, error) {
	var inputs, ranged []int
	var err error
	if !f.wantsAllColumns() {
		inputs, ranged, err = t.FindAll(f.Columns)
	}
	if err != nil {
		return table.Choice{}, err
	}
	label, _, err := t.FindAll(f.Label)
	if err != nil {
		return table.Choice{}, err
	}
	if label == nil {
		label = []int{t.DefaultLabel(inputs)}
	}
	switch {
	case f.wantsAllColumns():
		inputs = t.AllInputs(label)
	case inputs == nil:
		inputs = t.FirstInputs(label, table.DefaultInputs)
	}
	// A range may reach across the label, and across what can be no input.
	inputs = slices.DeleteFunc(inputs, func(column int) bool {
		return slices.Contains(ranged, column) && (slices.Contains(label, column) || !t.CanBeInput(column))
	})
	choice := t.Choose(inputs, label)
	choice.Fill = f.fills(choice.Fill || f.wantsAllColumns())
	for _, change := range f.changes() {
		if change.Name == "output" {
			choice.Regression = usertext.Fold(change.Value) == "linear"
		}
	}
	return choice, nil
}

// tellGuesses says what was chosen for the user.
func (f *sourceFlags) tellGuesses(t *table.Table, choice table.Choice) []error {
	if f.Columns != "" && f.Label != "" {
		return nil
	}
	label := words.Errorf("cli.table.classes", usertext.QuoteList(t.Names(choice.Label)))
	if choice.Regression {
		label = words.Errorf("cli.table.values", usertext.QuoteList(t.Names(choice.Label)))
	}
	if f.Columns != "" {
		return []error{words.Errorf("cli.table.chose-label", label)}
	}
	return []error{words.Errorf("cli.table.chose", label, usertext.QuoteList(t.Names(choice.Inputs)))}
}

func suggestOneHot(t *table.Table, choice table.Choice) []error {
	group := t.OneHotAround(choice.Label[0])
	if len(choice.Label) > 1 || group == nil {
		return nil
	}
	list := strconv.Quote(strings.Join(t.Names(group), ","))
	return []error{words.Errorf("cli.table.one-hot", usertext.QuoteList(t.Names(choice.Label)), list)}
}

func survey(content []byte, options table.Options, streams Streams) (*table.Table, error) {
	surveying, err := table.StartSurvey(content, options)
	if err != nil {
		return nil, withFlagHint(err)
	}
	streams.finish(surveying, "cli.table.progress")
	t, err := surveying.Table()
	if err != nil {
		return nil, withFlagHint(err)
	}
	for _, name := range options.AsText {
		if _, err := t.Find(name); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// withFlagHint adds the flag that answers a message, if there is one.
func withFlagHint(err error) error {
	message, inWords := errors.AsType[*words.Error](err)
	if !inWords {
		return err
	}
	switch message.Key {
	case "table.not-unicode":
		return words.Errorf("cli.table.not-unicode", err)
	case table.AmbiguousKey:
		return words.Errorf("cli.table.ambiguous", err)
	case "table.unlabelled":
		return words.Errorf("cli.table.unlabelled", err)
	case "table.too-many-classes":
		return words.Errorf("cli.table.too-many-classes", err)
	case "table.sheet":
		return words.Errorf("cli.table.other-sheet", err)
	}
	return err
}
