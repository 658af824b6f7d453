//! Works through a stream on all threads, and prints in the stream's order.
//!
//! Each thread takes a chunk, works on it and prints it, so nothing passes between threads but the
//! turn. Only a few chunks are in hand at once, whatever the length of the stream.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::output::{Printout, Progress, Status};

/// Chunks grow until they take this long, so that cheap work is not lost in taking turns and dear
/// work is still shared evenly.
const CHUNK_TIME: Duration = Duration::from_millis(10);
const LONGEST_CHUNK: usize = 1024;

/// How many finished chunks per thread may wait for a slow one before them.
const LEAD: u64 = 8;

#[derive(Default)]
struct Queue {
    printed: u64,
    finished: BTreeMap<u64, Printout>,
    status: Status,
    failure: Option<io::Error>,
    has_ended: bool,
}

/// `next` gives a chunk of up to so many items, or nothing at the end. It may block.
pub(crate) fn run<Chunk>(
    progress: &Progress,
    next: impl FnMut(usize) -> Option<Chunk> + Send,
    work: impl Fn(Chunk, &mut Printout) + Sync,
) -> io::Result<Status> {
    let source = Mutex::new((next, 0));
    let (queue, has_moved) = (Mutex::new(Queue::default()), Condvar::new());
    rayon::broadcast(|thread| {
        let _guard = StopOnPanic(&queue, &has_moved);
        let mut length = 1;
        loop {
            let (chunk, turn) = {
                let (next, taken) = &mut *lock(&source);
                let Some(chunk) = next(length) else { return };
                *taken += 1;
                (chunk, *taken - 1)
            };
            // Not sooner, or a run on one puzzle would pay for clearing the reader's buffers.
            if turn == 1 {
                keep_freed_memory();
            }
            let (mut printout, start) = (Printout::default(), Instant::now());
            work(chunk, &mut printout);
            let fitting = CHUNK_TIME.div_duration_f32(start.elapsed()) * printout.puzzles as f32;
            length = (fitting as usize).clamp(1, LONGEST_CHUNK.min(16 * length));

            let mut queue = lock(&queue);
            queue.add(turn, printout, progress);
            has_moved.notify_all();
            let lead = LEAD * thread.num_threads() as u64;
            let is_far_ahead = |queue: &mut Queue| !queue.is_over() && turn >= queue.printed + lead;
            if has_moved.wait_while(queue, is_far_ahead).map_or(true, |q| q.is_over()) {
                return;
            }
        }
    });
    let queue = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
    queue.failure.map_or(Ok(queue.status), Err)
}

/// glibc hands each chunk's buffers back to the system, which costs a quarter of the time in page
/// faults, unless it has once freed a larger block.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

impl Queue {
    fn is_over(&self) -> bool {
        self.has_ended || self.failure.is_some()
    }

    /// Prints every chunk whose turn has come.
    fn add(&mut self, turn: u64, printout: Printout, progress: &Progress) {
        self.finished.insert(turn, printout);
        while !self.is_over()
            && let Some(printout) = self.finished.remove(&self.printed)
        {
            self.failure = progress.making_room(printout.has_messages(), || printout.print()).err();
            progress.advance(printout.puzzles, printout.reach);
            self.status = self.status.max(printout.status);
            self.has_ended = printout.is_last;
            self.printed += 1;
        }
    }
}

/// Keeps the other threads from waiting for ever for a chunk that will not come.
struct StopOnPanic<'a>(&'a Mutex<Queue>, &'a Condvar);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(self.0).failure = Some(io::ErrorKind::Other.into());
            self.1.notify_all();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
