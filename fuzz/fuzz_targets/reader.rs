//! Any bytes read without a panic, read the same in small pieces, and read back once written.
#![no_main]

use std::io::{self, Read};

use hanbeon_formats::{Format, Options, Record};
use hanbeon_sudoku::Variant;

struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The encoding is told from the first read.
        let count = std::mem::replace(&mut self.1, 7).min(buffer.len());
        self.0.read(&mut buffer[..count])
    }
}

fn records(options: &Options, input: impl Read) -> Vec<Option<Record>> {
    options.read(input).map(Result::ok).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = match bytes.len() % 16 {
        0 => Options::new().geometry(Variant::Six.geometry().unwrap()),
        1 => Options::new().geometry(Variant::Sixteen.geometry().unwrap()),
        2 => Options::new().column(2.try_into().unwrap()),
        _ => Options::new(),
    };
    let found = records(&options, bytes);
    assert_eq!(found, records(&options, Trickle(bytes, 512)));

    // Making the puzzle of a numbered link would take all the time.
    let is_numbered = bytes.windows(6).any(|word| word == b"number");
    let mut records = found.iter().flatten().filter(|_| !is_numbered);
    let first = records.find_map(|record| Some((record, record.setup().ok()?)));
    let Some((first, setup)) = first else { return };
    let _ = setup.position();
    let json = Format::Json.write(&setup).unwrap();
    let again = hanbeon_formats::read(json.as_bytes()).next().unwrap().unwrap().setup().unwrap();
    assert_eq!(Format::Json.write(&again).unwrap(), json);
    let _ = first.doubts();
    for text in [Format::FPuzzles, Format::Iss].iter().flat_map(|format| format.write(&setup)) {
        assert_eq!(hanbeon_formats::read(text.as_bytes()).count(), 1);
    }
    let _ = Format::ALL[bytes.len() % Format::ALL.len()].write(&setup);
});
