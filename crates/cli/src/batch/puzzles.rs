//! Answers every puzzle of the input, each in its place.

use std::collections::VecDeque;
use std::sync::mpsc;
use std::time::Duration;

use hanbeon_api::Refusal;
use hanbeon_formats::{Malformed, Record};
use hanbeon_sudoku::Setup;

use super::ordered;
use crate::input::{Chunk, Input, Puzzles};
use crate::output::{Answer, Noted, Printout, Progress, Status, Style};

/// How long a terminal's first answer waits to learn whether a second puzzle follows.
const WAIT_FOR_SECOND: Duration = Duration::from_millis(200);

/// Where the answers to one chunk go.
pub(crate) struct Printer<'a> {
    source: &'a str,
    pub(crate) style: Style,
    pub(crate) out: &'a mut Printout,
}

impl<'a> Printer<'a> {
    pub(crate) fn new(source: &'a str, style: Style, out: &'a mut Printout) -> Self {
        Self { source, style, out }
    }

    /// A message about the puzzle at this line.
    pub(crate) fn tell(&mut self, line: u64, message: &str) {
        self.out.tell(&format!("{}, line {line}: {message}", self.source));
    }

    /// Prints what `command` makes of the record, or why it cannot be read.
    pub(crate) fn answer<A: Answer>(
        &mut self,
        record: &Record,
        command: impl FnOnce(&Setup) -> Result<A, Refusal>,
    ) {
        record.account().for_each(|message| self.tell(record.line(), &message));
        match record.setup() {
            Ok(setup) => match command(&setup) {
                Ok(answer) => self.print_noted(&answer, &setup, record),
                Err(mut refusal) => {
                    let note = record.doubts().note(refusal.is_flawed());
                    refusal.message.extend(note.map(|note| format!("; {note}")));
                    self.print(&refusal, Some(&setup), record.line());
                }
            },
            Err(Malformed { line, cause, .. }) => self.print(&Refusal::invalid(cause), None, line),
        }
    }

    fn print_noted(&mut self, answer: &impl Answer, input: &Setup, record: &Record) {
        match record.doubts().note(answer.is_flawed()) {
            Some(note) => self.print(&Noted { answer, note }, Some(input), record.line()),
            None => self.print(answer, Some(input), record.line()),
        }
    }

    fn print(&mut self, answer: &impl Answer, input: Option<&Setup>, line: u64) {
        answer.print(input, self.style, self.out);
        if let Some(message) = answer.message() {
            self.tell(line, &message);
        }
    }
}

/// Runs `command` on each puzzle alone.
pub(crate) fn run<A: Answer>(
    input: Input,
    json: bool,
    command: impl Fn(&Setup) -> Result<A, Refusal> + Sync,
) -> anyhow::Result<Status> {
    run_chunks(input, json, |records, printer| {
        records.iter().for_each(|record| printer.answer(record, &command));
    })
}

/// Runs `command` on many puzzles at once. It has to print one answer for each record, in order.
pub(crate) fn run_chunks(
    input: Input,
    json: bool,
    command: impl Fn(&[Record], &mut Printer) + Sync,
) -> anyhow::Result<Status> {
    run_opened(input.open(), json.then_some(Style::Json), command)
}

/// [`run_chunks`] in this style, or else in the one that suits standard output.
pub(crate) fn run_opened(
    mut puzzles: Puzzles,
    style: Option<Style>,
    command: impl Fn(&[Record], &mut Printer) + Sync,
) -> anyhow::Result<Status> {
    let progress = Progress::over(puzzles.total_bytes());
    let (mut reach, mut read) = (0, 0);
    let mut next: Source = Box::new(move |most| {
        let chunk = puzzles.next_chunk(most)?;
        // The latest buffer that was read still holds unanswered puzzles, so the bar stays before it.
        if puzzles.bytes_read() > read {
            (reach, read) = (read, puzzles.bytes_read());
        }
        Some((chunk, reach))
    });
    let style = style.unwrap_or_else(|| Style::choose(false, || is_single(&mut next)));
    let work = |(chunk, reach), out: &mut Printout| {
        out.reach = reach;
        match chunk {
            Chunk::Records(source, records) => {
                out.puzzles = records.len();
                command(&records, &mut Printer::new(&source, style, out));
            }
            Chunk::Failure(message) => out.fail(&message),
        }
    };
    Ok(ordered::run(&progress, next, work)?)
}

/// Gives a chunk of up to so many records, and how many bytes of the input are surely behind it.
type Source = Box<dyn FnMut(usize) -> Option<(Chunk, u64)> + Send>;

/// Whether the input has just one puzzle. It reads the first two, and leaves `next` to give them
/// again. The second is read on a thread of its own, as a pipe may never send it.
fn is_single(next: &mut Source) -> bool {
    let mut rest = std::mem::replace(next, Box::new(|_| None));
    let mut seen: VecDeque<_> = rest(1).into_iter().collect();
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || drop(sender.send((rest(1), rest))));
    let mut second = receiver.recv_timeout(WAIT_FOR_SECOND).ok();
    let is_single = !matches!(second, Some((Some(_), _)));
    *next = Box::new(move |most| {
        seen.pop_front().or_else(|| {
            second = second.take().or_else(|| receiver.recv().ok());
            let (chunk, rest) = second.as_mut()?;
            chunk.take().or_else(|| rest(most))
        })
    });
    is_single
}
