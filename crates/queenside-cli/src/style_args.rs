//! The flags that say how solutions are written.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queenside::format::{Base, Format, Style};

use crate::board_args::bases;

#[derive(clap::Args)]
pub struct StyleArgs {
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
}

impl StyleArgs {
    pub fn style(&self) -> Style {
        let format = if self.json { Format::Jsonl } else { self.format };
        Style::new(format).base(self.base).colour(console::colors_enabled())
    }
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}
