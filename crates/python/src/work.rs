//! Working without the GIL, on one thread or on all, until Ctrl-C.
//!
//! Threads live for one call. A pool would be left without its threads in a forked process.

use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use hanbeon_api::Options;
use hanbeon_sudoku::Budget;
use pyo3::prelude::*;

/// Looking for a signal takes the GIL, which another thread may hold for some milliseconds.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

const MOST_THREADS: usize = 1024;

/// Tells the threads of a call whether a signal handler has raised an exception.
pub(crate) struct Watch {
    caller: ThreadId,
    last_look: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Watch {
    /// Python runs signal handlers on its own thread, so only the caller looks for signals.
    pub(crate) fn is_stopped(&self) -> bool {
        if self.raised.get().is_none()
            && thread::current().id() == self.caller
            && let Ok(mut last_look) = self.last_look.lock()
            && last_look.elapsed() >= SIGNAL_INTERVAL
        {
            if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
                self.raised.get_or_init(|| raised);
            }
            *last_look = Instant::now();
        }
        self.raised.get().is_some()
    }

    /// Options whose searches end once the call is stopped.
    pub(crate) fn options(self: &Arc<Self>) -> Options {
        let (mut options, watch) = (Options::default(), self.clone());
        options.budget = Some(Budget::default().cancel_when(move || watch.is_stopped()));
        options
    }
}

/// Runs `work` on this thread. After a stop, what it returns is dropped.
pub(crate) fn watched<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Arc<Watch>) -> T + Send,
) -> PyResult<T> {
    let (caller, last_look) = (thread::current().id(), Mutex::new(Instant::now()));
    let watch = Arc::new(Watch { caller, last_look, raised: OnceLock::new() });
    let done = py.detach(|| work(&watch));
    watch.raised.get().map_or(Ok(done), |raised| Err(raised.clone_ref(py)))
}

/// Does the jobs on so many threads, of which this is one. Without a number, it takes every core.
pub(crate) fn share<J>(
    py: Python<'_>,
    threads: Option<usize>,
    jobs: impl ExactSizeIterator<Item = J> + Send,
    work: impl Fn(J, &Options) + Sync,
) -> PyResult<()> {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = threads.unwrap_or_else(cores).min(jobs.len()).min(MOST_THREADS);
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().ok()?.next();
    watched(py, |watch| {
        let take_jobs = || {
            let options = watch.options();
            while let Some(job) = next_job().filter(|_| !watch.is_stopped()) {
                work(job, &options);
            }
        };
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last helper ends.
            let (at_work, helpers) = mpsc::channel::<()>();
            for at_work in vec![at_work; threads.saturating_sub(1)] {
                // If the system has no thread to spare, the others take its jobs.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    take_jobs();
                    drop(at_work);
                });
            }
            take_jobs();
            while helpers.recv_timeout(SIGNAL_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
                watch.is_stopped();
            }
        });
    })
}

/// What `work` gives for each index below `count`, in order.
pub(crate) fn map<T: Send>(
    py: Python<'_>,
    threads: Option<usize>,
    count: usize,
    work: impl Fn(usize, &Options) -> T + Sync,
) -> PyResult<Vec<T>> {
    let mut results = Vec::from_iter((0..count).map(|_| None));
    share(py, threads, results.iter_mut().enumerate(), |(index, result), options| {
        *result = Some(work(index, options));
    })?;
    Ok(results.into_iter().flatten().collect())
}
