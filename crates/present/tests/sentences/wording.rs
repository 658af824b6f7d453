//! Ways to be misread that a pattern can find, sought in all that a hint says.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use hanbeon_present::{Language, Notation, Voice};
use hanbeon_sudoku::{Geometry, Grid, Mark, Position, Puzzle, Reason, Step, Symbols};
use regex::Regex;

use crate::samples::{HARD_PATH, SAMPLES};

static ENGLISH: LazyLock<BTreeSet<String>> = LazyLock::new(|| texts(Language::English));
static KOREAN: LazyLock<BTreeSet<String>> = LazyLock::new(|| texts(Language::Korean));

fn texts(language: Language) -> BTreeSet<String> {
    let several = Puzzle::new(Grid::empty(&Geometry::classic())).unwrap_err();
    let mut texts = BTreeSet::new();
    for &notation in Notation::ALL {
        let voice = Voice::new(language, notation);
        texts.extend(
            SAMPLES
                .iter()
                .chain(&*HARD_PATH)
                .flat_map(|(position, step)| about(voice, position, step)),
        );
        let start = &SAMPLES[0].0;
        let singles: Vec<Step> = start.path().take(3).collect();
        texts.insert(voice.singles(start.geometry(), &singles));
        texts.insert(voice.flaw(&Geometry::classic(), &several));
    }
    texts
}

/// The verdict follows the reason, as it does on a page.
fn about(voice: Voice, position: &Position, step: &Step) -> [String; 3] {
    let geometry = position.geometry();
    let mark: Mark = [step.placements(), step.eliminations()].concat()[0];
    let (_, verdict) = voice.verdict(position, mark, &Reason::Steps(vec![step.clone()]));
    let reason = format!("{} {verdict}", voice.passages(position, step).join(" "));
    [voice.nudge(geometry, step), voice.idea_under(geometry, step.technique()), reason]
}

#[track_caller]
fn assert_none(texts: &BTreeSet<String>, pattern: &str) {
    let pattern = Regex::new(pattern).unwrap();
    for text in texts {
        assert_eq!(pattern.find(text).map(|found| found.as_str()), None, "{text}");
    }
}

#[test]
fn no_or_stands_under_a_negation() {
    let place = r"((rows?|columns?) )?\w+( column \d+)?";
    assert_none(&ENGLISH, &format!("(is not in|none of) {place}(, {place})* or "));
    assert_none(&KOREAN, r"또는 \S+( \S+열| \S+행)?(에 \S+ 없| 대신)");
    assert!(ENGLISH.iter().any(|text| text.contains("is in none of")));
    assert!(KOREAN.iter().any(|text| text.contains("중 어디에도")));
}

#[test]
fn separate_cases_do_not_read_as_one_condition() {
    assert_none(&KOREAN, r"[0-9A-P], [0-9A-P]+이?면");
}

#[test]
fn digits_do_not_run_together() {
    assert_none(&ENGLISH, r"[.:;] \d");
    assert_none(&ENGLISH, r"(column \d+|c\d+), (and )?\d");
    // A digit, then the number that starts a cell or zone.
    assert_none(&KOREAN, r"\s\d+(,|:| 또는) \d+[행열번]");
    assert_none(&KOREAN, r"(^|\s)\d+[,:] (r\d|[A-Q]\d)");
}

#[test]
fn a_hint_has_no_jargon_and_no_notation() {
    assert_none(
        &ENGLISH,
        r"(?i)\b(pivot|pincer|see|house|fin|fish|wing|stem|petal|lock|link|truth|rank|eureka)s?\b|=",
    );
    assert_none(
        &KOREAN,
        r"축|집게|본다|\b보는|보므로|[을를] 봅니다|하우스|핀|피시|윙|줄기|꽃잎|연결|트루스|링크|랭크|유레카|=",
    );
}

#[test]
fn particles_follow_the_sound_before_them() {
    let (after_consonant, after_vowel) =
        ("(이|을|은|과|이라고도?|이어야)", "(가|를|는|와|라고도?|여야)");
    assert_none(&KOREAN, &format!(r"([013678LMN행열칸창선역]){after_vowel}\b"));
    assert_none(&KOREAN, &format!(r"([2459A-KOPQ]|박스|케이지){after_consonant}\b"));
    assert_none(&KOREAN, r"[036MN행칸동]로\b|[1245789A-LOP열]으로\b|[\[\]{}]");
}

#[test]
fn among_shapes_a_numeral_is_never_a_digit() {
    let voice = Voice::new(Language::English, Notation::RowColumn);
    let list = r"\d+((, | and | or | to )\d+)*";
    let places = format!(r"(?i)r\dc\d|\b(row|column|box|region|window)(s|es)? {list}");
    let counts = r"\(\d+\)|case [\d.]+|\d+ (digits|cells)|list of only \d+";
    let (others, mut texts) = (Regex::new(&format!("{places}|{counts}")).unwrap(), BTreeSet::new());
    for (position, step) in SAMPLES.iter().chain(&*HARD_PATH) {
        let geometry = position.geometry();
        if geometry.size() > 9 || geometry.has_cages() || geometry.has_clues() {
            continue;
        }
        let mut shapes = Position::new(&position.grid().written_in(Symbols::Shapes)).unwrap();
        for cell in geometry.cells() {
            for mark in shapes.candidates(cell).iter().map(|digit| Mark { cell, digit }) {
                if !position.is_candidate(mark) {
                    shapes.eliminate(mark).unwrap();
                }
            }
        }
        texts.extend(
            about(voice, &shapes, step).map(|text| others.replace_all(&text, "").into_owned()),
        );
    }
    assert!(texts.iter().any(|text| text.contains("teal cross")));
    assert_none(&texts, r"\d|[♥■★▲◆●✿✚⌂]");
}
