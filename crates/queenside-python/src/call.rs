//! Long calls. They run on a thread of their own, so that the caller's can take Ctrl-C and report
//! progress, and all others can have the GIL.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use queenside::{CancelToken, Gpu, Options};

use crate::error::raise;

/// How long a waiting caller goes without looking for signals.
pub const TICK: Duration = Duration::from_millis(100);

/// How long an interrupted caller waits for the search to wind up.
const GRACE: Duration = Duration::from_millis(400);

/// How one call is to run.
#[pyclass(module = "queenside._core")]
pub struct Call {
    options: Options,
    on_tick: Option<Py<PyAny>>,
}

#[pymethods]
impl Call {
    /// `on_tick` gets the fraction that is done, or `None` if the search cannot tell.
    #[new]
    fn new(
        threads: Option<NonZeroUsize>,
        backend: &str,
        timeout: Option<f64>,
        on_tick: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let mut options = Options::new();
        if let Some(threads) = threads {
            options = options.threads(threads);
        }
        if !backend.eq_ignore_ascii_case("auto") {
            options = options.backend(backend.parse().map_err(raise)?);
        }
        if let Some(timeout) = timeout.and_then(|time| Duration::try_from_secs_f64(time).ok()) {
            options = options.timeout(timeout);
        }
        Ok(Self { options, on_tick })
    }

    /// Returns the GPU's name, and whether it is only software.
    fn use_gpu(&mut self, py: Python<'_>, index: usize) -> PyResult<(String, bool)> {
        let gpu = py.detach(|| Gpu::get(index)).map_err(raise)?;
        self.options = self.options.clone().gpu(gpu.clone());
        Ok((gpu.to_string(), gpu.is_software()))
    }
}

impl Call {
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The result of `work`, unless a signal handler or `on_tick` raises first.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Options) -> queenside::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let done = Arc::new(Mutex::new(None));
        let reported = Arc::clone(&done);
        let options = self.options.clone().on_progress(move |progress| {
            *lock(&reported) = Some(progress.done as f64 / progress.total.max(1) as f64);
        });
        let task = Task::start(options, work)?;
        loop {
            if let Some(outcome) = py.detach(|| task.wait(TICK)) {
                return outcome;
            }
            let done = *lock(&done);
            if let Err(raised) = self.tick(py, done) {
                py.detach(|| task.stop());
                return Err(raised);
            }
        }
    }

    fn tick(&self, py: Python<'_>, done: Option<f64>) -> PyResult<()> {
        py.check_signals()?;
        self.on_tick.as_ref().map_or(Ok(()), |on_tick| on_tick.call1(py, (done,)).map(drop))
    }
}

/// Work on a thread that never touches Python. Dropping the task cancels it.
pub struct Task<T> {
    outcome: Mutex<Receiver<queenside::Result<T>>>,
    token: CancelToken,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(
        options: Options,
        work: impl FnOnce(&Options) -> queenside::Result<T> + Send + 'static,
    ) -> PyResult<Self> {
        let (token, (sender, outcome)) = (CancelToken::new(), mpsc::channel());
        let options = options.cancel_token(token.clone());
        thread::Builder::new().spawn(move || drop(sender.send(work(&options))))?;
        Ok(Self { outcome: Mutex::new(outcome), token })
    }

    /// The outcome, if it comes in this time. It can be taken once.
    pub fn wait(&self, time: Duration) -> Option<PyResult<T>> {
        match lock(&self.outcome).recv_timeout(time) {
            Ok(outcome) => Some(outcome.map_err(raise)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                Some(Err(PyRuntimeError::new_err("queenside has a bug; please report this call")))
            }
        }
    }

    /// Work that does not look at its token is left to finish alone.
    fn stop(&self) {
        self.token.cancel();
        let _ = lock(&self.outcome).recv_timeout(GRACE);
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.token.cancel();
    }
}

/// Locks despite poisoning: a task's panic is reported when its outcome fails to come.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
