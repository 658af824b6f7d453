//! Recognises input that is not text, so that it is refused by name.

use std::io;

const SIGNATURES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook or ZIP archive; save the sheet as CSV, or unpack it"),
    (b"\xd0\xcf\x11\xe0", "an Office document; save it as CSV or plain text"),
    (b"\x1f\x8b", "compressed with gzip; unpack it first"),
    (b"%PDF", "a PDF, not text"),
    (b"\x89PNG", "a picture, not text"),
    (b"\xff\xd8\xff", "a picture, not text"),
    (b"GIF8", "a picture, not text"),
];

/// Refuses a file that starts with the magic number of a binary format.
pub(crate) fn check_signature(start: &[u8]) -> io::Result<()> {
    let found = SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature));
    found.map_or(Ok(()), |(_, what)| Err(not_text(what)))
}

pub(crate) fn not_text(what: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("this is {what}"))
}

/// Whether the byte occurs in binary files and not in text.
pub(crate) fn is_binary(byte: u8) -> bool {
    matches!(byte, 0..=8 | 14..=25 | 28..=31)
}
