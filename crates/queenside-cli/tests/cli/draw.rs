use std::fs;

use assert_cmd::Command;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::{Document, Node};

use crate::{answer, assert_refused, queens, text};

fn draw(flags: &str, input: &str) -> Command {
    let mut command = queens(&format!("draw - {flags}"));
    command.write_stdin(input);
    command
}

fn svg(flags: &str, input: &str) -> String {
    text(&draw(flags, input).assert().success().get_output().stdout)
}

/// What `read` makes of each element of a class.
fn each<T>(svg: &str, class: &str, read: impl Fn(Node) -> T) -> Vec<T> {
    let document = Document::parse(svg).expect("the picture is XML");
    document.descendants().filter(|node| node.attribute("class") == Some(class)).map(read).collect()
}

/// The row and column, from 0, of each queen of a class.
fn squares(svg: &str, class: &str) -> Vec<(usize, usize)> {
    let at = |queen: Node, axis| queen.attribute(axis).unwrap().parse().unwrap();
    let read = |group: Node| -> Vec<_> {
        group.children().filter(Node::is_element).map(|q| (at(q, "y"), at(q, "x"))).collect()
    };
    each(svg, class, read).concat()
}

/// The separate strokes of a class.
fn strokes(svg: &str, class: &str) -> Vec<String> {
    let data = each(svg, class, |path| path.attribute("d").unwrap().to_owned()).concat();
    data.split('M').skip(1).map(str::to_owned).collect()
}

fn line_of(columns: impl Iterator<Item = usize>) -> String {
    columns.map(|column| format!("{column} ")).collect()
}

#[test]
fn a_solution_is_drawn_alike_from_every_format() {
    let picture = svg("", "2 4 1 3");
    assert_eq!(squares(&picture, "found"), [(0, 1), (1, 3), (2, 0), (3, 2)]);
    assert!(strokes(&picture, "conflict").is_empty() && !picture.contains("<text"));
    assert_eq!(svg("", "1 3 0 2"), picture);
    for format in ["grid", "matrix", "board", "chess", "jsonl", "leetcode"] {
        assert_eq!(svg("", &answer(&format!("list 4 --limit 1 -f {format}"))), picture, "{format}");
    }
}

#[test]
fn conditions_are_drawn_with_and_without_a_solution() {
    let flags = "--queen 1,2 --block 4,1";
    for (picture, found) in [(svg(flags, "2 4 1 3"), 3), (answer(&format!("draw -n 4 {flags}")), 0)]
    {
        assert_eq!(squares(&picture, "given"), [(0, 1)]);
        assert_eq!(squares(&picture, "found").len(), found);
        assert_eq!(strokes(&picture, "blocked"), ["0 3h1v1h-1z"]);
        assert!(strokes(&picture, "empty-row").is_empty());
    }
    let diagonals = "n = 4\nnumdiags = 4\ndiags = [[1,0],[5,0],[0,1],[4,1]]\n";
    let run = queens("draw --board -").write_stdin(diagonals).assert().success();
    let excluded = strokes(&text(&run.get_output().stdout), "excluded");
    assert_eq!(excluded, ["2 0 4 2", "0 2 2 4", "0 1 1 0", "1 4 4 1"]);
}

#[test]
fn every_conflict_is_marked() {
    let picture = svg("", "1 3 2 4");
    assert_eq!(strokes(&picture, "attack"), ["0.5 0.5 3.5 3.5", "2.5 1.5 1.5 2.5"]);
    assert_eq!(strokes(&picture, "conflict").len(), 4);
    assert_eq!(
        strokes(&answer("draw -n 4 --queen 1,1 --queen 3,1"), "attack"),
        ["0.5 0.5 0.5 2.5"]
    );

    let picture = svg("--block 1,2 --queen 2,1", "2 4 1 3");
    assert_eq!(strokes(&picture, "conflict").len(), 1);
    assert_eq!(squares(&picture, "missing"), [(1, 0)]);
}

#[test]
fn rows_with_no_queen_or_several_are_drawn_as_they_are() {
    let picture = svg("", "QQ.Q\n....\n....\n....\n\n.Q..\n...Q\nQ...\n..Q.\n");
    assert_eq!(
        squares(&picture, "found"),
        [(0, 0), (0, 1), (0, 3), (0, 1), (1, 3), (2, 0), (3, 2)]
    );
    assert_eq!(strokes(&picture, "attack"), ["0.5 0.5 3.5 0.5"]);
    assert_eq!(strokes(&picture, "empty-row").len(), 3);
    for input in ["2 4 _ 3", "2 4 0 3"] {
        assert_eq!(squares(&svg("", input), "found"), [(0, 1), (1, 3), (3, 2)]);
    }
}

#[test]
fn a_sheet_is_bounded_and_says_what_it_left_out() {
    let boards = |svg: &str| each(svg, "board", |_| ()).len();
    assert_eq!(boards(&svg("", &answer("list 8"))), 92);
    let remark = "Drew the first 5 of 92 solutions; --limit sets how many.\n";
    let run = draw("--limit 5", &answer("list 8")).assert().success().stderr(remark);
    let sheet = text(&run.get_output().stdout);
    assert!(boards(&sheet) == 5 && sheet.contains("5 of 92</title>"));
    let remark = "Drew the first 1000 of 1500 solutions; no more fit on a sheet.\n";
    draw("--limit 9999", &"2 4 1 3\n".repeat(1500)).assert().success().stderr(remark);
}

#[test]
fn a_large_board_is_a_scatter_plot_of_bounded_size() {
    assert_eq!(squares(&svg("", &answer("solve 500")), "found").len(), 500);
    let plot = svg("", &answer("solve 501"));
    assert_eq!((strokes(&plot, "queens").len(), strokes(&plot, "conflict").len()), (501, 0));

    // Every queen is on one diagonal, which crosses 200 fine cells and 80 coarse ones.
    for size in [30_000, 300_000] {
        let plot = svg("", &line_of(1..=size));
        let counts = ["queens", "conflict", "attack"].map(|class| strokes(&plot, class).len());
        assert_eq!(counts, [200, 80, 1]);
    }
}

#[test]
fn the_smallest_and_the_largest_board_are_drawn() {
    let folder = tempfile::tempdir().unwrap();
    for size in [0, 1, 100_000_000] {
        queens(&format!("draw -n {size} -o a.png")).current_dir(&folder).assert().success();
        assert!(Pixmap::load_png(folder.path().join("a.png")).is_ok());
    }
}

#[test]
fn a_png_shows_queens_on_their_squares_only() {
    let folder = tempfile::tempdir().unwrap();
    draw("-o a.PNG --queen 1,2", "2 4 1 3").current_dir(&folder).assert().success().stdout("");
    let pixels = Pixmap::load_png(folder.path().join("a.PNG")).unwrap();
    let transform =
        each(&svg("", "2 4 1 3"), "board", |g| g.attribute("transform").unwrap().to_owned());
    let numbers = transform[0].split(['(', ' ', ')']).filter_map(|word| word.parse().ok());
    let [left, top, side] = numbers.collect::<Vec<u32>>()[..] else { panic!("{transform:?}") };
    let kind = |row: u32, column: u32| {
        let (x, y) = (2 * (left + column * side) + side, 2 * (top + row * side) + side * 6 / 5);
        match pixels.pixel(x, y).map(|pixel| (pixel.red(), pixel.blue())).unwrap() {
            (..80, ..80) => 'Q',
            (240.., ..120) => 'G',
            (200.., _) => '.',
            _ => ':',
        }
    };
    let seen = [0, 1, 2, 3].map(|row| (0..4).map(|column| kind(row, column)).collect::<String>());
    assert_eq!(seen, [".G.:", ":.:Q", "Q:.:", ":.Q."]);
}

#[test]
fn bad_arguments_are_refused_before_any_work() {
    assert_refused(&mut queens("draw absent.txt -o a.jpg"), "must end in .svg or .png");
    assert_refused(&mut queens("draw absent.txt -o absent/a.svg"), "folder does not exist");
    assert_refused(&mut queens("draw -n 100000001"), "limit of 100000000");
    assert_refused(&mut queens("draw"), "give a FILE");
    assert_refused(&mut queens("draw 8"), "give -n 8");
    assert_refused(&mut queens("draw - --limit 0"), "at least 1");
    assert_refused(&mut queens("draw - --board -"), "cannot both");
    assert_refused(&mut draw("", ""), "the file is empty");
    assert_refused(&mut draw("-n 3", ""), "no solution to draw");
}

#[test]
fn a_failed_run_leaves_files_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.svg");
    fs::write(&old, "2 4 1 3\n").unwrap();
    assert_refused(draw("-o old.svg", "2 4 1 3\n2 4 1 9\n").current_dir(&folder), "line 2");
    for flags in ["old.svg -o ./old.svg", "--board old.svg -o old.svg"] {
        assert_refused(queens(&format!("draw {flags}")).current_dir(&folder), "also the input");
    }
    assert_eq!(fs::read_to_string(&old).unwrap(), "2 4 1 3\n");

    draw("-o old.svg", "2 4 1 3").current_dir(&folder).assert().success();
    assert_eq!(fs::read_to_string(&old).unwrap(), svg("", "2 4 1 3"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
