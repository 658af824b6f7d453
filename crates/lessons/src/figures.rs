//! Boards with their captions.

use anyhow::Context;
use hanbeon_formats::Link;
use hanbeon_present::{Diagram, ShownCandidates, Tint, Voice, say};
use hanbeon_sudoku::{Geometry, Grid, Pattern, Position, PracticeId, Technique, Unit};

use crate::markdown::escaped;
use crate::{Example, Examples};

fn figure(
    voice: Voice,
    position: &Position,
    diagram: Diagram,
    notes: ShownCandidates,
    caption: &str,
) -> String {
    let label = say!(voice, "A Sudoku board, as the caption describes", "설명에 나오는 스도쿠 판");
    let picture = picture(position, diagram, notes, &label);
    format!("<figure>{picture}<figcaption>{caption}</figcaption></figure>\n")
}

pub(crate) fn picture(
    position: &Position,
    diagram: Diagram,
    notes: ShownCandidates,
    label: &str,
) -> String {
    let svg = diagram.picture(position, notes).without_margin().compact_svg();
    format!(
        r#"<div class="picture" role="img" aria-label="{label}"><div class="layer">{svg}</div></div>"#
    )
}

/// The step as a hint shows it. A chain of suppositions takes a board for every few moves.
pub(crate) fn example(voice: Voice, example: &Example) -> String {
    let Example { position, step } = example;
    let notes = notes_for(example);
    if matches!(
        step.technique(),
        Technique::ClueChain | Technique::ForcingChain | Technique::ForcingNet
    ) {
        let pages = Diagram::of_passages(position, &[], step)
            .into_iter()
            .zip(voice.passages(position, step));
        return pages
            .map(|(diagram, text)| figure(voice, position, diagram, notes, &escaped(&text)))
            .collect();
    }
    let mut caption = escaped(&voice.passages(position, step).join(" "));
    if let ShownCandidates::Of(digit) = notes {
        let remark = say!(
            voice,
            "Only the candidates for {digit} are shown.",
            "후보는 {digit}만 표시했습니다."
        );
        caption += &format!(" <i>{remark}</i>");
    }
    figure(voice, position, Diagram::of_step(position, &[], step), notes, &caption)
}

/// No more candidates than the argument is about.
fn notes_for(Example { position, step }: &Example) -> ShownCandidates {
    let (geometry, technique) = (position.geometry(), step.technique());
    if technique <= Technique::OneClue || technique.needs_cages() {
        return ShownCandidates::None;
    }
    if technique.needs_clues() {
        return ShownCandidates::All;
    }
    let proof = step.proof(geometry);
    let is_all_about = |&digit: &_| {
        let is_about =
            |&id| matches!(geometry.unit(id), Some(Unit::Digit(_, other)) if other == digit);
        !technique.assumes_unique() && proof.truths().iter().all(is_about)
    };
    geometry.digits().find(is_all_about).map_or(ShownCandidates::All, ShownCandidates::Of)
}

/// A cell and the cells that it sees.
pub(crate) fn sight(voice: Voice) -> anyhow::Result<String> {
    let geometry = Geometry::classic();
    let (mut grid, mut diagram) = (Grid::empty(&geometry), Diagram::blank(&geometry));
    let mark = geometry.mark(3, 7, 5).context("the mark is on the grid")?;
    grid.set(mark.cell, Some(mark.digit));
    diagram.paint(mark.cell, Tint::Evidence);
    geometry.peers(mark.cell).for_each(|cell| diagram.paint(cell, Tint::House));
    let (cell, count) = (voice.cell(&geometry, mark.cell), geometry.peers(mark.cell).count());
    let caption = say!(
        voice,
        "The cell in {cell} lies in box 3. It sees the {count} gray cells, so none of them can be 5.",
        "{cell}[은/는] 3번 박스에 있습니다. 이 칸이 보는 회색 칸 {count}개에는 5가 들어갈 수 없습니다."
    );
    Ok(figure(voice, &Position::new(&grid)?, diagram, ShownCandidates::None, &caption))
}

/// One of the two links of the Skyscraper's example.
pub(crate) fn strong_link(voice: Voice, examples: &Examples) -> anyhow::Result<String> {
    let Example { position, step } = examples.of(Technique::Skyscraper);
    let Pattern::TwoLinks { digit, links: [link, _], .. } = *step.pattern() else {
        anyhow::bail!("a Skyscraper is two links");
    };
    let (geometry, mut diagram) = (position.geometry(), Diagram::blank(position.geometry()));
    geometry.cells_in(link.house).iter().for_each(|&cell| diagram.paint(cell, Tint::House));
    link.ends.iter().for_each(|&cell| diagram.paint(cell, Tint::Evidence));
    let [first, second] = link.ends.map(|cell| voice.cell(geometry, cell));
    let caption = say!(
        voice,
        "The small digits are the candidates for {digit}. The gray house has just two, so its {digit} is in {first} or {second}.",
        "작은 숫자는 {digit}의 후보입니다. 회색 하우스에는 둘뿐이므로 {digit}[은/는] {first} 또는 {second}에 들어갑니다."
    );
    Ok(figure(voice, position, diagram, ShownCandidates::Of(digit), &caption))
}

/// Of the first drills, the barest for a single beside the fullest for a Very hard technique.
pub(crate) fn few_and_many_givens(voice: Voice) -> anyhow::Result<String> {
    let mut figures = String::new();
    for (technique, sign) in [(Technique::HiddenSingle, -1), (Technique::WWing, 1)] {
        let ids = (1..=20).filter_map(|number| PracticeId::new(technique, number).ok());
        let puzzles = ids.map(PracticeId::generate);
        let puzzle = puzzles.max_by_key(|puzzle| sign * puzzle.givens().marks().count() as isize);
        let (position, name) =
            (puzzle.context("there are drills")?.start(), voice.technique(technique));
        let (count, level) =
            (position.givens().marks().count(), voice.level(position.grade().level()));
        let (link, language) = (Link::Givens(position.givens()), voice.language().id());
        let caption = say!(
            voice,
            r#"<a href="../../?{link}&amp;lang={language}">{count} givens, {level}</a>. Its hardest step: {name}."#,
            r#"<a href="../../?{link}&amp;lang={language}">단서 {count}개, {level}</a>. 가장 어려운 기법은 {name}입니다."#
        );
        figures += &figure(
            voice,
            &position,
            Diagram::blank(position.geometry()),
            ShownCandidates::None,
            &caption,
        );
    }
    Ok(format!(r#"<div class="pair">{figures}</div>"#))
}
