//! The picture, the grid that lies over it for keys and screen readers, and the choice of lens.

use hanbeon_dom::dom::{View, all, div, tag};
use hanbeon_dom::platform::{document, event_target};
use hanbeon_dom::reactive::{RwSignal, Signal, effect};
use hanbeon_dom::widgets::{Button, group};
use hanbeon_present::scene::{CELL, cell_id, empty_rows};
use hanbeon_workbench::{Event, Lens, Workbench};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use crate::app::App;
use crate::browser::focus_board;

/// A pointer that moves further than so many pixels turns the cube, and selects nothing.
const SLACK: i32 = 6;

pub(super) fn lenses(app: App) -> View {
    let geometry = app.peek(|bench| bench.geometry().clone());
    let button = |lens: Lens| {
        Button::saying("", Signal::stored(lens.name(&geometry, app.voice)))
            .pressed(app.watch(move |bench| bench.lens() == lens))
            .on_press(move || app.send(Event::Look(lens)))
    };
    group(
        "segments",
        app.text("View", "보기"),
        Lens::all(&geometry).into_iter().map(button).collect(),
    )
}

pub(super) fn figure(app: App) -> View {
    let (size, margin) = app.peek(|bench| (bench.geometry().size(), bench.margin()));
    let is_cube = app.watch(|bench| bench.lens() == Lens::Cube);
    let (picture, legend) =
        (app.watch(move |bench| bench.picture(app.camera.get())), app.watch(Workbench::legend));
    let cube = div("cube")
        .attr("id", "cube")
        .attr("role", "application")
        .attr("tabindex", "0")
        .attr("aria-label", app.text("Cube of pencilmarks", "연필마크의 정육면체"))
        .attr("aria-describedby", "legend")
        .attr("hidden", move || !is_cube.get());
    let figure = tag("figure").attr("class", "figure").children([
        div("layer").markup(picture),
        grid(app, size).attr("hidden", is_cube),
        cube,
    ]);
    let style = figure.element().unchecked_ref::<HtmlElement>().style();
    for (name, length) in
        [("--size", size as i32), ("--before", margin.before), ("--after", margin.after)]
    {
        let _ = style.set_property(name, &length.to_string());
    }
    let extent = margin.before + size as i32 * CELL + margin.after;
    let legend = tag("div")
        .attr("id", "legend")
        .children([tag("p").text(legend), tag("p").text(app.peek(Workbench::rules))]);
    all([follow_pointer(app, figure, extent, margin.before), legend])
}

fn grid(app: App, size: usize) -> View {
    let (squares, selected) =
        (app.watch(Workbench::squares), app.watch(Workbench::selected_square));
    effect(move || {
        for (index, square) in squares.read().iter().enumerate() {
            let Some(element) = document().get_element_by_id(&cell_id(index)) else { continue };
            let is_stop = selected.get().unwrap_or(0) == index;
            for (name, value) in [
                ("aria-label", square.label.as_str()),
                ("data-notes", &square.notes),
                ("aria-selected", if selected.get() == Some(index) { "true" } else { "false" }),
                ("tabindex", if is_stop { "0" } else { "-1" }),
            ] {
                if element.get_attribute(name).as_deref() != Some(value) {
                    let _ = element.set_attribute(name, value);
                }
            }
        }
    });
    // A screen reader moves the focus by itself.
    let follow_focus = move |event| {
        let index =
            event_target::<Element>(&event).id().rsplit('-').next().and_then(|it| it.parse().ok());
        if let Some(index) =
            index.filter(|&index| app.peek(Workbench::selected_square) != Some(index))
        {
            app.send(Event::Square(index));
        }
    };
    tag("div")
        .attr("role", "grid")
        .attr("aria-label", app.watch(move |bench| bench.lens().name(bench.geometry(), app.voice)))
        .attr("aria-describedby", "legend")
        .markup(empty_rows(size))
        .on("focusin", follow_focus)
}

/// A tap selects the nearest mark, and a drag turns the cube.
fn follow_pointer(app: App, figure: View, extent: i32, before: i32) -> View {
    let element = Signal::stored(figure.element().clone());
    let (held, has_turned) = (RwSignal::new(None), RwSignal::new(false));
    let place = |event: &web_sys::Event| {
        let pointer: &PointerEvent = event.unchecked_ref();
        [pointer.client_x(), pointer.client_y()]
    };
    let press = move |event: web_sys::Event| {
        let pointer: &PointerEvent = event.unchecked_ref();
        let can_turn = pointer.is_primary()
            && pointer.button() == 0
            && app.peek(Workbench::lens) == Lens::Cube;
        held.set(can_turn.then(|| place(&event)));
        has_turned.set(false);
        if can_turn {
            let _ = element.read().set_pointer_capture(pointer.pointer_id());
        }
    };
    let drag = move |event| {
        let (Some([x, y]), now @ [to_x, to_y]) = (held.get(), place(&event)) else { return };
        if has_turned.get() || (to_x - x).abs().max((to_y - y).abs()) > SLACK {
            let side = element.read().get_bounding_client_rect().width();
            app.turn(f64::from(to_x - x) / side, f64::from(to_y - y) / side);
            held.set(Some(now));
            has_turned.set(true);
        }
    };
    let tap = move |event: web_sys::Event| {
        // A screen reader's click has no place, and its focus has selected the square already.
        if has_turned.get() || event.unchecked_ref::<PointerEvent>().detail() == 0 {
            return;
        }
        let (bounds, [x, y]) = (element.read().get_bounding_client_rect(), place(&event));
        let point = [f64::from(x) - bounds.left(), f64::from(y) - bounds.top()];
        let point =
            point.map(|length| (length * f64::from(extent) / bounds.width()) as i32 - before);
        app.send(Event::Point(point, app.camera.get().turn));
        focus_board(app);
    };
    figure
        .on("pointerdown", press)
        .on("pointermove", drag)
        .on("pointerup", move |_| held.set(None))
        .on("pointercancel", move |_| held.set(None))
        .on("click", tap)
}
