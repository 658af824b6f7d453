//! The ways from a page into the workbench.

use std::fmt::Display;

use hanbeon_formats::ProofLink;
use hanbeon_present::{Voice, say};
use hanbeon_sudoku::proving::Premises;

use crate::Example;
use crate::markdown::escaped;

/// A link that looks like a button.
pub(crate) fn button(voice: Voice, link: &impl Display, label: &str) -> String {
    let (page, query) = (ProofLink::PAGE, format!("{link}&lang={}", voice.language().id()));
    format!(r#"<a class="button" href="../../{page}?{}">{label}</a>"#, escaped(&query))
}

/// Opens the example's proof. One that rests on uniqueness is more than truths and links.
pub(crate) fn proof(voice: Voice, Example { position, step }: &Example) -> Option<String> {
    let premises = Premises::of(position, &step.proof(position.geometry()))?;
    let label = say!(voice, "See the proof", "증명 보기");
    Some(button(voice, &ProofLink::new(position, premises), &label))
}

/// Sets the example's proof as a task, and beside that offers the answer.
pub(crate) fn exercise(voice: Voice, example: &Example) -> String {
    let (Example { position, step }, geometry) = (example, example.position.geometry());
    let (technique, mark) = (step.technique(), step.eliminations().first().copied());
    let blank = ProofLink { mark, ..ProofLink::new(position, Premises::default()) };
    let truths = Premises::of(position, &step.proof(geometry)).unwrap_or_default().truths;
    let truths = String::from_iter(truths.iter().map(|&it| format!(",{}", geometry.unit_name(it))));
    let name = voice.technique(technique);
    let label = say!(voice, "Prove the {name}", "{name} 증명하기");
    let task = button(voice, &format!("{blank}&exercise={technique}{truths}"), &label);
    format!(r#"<p class="buttons">{task}{}</p>"#, proof(voice, example).unwrap_or_default())
}
