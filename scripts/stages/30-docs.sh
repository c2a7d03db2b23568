# The API documentation builds without a warning

RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps
