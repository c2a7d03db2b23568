//! Bad arguments end with exit status 2 and the cause, and print no answer.

use queenside::Backend;

use crate::{answer, assert_refused, queens};

#[test]
fn a_bad_n_is_refused_with_its_cause() {
    let cases = [
        ("-1", "n cannot be negative"),
        ("-99999999999999999999999999999999999999999", "n cannot be negative"),
        ("8.5", "not a fraction"),
        ("", "n is empty"),
        ("eight", "written in digits"),
        ("1e1", "written in digits"),
        ("NaN", "written in digits"),
    ];
    for command in ["count", "list", "classic matrix"] {
        for (size, cause) in cases {
            assert_refused(queens(command).arg(size), cause).stdout("");
        }
    }
}

#[test]
fn an_n_past_the_limit_names_the_limit_of_the_job() {
    for (command, limit) in [("count", 32), ("list", 128), ("classic matrix", 128)] {
        for size in [(limit + 1).to_string(), (1_u64 << 32).to_string(), "9".repeat(60)] {
            assert_refused(queens(command).arg(size), &format!("limit of {limit} for")).stdout("");
        }
    }
}

#[test]
fn a_bad_flag_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("count", "give the size N"),
        ("count 8 --threads 0", "at least 1 thread"),
        ("count 8 --threads -2", "cannot be negative"),
        ("count 8 --threads 1000000", "limit of 4096"),
        ("count 8 --timeout 0", "more than 0 seconds"),
        ("count 8 --timeout -1", "more than 0 seconds"),
        ("count 8 --timeout nan", "number of seconds"),
        ("count 8 --backend sse", "portable"),
        ("count 8 --backend gpu", "GPU"),
        ("list 8 --backend gpu", "only counts"),
        ("count 8 --device 0 --backend portable", "--device picks a GPU"),
        ("list 8 --skip -1", "cannot be negative"),
        ("list 8 --limit 2.5", "not a fraction"),
        ("list 8 --base 2", "0, 1"),
        ("list 8 --format yaml", "leetcode"),
        ("list 8 --format grid --json", "cannot be used with"),
        ("list 27 --format chess", "26"),
        ("completions dos", "bash"),
        ("cuont 8", "count"),
        ("", "Usage"),
    ] {
        assert_refused(&mut queens(arguments), cause).stdout("");
    }
}

#[test]
fn a_back_end_that_this_machine_lacks_is_refused() {
    let lacking = Backend::ALL.iter().find(|backend| !backend.is_available());
    let backend = lacking.expect("no processor is both x86 and Arm");
    for command in ["count 0", "count 8", "list 8", "list 8 --limit 0", "self-test"] {
        let arguments = format!("{command} --backend {backend}");
        assert_refused(&mut queens(&arguments), &format!("cannot run the {backend}")).stdout("");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_refused() {
    use std::os::unix::ffi::OsStrExt;
    assert_refused(queens("count").arg(std::ffi::OsStr::from_bytes(b"\xff")), "UTF-8");
}

#[test]
fn numbers_and_names_are_read_as_people_type_them() {
    assert_eq!(answer("count ０８ --threads +2 --backend Portable --timeout 1e300"), "92\n");
}
