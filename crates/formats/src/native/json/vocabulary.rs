//! The words that people name rules with, in keys and in values.

use hanbeon_sudoku::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Rule(Rule),
    /// One of the two diagonals: the rising one if true.
    Diagonal(bool),
    NoBoxes,
    /// A rule that Hanbeon does not have, or reads only from its own `clues`.
    Unsupported,
    /// An everyday word, which names an unsupported rule only if its value is a list of clues.
    Ambiguous,
    /// `classic`: there is no further rule.
    Plain,
    /// `6x6`
    Size(usize),
    /// Its value can only be names of rules.
    Names,
    /// Its value may be the name of a rule, or anything else.
    Kind,
    /// Its value may be a map of regions, or anything else.
    Map,
    /// Its value may be an object with keys that name rules.
    Container,
    Filler,
}

/// Beside these, each rule brings its own aliases.
const WORDS: [(Term, &str); 11] = [
    (Term::Diagonal(true), "diagonal+ antidiagonal positivediagonal diagonalpositive"),
    (Term::Diagonal(false), "diagonal- maindiagonal negativediagonal diagonalnegative"),
    (Term::NoBoxes, "nobox boxless latin"),
    (
        Term::Unsupported,
        "thermo thermometer slowthermo slowthermometer arrow doublearrow kropki dot whitedot \
         blackdot xv vx sandwich whisper germanwhisper dutchwhisper renban nabner palindrome \
         littlekiller consecutive \
         extraregion extrahouse extragroup regionsum rowsum colsum columnsum xsum odd even parity \
         greaterthan inequality inequalities futoshiki quadruple betweenline lockout zipper \
         entropic entropy modular indexer rowindexer columnindexer fortress magicsquare queen \
         antiqueen antibishop taxicab antitaxicab notouch argyle asterisk girandola centerdot \
         centredot samurai toroidal miracle kenken mathdoku calcudoku str8ts",
    ),
    (Term::Ambiguous, "skyscraper minimum maximum ratio difference negative clone quad outside"),
    (Term::Plain, "classic standard normal regular vanilla plain basic default traditional 클래식"),
    (Term::Names, "rule ruleset variant variation constraint restriction modifier 규칙 변형"),
    (Term::Kind, "type kind mode category genre clue 종류"),
    (Term::Map, "layout area zone shape map group house"),
    (
        Term::Container,
        "option setting config configuration meta metadata flag param parameter properties props \
         feature info data extra puzzle game",
    ),
    (
        Term::Filler,
        "s es is has use with and both two enable enabled additional global special custom sudoku \
         apply only name list set move chess line cell sum row col column square unique \
         easy medium hard expert daily 스도쿠",
    ),
];

/// These name a rule in whatever compound they stand.
const STEMS: &str = "thermo kropki renban whisper sandwich palindrom knight consecutive disjoint \
                     windoku jigsaw killer cage constraint";
/// A key with one of these is about how a rule looks, or how often it occurs.
const ABOUT: &str = "show highlight display color colour style count hint";

const LONGEST_NAME: usize = 100;

/// Lower case, without the spaces and punctuation between words.
pub(super) fn normalized(name: &str) -> String {
    let sign = name.chars().next_back().filter(|last| matches!(last, '+' | '-'));
    let letters = name.chars().filter(|symbol| symbol.is_alphanumeric());
    letters.map(|letter| letter.to_ascii_lowercase()).chain(sign).collect()
}

/// The terms of a name that is made of known words alone, such as `hasKnightsMove`.
pub(super) fn terms(name: &str) -> Option<Vec<Term>> {
    let name = Some(name).filter(|name| name.len() <= LONGEST_NAME).map(normalized)?;
    let (mut terms, mut rest) = (Vec::new(), name.as_str());
    while !rest.is_empty() {
        let (term, length) = size_at(rest).or_else(|| word_at(rest))?;
        terms.extend((term != Term::Filler).then_some(term));
        rest = &rest[length..];
    }
    Some(terms)
}

fn word_at(text: &str) -> Option<(Term, usize)> {
    static SPLIT: std::sync::OnceLock<Vec<(Term, &str)>> = std::sync::OnceLock::new();
    let split = |(term, words): (Term, &'static str)| words.split(' ').map(move |w| (term, w));
    // Of equal words the last wins, so a new rule takes its name from the unsupported ones.
    let rules = Rule::ALL.iter().map(|&rule| (Term::Rule(rule), rule.definition().aliases));
    let words = SPLIT.get_or_init(|| WORDS.into_iter().chain(rules).flat_map(split).collect());
    let first = text.as_bytes().first();
    let fits = |word: &str| word.as_bytes().first() == first && text.starts_with(word);
    let found = words.iter().filter(|(_, word)| fits(word));
    found.map(|&(term, word)| (term, word.len())).max_by_key(|&(_, length)| length)
}

fn size_at(text: &str) -> Option<(Term, usize)> {
    let digits = &text[..text.bytes().take_while(u8::is_ascii_digit).count()];
    let size = digits.parse().ok()?;
    let is_square = text[digits.len()..].strip_prefix('x')?.starts_with(digits);
    is_square.then_some((Term::Size(size), 2 * digits.len() + 1))
}

/// Whether a name with unknown words in it still speaks of a rule, as `thermo_paths` does.
pub(crate) fn hints_at_a_rule(name: &str) -> bool {
    let name = normalized(name);
    let has_any = |words: &str| words.split(' ').any(|word| name.contains(word));
    has_any(STEMS) && !has_any(ABOUT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_has_its_id_among_its_aliases() {
        for &rule in Rule::ALL {
            assert_eq!(terms(rule.id()), Some(vec![Term::Rule(rule)]));
        }
    }
}
