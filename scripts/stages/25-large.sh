# The join against the scalar tally, on sampled units up to n = 28

cargo test --locked --workspace --all-features --lib -- --ignored the_join_agrees_with_the_tally
