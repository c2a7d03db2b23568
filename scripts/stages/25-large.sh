# The join against the scalar tally, on sampled units up to n = 28

cargo test --locked --package queenside --lib -- --ignored the_join_agrees_with_the_tally
