package lab

import "testing"

func TestPinningIsAnEditThatCanBeUndone(t *testing.T) {
	l := train(start(t), 20)
	before := l.Revisions()
	do(t, l, Pin{})
	if now := l.Revisions(); now.Edits == before.Edits || now.Document == before.Document {
		t.Errorf("the revisions went from %+v to %+v", before, now)
	}
	do(t, train(l, 10), Undo{})
	if l.Pinned() || l.Run().Epoch() != 30 {
		t.Errorf("pinned %v, at epoch %d", l.Pinned(), l.Run().Epoch())
	}
	do(t, l, Redo{}, SetTo("rate", "0.01"))
	rival := train(l, 15).Rival().Scene()
	do(t, l, Unpin{}, Undo{})
	wantSame(t, l.Rival().Scene(), rival)
}

func TestWhatPinnedRunsShare(t *testing.T) {
	for _, c := range []struct {
		change Set
		want   Shared
	}{
		{change: SetTo("rate", "0.01"), want: Shared{Points: true, Start: true}},
		{change: SetTo("activation", "relu"), want: Shared{Points: true, Start: true}},
		{change: SetTo("init", "he"), want: Shared{Points: true}},
		{change: SetTo("layers", "4"), want: Shared{Points: true}},
		{change: SetTo("noise", "30"), want: Shared{Start: true}},
		{change: SetTo("test", "50"), want: Shared{Start: true}},
		{change: SetTo("seed", "2")},
	} {
		l := train(start(t), 3)
		do(t, l, Pin{}, c.change)
		if got := l.Shared(); got != c.want {
			t.Errorf("after %v they share %+v", c.change, got)
		}
	}
}

func TestThePinnedRunTravelsWithItsProgress(t *testing.T) {
	l := start(t)
	do(t, l, Pin{})
	if opened := open(t, l.Scene().Encode()); !opened.Pinned() || opened.Rival() != nil {
		t.Error("a pin without a rival did not come back as it was")
	}
	do(t, l, SetTo("rate", "0.01"))
	do(t, train(l, 10), AddPoints{{X: 1}})
	saved := train(l, 10).Scene()
	link, _ := saved.Link("")
	loaded := start(t)
	do(t, loaded, Load{Scene: parse(t, []byte(link))})
	train(l, 5)
	for _, opened := range []*Lab{open(t, saved.Encode()), loaded} {
		rival := opened.Rival()
		if rival.Run().Epoch() != 20 || len(rival.Moments()) < 10 || rival.Run().Data() != opened.Data() {
			t.Errorf("the rival came back at %v with %d moments", rival.Run().Position(), len(rival.Moments()))
		}
		wantSame(t, train(opened, 5).Rival().Scene().Alone(), l.Rival().Scene().Alone())
	}
}
