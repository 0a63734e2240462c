package widget

import (
	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
)

// DownloadNote shows how far the downloads for reading images have come, or offers another try.
// It reports whether it had anything to say.
func DownloadNote(env *panel.Env, r paint.Rect) bool {
	if !env.Data().HasDigits() {
		return false
	}
	library := env.Desk.Library
	percent, fetchingImages := library.FetchingImages()
	switch failure := library.Failure(); {
	case failure != nil && !library.CanRetry():
		Spoken(env, "download", env.Words.Explain(failure), r, ui.Small, env.UI.Theme.Muted)
	case failure != nil:
		offerRetry(env, r, failure)
	case fetchingImages:
		showProgress(env, r, env.Text.Words("digits.loading-images", env.Text.Int(percent)), percent)
	case library.FetchingReadyMade():
		showProgress(env, r, env.Words.Get("digits.loading-model"), 0)
	default:
		return false
	}
	return true
}

func offerRetry(env *panel.Env, r paint.Rect, failure error) {
	c := env.UI
	retry := env.StyledButton("retry", ui.Primary)
	button := r.CutRight(c.ButtonWidth(retry), space.Large)
	Spoken(env, "download", env.Words.Explain(failure), r, ui.Small, c.Theme.Danger)
	if c.Button(retry, Centered(button, button.W, c.RowHeight())) {
		env.Desk.Library.Retry()
	}
}

func showProgress(env *panel.Env, r paint.Rect, text string, percent int) {
	const height = 30
	r = Centered(r, r.W, height)
	env.UI.Label("download", text, r.CutTop(space.TextLine, space.Tiny), ui.Small, paint.Left, env.UI.Theme.Text)
	ProgressBar(env, &r, float32(percent)/100)
}

// RingProbe marks the microscope's point on a plane, if the data has it and it is in sight.
func RingProbe(env *panel.Env, axes figure.Axes, point int) {
	const (
		clearance = 5
		width     = 2.5
	)
	set := env.Data()
	if point < 0 || point >= set.Len() || !axes.Rect.Contains(axes.Point(set, point)) {
		return
	}
	radius := figure.PointRadius(set, axes.Rect) + clearance
	env.UI.List.Marker(paint.Disc, axes.Point(set, point), radius, paint.Color{}, width, env.UI.Theme.Accent)
}
