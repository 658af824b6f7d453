//! Puzzles in links: the game's own, Sudoku Exchange's, SudokuWiki's, and any with 81 cells in it.

use hanbeon_sudoku::{Level, Setup};

use super::{sudoku_exchange, sudoku_wiki};
use crate::cells;
use crate::generic::list::ListReader;
use crate::generic::list::column::LONGEST_LABEL;
use crate::model::error::{BadVariant, Cause};
use crate::model::proof_link::ProofLink;
use crate::model::record::Content;
use crate::native::link::Link;
use crate::native::link::typed::{MOST_PUNCTUATION, is_punctuation, is_spelling};

const EDGES: [char; 7] = [' ', '\t', '"', '<', '>', '(', ')'];

/// A link up to this long may only say where the puzzles beside it came from.
const LONGEST_SOURCE: usize = 60;

/// Sites whose links hold a puzzle in a format that is not read.
const UNREAD: [(&str, &str); 5] = [
    ("/scv7_", "Sudoku Coach"),
    ("sudokumaker.app", "SudokuMaker"),
    ("penpa-edit", "Penpa+"),
    ("puzz.link", "puzz.link"),
    ("pzv.jp", "PUZ-PRE"),
];

/// The first link of a line.
pub(crate) fn find(line: &str) -> Option<&str> {
    let is_link = |word: &&str| {
        word.contains("://") || word.split_once('?').is_some_and(|(_, query)| query.contains('='))
    };
    let word = line.split(EDGES).find(is_link)?;
    let is_alone = !word.contains(';') && word.trim_end_matches(',').matches(',').count() == 1;
    let word = &word[word.find("http").unwrap_or(0)..];
    let rest = &line[line.find(word)?..];
    // A space that was typed into a value: `level=very hard`, `number=No. 4711`.
    let (first_end, mut end) = (word.len(), word.len());
    let is_open = |link: &str| {
        ["=very", "=no.", "=no"].iter().any(|start| link.to_ascii_lowercase().ends_with(start))
    };
    for _ in 0..2 {
        if is_open(&rest[..end]) && rest[end..].starts_with(' ') {
            end += 1 + rest[end + 1..].split(EDGES).next().map_or(0, str::len);
        }
    }
    let word = &rest[..end];
    // A comma ends the link, as in CSV, unless it separates 81 cells or the thousands of a number.
    let keeps_commas =
        word.matches(',').count() >= 80 || (has_thousands(word) && (is_alone || end > first_end));
    let board = word.split_once("bd=").and_then(|(_, rest)| rest.split(['&', '#', ';']).next());
    let is_killer = |board: &str| sudoku_wiki::is_killer(board.trim_end_matches(is_punctuation));
    let keeps_commas = keeps_commas || board.is_some_and(is_killer) || is_workbench(word);
    word.split(|symbol| symbol == ';' || (symbol == ',' && !keeps_commas)).next()
}

/// Why a short link to a site with a format of its own gives no puzzle.
pub(crate) fn unread(line: &str) -> Option<Cause> {
    find(line).filter(|link| link.len() <= LONGEST_SOURCE).and_then(other_site)
}

/// The refusal that names the link's site, if that has a format which is not read.
fn other_site(link: &str) -> Option<Cause> {
    let page = page_of(link);
    // Its long links may spell out the cells.
    let coach = (link.len() <= LONGEST_SOURCE).then_some(("sudoku.coach/", "Sudoku Coach"));
    let (_, name) = UNREAD.into_iter().chain(coach).find(|(host, _)| page.contains(host))?;
    Some(BadVariant::OtherSite(name).into())
}

fn is_workbench(link: &str) -> bool {
    // A static host may drop the page's ending.
    page_of(link).trim_end_matches(".html").ends_with(ProofLink::PAGE.trim_end_matches(".html"))
}

fn page_of(link: &str) -> String {
    link.split('?').next().unwrap_or_default().to_ascii_lowercase()
}

/// `number=4,711`
fn has_thousands(link: &str) -> bool {
    let digits =
        |symbols: &mut dyn Iterator<Item = char>| symbols.take_while(char::is_ascii_digit).count();
    link.split_once(',').is_some_and(|(before, after)| {
        let parameter = before.rsplit(['?', '&']).next().unwrap_or_default();
        parameter.to_ascii_lowercase().starts_with("number=")
            && (1..=3).contains(&digits(&mut before.chars().rev()))
            && digits(&mut after.chars()) == 3
    })
}

/// `None` if the link is only the address of some page.
pub(crate) fn read(link: &str, list: &ListReader) -> Option<Result<Content, Cause>> {
    let (exact, mut link) = (read_exactly(link, list), link);
    // Retry without the punctuation of a sentence. Only one dot goes: a second may be an extra cell.
    for _ in 0..if matches!(exact, Some(Ok(_))) { 0 } else { MOST_PUNCTUATION } {
        let Some(shorter) = link.strip_suffix(is_punctuation) else { break };
        if let found @ Some(Ok(_)) = read_exactly(shorter, list)
            && !is_own(link)
        {
            return found;
        }
        if link.ends_with("..") {
            break;
        }
        link = shorter;
    }
    exact
}

/// Whether the link is to the game, whose parser drops punctuation itself.
fn is_own(link: &str) -> bool {
    let query = query_of(link);
    let is_level = |name: String| Level::ALL.iter().any(|level| is_spelling(&name, level.id()));
    Link::parameter(query, "puzzle").is_some_and(|cells| cells.len() > 15)
        || Link::parameter(query, "level").is_some_and(is_level)
}

/// Without the fragment, which the `#` of `number=#4711` does not start. The game writes a long
/// query after `?#`.
fn query_of(link: &str) -> &str {
    let query = link.split_once('?').map_or("", |(_, query)| query.trim_start_matches('#'));
    let mut marks = query.match_indices('#').map(|(place, _)| &query[..place]);
    marks.find(|before| !before.ends_with('=')).unwrap_or(query)
}

fn read_exactly(link: &str, list: &ListReader) -> Option<Result<Content, Cause>> {
    let (page, query) = (page_of(link), query_of(link));
    let get = |name| Link::parameter(query, name).filter(|value| !value.is_empty());
    let setup = if get("bd").is_some() {
        sudoku_wiki::read(&page, query, list)
    } else if let Some(cause) = other_site(link).filter(|_| link.len() > LONGEST_SOURCE) {
        Err(cause)
    } else if let Some(digits) = get("s").filter(|_| page.contains("sudokuexchange")) {
        sudoku_exchange::read(&digits, list)
    } else {
        let fault = match is_own(link).then(|| Link::from_query(query)) {
            Some(Ok(Some(Link::Numbered(id)))) => return Some(Ok(Content::Numbered(id))),
            Some(Ok(Some(Link::Givens(grid)))) if grid.geometry().is_as_drawn() => {
                return Some(Err(BadVariant::AsDrawn(Link::Givens(grid).to_string()).into()));
            }
            Some(Ok(Some(Link::Givens(_)))) if is_workbench(link) => {
                let read = ProofLink::from_query(query).transpose()?;
                return Some(read.map(|link| Content::Argued(Box::new(link))).map_err(Cause::from));
            }
            Some(Ok(Some(Link::Givens(grid)))) => return Some(Ok(Setup::from(grid).into())),
            other => other.and_then(Result::err),
        };
        // Another site may have a `level` too, but the game's `puzzle` comes with its rules.
        let has_rules = ["variant", "rules", "size", "regions", "cages", "clues", "edition"]
            .into_iter()
            .any(|name| get(name).is_some());
        let is_puzzle =
            |part: &&str| part.len() > LONGEST_LABEL && cells::looks_like_cells(part, 9);
        let cells = link.split(['/', '?', '&', '=', '#']).find(is_puzzle);
        let cells = cells.filter(|_| fault.is_none() || !has_rules);
        cells
            .and_then(|cells| list.puzzle(cells).ok())
            .map(Ok)
            .or(fault.map(|fault| Err(fault.into())))?
    };
    Some(setup.map(Content::from))
}
