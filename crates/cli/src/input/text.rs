//! Opens a file that holds something other than puzzles.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The name to use in messages, and the text. `-` is standard input.
pub(crate) fn open(path: &Path) -> anyhow::Result<(String, Box<dyn Read + Send>)> {
    let (name, bytes): (_, Box<dyn Read + Send>) = if path == "-" {
        ("standard input".to_owned(), Box::new(io::stdin()))
    } else {
        let name = path.display().to_string();
        (name.clone(), Box::new(File::open(path).context(name)?))
    };
    Ok((name, Box::new(decoded(bytes))))
}

/// Drops a byte order mark, and turns the UTF-16 that PowerShell writes into UTF-8.
pub(crate) fn decoded<R: Read>(bytes: R) -> impl Read + use<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}
