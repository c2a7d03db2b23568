# The join against the scalar tally, on sampled units up to n = 28

cargo test --locked --all-features --lib -- --ignored the_join_agrees_with_the_tally
