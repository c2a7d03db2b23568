//! `queens self-test`

use std::fmt;

use queenside::{Backend, Options};
use serde::Serialize;

use crate::engine::EngineArgs;
use crate::exit::{Failure, Outcome, Status};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  queens self-test                     Check every back end that this machine can run
  queens self-test --backend portable  Check only one";

/// Check this machine's back ends against plain backtracking
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SelfTest {
    /// Print a JSON object for each back end
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Serialize)]
struct Report {
    backend: &'static str,
    result: &'static str,
    detail: String,
}

const FAILED: &str = "failed";

impl SelfTest {
    pub fn run(self) -> Outcome {
        let options = self.engine.options()?;
        let backends = self.engine.backend()?.map_or(Backend::ALL.to_vec(), |named| vec![named]);
        let mut status = Status::Done;
        for backend in backends {
            let report = check(backend, &options)?;
            if report.result == FAILED {
                status = Status::No;
            }
            if self.json { output::print_json(&report) } else { output::print_line(&report) }?;
        }
        Ok(status)
    }
}

fn check(backend: Backend, options: &Options) -> Result<Report, Failure> {
    let (result, detail) = match queenside::self_test(&options.clone().backend(backend)) {
        Ok(None) => ("ok", "counts and lists agree with plain backtracking".to_owned()),
        Ok(Some(mismatch)) => (FAILED, mismatch.to_string()),
        Err(queenside::Error::BackendUnavailable(_)) => {
            ("skipped", "this machine cannot run it".to_owned())
        }
        Err(error) => return Err(error.into()),
    };
    Ok(Report { backend: backend.name(), result, detail })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<8}  {:<7}  {}", self.backend, self.result, self.detail)
    }
}
