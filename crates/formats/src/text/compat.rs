//! What the first release read and the libraries do not: UTF-32, UTF-16 that lacks its byte order
//! mark or its last byte, code pages, and quotes in the middle of a CSV field.
//!
//! This file exists only because released inputs keep working. It never grows.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};

use super::binary;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Bytes,
    Utf16 { missing_bom: &'static [u8] },
    Utf32(fn([u8; 4]) -> u32),
}

impl Encoding {
    fn of(start: &[u8]) -> Self {
        let start = &start[..start.len().min(512)];
        let zeros = |from| start.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
        // In UTF-16, the high byte of an ASCII character is zero.
        let are_high = |from| 4 * zeros(from) > start.len() && zeros(from) > 8 * zeros(1 - from);
        match start {
            [0xff, 0xfe, 0, 0, ..] => Self::Utf32(u32::from_le_bytes),
            [0, 0, 0xfe, 0xff, ..] => Self::Utf32(u32::from_be_bytes),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Self::Utf16 { missing_bom: b"" },
            _ if are_high(1) => Self::Utf16 { missing_bom: b"\xff\xfe" },
            _ if are_high(0) => Self::Utf16 { missing_bom: b"\xfe\xff" },
            _ => Self::Bytes,
        }
    }
}

/// Repairs a stream for `encoding_rs_io`: UTF-32 becomes UTF-8, and UTF-16 gets a byte order mark
/// and loses an odd last byte. Other text passes through.
#[derive(Debug)]
pub(crate) struct Repaired<R> {
    input: R,
    encoding: Option<Encoding>,
    /// Too few bytes for a code unit, or to show the encoding.
    partial: Vec<u8>,
    ready: VecDeque<u8>,
}

impl<R> Repaired<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, encoding: None, partial: Vec::new(), ready: VecDeque::new() }
    }

    fn repair(&mut self, encoding: Encoding) {
        let width = match encoding {
            Encoding::Bytes => 1,
            Encoding::Utf16 { .. } => 2,
            Encoding::Utf32(_) => 4,
        };
        let whole = &self.partial[..self.partial.len() / width * width];
        if let Encoding::Utf32(code) = encoding {
            let symbol = |&unit| char::from_u32(code(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
            self.ready.extend(whole.as_chunks().0.iter().map(symbol).collect::<String>().bytes());
        } else {
            self.ready.extend(whole);
        }
        self.partial.drain(..whole.len());
    }
}

impl<R: BufRead> Read for Repaired<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut has_ended = false;
        while self.ready.is_empty() && !has_ended {
            if let Some(Encoding::Bytes) = self.encoding {
                return self.input.read(buffer);
            }
            let count = self.partial.write(self.input.fill_buf()?)?;
            self.input.consume(count);
            has_ended = count == 0;
            if self.encoding.is_none() && (self.partial.len() >= 4 || has_ended) {
                binary::check_signature(&self.partial)?;
                self.encoding = Some(Encoding::of(&self.partial));
                if let Some(Encoding::Utf16 { missing_bom }) = self.encoding {
                    self.ready.extend(missing_bom);
                }
            }
            if let Some(encoding) = self.encoding {
                self.repair(encoding);
            }
        }
        self.ready.read(buffer)
    }
}

/// Decodes a line that is not UTF-8. Of CP949 it knows the symbols that grids are drawn with, and
/// replaces the Hangul, which only titles have. A byte that starts no pair is Latin-1.
pub(crate) fn from_code_page(line: &[u8]) -> String {
    let is_latin = line.iter().all(|byte| byte.is_ascii() || matches!(byte, 0xa0 | 0xb7));
    let (mut text, mut rest) = (String::new(), line);
    while let [first, others @ ..] = rest {
        let pair = match (first, others.first()) {
            _ if is_latin => None,
            (0xa3, Some(second @ 0xa1..=0xfe)) => Some(char::from(second - 0x80)),
            (0xa1, Some(0xa1)) => Some(' '),
            (0xa1, Some(0xa3 | 0xa4 | 0xdb | 0xe0)) | (0xa4, Some(0xfd)) => Some('.'),
            (0xa1, Some(0xa6)) => Some('…'),
            (0xa1, Some(0xaa)) | (0xa4, Some(0xd1)) => Some('-'),
            (0xa1, Some(0xbf)) => Some('x'),
            (0xa6, Some(0xa2 | 0xad)) => Some('|'),
            (0xa6, Some(0xa1..=0xe4)) => Some('='),
            (0x81..=0xfe, Some(0x81..=0xfe)) => Some(char::REPLACEMENT_CHARACTER),
            _ => None,
        };
        text.push(pair.unwrap_or(char::from(*first)));
        rest = &others[usize::from(pair.is_some())..];
    }
    text
}

/// The fields of a line in which a quote opens in the middle of one, as in `7, "Smith, J.", 5`.
/// `csv_fields` is the line as standard CSV, which takes such a quote for an ordinary character.
pub(crate) fn with_inner_quotes<'a>(
    line: &'a str,
    delimiter: char,
    csv_fields: &[&str],
) -> Option<Vec<&'a str>> {
    let is_open = |field: &&str| field.matches('"').count() % 2 == 1;
    let mut is_quoted = false;
    let ends_field = move |symbol| {
        is_quoted ^= symbol == '"';
        symbol == delimiter && !is_quoted
    };
    (line.contains('"') && csv_fields.iter().any(is_open)).then(|| line.split(ends_field).collect())
}
