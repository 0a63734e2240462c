//go:build !js

package assets

import _ "embed" // for go:embed

// FontChinese draws what Inter lacks. The page leaves that to the browser's fonts.
//
//go:embed fonts/NotoSansSC-Regular.otf
var FontChinese []byte
