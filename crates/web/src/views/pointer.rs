//! Selecting cells with a mouse or a finger: a tap, a drag and a double click.

use hanbeon_game::{Event, Session};
use hanbeon_sudoku::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use crate::app::App;
use crate::browser::focus_board;
use crate::dom::View;
use crate::platform::{document, event_target};
use crate::reactive::RwSignal;

/// In cells. A press that slips less far is a tap.
const SLIP: f64 = 0.4;

/// How far across and down together a cell reaches from its centre. Without its corners, a
/// diagonal drag takes only the diagonal.
const REACH: f64 = 0.72;

/// The latest press on the board.
#[derive(Clone, Default)]
struct Press {
    /// Where a drag has got to, in cells from the top left corner. `None` once there can be none.
    place: Option<[f64; 2]>,
    /// A finger selects nothing yet, as a second one may come to zoom.
    put_off: Option<Event>,
    /// A drag takes cells out of the selection.
    excludes: bool,
    /// It has done its work, so the click that ends it does none.
    is_spent: bool,
    /// A finger in the plain game, which only taps.
    is_plain: bool,
}

pub(super) fn listen(app: App, grid: View) -> View {
    let press = RwSignal::new(Press::default());
    let element = grid.element().clone();
    let place = move |pointer: &MouseEvent| {
        let (frame, size) =
            (element.get_bounding_client_rect(), app.geometry.get_untracked().size() as f64);
        [
            (f64::from(pointer.client_x()) - frame.left()) / frame.width() * size,
            (f64::from(pointer.client_y()) - frame.top()) / frame.height() * size,
        ]
    };
    let first_place = place.clone();
    grid.on("pointerdown", move |event| {
        let pointer: &PointerEvent = event.unchecked_ref();
        let cell = cell_of(app, &event).filter(|_| pointer.is_primary() && pointer.button() == 0);
        let begun = cell.map(|cell| Press::begin(app, pointer, cell, first_place(pointer)));
        press.set(begun.unwrap_or_default());
    })
    .on("pointermove", move |event| {
        let (pointer, mut now): (&PointerEvent, _) = (event.unchecked_ref(), press.get_untracked());
        if pointer.buttons() != 1 {
            now.place = None;
        } else if now.place.is_some() && is_over_a_cell(pointer) {
            now.drag(app, place(pointer));
        }
        press.set(now);
    })
    // Only now, since the focus may scroll a zoomed board.
    .on("pointerup", move |_| {
        if press.get_untracked().is_spent {
            focus_board(app);
        }
    })
    // Chrome would take a quick drag for a fling, and spend the next tap on stopping it.
    .on("touchmove", move |event| {
        if press.get_untracked().place.is_some() && event.cancelable() {
            event.prevent_default();
        }
    })
    .on("click", move |event| {
        // A screen reader's click has no press, and counts none.
        let click: &MouseEvent = event.unchecked_ref();
        let is_spent = press.get_untracked().is_spent && click.detail() > 0;
        match cell_of(app, &event).filter(|_| !is_spent) {
            Some(cell) if has_modifier(click) => app.send(toggle(app, cell)),
            Some(cell) => app.send(Event::Tap(cell)),
            None => {}
        }
    })
    .on("dblclick", move |_| {
        let writes = app.peek(|session| session.held().is_some() && !session.is_lighting());
        // Cells are gathered with quick taps, which a browser may count as a double one.
        if !writes && !press.get_untracked().is_plain && !app.peek(Session::is_gathering) {
            app.send(Event::SelectAlike);
        }
    })
    .on("focusin", move |event| {
        let cell = cell_of(app, &event).filter(|&cell| app.peek(Session::cursor) != Some(cell));
        cell.into_iter().for_each(|cell| app.send(Event::Focus(cell)));
    })
}

impl Press {
    fn begin(app: App, pointer: &PointerEvent, cell: Cell, place: [f64; 2]) -> Self {
        let adds = has_modifier(pointer) || app.peek(Session::is_gathering);
        let first = if adds { toggle(app, cell) } else { Event::Select(cell) };
        let is_mouse = pointer.pointer_type() == "mouse";
        let is_plain = !is_mouse && !are_tools_in_sight(app);
        // A finger moves a zoomed board or someone else's page, unless cells are being gathered.
        let pans = !is_mouse && !adds && (is_zoomed() || app.is_embedded());
        let mut press = Self {
            place: Some(place).filter(|_| !is_plain && !pans && app.peek(Session::is_playing)),
            excludes: matches!(first, Event::Exclude(_)),
            put_off: Some(first),
            is_spent: is_mouse && adds,
            is_plain,
        };
        press.put_off.take_if(|_| is_mouse).into_iter().for_each(|first| app.send(first));
        press
    }

    /// A quick drag is reported in leaps, so this walks the straight way from the last place.
    fn drag(&mut self, app: App, to: [f64; 2]) {
        let Some(from) = self.place else { return };
        let length = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
        if length < SLIP && !self.is_spent {
            return;
        }
        let (geometry, steps) = (app.geometry.get_untracked(), (length * 4.0) as u32 + 1);
        for step in 1..=steps {
            let share = f64::from(step) / f64::from(steps);
            let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            let (column, row) = (x as usize, y as usize);
            let off_centre = (x - column as f64 - 0.5).abs() + (y - row as f64 - 0.5).abs();
            let Some(cell) = geometry.cell_at(row + 1, column + 1).filter(|_| off_centre < REACH)
            else {
                continue;
            };
            if let Some(first) = self.put_off.take() {
                // The click would toggle the cell back.
                self.is_spent |= !matches!(first, Event::Select(_));
                app.send(first);
            }
            if app.peek(Session::cursor) != Some(cell) {
                self.is_spent = true;
                app.send(if self.excludes { Event::Exclude(cell) } else { Event::Include(cell) });
            }
        }
        self.place = Some(to);
    }
}

fn cell_of(app: App, event: &web_sys::Event) -> Option<Cell> {
    let index = event_target::<Element>(event).id().strip_prefix("cell-")?.parse().ok()?;
    app.geometry.get_untracked().cell(index)
}

fn toggle(app: App, cell: Cell) -> Event {
    if app.peek(|session| session.is_selected(cell)) {
        Event::Exclude(cell)
    } else {
        Event::Include(cell)
    }
}

fn has_modifier(pointer: &MouseEvent) -> bool {
    pointer.ctrl_key() || pointer.meta_key() || pointer.shift_key()
}

/// A finger's events keep coming where a zoomed board is cut off.
fn is_over_a_cell(pointer: &MouseEvent) -> bool {
    let under = document().element_from_point(pointer.client_x() as f32, pointer.client_y() as f32);
    under.is_some_and(|element| element.id().starts_with("cell-"))
}

fn is_zoomed() -> bool {
    document().query_selector(".zoomed:not(.whole)").ok().flatten().is_some()
}

/// A large screen shows them whatever the session says.
fn are_tools_in_sight(app: App) -> bool {
    let tool = document().query_selector(".solver").ok().flatten();
    app.peek(Session::has_tools_out) || tool.is_some_and(|tool| tool.client_height() > 0)
}
