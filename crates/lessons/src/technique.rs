//! A technique's page: its idea, its example, and the way to its drills.

use anyhow::bail;
use hanbeon_present::{Diagram, Voice, say};
use hanbeon_sudoku::{Level, PracticeId, Technique, Variant};

use crate::frame::Page;
use crate::{Example, figures, glossary, markdown, workbench};

/// The table's order, with the techniques for cages and then those for clues after the rest.
pub(crate) fn in_reading_order() -> impl Iterator<Item = Technique> {
    let mut all = Technique::ALL.to_vec();
    all.sort_by_key(|each| (each.needs_clues(), each.needs_cages()));
    all.into_iter()
}

/// The variant that shows a technique for cages or clues best.
pub(crate) fn variant_for(technique: Technique) -> Option<Variant> {
    match technique {
        _ if technique.needs_cages() => Some(Variant::Killer),
        Technique::OneClue | Technique::ClueChain => Some(Variant::Thermo),
        Technique::ClueDigit => Some(Variant::Renban),
        Technique::ClueAndHouse => Some(Variant::Xv),
        Technique::TwoClues => Some(Variant::Kropki),
        Technique::ClueSum => Some(Variant::Arrow),
        _ => None,
    }
}

pub(crate) fn page(voice: Voice, example: &Example) -> anyhow::Result<Page> {
    let (Example { position, step }, technique) = (example, example.step.technique());
    let file = format!("techniques/{technique}");
    let (source, words) = (markdown::source(voice, &file)?, glossary::for_file(voice, &file)?);
    let (lead, rest) = markdown::first_line(&source)?;
    let prose =
        markdown::to_html(rest, |name| bail!("{technique}.md asks for a figure, {name:?}"))?;
    let section = match technique {
        _ if technique.needs_cages() => say!(voice, "Killer Sudoku", "킬러 스도쿠"),
        _ if technique.needs_clues() => {
            say!(voice, "Thermos, arrows, dots and lines", "온도계, 화살표, 점과 선")
        }
        _ if technique.assumes_unique() => say!(voice, "Uniqueness", "유일성"),
        _ => voice.level(technique.level()).to_owned(),
    };
    let caution = match technique.assumes_unique() {
        true => say!(
            voice,
            r#"<p class="caution">This holds only if the puzzle has exactly one solution. Hints never rely on it.</p>"#,
            r#"<p class="caution">답이 하나뿐인 퍼즐에서만 성립합니다. 힌트는 이 기법을 쓰지 않습니다.</p>"#
        ),
        false => String::new(),
    };
    let (figures, proof) = (figures::example(voice, example), proof(voice, example));
    let actions = [practice(voice, technique), workbench::proof(voice, example)];
    let actions = match actions.into_iter().flatten().collect::<String>() {
        buttons if buttons.is_empty() => buttons,
        buttons => format!(r#"<p class="buttons">{buttons}</p>"#),
    };
    Ok(Page {
        name: technique.id().to_owned(),
        kind: "lesson",
        section,
        title: voice.technique(technique).to_owned(),
        lead,
        thumbnail: Diagram::of_step(position, &[], step).thumbnail(step).svg(),
        body: format!(
            r#"<div class="example">{figures}</div>
<div class="prose">{caution}{words}{prose}{actions}{proof}</div>"#
        ),
    })
}

fn practice(voice: Voice, technique: Technique) -> Option<String> {
    let (address, label) = if PracticeId::all_techniques().any(|each| each == technique) {
        (format!("practice.html?technique={technique}"), say!(voice, "Practice it", "연습하기"))
    } else if let Some(variant) = variant_for(technique) {
        let (level, language) = (technique.level().min(Level::Hard), voice.language().id());
        let address = format!("../../?level={level}&amp;variant={variant}&amp;lang={language}");
        let name = voice.variant(variant);
        (address, say!(voice, "Play a puzzle: {name}", "{name} 퍼즐 풀기"))
    } else {
        return None;
    };
    Some(format!(r#"<a class="button primary" href="{address}">{label}</a>"#))
}

/// The example's notation and what the checker is given, behind a fold.
fn proof(voice: Voice, Example { position, step }: &Example) -> String {
    let Some(note) = voice.technical_note(position.geometry(), step) else { return String::new() };
    let row = |(label, value)| {
        format!("<dt>{label}</dt><dd><code>{}</code></dd>", markdown::escaped(value))
    };
    let rows: String = note.lines().filter_map(|line| line.split_once(": ")).map(row).collect();
    let summary = say!(voice, "The example’s proof", "예제의 증명");
    let more = say!(voice, "How to read a proof", "증명 읽는 법");
    format!(
        r#"<details><summary>{summary}</summary><dl>{rows}</dl><p><a href="mathematics.html#proofs">{more}</a></p></details>"#
    )
}
