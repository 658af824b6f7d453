//! Turns a stream of UTF-16 into UTF-8, and passes other bytes through.

use std::io::{self, BufReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::compat::Repaired;

/// The size of one read. A larger read of UTF-8 bypasses the buffers, and so is not copied.
/// A read that ends with a line counts as a pause, so small ones would part givens from their map.
const BUFFER: usize = 1 << 17;

#[derive(Debug)]
pub(crate) struct Decoder<R> {
    utf8: DecodeReaderBytes<Repaired<BufReader<Counted<R>>>, Vec<u8>>,
    /// Shared with the input, to which `encoding_rs_io` gives no access.
    bytes_read: Arc<AtomicU64>,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(input: R) -> Self {
        let bytes_read = Arc::default();
        let input = Counted { input, bytes_read: Arc::clone(&bytes_read), has_ended: false };
        let input = Repaired::new(BufReader::with_capacity(BUFFER, input));
        let utf8 = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build_with_buffer(input, vec![0; BUFFER])
            .expect("the buffer holds a character");
        Self { utf8, bytes_read }
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Ordering::Relaxed)
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.utf8.read(buffer)
    }
}

/// Counts the input's bytes, and does not read past its end, where a terminal would wait for more.
#[derive(Debug)]
struct Counted<R> {
    input: R,
    bytes_read: Arc<AtomicU64>,
    has_ended: bool,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.has_ended {
            match self.input.read(buffer) {
                Ok(0) => self.has_ended = true,
                Ok(count) => {
                    self.bytes_read.fetch_add(count as u64, Ordering::Relaxed);
                    return Ok(count);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(0)
    }
}
