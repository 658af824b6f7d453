//! Reads the puzzles of a stream as they arrive.

use std::io::{self, Read};
use std::num::NonZeroUsize;

use hanbeon_sudoku::Geometry;

use super::detect::Detector;
use crate::generic::list::column::Column;
use crate::generic::list::fast_path;
use crate::model::record::{Content, Record};
use crate::text::lines::Lines;
use crate::text::{binary, normalize};

/// An input with this many control bytes before any puzzle is not text.
const MOST_CONTROL_BYTES: usize = 256;

/// Reads puzzles one at a time, in any format and encoding that the content shows. A malformed one
/// costs no other. See the [crate] page for an example.
///
/// An item is an error if the input cannot be read or is not text; no item follows that.
pub fn read<R: Read>(input: R) -> Reader<R> {
    Options::new().read(input)
}

/// What the content of an input cannot show.
///
/// ```
/// use hanbeon_formats::Options;
///
/// let rules = hanbeon_sudoku::Variant::Four.geometry().expect("one geometry for all");
/// let mut records = Options::new().geometry(rules).read(&b"1...\n..2.\n.3..\n...4\n"[..]);
/// let setup = records.next().expect("one grid")?.setup()?;
/// assert_eq!(setup.givens.to_string(), "1.....2..3.....4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    geometry: Option<Geometry>,
    column: Option<NonZeroUsize>,
}

impl Options {
    /// Lines and grids are classic or 16x16 puzzles, in whichever column holds them.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lines and grids have these rules. Puzzle JSON and the game's links still state their own.
    #[must_use]
    pub fn geometry(self, geometry: Geometry) -> Self {
        Self { geometry: Some(geometry), ..self }
    }

    /// The puzzles of a table are in this column, from 1.
    #[must_use]
    pub fn column(self, column: NonZeroUsize) -> Self {
        Self { column: Some(column), ..self }
    }

    /// Like [`read()`], with these options.
    pub fn read<R: Read>(&self, input: R) -> Reader<R> {
        let column = self.column.map(|number| Column { index: number.get() - 1, delimiter: None });
        let has_fast_path =
            column.is_none() && self.geometry.as_ref().is_none_or(Geometry::is_classic);
        Reader {
            lines: Lines::new(input),
            detector: Detector::new(self.geometry.clone(), column),
            has_fast_path,
            may_take_fast_path: false,
            control_bytes: 0,
            has_finished: false,
        }
    }
}

/// The iterator of [`read()`].
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    detector: Detector,
    /// Whether the options allow the fast path.
    has_fast_path: bool,
    /// Whether the next line may bypass the detector.
    may_take_fast_path: bool,
    control_bytes: usize,
    has_finished: bool,
}

impl<R: Read> Reader<R> {
    /// The next record, if that needs no further read. `None` does not mean the end.
    #[inline]
    pub fn next_buffered(&mut self) -> Option<Record> {
        if self.may_take_fast_path
            && let Some(digits) =
                self.lines.next_if(|text| fast_path::alone(text, fast_path::digits))
        {
            return Some(self.fast_record(digits));
        }
        self.next_other()
    }

    /// [`Self::next_buffered`] again and again, until there are `most` records. This is for the
    /// command line, and promises nothing.
    #[doc(hidden)]
    pub fn add_buffered(&mut self, records: &mut Vec<Record>, most: usize) {
        loop {
            if self.may_take_fast_path {
                self.add_bare_lines(records, most);
            }
            match (records.len() < most).then(|| self.next_buffered()).flatten() {
                Some(record) => records.push(record),
                None => return,
            }
        }
    }

    /// Each line is converted straight into its place: moving a record costs more than reading it.
    fn add_bare_lines(&mut self, records: &mut Vec<Record>, most: usize) {
        let before = records.len();
        while records.len() < most
            && let Some(digits) =
                self.lines.next_if(|text| fast_path::alone(text, fast_path::digits))
        {
            let blank = Record { line: self.lines.number, content: Content::Digits([0; 81]) };
            if let Content::Digits(cells) = &mut records.push_mut(blank).content {
                *cells = digits;
            }
        }
        if let Some(last) = records[before..].last() {
            self.detector.by_line.queue.note_fast_path(last.line, last.digits().copied());
        }
    }

    /// The number of bytes taken from the input so far.
    pub fn bytes_read(&self) -> u64 {
        self.lines.input.bytes_read()
    }

    #[inline]
    fn fast_record(&mut self, digits: [u8; 81]) -> Record {
        self.detector.by_line.queue.note_fast_path(self.lines.number, Some(digits));
        Record { line: self.lines.number, content: Content::Digits(digits) }
    }

    fn next_other(&mut self) -> Option<Record> {
        loop {
            if self.may_take_fast_path {
                let column = self.detector.by_line.list.column;
                if let Some(digits) =
                    self.lines.next_if(|text| fast_path::among_fields(text, column))
                {
                    self.detector.by_line.list.prove_column();
                    return Some(self.fast_record(digits));
                }
                if let Some(sets) =
                    self.lines.next_if(|text| fast_path::alone(text, fast_path::candidates))
                {
                    self.detector.by_line.queue.note_fast_path(self.lines.number, None);
                    return Some(Record {
                        line: self.lines.number,
                        content: Content::Candidates(sets),
                    });
                }
            }
            let has_progressed = self.detector.by_line.queue.ready.is_empty() && self.take_piece();
            let record = self.detector.by_line.queue.ready.pop_front();
            self.may_take_fast_path = self.has_fast_path
                && self.detector.is_idle()
                && !self.detector.by_line.looks_for_maps();
            if record.is_some() || !has_progressed {
                return record;
            }
        }
    }

    fn take_piece(&mut self) -> bool {
        let has_ended = self.lines.has_ended;
        let Some(piece) = self.lines.next_piece() else {
            if has_ended && !std::mem::replace(&mut self.has_finished, true) {
                self.detector.end();
            } else if self.lines.is_drained() {
                self.detector.by_line.pause();
            }
            return false;
        };
        if !piece.starts_line && self.detector.is_skipping_line() {
            return true;
        }
        if !self.detector.by_line.queue.has_found {
            self.control_bytes +=
                piece.bytes.iter().filter(|&&byte| binary::is_binary(byte)).count();
            if self.control_bytes > MOST_CONTROL_BYTES {
                self.has_finished = true;
                self.lines.abandon();
                return false;
            }
        }
        let text = normalize::text_of(piece.bytes);
        self.detector.take(piece.line, &text, piece.starts_line, piece.ends_line);
        true
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(record) = self.next_buffered() {
                return Some(Ok(record));
            }
            if self.lines.has_ended {
                let is_binary = std::mem::take(&mut self.control_bytes) > 0
                    && !self.detector.by_line.queue.has_found;
                return is_binary.then(|| Err(binary::not_text("binary data, not text")));
            }
            if let Err(error) = self.lines.fill() {
                (self.has_finished, self.control_bytes) = (true, 0);
                return Some(Err(error));
            }
        }
    }
}
