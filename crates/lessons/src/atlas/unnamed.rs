//! The most useful shapes that no technique has.

use anyhow::Context;
use hanbeon_present::{Diagram, ShownCandidates, Voice, say};
use hanbeon_sudoku::discovery::techniques_with;

use super::data::{Find, Search};
use super::number::number;
use super::specimen::Specimen;
use super::tree::{self, Tree};
use super::{drawing, story};
use crate::{figures, workbench};

const SHOWN: usize = 5;

pub(super) fn summary(voice: Voice, search: &Search) -> String {
    let [puzzles, positions, shapes, unnamed] =
        [search.puzzles, search.positions, search.shapes, search.unnamed].map(number);
    let most = search.most_truths;
    say!(
        voice,
        "<p>On the way through {puzzles} puzzles, there were {positions} positions without a single. Their proofs of up to {most} bars have {shapes} shapes, of which {unnamed} were never seen in a step of our techniques.</p>\n",
        "<p>퍼즐 {puzzles}개를 푸는 동안 싱글이 없는 판이 {positions}번 나왔습니다. 거기서 찾은 띠 {most}개 이하의 증명은 모양이 {shapes}가지였고, 그중 {unnamed}가지는 이곳의 어느 기법에서도 보지 못한 모양입니다.</p>\n"
    )
}

pub(super) fn html(voice: Voice, search: &Search, tree: &Tree) -> anyhow::Result<String> {
    let mut sections = Vec::new();
    for find in &search.finds {
        let specimen = Specimen::read(&find.example)?;
        // A technique that was added since may have it by now.
        if sections.len() < SHOWN && techniques_with(&specimen.instance.shape).is_empty() {
            sections.push(section(voice, sections.len() + 1, find, &specimen, tree)?);
        }
    }
    Ok(sections.concat())
}

fn section(
    voice: Voice,
    place: usize,
    find: &Find,
    specimen: &Specimen,
    tree: &Tree,
) -> anyhow::Result<String> {
    let Specimen { position, instance } = specimen;
    let step = position.step_of(instance).context("an example is no step")?;
    let label =
        say!(voice, "The example, which the next list explains", "다음 목록이 설명하는 예제");
    let board = figures::picture(
        position,
        Diagram::of_step(position, &[], &step),
        ShownCandidates::All,
        &label,
    );
    let (count, smallest) = (number(find.count), number(find.smallest));
    let title = say!(voice, "Shape {place}", "모양 {place}");
    let figures = say!(
        voice,
        "Found {count} times, and the smallest way forward in {smallest} positions.",
        "{count}번 나왔고, {smallest}개 국면에서는 가장 작은 돌파구였습니다."
    );
    let (drawing, traits) = (drawing::labelled(specimen), traits(voice, specimen, tree));
    let label = say!(voice, "Open in the workbench", "작업대에서 열기");
    let open = workbench::button(voice, &specimen.link(), &label);
    let story = story::html(voice, specimen);
    Ok(format!(
        r#"<section class="find"><header><h3>{title}</h3><p>{traits}</p><p><small>{figures}</small></p></header>{drawing}{board}
<div>{story}{open}</div></section>
"#
    ))
}

/// Its size, its place in the tree, and what sets it apart from a plain chain, by the names
/// of the example's units.
fn traits(voice: Voice, specimen: &Specimen, tree: &Tree) -> String {
    let (shape, truths) = (&specimen.instance.shape, specimen.truths());
    let (bars, lines, groups) = (shape.truths(), shape.links(), shape.groups());
    let bar = |truth: usize| specimen.position.geometry().unit_name(truths[truth]);
    let parent = tree::links(voice, tree.nearest(shape));
    let size = say!(
        voice,
        "With {bars} bars and {lines} lines, it descends from the family of the {parent}.",
        "띠 {bars}개와 선 {lines}개로 된 모양으로, {parent} 계열에서 갈라져 나옵니다."
    );
    let blocked = shape.target().links().count();
    let wide_target = (blocked > 2).then(|| {
        say!(voice, "a red candidate on {blocked} lines", "선 {blocked}개를 막는 빨간 후보")
    });
    let shared = groups.iter().find_map(|group| {
        let (first, second) = (bar(group.truths().next()?), bar(group.truths().nth(1)?));
        Some(say!(
            voice,
            "a candidate that fills both {first} and {second}",
            "{first}[과/와] {second}[을/를] 한꺼번에 채우는 후보"
        ))
    });
    let double = groups.iter().filter(|group| group.links().count() > 1).find_map(|group| {
        let (bar, count) = (bar(group.truths().next()?), group.links().count());
        Some(say!(
            voice,
            "a candidate in {bar} that lies on {count} lines",
            "선 {count}개에 걸친 {bar}의 후보"
        ))
    });
    let crowded = (0..bars).find_map(|truth| {
        let count = groups.iter().filter(|it| it.truths().any(|own| own == truth)).count();
        let bar = Some(bar(truth)).filter(|_| count > 2)?;
        Some(say!(voice, "{count} ways to fill {bar}", "채우는 방법이 {count}가지인 띠 {bar}"))
    });
    let oddities = [wide_target, shared, double, crowded].into_iter().flatten();
    match oddities.reduce(|a, b| say!(voice, "{a}, and {b}", "{a}[과/와] {b}")) {
        Some(list) => say!(
            voice,
            "{size} Unlike a plain chain, it has {list}.",
            "{size} 보통 체인과 달리 {list}[이/가] 있습니다."
        ),
        None => size,
    }
}
