//! `queens watch`, driven by keys and read from the screen.

use super::pty::{CTRL_C, Terminal};
use crate::{assert_refused, queens};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// Starts paused, and waits for the first picture.
fn watch(arguments: &str, variable: Option<(&str, &str)>) -> Terminal {
    let mut terminal = Terminal::run_with(&format!("watch --paused {arguments}"), variable);
    terminal.wait_to_see(&["Ready to search", "q quit"]);
    terminal
}

#[test]
fn a_conflict_shows_its_line_and_a_step_back_undoes_it() {
    let mut terminal = watch("4", None);
    terminal.press(&RIGHT.repeat(10));
    terminal.wait_to_see(&[
        "3,1 shares a column with the queen at 1,1",
        "1 Q x x x |",
        "2 | x Q x |",
        "3 ! x x x |",
        "4 x . x x |",
        "> if an earlier queen attacks it",
        "Stack: depth 2",
        "| 1 3 |",
        "Tries 5 |",
        "Placements 2 |",
    ]);
    terminal.press(LEFT);
    terminal.wait_to_see(&["Try 3,1", "2 x x Q x |", "3 ? x x x |", "> for each column", "step 9"]);
}

#[test]
fn next_solution_stops_at_each_and_going_back_forgets_it() {
    let mut terminal = watch("", None);
    terminal.press("n");
    terminal.wait_to_see(&["Solutions: 1 ", "1: 1 5 8 6 3 7 2 4", "Tries 876 ", "Paused"]);
    terminal.press("n");
    terminal.wait_to_see(&["Solutions: 2 ", "2: 1 6 8 3 7 4 2 5", "Paused"]);
    terminal.press("b");
    terminal.wait_to_see(&["Solutions: 1 ", "Place a queen at 8,5"]);
}

#[test]
fn it_plays_to_the_end_and_starts_again_with_another_method() {
    let mut terminal = Terminal::run("watch --speed 100000");
    terminal.wait_to_see(&["Finished: 92 solutions", "Tries 15,720", "Placements 2,056", "Paused"]);
    terminal.press("m+");
    terminal.wait_to_see(&["Method: bitmask", "Solutions: 0", "speed 1,000,000/s"]);
    terminal.press(" ");
    terminal.wait_to_see(&["Finished: 92 solutions", "Tries 2,056"]);
    terminal.press("r--");
    terminal.wait_to_see(&["Ready to search", "Method: bitmask", "speed 10,000/s"]);
}

#[test]
fn keys_are_heard_while_the_next_solution_is_out_of_reach() {
    let mut terminal = watch("64 --method brute", None);
    terminal.press("n");
    terminal.wait_to_see(&["Seeking"]);
    terminal.press(" ");
    terminal.wait_to_see(&["Paused"]);
    terminal.press("nq");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn conditions_are_on_the_board_from_the_start() {
    let mut terminal = watch("4 --queen 1,1 --block 2,3", None);
    terminal.wait_to_see(&["1 G x x x |", "2 x x # . |"]);
    terminal.press("n");
    terminal.wait_to_see(&["Finished: there is no solution"]);
}

#[test]
fn the_layout_follows_the_window() {
    let mut terminal = watch("20", None);
    terminal.wait_to_see(&["Counters", "rows 1-18", "columns 1-15"]);
    terminal.resize(50, 10);
    terminal.wait_to_see(&["rows 1-4", "check found 0", "q quit"]);
    terminal.resize(120, 40);
    terminal.wait_to_see(&["Counters", "18 19 20", "r restart"]);
}

#[test]
fn help_explains_the_keys_and_the_signs() {
    let mut terminal = watch("", None);
    terminal.press("?");
    terminal.wait_to_see(&["b, left Step back", "x Attacked square"]);
}

#[test]
fn signs_follow_the_locale_and_colour_follows_no_color() {
    let utf8 = Some(("LANG", "en_GB.UTF-8"));
    for (flag, variable, queen, coloured) in [
        ("", utf8, "♛", true),
        ("--ascii", utf8, "Q", true),
        ("", Some(("LC_ALL", "C")), "Q", true),
        ("", Some(("NO_COLOR", "1")), "Q", false),
    ] {
        let mut terminal = watch(flag, variable);
        terminal.press("ss");
        terminal.wait_to_see(&[queen, "Place a queen at 1,1"]);
        assert_eq!(terminal.transcript().is_ascii(), queen == "Q");
        assert_eq!(terminal.transcript().contains("38;5;"), coloured);
    }
}

#[test]
fn every_way_out_restores_the_terminal() {
    for (key, status) in [(Some("q"), 0), (Some("\x1b"), 0), (Some(CTRL_C), 3), (None, 3)] {
        let mut terminal = watch("", None);
        assert!(terminal.screen().alternate_screen());
        match key {
            Some(key) => terminal.press(key),
            None => terminal.terminate(),
        }
        assert_eq!(terminal.finish(), status);
        assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
    }
}

#[test]
fn it_refuses_a_pipe_and_bad_numbers() {
    assert_refused(&mut queens("watch 6"), "queens trace 6").stdout("");
    assert_refused(&mut queens("watch 65"), "limit of 64");
    assert_refused(&mut queens("watch --speed 0"), "from 1 to 1000000");
}
