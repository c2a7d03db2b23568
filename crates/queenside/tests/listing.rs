//! Long lists: published values, and the ways in which a list ends early.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use queenside::format::Format;
use queenside::{Board, CancelToken, Error, Options, Result, Selection, solutions};

/// Far more solutions than any test could wait for.
const ENDLESS: usize = 20;

fn threads(count: usize) -> Options {
    Options::new().threads(NonZeroUsize::new(count).unwrap())
}

fn write(size: usize, format: Format, options: &Options, out: impl Write) -> Result<u128> {
    Board::new(size)?.write_list(&Selection::new(), format.into(), options, out)
}

/// Shows each flush what was written since the one before.
struct OnFlush<F>(Vec<u8>, F);

impl<F: FnMut(Vec<u8>) -> io::Result<()>> Write for OnFlush<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1(std::mem::take(&mut self.0))
    }
}

#[test]
fn fifteen_queens_come_in_order_and_in_the_published_numbers() {
    // OEIS A000170 and A002562.
    for (unique, expected) in [(false, 2_279_184), (true, 285_053)] {
        let mut previous = Vec::new();
        let selection = Selection::new().unique(unique);
        let listed = Board::new(15).unwrap().list(&selection, &threads(4), |columns| {
            assert!(*previous < *columns);
            columns.clone_into(&mut previous);
            ControlFlow::Continue(())
        });
        assert_eq!(listed.unwrap(), expected);
    }
}

#[test]
fn the_iterator_is_lazy_and_can_move_to_another_thread() {
    let mut solutions = solutions(ENDLESS).unwrap();
    let first = std::thread::spawn(move || solutions.next()).join().unwrap().unwrap();
    let expected = [0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10];
    assert_eq!(first.columns(), expected);
}

#[test]
fn sizes_past_the_limit_are_refused() {
    assert!(solutions(128).is_ok());
    assert!(matches!(solutions(129), Err(Error::TooLarge { limit: 128, .. })));
}

#[test]
fn rare_solutions_are_flushed_as_they_come() {
    let first = |count| {
        let mut lines = Vec::new();
        let out = OnFlush(Vec::new(), |text| {
            lines = text;
            Err(io::ErrorKind::BrokenPipe.into())
        });
        write(28, Format::Columns, &threads(count), out).unwrap_err();
        String::from_utf8(lines).unwrap()
    };
    for text in [first(1), first(3)] {
        let expected =
            "1 3 5 2 4 9 11 13 15 17 23 25 22 28 26 24 27 7 12 16 18 8 10 14 20 6 21 19\n";
        // Solutions come in small clusters, but a full buffer would hold over a thousand.
        assert!(text.starts_with(expected) && text.lines().count() < 100, "{text}");
    }
}

#[test]
fn a_visitor_that_breaks_is_not_called_again() {
    for (count, stop) in [(1, 1), (1, 20_000), (4, 20_000)] {
        let mut calls = 0;
        let visited = Board::new(ENDLESS).unwrap().list(&Selection::new(), &threads(count), |_| {
            calls += 1;
            if calls < stop { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!((visited.unwrap(), calls), (stop, stop));
    }
}

#[test]
fn a_visitor_that_panics_releases_the_workers() {
    let outcome = std::panic::catch_unwind(|| {
        let skip = Selection::new().skip(20_000);
        Board::new(ENDLESS)?.list(&skip, &threads(4), |_| panic!("in the visitor"))
    });
    assert_eq!(outcome.unwrap_err().downcast_ref(), Some(&"in the visitor"));
}

#[test]
fn a_write_error_ends_the_list() {
    for count in [1, 4] {
        let mut room = vec![0; 1 << 20];
        let result = write(ENDLESS, Format::Columns, &threads(count), &mut room[..]);
        assert!(
            matches!(result, Err(Error::Io(error)) if error.kind() == io::ErrorKind::WriteZero)
        );
    }
}

#[test]
fn a_timeout_ends_a_search_that_finds_nothing() {
    for (size, count) in [(64, 1), (64, 4), (128, 4)] {
        let options = threads(count).timeout(Duration::from_millis(20));
        let mut text = Vec::new();
        let result = write(size, Format::Leetcode, &options, &mut text);
        assert!(matches!(result, Err(Error::TimedOut)));
        assert_eq!(text, b"[");
    }
}

#[test]
fn a_cancelled_leetcode_list_ends_open_after_a_whole_solution() {
    for count in [1, 4] {
        let token = CancelToken::new();
        let options = threads(count).cancel_token(token.clone());
        let mut text = Vec::new();
        let out = OnFlush(Vec::new(), |more| {
            text.extend(more);
            if text.len() > 4 << 20 {
                token.cancel();
            }
            Ok(())
        });
        assert!(matches!(write(ENDLESS, Format::Leetcode, &options, out), Err(Error::Cancelled)));

        let written = text.iter().filter(|&&byte| byte == b'Q').count() / ENDLESS;
        let (same, mut expected) = (Selection::new().limit(written as u128), Vec::new());
        let board = Board::new(ENDLESS).unwrap();
        board.write_list(&same, Format::Leetcode.into(), &threads(1), &mut expected).unwrap();
        assert!(expected.strip_suffix(b"]\n") == Some(&text));
    }
}
