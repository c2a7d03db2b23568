# Exported formulas, judged by a real SAT solver

need_command cadical cadical
cargo test --locked --all-features --test cli -- --ignored cadical
