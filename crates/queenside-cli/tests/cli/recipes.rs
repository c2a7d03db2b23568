//! Runs the commands of docs/recipes.md, and compares their output with the page.

use std::path::Path;
use std::{env, fs};

use assert_cmd::Command;

use crate::{PATIENCE, QUEENS};

#[test]
fn every_recipe_prints_what_the_page_shows() {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/recipes.md");
    let page = fs::read_to_string(page).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let others = env::split_paths(&env::var_os("PATH").unwrap()).collect::<Vec<_>>();
    let path = [Path::new(QUEENS).parent().unwrap().to_owned()].into_iter().chain(others);
    let path = env::join_paths(path).unwrap();

    let blocks = page.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let mut ran = 0;
    for step in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
        let (command, output) = step.split_once('\n').unwrap();
        let output = format!("{output}\n");
        // The page shows a file by printing it.
        if let Some(name) = command.strip_prefix("cat ") {
            fs::write(folder.path().join(name), output).unwrap();
            continue;
        }
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).env("PATH", &path).current_dir(&folder).timeout(PATIENCE);
        shell.assert().success().stdout(output).stderr("");
        ran += 1;
    }
    assert_eq!(ran, page.matches("$ queens").count());
}
