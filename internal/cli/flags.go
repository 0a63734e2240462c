package cli

import (
	"fmt"
	"reflect"

	"github.com/alecthomas/kong"

	"glassnet/internal/scene"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

const switchType = "switch"

// settingFlags gives a command one flag for each setting. The values stay text, for scene to judge.
type settingFlags struct {
	kong.Plugins
}

func flagSettings() []*scene.Setting { return append([]*scene.Setting{scene.Preset}, scene.Table...) }

func (f *settingFlags) declare() {
	var fields []reflect.StructField
	for i, setting := range flagSettings() {
		group := "cli.settings"
		if setting.Effect == scene.OnView && setting != scene.Preset {
			group = "cli.view-settings"
		}
		help := words.Format("cli.setting", words.Get("setting."+setting.Name+".help"), setting.Allowed())
		placeholder := setting.Default
		if placeholder == "" {
			placeholder = "..."
		}
		tag := fmt.Sprintf(`name:%q help:%q group:%q placeholder:%q`, setting.Name, help, words.Get(group), placeholder)
		if setting.Kind == scene.KindBool {
			tag += fmt.Sprintf(` type:%q`, switchType)
		}
		fields = append(fields, reflect.StructField{
			Name: fmt.Sprint("Setting", i), Type: reflect.TypeFor[*string](), Tag: reflect.StructTag(tag),
		})
	}
	f.Plugins = kong.Plugins{reflect.New(reflect.StructOf(fields)).Interface()}
}

func (f *settingFlags) changes() []scene.Change {
	var changes []scene.Change
	values := reflect.ValueOf(f.Plugins[0]).Elem()
	for i, setting := range flagSettings() {
		if value := values.Field(i); !value.IsNil() {
			changes = append(changes, scene.Change{Name: setting.Name, Value: value.Elem().String()})
		}
	}
	return changes
}

// decodeSwitch lets --bias, --bias=false and --bias false all mean what they say.
func decodeSwitch(ctx *kong.DecodeContext, target reflect.Value) error {
	text := "true"
	if next := ctx.Scan.Peek(); next.Type == kong.FlagValueToken || isBool(next.String()) {
		text = ctx.Scan.Pop().String()
	}
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.ValueOf(&text))
	} else {
		target.SetString(text)
	}
	return nil
}

func isBool(text string) bool {
	_, is := usertext.Bool(text)
	return is
}
