//! The progress bar of a long count.

use std::fmt;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};
use queenside::Options;

use crate::output::Remarks;

/// A run shorter than this shows no bar.
const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);

/// Runs `work`, with a bar if progress is to be shown.
pub fn if_shown<T>(remarks: Remarks, options: &Options, work: impl FnOnce(&Options) -> T) -> T {
    if remarks.show_progress() { with_bar(options, work) } else { work(options) }
}

/// Runs `work` with a bar on standard error, which is wiped before this returns.
fn with_bar<T>(options: &Options, work: impl FnOnce(&Options) -> T) -> T {
    let bar = ProgressBar::with_draw_target(Some(1), ProgressDrawTarget::hidden());
    bar.set_style(style());
    let reported = bar.clone();
    let options = options.clone().on_progress(move |progress| {
        reported.update(|state| {
            state.set_len(progress.total);
            state.set_pos(progress.done);
        });
    });
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel();
        // Reports can be minutes apart on a large board, so the bar keeps its own time. If its
        // thread cannot start, the work goes on without it.
        let _ = thread::Builder::new().spawn_scoped(scope, move || draw(&bar, &finished));
        work(&options)
    })
}

/// Draws the bar until the other end of `finished` is dropped.
fn draw(bar: &ProgressBar, finished: &Receiver<()>) {
    let still_working_after = |time| finished.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    if still_working_after(DELAY) {
        bar.set_draw_target(ProgressDrawTarget::stderr());
        bar.tick();
        while still_working_after(REDRAW) {
            bar.tick();
        }
        bar.finish_and_clear();
    }
}

fn style() -> ProgressStyle {
    ProgressStyle::with_template("{elapsed_precise} [{wide_bar}] {percent:>3}%  {left}")
        .expect("the template is well formed")
        .progress_chars("=> ")
        .with_key("left", |state: &ProgressState, out: &mut dyn fmt::Write| {
            let _ = match time_left(state.elapsed(), state.pos(), state.len().unwrap_or(0)) {
                Some(time) => write!(out, "{} left", HumanDuration(time)),
                None => write!(out, "estimating"),
            };
        })
}

/// Goes by the whole run's rate. Indicatif's estimate favours the last few seconds, in which a
/// large board may finish no unit at all.
fn time_left(elapsed: Duration, done: u64, total: u64) -> Option<Duration> {
    let ratio = total.saturating_sub(done) as f64 / done as f64;
    Duration::try_from_secs_f64(elapsed.as_secs_f64() * ratio).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_rate_once_there_is_one() {
        let minute = Duration::from_secs(60);
        assert_eq!(time_left(minute, 0, 100), None);
        assert_eq!(time_left(minute, 25, 100), Some(3 * minute));
        assert_eq!(time_left(minute, 100, 100), Some(Duration::ZERO));
    }
}
