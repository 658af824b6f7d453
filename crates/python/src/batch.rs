//! The calls on many puzzles. Each fills arrays that Python has made, or returns flat ones, and gives
//! a status for each row. A row that is refused keeps what Python put there.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering};

use hanbeon_api::{self as api, Options, Refusal, RefusalKind, Standing, Triple};
use hanbeon_solver::{Batch, Cells, Tally};
use hanbeon_sudoku::{Geometry, Level, Position, Setup, Technique};
use numpy::{Element, IntoPyArray, PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::errors::{OK, exception, status, unsupported};
use crate::puzzle::{self, digits_of, grid_of, move_of};
use crate::rows::{Arrays, Rows};
use crate::work;

/// The classic puzzles that a thread takes at a time: enough that few of its lanes idle at the end.
const SHARE: usize = 1024;

/// The lanes count no further, so that a share ends soon. Larger counts are made one at a time.
const COUNT_IN_LANES: u64 = 256;

pub(crate) const VERDICTS: [Standing; 5] =
    [Standing::Follows, Standing::Early, Standing::Wrong, Standing::Known, Standing::Invalid];

type Flat<'py, T> = Bound<'py, PyArray1<T>>;

#[pyfunction]
pub(crate) fn solve<'py>(
    py: Python<'py>,
    arrays: Arrays<'py>,
    first: bool,
    mut solutions: PyReadwriteArray1<'py, u8>,
    threads: Option<usize>,
) -> PyResult<Flat<'py, u8>> {
    let (rows, solutions) = (arrays.rows()?, solutions.as_slice_mut()?);
    let Some(plain) = rows.plain() else {
        return each_row(py, &rows, solutions, threads, |_, setup, out, options| {
            let mut options = options.clone();
            options.first = first;
            out.copy_from_slice(&digits_of(&api::solve(setup, &options)?.solution));
            Ok(())
        });
    };
    solve_plain(py, plain, Cow::Borrowed, first, solutions, threads)
}

/// [`solve`] for classic puzzles in NumPy's default type. To check and narrow them beforehand would
/// add half to the time. It gives nothing if some value is out of range.
#[pyfunction]
pub(crate) fn solve_wide<'py>(
    py: Python<'py>,
    values: PyReadonlyArray1<'py, i64>,
    first: bool,
    mut solutions: PyReadwriteArray1<'py, u8>,
    threads: Option<usize>,
) -> PyResult<Option<Flat<'py, u8>>> {
    let is_refused = AtomicBool::new(false);
    let narrow = |values: &[i64; 81]| {
        let digits: [u8; 81] = std::array::from_fn(|cell| values[cell] as u8);
        let bits = values.iter().fold(0, |bits, value| bits | value);
        if bits >> 8 != 0 || digits.iter().fold(0, |most, &digit| digit.max(most)) > 9 {
            is_refused.store(true, Ordering::Relaxed);
        }
        digits
    };
    let (rows, solutions) = (values.as_slice()?.as_chunks().0, solutions.as_slice_mut()?);
    let statuses =
        solve_plain(py, rows, |rows| rows.iter().map(narrow).collect(), first, solutions, threads)?;
    Ok((!is_refused.into_inner()).then_some(statuses))
}

fn solve_plain<'py, 'a, Row: Sync>(
    py: Python<'py>,
    rows: &'a [Row],
    digits: impl Fn(&'a [Row]) -> Cow<'a, [[u8; 81]]> + Sync,
    first: bool,
    solutions: &mut [u8],
    threads: Option<usize>,
) -> PyResult<Flat<'py, u8>> {
    let mut statuses = vec![OK; rows.len()];
    let outputs = solutions.as_chunks_mut().0.chunks_mut(SHARE).zip(statuses.chunks_mut(SHARE));
    work::share(
        py,
        threads,
        rows.chunks(SHARE).zip(outputs),
        |(rows, (solutions, statuses)), _| {
            let rows = digits(rows);
            let tallies = tallies(&rows, if first { 1 } else { 2 });
            for (index, tally) in tallies.iter().enumerate() {
                match tally.count {
                    0 if Position::new(&grid_of(&Geometry::classic(), &rows[index])).is_err() => {
                        statuses[index] = status(RefusalKind::Invalid);
                    }
                    0 => statuses[index] = status(RefusalKind::None),
                    1 => solutions[index] = tally.solution,
                    _ => statuses[index] = status(RefusalKind::Multiple),
                }
            }
        },
    )?;
    Ok(statuses.into_pyarray(py))
}

#[pyfunction]
pub(crate) fn count<'py>(
    py: Python<'py>,
    arrays: Arrays<'py>,
    limit: u64,
    mut counts: PyReadwriteArray1<'py, i64>,
    threads: Option<usize>,
) -> PyResult<Flat<'py, u8>> {
    let (rows, counts) = (arrays.rows()?, counts.as_slice_mut()?);
    if let Some(plain) = rows.plain() {
        let jobs = plain.chunks(SHARE).zip(counts.chunks_mut(SHARE));
        work::share(py, threads, jobs, |(digits, counts), _| {
            for (found, count) in tallies(digits, limit.min(COUNT_IN_LANES)).iter().zip(counts) {
                // The lanes count 0 for digits that clash, too.
                if (1..COUNT_IN_LANES).contains(&found.count) {
                    *count = found.count as i64;
                }
            }
        })?;
    }
    let mut statuses = vec![OK; rows.length];
    let all = counts.iter_mut().zip(&mut statuses).enumerate();
    let left = Vec::from_iter(all.filter(|(_, (count, _))| **count < 0));
    work::share(py, threads, left.into_iter(), |(index, (count, outcome)), options| {
        match puzzle::count(&rows.setup(index), limit, options) {
            Ok(found) => *count = found as i64,
            Err(refusal) => *outcome = status(refusal.error),
        }
    })?;
    Ok(statuses.into_pyarray(py))
}

/// A row of `grades` has the level's code, and then 1 for each technique that is used.
#[pyfunction]
pub(crate) fn grade<'py>(
    py: Python<'py>,
    arrays: Arrays<'py>,
    mut grades: PyReadwriteArray1<'py, u8>,
    threads: Option<usize>,
) -> PyResult<Flat<'py, u8>> {
    each_row(py, &arrays.rows()?, grades.as_slice_mut()?, threads, |_, setup, out, options| {
        let grade = api::grade(setup, options)?;
        out[0] = code(Level::ALL, grade.level);
        grade.techniques.iter().for_each(|&it| out[usize::from(code(Technique::ALL, it))] = 1);
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn rate<'py>(
    py: Python<'py>,
    arrays: Arrays<'py>,
    mut ratings: PyReadwriteArray1<'py, f64>,
    threads: Option<usize>,
) -> PyResult<Flat<'py, u8>> {
    let rows = arrays.rows()?;
    rows.require(puzzle::check_scale)?;
    each_row(py, &rows, ratings.as_slice_mut()?, threads, |_, setup, out, options| {
        out[0] = puzzle::rate(setup, options)?;
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn canonical<'py>(
    py: Python<'py>,
    arrays: Arrays<'py>,
    mut forms: PyReadwriteArray1<'py, u8>,
    threads: Option<usize>,
) -> PyResult<()> {
    let rows = arrays.rows()?;
    let statuses = each_row(py, &rows, forms.as_slice_mut()?, threads, |_, setup, out, _| {
        out.copy_from_slice(&digits_of(&puzzle::canonical(setup).map_err(Refusal::invalid)?));
        Ok(())
    })?;
    let Some(index) = statuses.to_vec()?.iter().position(|&it| it != OK) else { return Ok(()) };
    let form = puzzle::canonical(&rows.setup(index));
    form.map(drop).map_err(|reason| unsupported(format!("puzzles[{index}]: {reason}")))
}

/// A move is a row, a column, a digit, and 1 to eliminate it. A row of `judgements` has 1 if the
/// position holds a mistake, and then the codes of a verdict and a technique for each move.
#[pyfunction]
pub(crate) fn judge<'py>(
    py: Python<'py>,
    arrays: Arrays<'py>,
    moves: PyReadonlyArray1<'py, u8>,
    mut judgements: PyReadwriteArray1<'py, u8>,
    threads: Option<usize>,
) -> PyResult<Flat<'py, u8>> {
    let (rows, moves) = (arrays.rows()?, moves.as_slice()?.as_chunks().0);
    let read = |&[row, column, digit, eliminates]: &[u8; 4]| {
        move_of([row, column, digit].map(usize::from), eliminates != 0)
    };
    each_row(py, &rows, judgements.as_slice_mut()?, threads, |index, setup, out, options| {
        let each = moves.len() / rows.length;
        let moves = Vec::from_iter(moves[each * index..][..each].iter().map(read));
        let judged = api::judge(setup, &moves, options)?;
        out[0] = u8::from(!judged.mistakes.is_empty());
        for (judgement, out) in judged.moves.iter().zip(out[1..].as_chunks_mut().0) {
            let technique = judgement.technique.map_or(0, |it| code(Technique::ALL, it));
            *out = [code(&VERDICTS, judgement.verdict), technique];
        }
        Ok(())
    })
}

/// The statuses, and for each step its row, its technique's code, its digits, and then three sets of
/// bits for each cell: the candidates, the placed digits and the eliminated ones.
type Traces<'py> = (Flat<'py, u8>, Flat<'py, i64>, Flat<'py, u8>, Flat<'py, u8>, Flat<'py, u16>);

/// With `raises`, a row that is refused is an exception.
#[pyfunction]
pub(crate) fn trace<'py>(
    py: Python<'py>,
    arrays: Arrays<'py>,
    short: bool,
    assume_unique: bool,
    raises: bool,
    threads: Option<usize>,
) -> PyResult<Traces<'py>> {
    let rows = arrays.rows()?;
    let traces = work::map(py, threads, rows.length, |index, options| {
        let mut options = options.clone();
        (options.short, options.assume_unique) = (short, assume_unique);
        api::trace(&rows.setup(index), &options)
    })?;
    if raises && let Some(refusal) = traces.iter().find_map(|trace| trace.as_ref().err()) {
        return Err(exception(refusal.clone()));
    }
    let (mut statuses, mut owners, mut techniques) = (Vec::new(), Vec::new(), Vec::new());
    let (mut digits, mut sets) = (Vec::new(), Vec::new());
    py.detach(|| {
        for (index, trace) in (0..).zip(traces) {
            statuses.push(trace.as_ref().map_or_else(|refusal| status(refusal.error), |_| OK));
            for step in trace.into_iter().flat_map(|trace| trace.steps) {
                owners.push(index);
                techniques.push(code(Technique::ALL, step.technique));
                digits.extend(step.digits);
                sets.extend(step.candidates);
                sets.extend(bits_by_cell(&step.place, rows.cells));
                sets.extend(bits_by_cell(&step.eliminate, rows.cells));
            }
        }
    });
    let [statuses, techniques, digits] =
        [statuses, techniques, digits].map(|it| it.into_pyarray(py));
    Ok((statuses, owners.into_pyarray(py), techniques, digits, sets.into_pyarray(py)))
}

fn bits_by_cell(marks: &[Triple], cells: usize) -> Vec<u16> {
    let (mut bits, size) = (vec![0; cells], cells.isqrt());
    for [row, column, digit] in marks {
        bits[size * (row - 1) + column - 1] |= 1 << (digit - 1);
    }
    bits
}

/// Has `command` write each row's answer into its part of `answers`.
fn each_row<'py, T: Element>(
    py: Python<'py>,
    rows: &Rows,
    answers: &mut [T],
    threads: Option<usize>,
    command: impl Fn(usize, &Setup, &mut [T], &Options) -> Result<(), Refusal> + Sync,
) -> PyResult<Flat<'py, u8>> {
    let width = answers.len().checked_div(rows.length).unwrap_or(1);
    let mut statuses = vec![OK; rows.length];
    let jobs = answers.chunks_mut(width).zip(&mut statuses).enumerate();
    work::share(py, threads, jobs, |(index, (answer, outcome)), options| {
        if let Err(refusal) = command(index, &rows.setup(index), answer, options) {
            *outcome = status(refusal.error);
        }
    })?;
    Ok(statuses.into_pyarray(py))
}

/// The place in a list, from 1, so that 0 can stand for none.
fn code<T: PartialEq>(all: &[T], item: T) -> u8 {
    all.iter().position(|each| *each == item).map_or(0, |index| index as u8 + 1)
}

fn tallies(rows: &[[u8; 81]], limit: u64) -> Vec<Tally> {
    Batch::new().on_this_thread().tallies(&Vec::from_iter(rows.iter().map(Cells::Digits)), limit)
}
