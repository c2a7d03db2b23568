//! Markdown tables, printed a row at a time because a row can take minutes.

use indicatif::HumanCount;

/// Starts a section. The first `labels` columns hold words, and the others figures.
pub fn start(title: &str, note: &str, labels: usize, columns: &[&str]) {
    println!("\n## {title}\n\n{note}\n");
    row(columns);
    let alignments = (0..columns.len()).map(|column| if column < labels { "---" } else { "---:" });
    println!("|{}|", alignments.collect::<Vec<_>>().join("|"));
}

pub fn row(cells: &[&str]) {
    let cells: Vec<_> = cells.iter().map(|cell| cell.replace('|', r"\|")).collect();
    println!("| {} |", cells.join(" | "));
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1.0 => format!("{} ms", figure(seconds * 1000.0)),
        _ => format!("{} s", figure(seconds)),
    }
}

pub fn ratio(of: f64, to: f64) -> String {
    format!("{}×", figure(of / to))
}

pub fn memory(bytes: u64) -> String {
    format!("{} MiB", HumanCount(bytes.div_ceil(1 << 20)))
}

/// About three significant digits, which is more than a timing repeats to.
fn figure(number: f64) -> String {
    match number {
        ..10.0 => format!("{number:.2}"),
        ..100.0 => format!("{number:.1}"),
        ..f64::INFINITY => {
            let step = 10_f64.powf(number.log10().floor() - 2.0);
            HumanCount(((number / step).round() * step) as u64).to_string()
        }
        // A clock that counts in ticks may give a short run no time at all.
        _ => "?".to_owned(),
    }
}
