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
        "{count}번 나왔고, 판 {smallest}개에서는 가장 작은 돌파구였습니다."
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

/// Its size, its place in the tree, and the rarest thing that sets it apart from a plain chain, by the
/// names of the example's units.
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
        say!(
            voice,
            "The red candidate blocks {blocked} lines, where a chain has only two ends.",
            "체인은 끝이 둘뿐이지만, 여기서는 빨간 후보가 선 {blocked}개를 막습니다."
        )
    });
    let shared = groups.iter().find_map(|group| {
        let (first, second) = (bar(group.truths().next()?), bar(group.truths().nth(1)?));
        Some(say!(
            voice,
            "One candidate fills both {first} and {second}.",
            "후보 하나가 두 띠 {first}[과/와] {second}[을/를] 한꺼번에 채웁니다."
        ))
    });
    let double = groups.iter().filter(|group| group.links().count() > 1).find_map(|group| {
        let (bar, count) = (bar(group.truths().next()?), group.links().count());
        Some(say!(
            voice,
            "A candidate of {bar} lies on {count} lines, so any of them can stop it.",
            "띠 {bar}에는 선 {count}개에 걸친 후보가 있어서, 그중 하나만 막혀도 지워집니다."
        ))
    });
    let crowded = (0..bars).find_map(|truth| {
        let count = groups.iter().filter(|it| it.truths().any(|own| own == truth)).count();
        let bar = Some(bar(truth)).filter(|_| count > 2)?;
        Some(say!(
            voice,
            "The bar {bar} has {count} ways to be filled, where those of a chain have two.",
            "체인의 띠는 채우는 방법이 둘뿐이지만, 띠 {bar}에는 {count}가지가 있습니다."
        ))
    });
    match wide_target.or(shared).or(double).or(crowded) {
        Some(oddity) => format!("{size} {oddity}"),
        None => size,
    }
}
