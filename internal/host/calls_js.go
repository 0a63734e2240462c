package host

import (
	"syscall/js"
	"time"

	"glassnet/internal/paint"
	"glassnet/internal/ui"
	"glassnet/internal/words"
)

// calls returns what web/bridge.js knows as Program.
func (b *Browser) calls() map[string]any {
	return map[string]any{
		"event":    b.function(b.handleEvent),
		"work":     b.function(b.work),
		"receive":  b.function(b.receivePiece),
		"received": b.procedure(b.finishDownload),
		"display":  b.procedure(func(args []js.Value) { b.setDisplay(displayOf(args[0])) }),
		"visible":  b.procedure(func(args []js.Value) { b.program.SetVisible(args[0].Bool()) }),
		"open":     b.procedure(b.openFile),
		"picture":  b.procedure(b.openPicture),
		"visit":    b.procedure(b.visit),
		"flush":    b.procedure(func([]js.Value) { b.program.Flush() }),
		"close":    b.procedure(func([]js.Value) { b.program.Close() }),
		"answer":   b.procedure(b.takeAnswer),
		"report":   b.procedure(b.report),
		"call":     b.procedure(b.callAPI),
	}
}

// function wraps a call from the page, and asks for the frame that it may need.
func (b *Browser) function(serve func(args []js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		defer b.rescue()
		result := serve(args)
		if b.program.Stale() {
			b.wantFrames.Invoke(true)
		}
		return result
	})
}

func (b *Browser) procedure(serve func(args []js.Value)) js.Func {
	return b.function(func(args []js.Value) any {
		serve(args)
		return nil
	})
}

func number(record js.Value, name string) float32 { return float32(record.Get(name).Float()) }

func (b *Browser) handleEvent(args []js.Value) any {
	record := args[0]
	used := b.program.Handle(ui.Event{
		Kind:      ui.EventKind(record.Get("kind").Int()),
		Pointer:   record.Get("pointer").Int(),
		Touch:     record.Get("touch").Bool(),
		Secondary: record.Get("secondary").Bool(),
		Modifiers: ui.Modifiers(record.Get("modifiers").Int()),
		At:        paint.Point{X: number(record, "x"), Y: number(record, "y")},
		Delta:     paint.Point{Y: number(record, "delta")},
		ID:        record.Get("id").String(),
		Text:      record.Get("text").String(),
		Time:      time.Duration(record.Get("time").Float() * float64(time.Millisecond)),
	})
	b.sendMirror()
	return used
}

func displayOf(record js.Value) ui.Display {
	return ui.Display{
		Width:  number(record, "width"),
		Height: number(record, "height"),
		Scale:  number(record, "scale"),
		Dark:   record.Get("dark").Bool(),
		Coarse: record.Get("coarse").Bool(),
		Still:  record.Get("still").Bool(),
	}
}

func (b *Browser) visit(args []js.Value) {
	workID, link := args[0].String(), args[1].String()
	b.program.Visit(workID, link)
	b.sendMirror()
}

func (b *Browser) report(args []js.Value) {
	key := args[0].String()
	argument := args[1].String()
	failed := args[2].Bool()
	b.program.Report(words.Errorf(key, argument), failed)
}

func (b *Browser) callAPI(args []js.Value) {
	name := args[0].String()
	argument := args[1].String()
	resolve := args[2]
	reject := args[3]
	b.program.Call(name, argument, func(result string, err error) {
		b.sendMirror()
		if err != nil {
			reject.Invoke(b.program.Language().Explain(err))
		} else {
			resolve.Invoke(result)
		}
	})
}
