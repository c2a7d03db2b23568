//! `queens count`. The numbers are OEIS A000170 and A002562.

use queenside::Backend;
use serde_json::Value;

use crate::{answer, queens};

#[test]
fn prints_the_number_alone() {
    assert_eq!(answer("count 8"), "92\n");
    assert_eq!(answer("count 14 --threads 3"), "365596\n");
    assert_eq!(answer("count 12 --unique"), "1787\n");
}

#[test]
fn the_smallest_boards_are_right_on_every_back_end() {
    for backend in Backend::available() {
        for unique in ["", "--unique"] {
            let count = |size| format!("count {size} --backend {backend} {unique}");
            assert_eq!(answer(&count(0)), "1\n");
            assert_eq!(answer(&count(1)), "1\n");
            for size in [2, 3] {
                let remark = format!("There is no solution for n = {size}.\n");
                queens(&count(size)).assert().success().stdout("0\n").stderr(remark);
            }
        }
    }
}

#[test]
fn quiet_drops_the_remark_wherever_it_stands() {
    assert_eq!(answer("count 3 --quiet"), "0\n");
    assert_eq!(answer("-q count 3"), "0\n");
}

#[test]
fn json_holds_the_count_as_a_string() {
    let line = answer("count 10 --json --unique --threads 2 --backend portable");
    let start = r#"{"n":10,"count":"92","unique":true,"backend":"portable","threads":2,"seconds":"#;
    assert!(line.starts_with(start), "{line}");
    let report: Value = serde_json::from_str(&line).unwrap();
    assert!(report["seconds"].as_f64().unwrap() > 0.0);
}

#[test]
fn json_names_the_back_end_that_auto_chose() {
    let report: Value = serde_json::from_str(&answer("count 8 --json")).unwrap();
    assert_eq!(report["backend"], Backend::available().next().unwrap().name());
}

#[test]
fn a_timeout_gives_no_number_and_a_pipe_gets_no_progress() {
    let run = queens("count 23 --timeout 1.3 --threads 1").assert();
    run.code(3).stdout("").stderr("Timed out before the end.\n");
}
