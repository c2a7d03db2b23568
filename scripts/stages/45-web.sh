# The web page: its linter and type checker, and every view in Chromium against the command

need_command npm nodejs npm
need_command "${CHROMIUM:-chromium}" chromium
need_queens

scripts/build-web
npm run --prefix web check
(need_rust_target wasm32-unknown-unknown &&
    cargo clippy --locked --package queenside-web --target wasm32-unknown-unknown -- -D warnings)
QUEENS=$queens npm test --prefix web
