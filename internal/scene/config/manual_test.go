package config

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"glassnet/internal/words"
)

var update = flag.Bool("update", false, "rewrite the generated part of docs/settings.md")

func TestManualListsTheTable(t *testing.T) {
	const path, opening, closing = "../../../docs/settings.md", "-update -->\n", "<!-- End"
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	before, _, _ := strings.Cut(string(content), opening)
	_, after, _ := strings.Cut(string(content), closing)
	want := before + opening + manualTables() + closing + after
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if want != string(content) {
		t.Error("docs/settings.md is out of date: run go test ./internal/scene/config -run TestManual -update")
	}
}

func manualTables() string {
	effects := map[Effect]string{
		Continues: "goes on", Reshapes: "goes on with the weights that remain",
		Restarts: "restarts", Redraws: "restarts from new weights",
	}
	code := func(text string) string {
		if text == "" {
			return "none"
		}
		return "`" + text + "`"
	}
	learning := "\n## Data, network and learning\n\n| Name | Meaning | Values | Default | On a change, training |\n| --- | --- | --- | --- | --- |\n"
	view := "\n## View\n\nThese never change what is learnt.\n\n| Name | Meaning | Values | Default |\n| --- | --- | --- | --- |\n"
	choices := "\n## Choices\n\n| Choice | Meaning |\n| --- | --- |\n"
	for _, s := range Table {
		help := words.English.Get("setting." + s.Name + ".help")
		row := fmt.Sprintf("| `%s` | %s | %s | %s |", s.Name, help, words.English.Explain(s.Allowed()), code(s.Default))
		if s.Effect == OnView {
			view += row + "\n"
		} else {
			learning += row + " " + effects[s.Effect] + " |\n"
		}
		for _, choice := range s.Choices {
			choices += fmt.Sprintf("| `%s=%s` | %s |\n", s.Name, choice, words.English.Get("setting."+s.Name+"."+choice+".help"))
		}
	}
	spell := func(changes []Change) string {
		var parts []string
		for _, c := range changes {
			parts = append(parts, code(c.Name+"="+c.Value))
		}
		return strings.Join(parts, " ")
	}
	presets := "\n## Presets\n\n" + words.English.Get("setting.preset.help") + " A preset is expanded when applied, and never stored.\n\n" +
		"| `preset` | Sets |\n| --- | --- |\n| `classic` | " + spell(classic) + " |\n| `best` | " + spell(best) + " |\n"
	for _, name := range Lookup("data").Choices {
		if changes := bestByData[name]; changes != nil {
			presets += "| `best` on `" + name + "` | the same, but " + spell(changes) + " |\n"
		}
	}
	presets += "| `best` on an imported table | the same, but " + spell(bestOnAnyTable) + ", and [more by its size](tables.md#learning-well) |\n"
	presets += "| `quick` on `digits` | as `best` there, but " + spell(quickDigits) + " |\n| `quick` on other data | as `best` |\n"
	return learning + view + choices + presets + "\n"
}

func TestEverySettingAndChoiceIsExplained(t *testing.T) {
	for _, s := range append([]*Setting{Preset}, Table...) {
		keys := []string{"setting." + s.Name}
		for _, choice := range s.Choices {
			keys = append(keys, "setting."+s.Name+"."+choice)
		}
		for _, key := range keys {
			if !words.English.Has(key) || !words.English.Has(key+".help") {
				t.Errorf("%s lacks a label or an explanation", key)
			}
		}
	}
}
