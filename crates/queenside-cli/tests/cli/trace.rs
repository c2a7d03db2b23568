//! `queens trace`

use serde_json::{Value, json};

use crate::{answer, assert_refused, queens};

fn steps(arguments: &str) -> Vec<Value> {
    let text = answer(&format!("trace -q {arguments}"));
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_kind_of_step_has_its_documented_shape() {
    let steps = steps("4 --block 1,1");
    let first = |event: &str| {
        let mut step = steps.iter().find(|step| step["event"] == event).unwrap().clone();
        for field in ["event", "tries", "placements", "comparisons", "solutions"] {
            step.as_object_mut().unwrap().remove(field).unwrap();
        }
        step
    };
    assert_eq!(first("try"), json!({"row": 1, "column": 1}));
    assert_eq!(first("blocked"), json!({"row": 1, "column": 1}));
    assert_eq!(first("place"), json!({"row": 1, "column": 2}));
    let conflict =
        json!({"row": 2, "column": 1, "queen": {"row": 1, "column": 2}, "line": "rising"});
    assert_eq!(first("conflict"), conflict);
    assert_eq!(first("solution"), json!({"columns": [2, 4, 1, 3]}));
    assert_eq!(first("backtrack"), json!({"row": 4, "column": 3}));
}

#[test]
fn every_method_finds_what_list_does() {
    for method in ["brute", "permutation", "check", "bitmask"] {
        let steps = steps(&format!("7 --queen 3,1 --base 0 --method {method}"));
        let solutions = steps.iter().filter_map(|step| step.get("columns"));
        let found: String = solutions.map(|columns| format!("{columns}\n")).collect();
        assert_eq!(found, answer("list 7 --queen 3,1 --base 0 --json"));
    }
}

#[test]
fn the_costs_are_reported() {
    let remark = "check in all: tries 15720, placements 2056, comparisons 46752, solutions 92\n";
    queens("trace 8").assert().success().stderr(remark);
}

#[test]
fn limits_hold() {
    assert_eq!(steps("64 --method brute --limit 7").len(), 7);
    assert_refused(&mut queens("trace 65"), "limit of 64 for tracing");
    queens("trace 64 --timeout 0.01").assert().code(3);
}
