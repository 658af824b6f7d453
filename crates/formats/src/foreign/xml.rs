//! OpenSudoku's and KSudoku's XML. Any other is left to the reader of lines, and is refused as a
//! whole if that finds nothing in it.

use quick_xml::events::{BytesStart, Event};

use super::{ksudoku, opensudoku};
use crate::generic::list::ListReader;
use crate::model::error::{Cause, excerpt};
use crate::model::record::Content;
use crate::text::xml::{Item, Stream};

/// Whether the line is for [`Scanner::scan`].
pub(crate) fn starts(line: &str) -> bool {
    let starts = ["<?xml", "<opensudoku", "<ksudoku>", "<!DOCTYPE ksudoku", "<game ", "<!--"];
    starts.iter().any(|start| line.trim_start().starts_with(start))
}

/// Whether the line starts with a tag, unlike the `<5>` of a grid.
pub(crate) fn is_markup(line: &str) -> bool {
    matches!(line.trim().as_bytes(), [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', .., b'>'])
}

#[derive(Debug)]
pub(crate) enum Found {
    Game(u64, Result<Content, Cause>),
    /// A document of another program has ended.
    Other(Document),
}

#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) line: u64,
    /// Whether it starts with `<?xml`. If not, it may be a stray tag in a text.
    pub(crate) is_declared: bool,
    root: String,
}

impl Document {
    pub(crate) fn refusal(&self) -> Cause {
        Cause::Xml(excerpt(&self.root))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Scanner {
    stream: Stream,
    state: State,
}

#[derive(Debug, Default)]
struct State {
    program: Option<Program>,
    document: Option<Document>,
    found: Vec<Found>,
}

#[derive(Debug)]
enum Program {
    OpenSudoku,
    KSudoku(Option<Box<ksudoku::Game>>),
}

impl Scanner {
    pub(crate) fn is_done(&self) -> bool {
        self.stream.is_done() && self.state.program.is_none()
    }

    pub(crate) fn scan(
        &mut self,
        line: u64,
        text: &str,
        ends_line: bool,
        list: &ListReader,
    ) -> Vec<Found> {
        for text in [text, if ends_line { "\n" } else { "" }] {
            self.stream.feed(line, text, &mut |line, item| self.state.take(line, item, list));
        }
        std::mem::take(&mut self.state.found)
    }

    /// Notes where documents start and end, in markup that went to the reader of lines.
    pub(crate) fn track_document(&mut self, line: u64, text: &str) -> Vec<Found> {
        Stream::default().feed(line, text, &mut |line, item| {
            if let Item::Event(event) = item {
                self.state.follow_document(line, &event);
            }
        });
        std::mem::take(&mut self.state.found)
    }

    pub(crate) fn end(&mut self, list: &ListReader) -> Vec<Found> {
        self.stream.end(&mut |line, item| self.state.take(line, item, list));
        if let Some(Program::KSudoku(Some(game))) = self.state.program.take() {
            self.state.found.push(Found::Game(game.line, Err(Cause::Unclosed('<'))));
        }
        self.state.end_document();
        std::mem::take(&mut self.state.found)
    }
}

impl State {
    fn take(&mut self, line: u64, item: Item, list: &ListReader) {
        let event = match item {
            Item::Event(event) => event,
            Item::CutOff(markup) => {
                let is_game = markup.split(char::is_whitespace).any(|word| word.ends_with("<game"));
                return self
                    .found
                    .extend(is_game.then_some(Found::Game(line, Err(Cause::Unclosed('<')))));
            }
        };
        self.follow_document(line, &event);
        match (&event, &mut self.program) {
            (Event::End(tag), Some(Program::KSudoku(game))) if tag.name().0 == "game" => {
                self.found.extend(
                    game.take().map(|game| Found::Game(game.line, game.setup().map(Content::from))),
                );
            }
            (_, Some(Program::KSudoku(Some(game)))) => game.take(&event),
            (Event::Start(tag), _) => self.take_tag(line, tag, true, list),
            (Event::Empty(tag), _) => self.take_tag(line, tag, false, list),
            (Event::End(tag), _) if is_root(tag.local_name().into_inner()) => self.program = None,
            _ => {}
        }
    }

    fn take_tag(&mut self, line: u64, tag: &BytesStart, has_content: bool, list: &ListReader) {
        match (tag.local_name().into_inner(), &mut self.program) {
            ("ksudoku", _) if has_content => self.program = Some(Program::KSudoku(None)),
            (name, _) if is_root(name) && has_content => self.program = Some(Program::OpenSudoku),
            ("game", Some(Program::KSudoku(game))) => *game = Some(ksudoku::Game::new(line).into()),
            ("game", _) => self.found.push(Found::Game(line, opensudoku::game(tag, list))),
            _ => {}
        }
    }

    fn follow_document(&mut self, line: u64, event: &Event) {
        let document = |is_declared| Document { line, is_declared, root: String::new() };
        match (event, &mut self.document) {
            (Event::Decl(_), _) => {
                self.end_document();
                self.document = Some(document(true));
            }
            (Event::Start(tag) | Event::Empty(tag), open) => {
                let root = &mut open.get_or_insert_with(|| document(false)).root;
                if root.is_empty() {
                    root.push_str(tag.name().0);
                }
            }
            (Event::End(tag), Some(open)) if open.is_declared && open.root == tag.name().0 => {
                self.end_document();
            }
            _ => {}
        }
    }

    /// An empty collection and a web page hold no puzzle, like any other text without one.
    fn end_document(&mut self) {
        let is_other = |Document { root, .. }: &Document| {
            !root.is_empty() && !is_root(root) && !root.eq_ignore_ascii_case("html")
        };
        self.found.extend(self.document.take().filter(is_other).map(Found::Other));
    }
}

fn is_root(name: &str) -> bool {
    name == "ksudoku" || name.starts_with("opensudoku")
}
