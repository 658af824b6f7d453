//! The level table. Its figures are those that `cargo xtask levels` printed into the manual.

use anyhow::Context;
use hanbeon_present::{Voice, say};
use hanbeon_sudoku::{Level, Technique};

const TABLE: &str = "docs/levels.md";

pub(crate) fn table(voice: Voice) -> anyhow::Result<String> {
    let manual = crate::read(TABLE)?;
    let of_level = |&level: &Level| {
        let row = manual.lines().find_map(|line| line.strip_prefix(&format!("| {level} | ")));
        row.and_then(|row| rows(voice, level, row)).with_context(|| {
            format!("{TABLE} has no row for {level} as `cargo xtask levels` prints it")
        })
    };
    let rows: String = Level::DEALT.iter().map(of_level).collect::<anyhow::Result<_>>()?;
    let [level, technique, share] = [
        say!(voice, "Level", "난이도"),
        say!(voice, "Adds", "더해지는 기법"),
        say!(voice, "Used in", "쓰이는 비율"),
    ];
    Ok(format!(
        r#"<table class="shares"><thead><tr><th>{level}</th><th>{technique}</th><th>{share}</th></tr></thead>{rows}</table>"#
    ))
}

/// From `36-37, 36.1 | `full-house` 100.0%, ... |`.
fn rows(voice: Voice, level: Level, row: &str) -> Option<String> {
    let (givens, shares) = row.strip_suffix(" |")?.split_once(" | ")?;
    let (range, mean) = givens.split_once(", ")?;
    let share = |text: &str| {
        let (id, share) = text.strip_prefix('`')?.strip_suffix('%')?.split_once("` ")?;
        let name = voice.technique(id.parse::<Technique>().ok()?);
        let bar = format!(
            r#"<svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true"><rect width="{share}" height="1"/></svg>"#
        );
        Some(format!(
            r#"<td><a href="{id}.html">{name}</a></td><td><span>{share}%</span>{bar}</td></tr>"#
        ))
    };
    let shares: Vec<String> = shares.split(", ").map(share).collect::<Option<_>>()?;
    let range = range.replace('-', "–");
    let givens = say!(voice, "{range} givens, {mean} on average", "단서 {range}개, 평균 {mean}개");
    Some(format!(
        r#"<tbody><tr><th scope="rowgroup" rowspan="{}">{} <small>{givens}</small></th>{}</tbody>"#,
        shares.len(),
        voice.level(level),
        shares.join("\n<tr>")
    ))
}
