//! `queens completions`

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use crate::exit::{Outcome, Status};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  source <(queens completions bash)
  queens completions zsh > ~/.zfunc/_queens
  queens completions fish > ~/.config/fish/completions/queens.fish";

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Outcome {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "queens", &mut script);
        output::print(script)?;
        Ok(Status::Done)
    }
}
