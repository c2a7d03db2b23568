# The real shaders, on lavapipe or a GPU. Without an adapter it fails.

need_gpu
need_queens

cargo test --locked --all-features --lib --test cli -- --ignored gpu::
scripts/measure-gpu "$queens" --tiny
