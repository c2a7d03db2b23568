# Installing from a folder, from a git URL and from the packaged crates

need_command git git
crates=(queenside queenside-cli)

# check_install NAME ARGUMENT...: `cargo install` with these arguments gives a command that counts.
check_install() {
    cargo install --locked --debug --config "$unoptimised" --root "$scratch/$1" "${@:2}"
    [[ $("$scratch/$1/bin/queens" count 12) == 14200 ]] || fail "the $1 install counts wrongly"
}

check_install folder --path crates/queenside-cli

snapshot_repository
# Cargo assumes that a git checkout never changes, and would install an earlier build in its place.
cargo clean "${crates[@]/#/--package=}"
check_install git --git "file://$scratch/repository" queenside-cli

# Cargo's own verification takes the library for a published crate that never changes, and may
# reuse an old build too. Building the unpacked crates checks what was packed just now.
cargo package --locked --allow-dirty --no-verify "${crates[@]/#/--package=}"
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
for crate in "${crates[@]}"; do
    tar -xmf "$CARGO_TARGET_DIR/package/$crate-$version.crate" -C "$scratch"
    for file in LICENSE-APACHE LICENSE-MIT README.md; do
        cmp "$file" "$scratch/$crate-$version/$file"
    done
done
# A package leaves the workspace's profile behind; this setting lets it share built dependencies.
export CARGO_PROFILE_DEV_DEBUG=line-tables-only
cargo run --manifest-path "$scratch/queenside-cli-$version/Cargo.toml" \
    --config "patch.crates-io.queenside.path='$scratch/queenside-$version'" -- self-test
