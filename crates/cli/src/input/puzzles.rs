//! Finds the puzzles in files, arguments and standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanbeon_api::NO_PUZZLE;
use hanbeon_formats::{Options, Reader, Record};
use hanbeon_sudoku::Variant;

#[derive(Debug, clap::Args)]
pub(crate) struct Input {
    /// Files, puzzles typed out, or `-` [default: standard input]
    #[arg(value_name = "INPUT")]
    pub(crate) sources: Vec<OsString>,
    /// The rules of lines, grids and JSON that states none [default: classic; the cells show a size from 8x8 up]
    #[arg(long, value_name = "V", value_parser = fixed_rules())]
    pub(crate) variant: Option<Variant>,
    /// The column of a table that holds the puzzles, from 1 [default: detected]
    #[arg(long, value_name = "N")]
    column: Option<NonZeroUsize>,
}

/// The other variants need regions, cages or clues, which a line or a grid cannot give.
fn fixed_rules() -> impl TypedValueParser<Value = Variant> {
    let fixed = Variant::ALL.iter().filter(|variant| variant.has_fixed_rules());
    PossibleValuesParser::new(fixed.map(|variant| variant.id())).try_map(|id| id.parse::<Variant>())
}

impl Input {
    /// For a command that takes one puzzle: the name of its source, and its record.
    pub(crate) fn only_puzzle(self) -> anyhow::Result<(Arc<str>, Record)> {
        let (mut puzzles, mut only) = (self.open(), None);
        while let Some(chunk) = puzzles.next_chunk(1) {
            let (source, records) = match chunk {
                Chunk::Records(source, records) => (source, records),
                Chunk::Failure(message) => anyhow::bail!(message),
            };
            for record in records {
                let line = record.line();
                anyhow::ensure!(
                    only.replace((source.clone(), record)).is_none(),
                    "{source}, line {line}: a second puzzle, but this command takes just one"
                );
            }
        }
        only.ok_or_else(|| anyhow::anyhow!(NO_PUZZLE))
    }

    /// Sources are opened in turn, as their puzzles are asked for.
    pub(crate) fn open(mut self) -> Puzzles {
        if self.sources.is_empty() {
            self.sources.push("-".into());
        }
        let total_bytes = self.sources.iter().map(length_of).sum();
        let options = self
            .variant
            .and_then(Variant::geometry)
            .into_iter()
            .fold(Options::new(), Options::geometry);
        let options = self.column.into_iter().fold(options, Options::column);
        Puzzles {
            options,
            sources: self.sources,
            opened: 0,
            peeked: None,
            current: None,
            earlier_bytes: 0,
            total_bytes,
        }
    }
}

pub(crate) enum Chunk {
    /// The name of a source, and one or more of its records.
    Records(Arc<str>, Vec<Record>),
    /// A whole source, or the rest of it, cannot be used. The message names it.
    Failure(String),
}

/// The puzzles of all sources, in order.
pub(crate) struct Puzzles {
    options: Options,
    sources: Vec<OsString>,
    opened: usize,
    peeked: Option<Result<Opened, String>>,
    current: Option<Source>,
    earlier_bytes: u64,
    total_bytes: Option<u64>,
}

/// A source of which nothing is read yet.
pub(crate) struct Opened {
    pub(crate) name: String,
    pub(crate) bytes: Box<dyn Read + Send>,
    may_block: bool,
}

struct Source {
    name: Arc<str>,
    reader: Reader<Box<dyn Read + Send>>,
    may_block: bool,
    has_answered: bool,
    /// An error that waits until the records before it are answered.
    failure: Option<io::Error>,
}

impl Puzzles {
    /// Waits for one record, then adds up to `most` in all that need no waiting.
    pub(crate) fn next_chunk(&mut self, most: usize) -> Option<Chunk> {
        loop {
            if let Some(source) = &mut self.current {
                if let Some(chunk) = source.next_chunk(most) {
                    return Some(chunk);
                }
                self.earlier_bytes += source.reader.bytes_read();
                self.current = None;
            }
            match self.next_source()? {
                Ok(source) => self.current = Some(Source::new(source, &self.options)),
                Err(message) => return Some(Chunk::Failure(message)),
            }
        }
    }

    /// The next source as it is, or a message that says why it cannot be opened.
    pub(crate) fn next_source(&mut self) -> Option<Result<Opened, String>> {
        self.peeked.take().or_else(|| {
            let source = self.sources.get(self.opened)?;
            self.opened += 1;
            let opened = Opened::new(source, self.opened);
            Some(opened.map_err(|error| format!("{}: {error}", source.display())))
        })
    }

    /// Up to so many of the next source's first bytes, which stay unread.
    pub(crate) fn peek(&mut self, most: usize) -> Option<Vec<u8>> {
        self.peeked = self.next_source();
        let (Opened { bytes, .. }, mut head) = (self.peeked.as_mut()?.as_mut().ok()?, Vec::new());
        let mut rest = std::mem::replace(bytes, Box::new(io::empty()));
        // Whoever reads on meets an error again. A terminal does not repeat the end of its input.
        let has_ended =
            (&mut rest).take(most as u64).read_to_end(&mut head).is_ok_and(|it| it < most);
        *bytes = Box::new(Cursor::new(head.clone()).chain(rest.take(if has_ended {
            0
        } else {
            u64::MAX
        })));
        Some(head)
    }

    /// The bytes read so far from all sources.
    pub(crate) fn bytes_read(&self) -> u64 {
        self.earlier_bytes + self.current.as_ref().map_or(0, |source| source.reader.bytes_read())
    }

    /// The length of all sources, unless one is a pipe or a terminal.
    pub(crate) fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }
}

impl Opened {
    fn new(source: &OsString, place: usize) -> io::Result<Self> {
        let (name, bytes): (_, Box<dyn Read + Send>) = match typed(source) {
            Some(text) => (format!("argument {place}"), Box::new(Cursor::new(text))),
            None if source == "-" => ("standard input".to_owned(), Box::new(io::stdin())),
            None => (source.display().to_string(), Box::new(File::open(source)?)),
        };
        Ok(Self { name, bytes, may_block: length_of(source).is_none() })
    }
}

impl Source {
    fn new(Opened { name, bytes, may_block }: Opened, options: &Options) -> Self {
        let reader = options.read(bytes);
        Self { name: name.into(), reader, may_block, has_answered: false, failure: None }
    }

    fn next_chunk(&mut self, most: usize) -> Option<Chunk> {
        let is_first = !std::mem::replace(&mut self.has_answered, true);
        let failure = |cause: String| Some(Chunk::Failure(format!("{}: {cause}", self.name)));
        let first = match self.failure.take().map(Err).or_else(|| self.reader.next()) {
            Some(Ok(record)) => record,
            Some(Err(error)) => return failure(error.to_string()),
            None if is_first => return failure(NO_PUZZLE.into()),
            None => return None,
        };
        let mut records = Vec::with_capacity(most.min(1 << 16));
        records.push(first);
        self.reader.add_buffered(&mut records, most);
        while records.len() < most && !self.may_block {
            match self.reader.next() {
                Some(Ok(record)) => records.push(record),
                end => {
                    self.failure = end.and_then(Result::err);
                    break;
                }
            }
            self.reader.add_buffered(&mut records, most);
        }
        Some(Chunk::Records(self.name.clone(), records))
    }
}

/// An argument that names no file is a puzzle, unless it is more like a mistyped name.
pub(super) fn typed(source: &OsString) -> Option<String> {
    let text = source.to_string_lossy();
    let is_link = text.contains("://") || (text.contains('?') && text.contains('='));
    let letters = text.chars().filter(|&symbol| symbol.is_lowercase() && symbol != 'x').count();
    let is_cells =
        text.len() >= 16 && (letters == 0 || (text.len() >= 70 && 4 * letters < text.len()));
    let is_iss = text.starts_with('.') && text.contains('~') && !text.contains('/');
    let is_shorthand = text.len() >= 81 && (text.contains('^') || text.starts_with("3x3:"))
        || text.len() >= 162 && !text.contains(['/', '\\']);
    let has_clues = is_iss || is_shorthand || text.contains("N4Ig") || text.contains("N4Sw");
    let is_typed = is_link || is_cells || has_clues || text.contains(['\n', '{']);
    (is_typed && !Path::new(source).exists()).then(|| text.into_owned())
}

/// The length of a source that is all there, so that reading it never waits.
fn length_of(source: &OsString) -> Option<u64> {
    if let Some(text) = typed(source) {
        return Some(text.len() as u64);
    }
    let path = if source == "-" { "/dev/stdin".as_ref() } else { Path::new(source) };
    path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
}
