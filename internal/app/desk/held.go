package desk

import "glassnet/internal/store"

// OneFile is how a one-file page comes onto the desk. Such a page holds one scene, and has a store of its own.
type OneFile struct{ desk *Desk }

// OneFileOf returns that side of a desk.
func OneFileOf(d *Desk) OneFile { return OneFile{desk: d} }

// Is reports whether the desk is that of a one-file page.
func (f OneFile) Is() bool { return len(f.desk.held) > 0 }

// Restart puts aside the present work, and opens the scene that the page holds.
func (f OneFile) Restart() {
	d := f.desk
	err := d.Open("", d.held)
	if err != nil {
		d.StartAfresh()
		d.Message.Refuse(err)
	}
}

// resume goes on where the reader left off, or else opens the page's scene.
func (f OneFile) resume(then func()) {
	d := f.desk
	if d.store == nil {
		f.Restart()
		then()
		return
	}
	arrived := d.await()
	// Storage that fails offers nothing here, and is reported by the first save.
	d.store.List(func(newestFirst []store.Entry, _ error) {
		defer arrived()
		if len(newestFirst) == 0 {
			f.Restart()
			then()
			return
		}
		d.resume(newestFirst[0].ID, true, func(err error) {
			if err != nil {
				f.Restart()
				d.Message.Refuse(err)
			}
			then()
		})
	})
}
