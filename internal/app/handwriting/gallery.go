package handwriting

import (
	"time"

	"glassnet/internal/app/panel"
	"glassnet/internal/app/space"
	"glassnet/internal/app/widget"
	"glassnet/internal/data"
	"glassnet/internal/data/augment"
	"glassnet/internal/figure"
	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/sim"
)

// galleryInterval spaces out the pictures of weights that are changing.
const galleryInterval = 120 * time.Millisecond

// gallery is a page of small images, which are put anew only when they have changed.
type gallery struct {
	images figure.Gallery
	page   int

	filled   galleryKey
	revision int
	filledAt time.Duration
}

// galleryKey is all that a gallery's images depend on, but for a revision.
type galleryKey struct {
	net     *sim.Network
	set     *data.Set
	theme   *paint.Theme
	cell    panel.Cell
	layer   int
	augment augment.Kind
	seed    int64
	first   int
	count   int
}

// isDue reports whether the images must be put anew: where they have changed, though not in every frame.
// It adds the network, the data and the theme to the key.
func (g *gallery) isDue(env *panel.Env, key galleryKey, revision int) bool {
	if model := env.Work.Reader().Model(); model != nil {
		key.net = model.Net
	}
	key.set = env.Data()
	key.theme = env.UI.Theme
	if key == g.filled && (revision == g.revision || env.UI.Now-g.filledAt < galleryInterval) {
		env.WantFrame(revision != g.revision)
		return false
	}
	g.filled = key
	g.revision = revision
	g.filledAt = env.UI.Now
	return true
}

// fill puts the images of a page anew where that is due.
func (g *gallery) fill(env *panel.Env, page grid, cell panel.Cell, revision int, put func(slot int)) {
	if !g.isDue(env, galleryKey{cell: cell, first: page.first, count: page.count}, revision) {
		return
	}
	g.images.Begin(page.count)
	for slot := range page.count {
		put(slot)
	}
}

// grid is a page of equal squares, which show count images from the first on.
type grid struct {
	area   paint.Rect
	across int
	pitch  float32
	first  int
	count  int
}

func (g grid) square(slot int) paint.Rect {
	column := float32(slot % g.across)
	row := float32(slot / g.across)
	r := paint.Rect{X: g.area.X + column*g.pitch, Y: g.area.Y + row*g.pitch, W: g.pitch, H: g.pitch}
	return r.Inset(space.Tiny, space.Tiny)
}

// largestGrid fits so many squares into the middle of a room, as large as they can be.
func largestGrid(r paint.Rect, count int) grid {
	best := grid{across: 1, count: count}
	for across := 1; across <= count; across++ {
		down := float32((count + across - 1) / across)
		if pitch := min(r.W/float32(across), r.H/down); pitch > best.pitch {
			best.area = widget.Centered(r, pitch*float32(across), pitch*down)
			best.across = across
			best.pitch = pitch
		}
	}
	return best
}

// pages lays out squares of about a size, with buttons to turn the page where they do not all fit.
func (g *gallery) pages(env *panel.Env, r paint.Rect, total int, size float32) grid {
	c := env.UI
	page := grid{area: r, across: max(int(r.W/size), 1), count: total}
	page.pitch = r.W / float32(page.across)
	if total <= page.across*int(r.H/page.pitch) || total == 0 {
		return page
	}
	row := r.CutBottom(c.RowHeight(), space.Small)
	perPage := page.across * max(int(r.H/page.pitch), 1)
	page.first, page.count = g.turnPages(env, row, total, perPage)
	return page
}

// turnPages fills a row with the buttons that turn the page, and returns the part of the total that is on it.
// Where their words would crowd out the numbers of any page, the buttons are arrows.
func (g *gallery) turnPages(env *panel.Env, row paint.Rect, total, perPage int) (first, count int) {
	c := env.UI
	lastPage := (total - 1) / perPage
	g.page = min(g.page, lastPage)
	previous := env.Button("page-previous")
	previous.Disabled = g.page == 0
	next := env.Button("page-next")
	next.Disabled = g.page == lastPage
	longestLabel := pageLabel(env, total, total, total)
	if c.Type.Width(longestLabel, ui.Small)+space.Medium+c.ButtonsWidth([]ui.Button{previous, next}, space.Medium) > row.W {
		previous.Icon = ui.IconLeft
		next.Icon = ui.IconRight
	}
	switch c.ButtonsRight([]ui.Button{previous, next}, &row, space.Medium) {
	case previous.ID:
		g.page--
	case next.ID:
		g.page++
	}
	first = g.page * perPage
	count = min(perPage, total-first)
	c.Label("page", pageLabel(env, first+1, first+count, total), row, ui.Small, paint.Left, c.Theme.Muted)
	return first, count
}

func pageLabel(env *panel.Env, first, last, total int) string {
	return env.Text.Words("digits.page", env.Text.Int(first), env.Text.Int(last), env.Text.Count(total))
}

// imageSide is about how large a gallery's images are.
const imageSide = 56
