package cli

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/alecthomas/kong"

	"glassnet/internal/scene"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// switchType marks the flags that [decodeSwitch] reads.
const switchType = "switch"

// settingFlags gives a command one flag for each setting. The values stay text, for scene to judge.
type settingFlags struct {
	kong.Plugins
}

func flagSettings() []*scene.Setting { return append([]*scene.Setting{scene.Preset}, scene.Table...) }

// declareSettings builds a struct with a field for each setting, since kong takes its flags from structs.
func (f *settingFlags) declareSettings(language words.Language) {
	var fields []reflect.StructField
	for i, setting := range flagSettings() {
		fields = append(fields, reflect.StructField{
			Name: fmt.Sprint("Setting", i),
			Type: reflect.TypeFor[*string](),
			Tag:  flagTag(setting, language),
		})
	}
	f.Plugins = kong.Plugins{reflect.New(reflect.StructOf(fields)).Interface()}
}

func flagTag(setting *scene.Setting, language words.Language) reflect.StructTag {
	group := language.Get("cli.settings")
	if setting.Effect == scene.OnView && setting != scene.Preset {
		group = language.Get("cli.view-settings")
	}
	help := language.Format("cli.setting", language.Get("setting."+setting.Name+".help"), setting.Allowed())
	placeholder := cmp.Or(setting.Default, "...")
	tag := fmt.Sprintf(`name:%q help:%q group:%q placeholder:%q`, setting.Name, help, group, placeholder)
	if setting.Kind == scene.KindBool {
		tag += fmt.Sprintf(` type:%q`, switchType)
	}
	return reflect.StructTag(tag)
}

// changes returns the settings that were given.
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
	next := ctx.Scan.Peek()
	if _, isBool := usertext.Bool(next.String()); isBool || next.Type == kong.FlagValueToken {
		text = ctx.Scan.Pop().String()
	}
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.ValueOf(&text))
	} else {
		target.SetString(text)
	}
	return nil
}
