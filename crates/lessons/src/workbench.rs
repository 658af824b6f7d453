//! The ways from a page into the workbench.

use hanbeon_formats::ProofLink;
use hanbeon_present::{Voice, say};
use hanbeon_sudoku::proving::Premises;

use crate::Example;
use crate::markdown::escaped;

/// A link that looks like a button.
pub(crate) fn button(voice: Voice, link: &ProofLink, label: &str) -> String {
    let (page, query) = (ProofLink::PAGE, format!("{link}&lang={}", voice.language().id()));
    format!(r#"<a class="button" href="../../{page}?{}">{label}</a>"#, escaped(&query))
}

/// Opens the example's proof. One that rests on uniqueness is more than truths and links.
pub(crate) fn proof(voice: Voice, Example { position, step }: &Example) -> Option<String> {
    let premises = Premises::of(position, &step.proof(position.geometry()))?;
    let label = say!(voice, "See the proof", "증명 보기");
    Some(button(voice, &ProofLink::new(position, premises), &label))
}

/// Opens the example's position with nothing named, and beside that its proof.
pub(crate) fn exercise(voice: Voice, example: &Example) -> String {
    let name = voice.technique(example.step.technique());
    let label = say!(voice, "Prove the {name}", "{name} 증명하기");
    let blank = button(voice, &ProofLink::new(&example.position, Premises::default()), &label);
    format!(r#"<p class="buttons">{blank}{}</p>"#, proof(voice, example).unwrap_or_default())
}
