package widget_test

import (
	"testing"

	"glassnet/internal/app/apptest"
)

func TestTheLossPlotsKeyNamesATestCurveOnlyWhereThereIsOne(t *testing.T) {
	for settings, named := range map[string]bool{"test=20": true, "test=0": false} {
		u := apptest.Visit(t, apptest.Laptop, settings)
		apptest.Want(t, "the key at "+settings, u.Draws("test"), named)
	}
}
