//! Reads a rules text as statements, and accounts for every word of it that could be part of a rule.
//!
//! The text falls into `sentences`, whose words the `lexicon` and the `phrases` reduce to a small
//! `vocabulary`. A sentence has one `clause` or several. A clause that has the `cue` of a meaning, or
//! its name, makes a `statement`; any other is a remark on one, or chat, or an unknown rule.

mod vocabulary;

mod lexicon;
mod phrases;
mod sentences;

mod clause;
mod cue;
mod statement;
#[cfg(test)]
mod tests;

use clause::Clause;
use lexicon::{Class, class};
use sentences::Sentence;
pub(super) use statement::{Basis, Statement};

use super::figure::{EDGES, Figures, GRID, V, X};
use crate::model::artwork::Artwork;

/// No puzzle with known rules needs more words than this in a sentence, or in all.
const LONGEST_SENTENCE: usize = 100;
const LONGEST_TEXT: usize = 1000;
/// What a permission may speak of, beside weak words, whatever the rule.
const PERMITTED: [&str; 3] = ["sum", "consecutive", "segment"];
/// The weak words that a further rule can hardly do without.
const COMPARISONS: &str =
    "not same equal different distinct more less minimum maximum count once twice only without";

#[derive(Default)]
pub(super) struct Prose {
    /// The conventions are among them.
    pub(super) statements: Vec<Statement>,
    /// The sentences that could not be accounted for.
    pub(super) unknown: Vec<String>,
    /// Those of them that add no rule for all we can tell: they word a known one oddly, or comment.
    pub(super) harmless: Vec<String>,
    /// Whether it speaks of boxes, or of Sudoku's usual rules.
    pub(super) has_boxes: bool,
}

/// A clause in its place.
struct Part {
    clause: Clause,
    sentence: String,
    /// The statements that it makes, and those of the clause before it in its paragraph.
    own: Vec<usize>,
    before: Vec<usize>,
}

impl Part {
    fn is_harmless(&self) -> bool {
        let clause = &self.clause;
        let compares = clause.count(Class::Loaded) > 0 || clause.has(COMPARISONS);
        clause.count(Class::Twist) == 0
            && if self.own.is_empty() {
                !compares
            } else {
                self.own.len() == 1 || !clause.has("or")
            }
    }
}

pub(super) fn read(art: &Artwork) -> Prose {
    let (size, mut prose) = (art.size, Prose::default());
    let (mut parts, mut words_left) = (Vec::<Part>::new(), LONGEST_TEXT);
    // The last clause that named drawings, while the text is still about those.
    let (mut subject, mut before) = (None::<Clause>, Vec::new());
    let (mut is_heading, mut has_known, mut foreign) = (false, false, None);
    for sentence in in_whole_rules(sentences::of(&art.preface.rules_text, size), size) {
        if sentence.words.len() > LONGEST_SENTENCE.min(words_left) {
            prose.unknown.push(sentence.text);
            break;
        }
        words_left -= sentence.words.len();
        if sentence.starts_paragraph && !is_heading {
            (subject, before) = (None, Vec::new());
        }
        is_heading = sentence.words.len() <= 4;
        for mut clause in clauses(&sentence.words, size) {
            let mut made = clause.statements(size);
            let is_global = !made.is_empty() && made[0].figures & GRID != 0 && !before.is_empty();
            let refers_back = clause.figures == 0 && !is_global && !clause.is_basic(size)
                || clause.has("such") && clause.hues.is_empty()
                || clause.is_vague;
            if let Some(subject) = subject.as_ref().filter(|_| refers_back) {
                let is_same =
                    clause.figures == 0 || clause.is_vague || clause.figures & subject.figures != 0;
                let inherited = clause.about(subject).statements(size);
                if is_same && !inherited.is_empty() {
                    (clause, made) = (clause.about(subject), inherited);
                }
            }
            statement::add_named(&clause, &mut made, size);
            let is_aside = clause.has("cosmetic") && clause.count(Class::Loaded) == 0
                || art.has_fog
                    && clause.has("fog reveal guess")
                    && clause.count(Class::Loaded) == 0
                    && !clause.has("liar false doubler");
            let is_basic =
                made.is_empty() && clause.is_basic(size) && clause.count(Class::Unknown) <= 2;
            // Outside a basic rule, a box may be anything and a "not" may deny the usual rules.
            let [names, denials] =
                if is_basic { ["sudoku box", "irregular"] } else { ["sudoku", "irregular not"] };
            prose.has_boxes |= clause.has(names) && !clause.has(denials);
            if is_basic {
                (has_known, subject, before) = (true, None, Vec::new());
            } else if made.is_empty() && (is_aside || clause.is_chat()) {
                let letters =
                    sentence.text.chars().filter(|it| it.is_alphabetic() && !it.is_ascii());
                let is_foreign = clause.count(Class::Unknown) > 5 || letters.count() > 8;
                foreign = foreign.or(is_foreign.then(|| sentence.text.clone()));
            } else {
                has_known = true;
                made.iter_mut().for_each(|statement| statement.sentence.clone_from(&sentence.text));
                let first = prose.statements.len();
                prose.statements.extend(made);
                let own: Vec<_> = (first..prose.statements.len()).collect();
                let part =
                    Part { clause, sentence: sentence.text.clone(), own, before: before.clone() };
                if !part.own.is_empty() || part.clause.figures != 0 && is_heading {
                    subject = Some(part.clause.clone()).filter(|clause| clause.figures != 0);
                    before.clone_from(&part.own);
                }
                parts.push(part);
            }
        }
    }
    // A text of which nothing is known is in another language, and may say anything.
    prose.unknown.extend(foreign.filter(|_| !has_known));
    prose.statements.extend(statement::conventions(size));
    parts.retain(|part| !account_for(part, &mut prose.statements, art));
    for own in parts.chunk_by(|a, b| a.sentence == b.sentence) {
        prose.unknown.push(own[0].sentence.clone());
        prose.harmless.extend(own.iter().all(Part::is_harmless).then(|| own[0].sentence.clone()));
    }
    merge(&mut prose.statements, size);
    statement::add_usual_hues(&mut prose.statements, size);
    prose
}

/// Joins a sentence about drawings to the next, if only both together spell out a rule.
fn in_whole_rules(sentences: Vec<Sentence>, size: usize) -> Vec<Sentence> {
    let (mut whole, mut words_left) = (Vec::<Sentence>::new(), LONGEST_TEXT);
    for next in sentences {
        words_left = words_left.saturating_sub(next.words.len().max(1));
        let is_open = |last: &&mut Sentence| {
            if next.starts_paragraph
                || words_left == 0
                || last.words.len() + next.words.len() > LONGEST_SENTENCE
            {
                return false;
            }
            let [first, second] = [&last.words, &next.words].map(|words| Clause::new(words));
            let both = Clause::new(&[&last.words[..], &[",".to_owned()], &next.words].concat());
            let is_silent = |clause: &Clause| clause.statements(size).is_empty();
            first.figures != 0
                && is_silent(&first)
                && is_silent(&second)
                && matches!(&both.statements(size)[..], [only] if is_covered(&both, &[only], false, size))
        };
        match whole.last_mut().filter(is_open) {
            Some(last) => {
                last.text += &format!(". {}", next.text);
                last.words.extend([",".to_owned()].into_iter().chain(next.words));
            }
            None => whole.push(next),
        }
    }
    whole
}

/// Cuts a sentence wherever one rule has ended and a rule about other drawings starts.
fn clauses(words: &[String], size: usize) -> Vec<Clause> {
    let rules = |clause: &Clause| {
        let mut made = clause.statements(size);
        statement::add_named(clause, &mut made, size);
        made
    };
    let whole = Clause::new(words);
    let is_one = matches!(&rules(&whole)[..], [only] if is_covered(&whole, &[only], false, size));
    if is_one && whole.hues.len() <= 1 && whole.nouns & (X | V) != X | V {
        return vec![whole];
    }
    let is_pause = |word: &String| word == "," || word == "and";
    for at in (1..words.len()).filter(|&at| is_pause(&words[at])) {
        let (left, right) = (Clause::new(&words[..at]), Clause::new(&words[at + 1..]));
        let next = Clause::new(words[at + 1..].split(is_pause).next().unwrap_or_default());
        let is_new =
            next.nouns != 0 || left.nouns == 0 && (next.figures != 0 || !rules(&next).is_empty());
        let is_over = || {
            left.is_basic(size) && left.has("sudoku")
                || left.has("allgiven notall")
                || !rules(&left).is_empty()
        };
        let is_remark = next.has("allgiven notall mayrepeat") && next.nouns != 0;
        if is_new && is_over() && (is_remark || !rules(&right).is_empty()) {
            return [vec![left], clauses(&words[at + 1..], size)].concat();
        }
    }
    vec![whole]
}

/// Whether the statements account for all words of the clause that could be part of a rule.
fn is_covered(clause: &Clause, statements: &[&Statement], is_remark: bool, size: usize) -> bool {
    let is_owned = |word: &String| {
        let owns = |statement: &&Statement| {
            statement.accounts_for(word, size)
                && (!statement.is_convention() || word == "allgiven" || word == "mayrepeat")
        };
        matches!(class(word), Class::Plain | Class::Unknown) || statements.iter().any(owns)
    };
    let is_permitted =
        |word: &String| class(word) == Class::Weak || PERMITTED.contains(&word.as_str());
    // What leads up to a permission is as harmless: "different lines may have different sums".
    let is_permission =
        (!clause.loose.is_empty() || clause.has("mayrepeat")) && !clause.has("not only");
    let is_lead = |word: &String| is_permission && is_remark && is_permitted(word);
    clause.firm.iter().all(|word| is_owned(word) || is_lead(word))
        && clause.loose.iter().all(|word| is_owned(word) || is_permitted(word))
}

/// Adds a remark to the statements that it is about, and says whether the clause is accounted for.
fn account_for(part: &Part, statements: &mut [Statement], art: &Artwork) -> bool {
    let Part { clause, own, .. } = part;
    let is_described = own.iter().any(|&at| statements[at].basis == Basis::Described);
    let mut about = own.clone();
    if !is_described {
        for at in remarked_on(part, statements, art.size) {
            statements[at].words.extend(clause.words().cloned());
            about.push(at);
        }
    }
    let about: Vec<_> = about.iter().map(|&at| &statements[at]).collect();
    // Two rules for the same drawings with an "or" between them leave the choice to the player.
    let overlap = |(at, one): (usize, &&Statement)| {
        about[..at].iter().any(|other| other.meets(one.figures & !GRID, &one.hues))
    };
    let is_choice = clause.has("or") && about[..own.len()].iter().enumerate().any(overlap);
    let unknown_words = match (is_described, art.has_whole_solution()) {
        (true, true) => 3,
        (false, true) if !about.is_empty() => 2,
        (true, false) => 1,
        (false, _) => 0,
    };
    // A sentence about cells that is on no rule, and permits nothing, is a rule of its own.
    let is_idle = about.is_empty()
        && clause.loose.is_empty()
        && clause.has("adjacent touch separate between corner");
    !is_choice
        && !is_idle
        && clause.count(Class::Unknown) <= unknown_words
        && is_covered(clause, &about, !is_described, art.size)
}

/// The statements that a clause without a rule of its own is about.
fn remarked_on(part: &Part, statements: &[Statement], size: usize) -> Vec<usize> {
    let clause = &part.clause;
    let is_negative = clause.has("allgiven notall");
    let figures: Figures = match clause.figures {
        0 if is_negative => EDGES,
        // "Digits may repeat, if other rules allow it" may follow any rule.
        0 if !part.before.is_empty() => return part.before.clone(),
        figures => figures,
    };
    let relations = || {
        clause
            .firm
            .iter()
            .filter(|word| ["consecutive", "ratio", "double", "sum"].contains(&word.as_str()))
    };
    let fits = |&at: &usize| {
        let statement = &statements[at];
        statement.meets(figures, &clause.hues_of(statement.figures))
            && !part.own.contains(&at)
            && (!is_negative
                || relations().count() == 0
                || relations().any(|word| statement.accounts_for(word, size)))
    };
    let all = || (0..statements.len()).filter(fits);
    let is_near = |at: &usize| part.before.contains(at) && !is_negative;
    let is_stated = |&at: &usize| !statements[at].is_convention();
    let circles =
        [all().filter(is_near).collect(), all().filter(is_stated).collect(), all().collect()];
    circles.into_iter().find(|circle: &Vec<_>| !circle.is_empty()).unwrap_or_default()
}

/// Joins the statements of one rule, and lets a description take the place of a name.
fn merge(statements: &mut Vec<Statement>, size: usize) {
    for at in (0..statements.len()).rev() {
        let one = statements[at].clone();
        let absorbs = |other: &Statement| match (one.basis, other.basis) {
            (Basis::Named(name), Basis::Described) => other.accounts_for(name, size),
            (Basis::Named(_), Basis::Named(_)) => other.is_like(&one),
            (Basis::Described, Basis::Described) => {
                let is_part = one.meaning.is_addition() && other.accounts_for("distinct", size);
                (is_part || other.is_like(&one))
                    && (one.hues.is_empty() || one.hues == other.hues)
                    && one.figures & !other.figures == 0
            }
            _ => false,
        };
        let host = (0..statements.len()).find(|&other| {
            other != at
                && statements[other].meets(one.figures, &one.hues)
                && absorbs(&statements[other])
        });
        if let Some(host) = host.map(|host| &mut statements[host]) {
            // A definition's own words would pass for the setter's.
            let is_flag = |word: &&String| {
                ["allgiven", "mayrepeat", "killer", "nabner"].contains(&word.as_str())
            };
            host.words.extend(
                one.words
                    .iter()
                    .filter(|word| one.basis == Basis::Described || is_flag(word))
                    .cloned(),
            );
            if host.is_like(&one) && one.basis == Basis::Described {
                host.number = host.number.or(one.number);
            }
            if host.hues.is_empty() && one.figures & EDGES == 0 {
                host.hues = one.hues;
            }
            statements.remove(at);
        }
    }
}
