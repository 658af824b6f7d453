//! Where the other pages are, from the game's own address.

use hanbeon_formats::ProofLink;
use hanbeon_present::Language;
use hanbeon_sudoku::{PracticeId, Technique};

/// Many servers refuse a request that is twice as long.
const LONGEST_QUERY: usize = 4000;

/// What follows the page's own address, to open it with this query. A long one stands after a `#`,
/// which the browser does not send to the server.
pub fn address_of(query: &str) -> String {
    format!("?{}{query}", if query.len() > LONGEST_QUERY { "#" } else { "" })
}

/// The workbench, opened with this query.
pub fn workbench_link(query: &str) -> String {
    format!("{}{}", ProofLink::PAGE, address_of(query))
}

/// The list of all learning pages.
pub fn contents_link(language: Language) -> String {
    format!("learn/{}/index.html", language.id())
}

/// The page that teaches a technique.
pub fn lesson_link(language: Language, technique: Technique) -> String {
    format!("learn/{}/{}.html", language.id(), technique.id())
}

/// A drill of the technique, if it has drills.
pub(super) fn drill_link(language: Language, technique: Technique) -> Option<String> {
    let link = || format!("learn/{}/practice.html?technique={}", language.id(), technique.id());
    PracticeId::all_techniques().any(|other| other == technique).then(link)
}
