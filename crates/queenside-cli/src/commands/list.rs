//! `queens list`

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queenside::format::{Base, Format, Style};
use queenside::{Board, Selection};

use crate::board_args::bases;
use crate::engine::TimedArgs;
use crate::exit::{Outcome, Status};
use crate::number;
use crate::output::{Remarks, Stdout};

const EXAMPLES: &str = "\
Examples:
  queens list 8                      All 92 solutions, as the column of each row
  queens list 8 --unique -f board    The 12 that differ in shape, drawn as boards
  queens list 8 --skip 41 --limit 1  The 42nd solution
  queens list 12 --json --base 0     A JSON array a line, with columns from 0";

/// Print the solutions in lexicographic order
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct List {
    /// The size of the board
    #[arg(value_name = "N", value_parser = number::list_size, allow_negative_numbers = true)]
    size: usize,

    /// Of solutions that differ only by rotation or reflection, keep the least
    #[arg(long)]
    unique: bool,

    /// Leave out the first K solutions
    #[arg(long, value_name = "K", default_value = "0", hide_default_value = true)]
    #[arg(value_parser = number::solutions, allow_negative_numbers = true)]
    skip: u128,

    /// Print at most K solutions
    #[arg(long, value_name = "K", value_parser = number::solutions, allow_negative_numbers = true)]
    limit: Option<u128>,

    /// How to write each solution
    #[arg(short, long, value_name = "NAME", default_value_t)]
    #[arg(value_parser = formats(), ignore_case = true)]
    format: Format,

    /// The same as --format jsonl
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// The number of the first row and column
    #[arg(long, default_value = "1", value_parser = bases(), allow_negative_numbers = true)]
    base: Base,

    #[command(flatten)]
    engine: TimedArgs,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

impl List {
    pub fn run(self, remarks: Remarks) -> Outcome {
        let mut selection = Selection::new().unique(self.unique).skip(self.skip);
        if let Some(limit) = self.limit {
            selection = selection.limit(limit);
        }
        let format = if self.json { Format::Jsonl } else { self.format };
        let style = Style::new(format).base(self.base).colour(console::colors_enabled());

        let board = Board::new(self.size)?;
        let listed =
            board.write_list(&selection, style, &self.engine.options()?, Stdout::open()?)?;

        if listed == 0 && self.limit != Some(0) {
            match self.skip {
                0 => remarks.no_solution(self.size)?,
                skip => remarks.say(&format!("There is no solution after skipping {skip}."))?,
            }
        }
        Ok(Status::Done)
    }
}
