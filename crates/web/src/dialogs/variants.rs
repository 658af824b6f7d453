//! The menu of variants, in groups that keep a long list easy to scan.

use hanbeon_sudoku::{Rule, Variant};

use crate::app::App;
use crate::dom::{View, tag};
use crate::platform::event_target_value;
use crate::reactive::RwSignal;
use crate::views::widgets::option;

pub(super) fn menu(app: App, chosen: RwSignal<Variant>) -> View {
    let (voice, current) = (app.voice.get(), chosen.get_untracked());
    let headings = [
        app.text("Usual rules", "기본 규칙"),
        app.text("Extra rules", "추가 규칙"),
        app.text("With clues", "조건이 그려진 퍼즐"),
    ];
    let groups = headings.into_iter().enumerate().map(|(group, heading)| {
        let variants = Variant::ALL.iter().filter(|&&variant| group_of(variant) == group);
        let options =
            variants.map(|&each| option(each.id(), &voice.variant(each), each == current));
        tag("optgroup").attr("label", heading).children(options)
    });
    let choose = move |change| chosen.set(event_target_value(&change).parse().unwrap_or(current));
    tag("select").on("change", choose).children(groups)
}

fn group_of(variant: Variant) -> usize {
    match (variant.rules(), variant.kinds()) {
        ([Rule::Boxes], []) => 0,
        (rules, []) if !rules.contains(&Rule::Killer) => 1,
        _ => 2,
    }
}
