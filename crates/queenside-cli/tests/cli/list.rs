//! `queens list`

use crate::{answer, queens};

#[test]
fn prints_each_format() {
    for (flags, expected) in [
        ("", "2 4 1 3\n3 1 4 2\n"),
        ("--base 0", "1 3 0 2\n2 0 3 1\n"),
        ("--format grid", ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"),
        ("--format matrix --limit 1", "0100\n0001\n1000\n0010\n"),
        ("--format chess", "b4 d3 a2 c1\nc4 a3 d2 b1\n"),
        ("--format jsonl", "[2,4,1,3]\n[3,1,4,2]\n"),
        ("--json --base 0", "[1,3,0,2]\n[2,0,3,1]\n"),
        ("-f leetcode --limit 1", "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n"),
    ] {
        assert_eq!(answer(&format!("list 4 {flags}")), expected, "{flags}");
    }
    assert_eq!(answer("list 4 --format board").matches(['♛', '♕']).count(), 8);
}

#[test]
fn skip_and_limit_cut_the_list() {
    for (unique, length) in [("", 92), ("--unique", 12)] {
        let whole = answer(&format!("list 8 {unique}"));
        let lines: Vec<_> = whole.split_inclusive('\n').collect();
        assert_eq!(lines.len(), length);
        assert_eq!(answer(&format!("list 8 {unique} --skip 7 --limit 3")), lines[7..10].concat());
        assert_eq!(answer(&format!("list 8 {unique} --limit {}", "9".repeat(50))), whole);
    }
}

#[test]
fn threads_do_not_change_the_bytes() {
    let alone = answer("list 12 --threads 1");
    assert_eq!(alone.lines().count(), 14200);
    assert!(answer("list 12 --threads 3") == alone);
}

#[test]
fn an_empty_list_succeeds_and_says_why_it_is_empty() {
    let none = "There is no solution for n = 3.\n";
    queens("list 3").assert().success().stdout("").stderr(none);
    queens("list 3 --format leetcode").assert().success().stdout("[]\n").stderr(none);
    let skipped = "There is no solution after skipping 92.\n";
    queens("list 8 --skip 92").assert().success().stdout("").stderr(skipped);
    assert_eq!(answer("list 8 --limit 0"), "");
    assert_eq!(answer("list 3 --quiet"), "");
}

#[test]
fn the_board_of_size_0_has_one_empty_solution() {
    assert_eq!(answer("list 0"), "\n");
}

#[test]
fn a_timeout_is_never_reported_as_no_solution() {
    let run = queens("list 128 --timeout 0.1 --threads 1").assert();
    run.code(3).stderr("Timed out before the end.\n");
}

#[test]
fn a_timed_out_array_does_not_pass_for_an_empty_one() {
    queens("list 128 -f leetcode --timeout 1e-9").assert().code(3).stdout("[");
}
