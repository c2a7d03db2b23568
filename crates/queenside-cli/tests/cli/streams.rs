//! A closed pipe is a normal end; a full disk is an error.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{NO_GPU, QUEENS, text};

const EVERY_WRITER: [&str; 10] = [
    "count 8",
    "count 8 --json",
    "list 4",
    "list 20",
    "classic columns",
    "classic matrix 20",
    "self-test",
    "completions bash",
    "--help",
    "--version",
];

/// The bare command, whose streams a test can replace. Its input is an n.
fn queens(arguments: &str) -> Command {
    let (input, mut typed) = io::pipe().unwrap();
    typed.write_all(b"20\n").unwrap();
    let mut command = Command::new(QUEENS);
    command.args(arguments.split_whitespace()).stdin(input).envs([NO_GPU]);
    command
}

fn closed_pipe() -> Stdio {
    io::pipe().unwrap().1.into()
}

#[test]
fn a_pipe_that_is_already_closed_ends_every_command_quietly() {
    for arguments in EVERY_WRITER {
        let run = queens(arguments).stdout(closed_pipe()).output().unwrap();
        assert_eq!((run.status.code(), text(&run.stderr).as_str()), (Some(0), ""), "{arguments}");
    }
}

#[test]
fn a_reader_may_leave_a_list_after_its_first_line() {
    for arguments in ["list 20", "classic columns"] {
        let mut child =
            queens(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let run = child.wait_with_output().unwrap();
        assert!(first.contains("1 3 5 2 4 13 15 12 18 20 "), "{first}");
        assert_eq!((run.status.code(), text(&run.stderr).as_str()), (Some(0), ""), "{arguments}");
    }
}

#[test]
fn a_closed_standard_error_changes_nothing() {
    let run = queens("count 3").stderr(closed_pipe()).output().unwrap();
    assert_eq!((run.status.code(), text(&run.stdout).as_str()), (Some(0), "0\n"));
    let run = queens("count 8 --backend gpu").stderr(closed_pipe()).output().unwrap();
    assert_eq!(run.status.code(), Some(2));
}

fn full_disk() -> Stdio {
    std::fs::File::options().write(true).open("/dev/full").unwrap().into()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_full_disk_is_an_error_for_every_command() {
    for arguments in EVERY_WRITER {
        let run = queens(arguments).stdout(full_disk()).output().unwrap();
        let message = text(&run.stderr);
        assert_eq!(run.status.code(), Some(2), "{arguments}");
        assert!(message.contains("standard output: No space left"), "{arguments}: {message}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_full_standard_error_is_an_error_and_not_a_panic() {
    for arguments in ["count 3", "count eight", "count 8 --backend gpu", "list 128 --timeout 0.01"]
    {
        let run = queens(arguments).stderr(full_disk()).output().unwrap();
        assert_eq!(run.status.code(), Some(2), "{arguments}");
    }
}
