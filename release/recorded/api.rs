//! Uses every public item of the last release. `release/record` writes this file: do not edit it.

#![allow(dead_code, deprecated, irrefutable_let_patterns, non_snake_case)]

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: fn() = || {
            fn check<T: $($bounds)+>() {}
            check::<$type>();
        };
    };
}

fn fields_ApproximateCount(it: queenside::ApproximateCount) {
    if let queenside::ApproximateCount {
        log10: _log10,
        log10_low: _log10_low,
        log10_high: _log10_high,
        ..
    } = it
    {
        let _: &f64 = &_log10;
        let _: &f64 = &_log10_low;
        let _: &f64 = &_log10_high;
    }
}
implements!(queenside::ApproximateCount: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_Backend_Avx512(it: queenside::Backend) {
    if let queenside::Backend::Avx512 { .. } = it {
        let _: queenside::Backend = queenside::Backend::Avx512;
    }
}
fn fields_Backend_Avx2(it: queenside::Backend) {
    if let queenside::Backend::Avx2 { .. } = it {
        let _: queenside::Backend = queenside::Backend::Avx2;
    }
}
fn fields_Backend_Neon(it: queenside::Backend) {
    if let queenside::Backend::Neon { .. } = it {
        let _: queenside::Backend = queenside::Backend::Neon;
    }
}
fn fields_Backend_Portable(it: queenside::Backend) {
    if let queenside::Backend::Portable { .. } = it {
        let _: queenside::Backend = queenside::Backend::Portable;
    }
}
fn fields_Backend_Gpu(it: queenside::Backend) {
    if let queenside::Backend::Gpu { .. } = it {
        let _: queenside::Backend = queenside::Backend::Gpu;
    }
}
const _: () = assert!(queenside::Backend::Avx512 as isize == 0);
const _: () = assert!(queenside::Backend::Avx2 as isize == 1);
const _: () = assert!(queenside::Backend::Neon as isize == 2);
const _: () = assert!(queenside::Backend::Portable as isize == 3);
const _: () = assert!(queenside::Backend::Gpu as isize == 4);
implements!(queenside::Backend: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
const _: &'static [queenside::Backend] = queenside::Backend::ALL;
fn Backend_available() -> impl std::iter::Iterator<Item = queenside::Backend> {
    queenside::Backend::available()
}
fn Backend_name(this: queenside::Backend) -> &'static str {
    queenside::Backend::name(this)
}
fn Backend_is_available(this: queenside::Backend) -> bool {
    queenside::Backend::is_available(this)
}

const _: Option<queenside::Board> = None;
implements!(queenside::Board: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<queenside::VariantBoard, Error = queenside::Error> + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
implements!(queenside::VariantBoard: std::convert::From<queenside::Board>);
fn Board_approximate_count<'this>(
    this: &'this queenside::Board,
    seed: u64,
    effort: std::num::NonZeroU32,
    options: &queenside::Options,
) -> queenside::Result<queenside::ApproximateCount> {
    queenside::Board::approximate_count(this, seed, effort, options)
}
fn Board_obstacle<'this>(
    this: &'this queenside::Board,
) -> std::option::Option<queenside::Obstacle> {
    queenside::Board::obstacle(this)
}
fn Board_verify<'this>(
    this: &'this queenside::Board,
    columns: &[u32],
) -> std::result::Result<(), queenside::Violation> {
    queenside::Board::verify(this, columns)
}
fn Board_block<'this>(
    this: &'this mut queenside::Board,
    square: impl std::convert::Into<queenside::Square>,
) -> queenside::Result<&'this mut queenside::Board> {
    queenside::Board::block(this, square)
}
fn Board_blocked<'this>(
    this: &'this queenside::Board,
) -> impl std::iter::ExactSizeIterator<Item = queenside::Square> + std::clone::Clone {
    queenside::Board::blocked(this)
}
fn Board_clashes<'this>(
    this: &'this queenside::Board,
) -> impl std::iter::Iterator<Item = [queenside::Square; 2]> {
    queenside::Board::clashes(this)
}
fn Board_exclude<'this>(
    this: &'this mut queenside::Board,
    diagonal: queenside::Diagonal,
) -> queenside::Result<&'this mut queenside::Board> {
    queenside::Board::exclude(this, diagonal)
}
fn Board_excluded<'this>(
    this: &'this queenside::Board,
) -> impl std::iter::ExactSizeIterator<Item = queenside::Diagonal> + std::clone::Clone {
    queenside::Board::excluded(this)
}
fn Board_forbids<'this>(
    this: &'this queenside::Board,
    square: impl std::convert::Into<queenside::Square>,
) -> bool {
    queenside::Board::forbids(this, square)
}
fn Board_has_conditions<'this>(this: &'this queenside::Board) -> bool {
    queenside::Board::has_conditions(this)
}
fn Board_is_attacked<'this>(
    this: &'this queenside::Board,
    square: impl std::convert::Into<queenside::Square>,
) -> bool {
    queenside::Board::is_attacked(this, square)
}
fn Board_new(size: usize) -> queenside::Result<queenside::Board> {
    queenside::Board::new(size)
}
fn Board_place<'this>(
    this: &'this mut queenside::Board,
    square: impl std::convert::Into<queenside::Square>,
) -> queenside::Result<&'this mut queenside::Board> {
    queenside::Board::place(this, square)
}
fn Board_queens<'this>(
    this: &'this queenside::Board,
) -> impl std::iter::ExactSizeIterator<Item = queenside::Square> + std::clone::Clone {
    queenside::Board::queens(this)
}
fn Board_size<'this>(this: &'this queenside::Board) -> usize {
    queenside::Board::size(this)
}
fn Board_count<'this>(
    this: &'this queenside::Board,
    options: &queenside::Options,
) -> queenside::Result<u128> {
    queenside::Board::count(this, options)
}
fn Board_count_by<'this>(
    this: &'this queenside::Board,
    kind: queenside::CutKind,
    shard: queenside::Shard,
    options: &queenside::Options,
) -> queenside::Result<u128> {
    queenside::Board::count_by(this, kind, shard, options)
}
fn Board_count_shard<'this>(
    this: &'this queenside::Board,
    shard: queenside::Shard,
    options: &queenside::Options,
) -> queenside::Result<u128> {
    queenside::Board::count_shard(this, shard, options)
}
fn Board_count_symmetric<'this>(
    this: &'this queenside::Board,
    turn: queenside::Turn,
    options: &queenside::Options,
) -> queenside::Result<u128> {
    queenside::Board::count_symmetric(this, turn, options)
}
fn Board_count_unique<'this>(
    this: &'this queenside::Board,
    options: &queenside::Options,
) -> queenside::Result<u128> {
    queenside::Board::count_unique(this, options)
}
fn Board_estimate<'this>(
    this: &'this queenside::Board,
    shard: queenside::Shard,
    options: &queenside::Options,
) -> queenside::Result<queenside::Estimate> {
    queenside::Board::estimate(this, shard, options)
}
fn Board_estimate_by<'this>(
    this: &'this queenside::Board,
    kind: queenside::CutKind,
    shard: queenside::Shard,
    options: &queenside::Options,
) -> queenside::Result<queenside::Estimate> {
    queenside::Board::estimate_by(this, kind, shard, options)
}
fn Board_write_list<'this>(
    this: &'this queenside::Board,
    selection: &queenside::Selection,
    style: queenside::format::Style,
    options: &queenside::Options,
    out: impl std::io::Write,
) -> queenside::Result<u128> {
    queenside::Board::write_list(this, selection, style, options, out)
}
fn Board_write_sample<'this>(
    this: &'this queenside::Board,
    sampling: &queenside::Sampling,
    style: queenside::format::Style,
    options: &queenside::Options,
    out: impl std::io::Write,
) -> queenside::Result<u64> {
    queenside::Board::write_sample(this, sampling, style, options, out)
}
fn Board_heatmap<'this>(
    this: &'this queenside::Board,
    options: &queenside::Options,
) -> queenside::Result<queenside::Heatmap> {
    queenside::Board::heatmap(this, options)
}
fn Board_list<'this>(
    this: &'this queenside::Board,
    selection: &queenside::Selection,
    options: &queenside::Options,
    visit: impl std::ops::FnMut(&[u32]) -> std::ops::ControlFlow<()>,
) -> queenside::Result<u128> {
    queenside::Board::list(this, selection, options, visit)
}
fn Board_solutions<'this>(
    this: &'this queenside::Board,
) -> queenside::Result<queenside::Solutions> {
    queenside::Board::solutions(this)
}
fn Board_ranks<'this>(
    this: &'this queenside::Board,
    solutions: &[impl std::convert::AsRef<[u32]>],
    options: &queenside::Options,
) -> queenside::Result<std::vec::Vec<u128>> {
    queenside::Board::ranks(this, solutions, options)
}
fn Board_sample<'this>(
    this: &'this queenside::Board,
    sampling: &queenside::Sampling,
    options: &queenside::Options,
    visit: impl std::ops::FnMut(&[u32]) -> std::ops::ControlFlow<()>,
) -> queenside::Result<u64> {
    queenside::Board::sample(this, sampling, options, visit)
}
fn Board_hint<'this>(
    this: &'this queenside::Board,
    moves: &[queenside::Square],
    options: &queenside::Options,
) -> queenside::Result<queenside::Hint> {
    queenside::Board::hint(this, moves, options)
}
fn Board_puzzle<'this>(
    this: &'this queenside::Board,
    seed: u64,
    options: &queenside::Options,
) -> queenside::Result<std::option::Option<queenside::Board>> {
    queenside::Board::puzzle(this, seed, options)
}
fn Board_solve<'this>(
    this: &'this queenside::Board,
    options: &queenside::Options,
) -> queenside::Result<std::option::Option<queenside::Solution>> {
    queenside::Board::solve(this, options)
}
fn Board_solve_random<'this>(
    this: &'this queenside::Board,
    seed: u64,
    options: &queenside::Options,
) -> queenside::Result<std::option::Option<queenside::Solution>> {
    queenside::Board::solve_random(this, seed, options)
}
fn Board_trace<'this>(
    this: &'this queenside::Board,
    method: queenside::trace::Method,
) -> queenside::Result<queenside::trace::Trace> {
    queenside::Board::trace(this, method)
}

const _: Option<queenside::CancelToken> = None;
implements!(queenside::CancelToken: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn CancelToken_cancel<'this>(this: &'this queenside::CancelToken) {
    queenside::CancelToken::cancel(this)
}
fn CancelToken_is_cancelled<'this>(this: &'this queenside::CancelToken) -> bool {
    queenside::CancelToken::is_cancelled(this)
}
fn CancelToken_new() -> queenside::CancelToken {
    queenside::CancelToken::new()
}

const _: Option<queenside::Construction> = None;
implements!(queenside::Construction: std::clone::Clone + std::fmt::Debug + std::iter::ExactSizeIterator + std::iter::FusedIterator + std::iter::Iterator<Item = u32> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_CutKind_First(it: queenside::CutKind) {
    if let queenside::CutKind::First { .. } = it {
        let _: queenside::CutKind = queenside::CutKind::First;
    }
}
fn fields_CutKind_Second(it: queenside::CutKind) {
    if let queenside::CutKind::Second { .. } = it {
        let _: queenside::CutKind = queenside::CutKind::Second;
    }
}
const _: () = assert!(queenside::CutKind::First as isize == 0);
const _: () = assert!(queenside::CutKind::Second as isize == 1);
implements!(queenside::CutKind: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
const _: &'static [queenside::CutKind] = queenside::CutKind::ALL;
fn CutKind_name(this: queenside::CutKind) -> &'static str {
    queenside::CutKind::name(this)
}

fn fields_Diagonal_Falling(it: queenside::Diagonal) {
    if let queenside::Diagonal::Falling { 0: _0, .. } = it {
        let _: &usize = &_0;
        let _: queenside::Diagonal = queenside::Diagonal::Falling(_0);
    }
}
fn fields_Diagonal_Rising(it: queenside::Diagonal) {
    if let queenside::Diagonal::Rising { 0: _0, .. } = it {
        let _: &usize = &_0;
        let _: queenside::Diagonal = queenside::Diagonal::Rising(_0);
    }
}
fn match_Diagonal(it: queenside::Diagonal) {
    match it {
        queenside::Diagonal::Falling { .. } | queenside::Diagonal::Rising { .. } => {}
    }
}
implements!(queenside::Diagonal: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_Error_TooLarge(it: queenside::Error) {
    if let queenside::Error::TooLarge { size: _size, limit: _limit, job: _job, .. } = it {
        let _: &usize = &_size;
        let _: &usize = &_limit;
        let _: &&'static str = &_job;
    }
}
fn fields_Error_ColumnOffBoard(it: queenside::Error) {
    if let queenside::Error::ColumnOffBoard { column: _column, size: _size, .. } = it {
        let _: &u32 = &_column;
        let _: &usize = &_size;
    }
}
fn fields_Error_OffBoard(it: queenside::Error) {
    if let queenside::Error::OffBoard { square: _square, size: _size, width: _width, .. } = it {
        let _: &queenside::Square = &_square;
        let _: &usize = &_size;
        let _: &usize = &_width;
    }
}
fn fields_Error_NoSuchDiagonal(it: queenside::Error) {
    if let queenside::Error::NoSuchDiagonal { number: _number, size: _size, .. } = it {
        let _: &usize = &_number;
        let _: &usize = &_size;
    }
}
fn fields_Error_UniqueWithConditions(it: queenside::Error) {
    if let queenside::Error::UniqueWithConditions { .. } = it {
        let _: queenside::Error = queenside::Error::UniqueWithConditions;
    }
}
fn fields_Error_Unsupported(it: queenside::Error) {
    if let queenside::Error::Unsupported { 0: _0, .. } = it {
        let _: &&'static str = &_0;
        let _: queenside::Error = queenside::Error::Unsupported(_0);
    }
}
fn fields_Error_BadInput(it: queenside::Error) {
    if let queenside::Error::BadInput { line: _line, fault: _fault, .. } = it {
        let _: &std::option::Option<usize> = &_line;
        let _: &queenside::format::Fault = &_fault;
    }
}
fn fields_Error_NotASolution(it: queenside::Error) {
    if let queenside::Error::NotASolution { 0: _0, .. } = it {
        let _: &queenside::Violation = &_0;
        let _: queenside::Error = queenside::Error::NotASolution(_0);
    }
}
fn fields_Error_UnknownName(it: queenside::Error) {
    if let queenside::Error::UnknownName { kind: _kind, name: _name, known: _known, .. } = it {
        let _: &&'static str = &_kind;
        let _: &std::string::String = &_name;
        let _: &std::vec::Vec<&'static str> = &_known;
    }
}
fn fields_Error_CountedBySearch(it: queenside::Error) {
    if let queenside::Error::CountedBySearch { .. } = it {
        let _: queenside::Error = queenside::Error::CountedBySearch;
    }
}
fn fields_Error_TooTight(it: queenside::Error) {
    if let queenside::Error::TooTight { .. } = it {
        let _: queenside::Error = queenside::Error::TooTight;
    }
}
fn fields_Error_NoSuchShard(it: queenside::Error) {
    if let queenside::Error::NoSuchShard { part: _part, parts: _parts, .. } = it {
        let _: &u64 = &_part;
        let _: &u64 = &_parts;
    }
}
fn fields_Error_BadJob(it: queenside::Error) {
    if let queenside::Error::BadJob { path: _path, flaw: _flaw, .. } = it {
        let _: &std::path::PathBuf = &_path;
        let _: &queenside::job::Flaw = &_flaw;
    }
}
fn fields_Error_NotEnoughMemory(it: queenside::Error) {
    if let queenside::Error::NotEnoughMemory { needed: _needed, threads: _threads, .. } = it {
        let _: &u64 = &_needed;
        let _: &usize = &_threads;
    }
}
fn fields_Error_BackendUnavailable(it: queenside::Error) {
    if let queenside::Error::BackendUnavailable { 0: _0, .. } = it {
        let _: &queenside::Backend = &_0;
        let _: queenside::Error = queenside::Error::BackendUnavailable(_0);
    }
}
fn fields_Error_NoGpu(it: queenside::Error) {
    if let queenside::Error::NoGpu { cause: _cause, .. } = it {
        let _: &std::string::String = &_cause;
    }
}
fn fields_Error_GpuFailed(it: queenside::Error) {
    if let queenside::Error::GpuFailed { cause: _cause, .. } = it {
        let _: &std::string::String = &_cause;
    }
}
fn fields_Error_TimedOut(it: queenside::Error) {
    if let queenside::Error::TimedOut { .. } = it {
        let _: queenside::Error = queenside::Error::TimedOut;
    }
}
fn fields_Error_Cancelled(it: queenside::Error) {
    if let queenside::Error::Cancelled { .. } = it {
        let _: queenside::Error = queenside::Error::Cancelled;
    }
}
fn fields_Error_Io(it: queenside::Error) {
    if let queenside::Error::Io { 0: _0, .. } = it {
        let _: &std::io::Error = &_0;
        let _: queenside::Error = queenside::Error::Io(_0);
    }
}
implements!(queenside::Error: std::convert::From<queenside::format::Fault> + std::convert::From<std::io::Error> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin);

fn fields_Estimate(it: queenside::Estimate) {
    if let queenside::Estimate {
        time: _time,
        time_range: _time_range,
        cpu_time: _cpu_time,
        cpu_time_range: _cpu_time_range,
        memory: _memory,
        threads: _threads,
        units: _units,
        samples: _samples,
        ..
    } = it
    {
        let _: &std::time::Duration = &_time;
        let _: &(std::time::Duration, std::time::Duration) = &_time_range;
        let _: &std::time::Duration = &_cpu_time;
        let _: &(std::time::Duration, std::time::Duration) = &_cpu_time_range;
        let _: &u64 = &_memory;
        let _: &usize = &_threads;
        let _: &u64 = &_units;
        let _: &u64 = &_samples;
    }
}
implements!(queenside::Estimate: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: Option<queenside::Gpu> = None;
implements!(queenside::Gpu: std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn Gpu_all() -> std::vec::Vec<queenside::Gpu> {
    queenside::Gpu::all()
}
fn Gpu_get(_index: usize) -> queenside::Result<queenside::Gpu> {
    queenside::Gpu::get(_index)
}
fn Gpu_is_software<'this>(this: &'this queenside::Gpu) -> bool {
    queenside::Gpu::is_software(this)
}

const _: Option<queenside::Heatmap> = None;
implements!(queenside::Heatmap: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn Heatmap_rows<'this>(
    this: &'this queenside::Heatmap,
) -> impl std::iter::ExactSizeIterator<Item = &'this [u128]> + std::clone::Clone {
    queenside::Heatmap::rows(this)
}
fn Heatmap_size<'this>(this: &'this queenside::Heatmap) -> usize {
    queenside::Heatmap::size(this)
}
fn Heatmap_solutions<'this>(this: &'this queenside::Heatmap) -> u128 {
    queenside::Heatmap::solutions(this)
}

fn fields_Hint_Solved(it: queenside::Hint) {
    if let queenside::Hint::Solved { .. } = it {
        let _: queenside::Hint = queenside::Hint::Solved;
    }
}
fn fields_Hint_Place(it: queenside::Hint) {
    if let queenside::Hint::Place { 0: _0, .. } = it {
        let _: &queenside::Square = &_0;
        let _: queenside::Hint = queenside::Hint::Place(_0);
    }
}
fn fields_Hint_Remove(it: queenside::Hint) {
    if let queenside::Hint::Remove { 0: _0, .. } = it {
        let _: &queenside::Square = &_0;
        let _: queenside::Hint = queenside::Hint::Remove(_0);
    }
}
fn fields_Hint_Impossible(it: queenside::Hint) {
    if let queenside::Hint::Impossible { .. } = it {
        let _: queenside::Hint = queenside::Hint::Impossible;
    }
}
fn match_Hint(it: queenside::Hint) {
    match it {
        queenside::Hint::Solved { .. }
        | queenside::Hint::Place { .. }
        | queenside::Hint::Remove { .. }
        | queenside::Hint::Impossible { .. } => {}
    }
}
implements!(queenside::Hint: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_Line_Row(it: queenside::Line) {
    if let queenside::Line::Row { .. } = it {
        let _: queenside::Line = queenside::Line::Row;
    }
}
fn fields_Line_Column(it: queenside::Line) {
    if let queenside::Line::Column { .. } = it {
        let _: queenside::Line = queenside::Line::Column;
    }
}
fn fields_Line_Falling(it: queenside::Line) {
    if let queenside::Line::Falling { .. } = it {
        let _: queenside::Line = queenside::Line::Falling;
    }
}
fn fields_Line_Rising(it: queenside::Line) {
    if let queenside::Line::Rising { .. } = it {
        let _: queenside::Line = queenside::Line::Rising;
    }
}
fn match_Line(it: queenside::Line) {
    match it {
        queenside::Line::Row { .. }
        | queenside::Line::Column { .. }
        | queenside::Line::Falling { .. }
        | queenside::Line::Rising { .. } => {}
    }
}
const _: () = assert!(queenside::Line::Row as isize == 0);
const _: () = assert!(queenside::Line::Column as isize == 1);
const _: () = assert!(queenside::Line::Falling as isize == 2);
const _: () = assert!(queenside::Line::Rising as isize == 3);
implements!(queenside::Line: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn Line_name(this: queenside::Line) -> &'static str {
    queenside::Line::name(this)
}

const _: Option<queenside::Mismatch> = None;
implements!(queenside::Mismatch: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_Obstacle_Attack(it: queenside::Obstacle) {
    if let queenside::Obstacle::Attack { 0: _0, 1: _1, 2: _2, .. } = it {
        let _: &queenside::Square = &_0;
        let _: &queenside::Square = &_1;
        let _: &queenside::Line = &_2;
        let _: queenside::Obstacle = queenside::Obstacle::Attack(_0, _1, _2);
    }
}
fn fields_Obstacle_Forbidden(it: queenside::Obstacle) {
    if let queenside::Obstacle::Forbidden { 0: _0, .. } = it {
        let _: &queenside::Square = &_0;
        let _: queenside::Obstacle = queenside::Obstacle::Forbidden(_0);
    }
}
fn fields_Obstacle_FullRow(it: queenside::Obstacle) {
    if let queenside::Obstacle::FullRow { 0: _0, .. } = it {
        let _: &usize = &_0;
        let _: queenside::Obstacle = queenside::Obstacle::FullRow(_0);
    }
}
fn fields_Obstacle_FullColumn(it: queenside::Obstacle) {
    if let queenside::Obstacle::FullColumn { 0: _0, .. } = it {
        let _: &usize = &_0;
        let _: queenside::Obstacle = queenside::Obstacle::FullColumn(_0);
    }
}
fn fields_Obstacle_NoRoom(it: queenside::Obstacle) {
    if let queenside::Obstacle::NoRoom { most: _most, .. } = it {
        let _: &usize = &_most;
        let _: queenside::Obstacle = queenside::Obstacle::NoRoom { most: _most };
    }
}
fn fields_Obstacle_Polya(it: queenside::Obstacle) {
    if let queenside::Obstacle::Polya { .. } = it {
        let _: queenside::Obstacle = queenside::Obstacle::Polya;
    }
}
fn fields_Obstacle_Given(it: queenside::Obstacle) {
    if let queenside::Obstacle::Given { 0: _0, .. } = it {
        let _: &queenside::Violation = &_0;
        let _: queenside::Obstacle = queenside::Obstacle::Given(_0);
    }
}
implements!(queenside::Obstacle: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: Option<queenside::Options> = None;
implements!(queenside::Options: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin);
fn Options_backend(this: queenside::Options, backend: queenside::Backend) -> queenside::Options {
    queenside::Options::backend(this, backend)
}
fn Options_cancel_token(
    this: queenside::Options,
    token: queenside::CancelToken,
) -> queenside::Options {
    queenside::Options::cancel_token(this, token)
}
fn Options_chosen_backend<'this>(this: &'this queenside::Options) -> queenside::Backend {
    queenside::Options::chosen_backend(this)
}
fn Options_chosen_threads<'this>(this: &'this queenside::Options) -> std::num::NonZeroUsize {
    queenside::Options::chosen_threads(this)
}
fn Options_gpu(this: queenside::Options, gpu: queenside::Gpu) -> queenside::Options {
    queenside::Options::gpu(this, gpu)
}
fn Options_new() -> queenside::Options {
    queenside::Options::new()
}
fn Options_on_progress(
    this: queenside::Options,
    report: impl std::ops::Fn(queenside::Progress) + std::marker::Send + std::marker::Sync + 'static,
) -> queenside::Options {
    queenside::Options::on_progress(this, report)
}
fn Options_threads(
    this: queenside::Options,
    threads: std::num::NonZeroUsize,
) -> queenside::Options {
    queenside::Options::threads(this, threads)
}
fn Options_timeout(this: queenside::Options, timeout: std::time::Duration) -> queenside::Options {
    queenside::Options::timeout(this, timeout)
}

const _: Option<queenside::Picture> = None;
implements!(queenside::Picture: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn Picture_of_board(board: &queenside::Board) -> queenside::Result<queenside::Picture> {
    queenside::Picture::of_board(board)
}
fn Picture_of_file(
    board: &queenside::Board,
    file: queenside::format::SolutionFile<'_>,
    limit: usize,
) -> queenside::Result<queenside::Picture> {
    queenside::Picture::of_file(board, file, limit)
}
fn Picture_of_heatmap(heatmap: &queenside::Heatmap) -> queenside::Picture {
    queenside::Picture::of_heatmap(heatmap)
}
fn Picture_of_placements(
    board: &queenside::Board,
    placements: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<[u32]>>,
) -> queenside::Result<queenside::Picture> {
    queenside::Picture::of_placements(board, placements)
}
fn Picture_of_variant(
    board: &queenside::VariantBoard,
    placements: impl std::iter::IntoIterator<
        Item = impl std::convert::AsRef<[std::option::Option<u32>]>,
    >,
) -> queenside::Result<queenside::Picture> {
    queenside::Picture::of_variant(board, placements)
}
fn Picture_of_variant_file(
    board: &queenside::VariantBoard,
    file: queenside::format::SolutionFile<'_>,
    limit: usize,
) -> queenside::Result<queenside::Picture> {
    queenside::Picture::of_variant_file(board, file, limit)
}
fn Picture_omitted<'this>(this: &'this queenside::Picture) -> u64 {
    queenside::Picture::omitted(this)
}
fn Picture_shown<'this>(this: &'this queenside::Picture) -> usize {
    queenside::Picture::shown(this)
}
fn Picture_svg<'this>(this: &'this queenside::Picture) -> &'this str {
    queenside::Picture::svg(this)
}

fn fields_Progress(it: queenside::Progress) {
    if let queenside::Progress { done: _done, total: _total, .. } = it {
        let _: &u64 = &_done;
        let _: &u64 = &_total;
    }
}
implements!(queenside::Progress: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: fn(queenside::Result<u8, u8>) -> std::result::Result<u8, u8> = |it| it;

fn fields_Rules_Classic(it: queenside::Rules) {
    if let queenside::Rules::Classic { .. } = it {
        let _: queenside::Rules = queenside::Rules::Classic;
    }
}
fn fields_Rules_Torus(it: queenside::Rules) {
    if let queenside::Rules::Torus { .. } = it {
        let _: queenside::Rules = queenside::Rules::Torus;
    }
}
fn fields_Rules_Super(it: queenside::Rules) {
    if let queenside::Rules::Super { .. } = it {
        let _: queenside::Rules = queenside::Rules::Super;
    }
}
const _: () = assert!(queenside::Rules::Classic as isize == 0);
const _: () = assert!(queenside::Rules::Torus as isize == 1);
const _: () = assert!(queenside::Rules::Super as isize == 2);
implements!(queenside::Rules: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
const _: &'static [queenside::Rules] = queenside::Rules::ALL;
fn Rules_name(this: queenside::Rules) -> &'static str {
    queenside::Rules::name(this)
}

const _: Option<queenside::Sampling> = None;
implements!(queenside::Sampling: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn Sampling_approximate(this: queenside::Sampling, is_approximate: bool) -> queenside::Sampling {
    queenside::Sampling::approximate(this, is_approximate)
}
fn Sampling_limit(this: queenside::Sampling, limit: u64) -> queenside::Sampling {
    queenside::Sampling::limit(this, limit)
}
fn Sampling_new(seed: u64) -> queenside::Sampling {
    queenside::Sampling::new(seed)
}

const _: Option<queenside::Selection> = None;
implements!(queenside::Selection: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn Selection_limit(this: queenside::Selection, limit: u128) -> queenside::Selection {
    queenside::Selection::limit(this, limit)
}
fn Selection_new() -> queenside::Selection {
    queenside::Selection::new()
}
fn Selection_skip(this: queenside::Selection, skip: u128) -> queenside::Selection {
    queenside::Selection::skip(this, skip)
}
fn Selection_unique(this: queenside::Selection, unique: bool) -> queenside::Selection {
    queenside::Selection::unique(this, unique)
}

const _: Option<queenside::Shard> = None;
implements!(queenside::Shard: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
const _: queenside::Shard = queenside::Shard::WHOLE;
fn Shard_cut(this: queenside::Shard) -> &'static str {
    queenside::Shard::cut(this)
}
fn Shard_new(part: u64, parts: u64) -> queenside::Result<queenside::Shard> {
    queenside::Shard::new(part, parts)
}
fn Shard_part(this: queenside::Shard) -> u64 {
    queenside::Shard::part(this)
}
fn Shard_parts(this: queenside::Shard) -> u64 {
    queenside::Shard::parts(this)
}

const _: Option<queenside::Solution> = None;
implements!(queenside::Solution: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::convert::AsRef<[u32]> + std::convert::TryFrom<std::vec::Vec<u32>, Error = queenside::Violation> + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
implements!(std::vec::Vec<u32>: std::convert::From<queenside::Solution>);
fn Solution_columns<'this>(this: &'this queenside::Solution) -> &'this [u32] {
    queenside::Solution::columns(this)
}
fn Solution_images<'this>(this: &'this queenside::Solution) -> [queenside::Solution; 8] {
    queenside::Solution::images(this)
}
fn Solution_into_columns(this: queenside::Solution) -> std::vec::Vec<u32> {
    queenside::Solution::into_columns(this)
}
fn Solution_queens<'this>(
    this: &'this queenside::Solution,
) -> impl std::iter::ExactSizeIterator<Item = queenside::Square> + std::clone::Clone {
    queenside::Solution::queens(this)
}
fn Solution_size<'this>(this: &'this queenside::Solution) -> usize {
    queenside::Solution::size(this)
}

const _: Option<queenside::Solutions> = None;
implements!(queenside::Solutions: std::fmt::Debug + std::iter::FusedIterator + std::iter::Iterator<Item = queenside::Solution> + std::marker::Send + std::marker::Sync + std::marker::Unpin);

fn fields_Square(it: queenside::Square) {
    if let queenside::Square { row: _row, column: _column, .. } = it {
        let _: &usize = &_row;
        let _: &usize = &_column;
        let _: queenside::Square = queenside::Square { row: _row, column: _column };
    }
}
implements!(queenside::Square: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::convert::From<(usize,usize,)> + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
fn Square_line_to(
    this: queenside::Square,
    other: queenside::Square,
) -> std::option::Option<queenside::Line> {
    queenside::Square::line_to(this, other)
}
const fn Square_new(row: usize, column: usize) -> queenside::Square {
    queenside::Square::new(row, column)
}

fn fields_Turn_Half(it: queenside::Turn) {
    if let queenside::Turn::Half { .. } = it {
        let _: queenside::Turn = queenside::Turn::Half;
    }
}
fn fields_Turn_Quarter(it: queenside::Turn) {
    if let queenside::Turn::Quarter { .. } = it {
        let _: queenside::Turn = queenside::Turn::Quarter;
    }
}
fn match_Turn(it: queenside::Turn) {
    match it {
        queenside::Turn::Half { .. } | queenside::Turn::Quarter { .. } => {}
    }
}
const _: () = assert!(queenside::Turn::Half as isize == 0);
const _: () = assert!(queenside::Turn::Quarter as isize == 1);
implements!(queenside::Turn: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
const _: &'static [queenside::Turn] = queenside::Turn::ALL;
fn Turn_name(this: queenside::Turn) -> &'static str {
    queenside::Turn::name(this)
}

const _: Option<queenside::Variant> = None;
implements!(queenside::Variant: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn Variant_new() -> queenside::Variant {
    queenside::Variant::new()
}
fn Variant_queens(this: queenside::Variant, queens: usize) -> queenside::Variant {
    queenside::Variant::queens(this, queens)
}
fn Variant_rules(this: queenside::Variant, rules: queenside::Rules) -> queenside::Variant {
    queenside::Variant::rules(this, rules)
}
fn Variant_width(this: queenside::Variant, columns: usize) -> queenside::Variant {
    queenside::Variant::width(this, columns)
}

const _: Option<queenside::VariantBoard> = None;
implements!(queenside::Board: std::convert::TryFrom<queenside::VariantBoard, Error = queenside::Error>);
implements!(queenside::VariantBoard: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::From<queenside::Board> + std::fmt::Debug + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn VariantBoard_as_plain<'this>(
    this: &'this queenside::VariantBoard,
) -> std::option::Option<&'this queenside::Board> {
    queenside::VariantBoard::as_plain(this)
}
fn VariantBoard_block<'this>(
    this: &'this mut queenside::VariantBoard,
    square: impl std::convert::Into<queenside::Square>,
) -> queenside::Result<&'this mut queenside::VariantBoard> {
    queenside::VariantBoard::block(this, square)
}
fn VariantBoard_exclude<'this>(
    this: &'this mut queenside::VariantBoard,
    diagonal: queenside::Diagonal,
) -> queenside::Result<&'this mut queenside::VariantBoard> {
    queenside::VariantBoard::exclude(this, diagonal)
}
fn VariantBoard_has_conditions<'this>(this: &'this queenside::VariantBoard) -> bool {
    queenside::VariantBoard::has_conditions(this)
}
fn VariantBoard_height<'this>(this: &'this queenside::VariantBoard) -> usize {
    queenside::VariantBoard::height(this)
}
fn VariantBoard_new(
    height: usize,
    variant: queenside::Variant,
) -> queenside::Result<queenside::VariantBoard> {
    queenside::VariantBoard::new(height, variant)
}
fn VariantBoard_obstacle<'this>(
    this: &'this queenside::VariantBoard,
) -> std::option::Option<queenside::Obstacle> {
    queenside::VariantBoard::obstacle(this)
}
fn VariantBoard_place<'this>(
    this: &'this mut queenside::VariantBoard,
    square: impl std::convert::Into<queenside::Square>,
) -> queenside::Result<&'this mut queenside::VariantBoard> {
    queenside::VariantBoard::place(this, square)
}
fn VariantBoard_queen_count<'this>(this: &'this queenside::VariantBoard) -> usize {
    queenside::VariantBoard::queen_count(this)
}
fn VariantBoard_rules<'this>(this: &'this queenside::VariantBoard) -> queenside::Rules {
    queenside::VariantBoard::rules(this)
}
fn VariantBoard_verify<'this>(
    this: &'this queenside::VariantBoard,
    columns: &[std::option::Option<u32>],
) -> queenside::Result<(), queenside::Violation> {
    queenside::VariantBoard::verify(this, columns)
}
fn VariantBoard_width<'this>(this: &'this queenside::VariantBoard) -> usize {
    queenside::VariantBoard::width(this)
}
fn VariantBoard_write_dimacs<'this>(
    this: &'this queenside::VariantBoard,
    base: queenside::format::Base,
    out: impl std::io::Write,
) -> queenside::Result<()> {
    queenside::VariantBoard::write_dimacs(this, base, out)
}
fn VariantBoard_read_square<'this>(
    this: &'this queenside::VariantBoard,
    text: &str,
    base: queenside::format::Base,
) -> queenside::Result<queenside::Square> {
    queenside::VariantBoard::read_square(this, text, base)
}
fn VariantBoard_write_list<'this>(
    this: &'this queenside::VariantBoard,
    selection: &queenside::Selection,
    style: queenside::format::Style,
    options: &queenside::Options,
    out: impl std::io::Write,
) -> queenside::Result<u128> {
    queenside::VariantBoard::write_list(this, selection, style, options, out)
}
fn VariantBoard_write_solution<'this>(
    this: &'this queenside::VariantBoard,
    columns: &[std::option::Option<u32>],
    style: queenside::format::Style,
    out: impl std::io::Write,
) -> queenside::Result<()> {
    queenside::VariantBoard::write_solution(this, columns, style, out)
}
fn VariantBoard_count<'this>(
    this: &'this queenside::VariantBoard,
    options: &queenside::Options,
) -> queenside::Result<u128> {
    queenside::VariantBoard::count(this, options)
}
fn VariantBoard_list<'this>(
    this: &'this queenside::VariantBoard,
    selection: &queenside::Selection,
    options: &queenside::Options,
    visit: impl std::ops::FnMut(&[std::option::Option<u32>]) -> std::ops::ControlFlow<()>,
) -> queenside::Result<u128> {
    queenside::VariantBoard::list(this, selection, options, visit)
}
fn VariantBoard_solve<'this>(
    this: &'this queenside::VariantBoard,
    seed: std::option::Option<u64>,
    options: &queenside::Options,
) -> queenside::Result<std::option::Option<std::vec::Vec<std::option::Option<u32>>>> {
    queenside::VariantBoard::solve(this, seed, options)
}

fn fields_Violation_EmptyRow(it: queenside::Violation) {
    if let queenside::Violation::EmptyRow { 0: _0, .. } = it {
        let _: &usize = &_0;
        let _: queenside::Violation = queenside::Violation::EmptyRow(_0);
    }
}
fn fields_Violation_OffBoard(it: queenside::Violation) {
    if let queenside::Violation::OffBoard { 0: _0, .. } = it {
        let _: &queenside::Square = &_0;
        let _: queenside::Violation = queenside::Violation::OffBoard(_0);
    }
}
fn fields_Violation_Attack(it: queenside::Violation) {
    if let queenside::Violation::Attack { 0: _0, 1: _1, 2: _2, .. } = it {
        let _: &queenside::Square = &_0;
        let _: &queenside::Square = &_1;
        let _: &queenside::Line = &_2;
        let _: queenside::Violation = queenside::Violation::Attack(_0, _1, _2);
    }
}
fn fields_Violation_Forbidden(it: queenside::Violation) {
    if let queenside::Violation::Forbidden { 0: _0, .. } = it {
        let _: &queenside::Square = &_0;
        let _: queenside::Violation = queenside::Violation::Forbidden(_0);
    }
}
fn fields_Violation_Missing(it: queenside::Violation) {
    if let queenside::Violation::Missing { 0: _0, .. } = it {
        let _: &queenside::Square = &_0;
        let _: queenside::Violation = queenside::Violation::Missing(_0);
    }
}
fn fields_Violation_Wrapped(it: queenside::Violation) {
    if let queenside::Violation::Wrapped { 0: _0, 1: _1, 2: _2, .. } = it {
        let _: &queenside::Square = &_0;
        let _: &queenside::Square = &_1;
        let _: &queenside::Line = &_2;
        let _: queenside::Violation = queenside::Violation::Wrapped(_0, _1, _2);
    }
}
fn fields_Violation_Leap(it: queenside::Violation) {
    if let queenside::Violation::Leap { 0: _0, 1: _1, .. } = it {
        let _: &queenside::Square = &_0;
        let _: &queenside::Square = &_1;
        let _: queenside::Violation = queenside::Violation::Leap(_0, _1);
    }
}
fn fields_Violation_Number(it: queenside::Violation) {
    if let queenside::Violation::Number { found: _found, wanted: _wanted, .. } = it {
        let _: &usize = &_found;
        let _: &usize = &_wanted;
        let _: queenside::Violation =
            queenside::Violation::Number { found: _found, wanted: _wanted };
    }
}
implements!(queenside::Violation: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn Violation_squares(this: queenside::Violation) -> std::vec::Vec<queenside::Square> {
    queenside::Violation::squares(this)
}

fn construct(n: usize) -> queenside::Result<std::option::Option<queenside::Construction>> {
    queenside::construct(n)
}

fn count(n: usize) -> queenside::Result<u128> {
    queenside::count(n)
}

fn count_unique(n: usize) -> queenside::Result<u128> {
    queenside::count_unique(n)
}

fn fields_format_Base_Zero(it: queenside::format::Base) {
    if let queenside::format::Base::Zero { .. } = it {
        let _: queenside::format::Base = queenside::format::Base::Zero;
    }
}
fn fields_format_Base_One(it: queenside::format::Base) {
    if let queenside::format::Base::One { .. } = it {
        let _: queenside::format::Base = queenside::format::Base::One;
    }
}
fn match_format_Base(it: queenside::format::Base) {
    match it {
        queenside::format::Base::Zero { .. } | queenside::format::Base::One { .. } => {}
    }
}
const _: () = assert!(queenside::format::Base::Zero as isize == 0);
const _: () = assert!(queenside::format::Base::One as isize == 1);
implements!(queenside::format::Base: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: Option<queenside::format::Encoding> = None;
implements!(queenside::format::Encoding: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);

fn fields_format_Fault_Empty(it: queenside::format::Fault) {
    if let queenside::format::Fault::Empty { .. } = it {
        let _: queenside::format::Fault = queenside::format::Fault::Empty;
    }
}
fn fields_format_Fault_NoSolutions(it: queenside::format::Fault) {
    if let queenside::format::Fault::NoSolutions { .. } = it {
        let _: queenside::format::Fault = queenside::format::Fault::NoSolutions;
    }
}
fn fields_format_Fault_UnknownFormat(it: queenside::format::Fault) {
    if let queenside::format::Fault::UnknownFormat { found: _found, .. } = it {
        let _: &std::string::String = &_found;
    }
}
fn fields_format_Fault_Unexpected(it: queenside::format::Fault) {
    if let queenside::format::Fault::Unexpected { expected: _expected, found: _found, .. } = it {
        let _: &&'static str = &_expected;
        let _: &std::string::String = &_found;
    }
}
fn fields_format_Fault_Ragged(it: queenside::format::Fault) {
    if let queenside::format::Fault::Ragged { found: _found, expected: _expected, .. } = it {
        let _: &usize = &_found;
        let _: &usize = &_expected;
    }
}
fn fields_format_Fault_NotSquare(it: queenside::format::Fault) {
    if let queenside::format::Fault::NotSquare { rows: _rows, columns: _columns, .. } = it {
        let _: &usize = &_rows;
        let _: &usize = &_columns;
    }
}
fn fields_format_Fault_OffBoard(it: queenside::format::Fault) {
    if let queenside::format::Fault::OffBoard {
        what: _what,
        size: _size,
        width: _width,
        base: _base,
        ..
    } = it
    {
        let _: &std::string::String = &_what;
        let _: &usize = &_size;
        let _: &usize = &_width;
        let _: &std::option::Option<queenside::format::Base> = &_base;
    }
}
fn fields_format_Fault_WrongSize(it: queenside::format::Fault) {
    if let queenside::format::Fault::WrongSize { found: _found, expected: _expected, .. } = it {
        let _: &usize = &_found;
        let _: &usize = &_expected;
    }
}
fn fields_format_Fault_NoSize(it: queenside::format::Fault) {
    if let queenside::format::Fault::NoSize { .. } = it {
        let _: queenside::format::Fault = queenside::format::Fault::NoSize;
    }
}
fn fields_format_Fault_AmbiguousSize(it: queenside::format::Fault) {
    if let queenside::format::Fault::AmbiguousSize { 0: _0, .. } = it {
        let _: &&'static str = &_0;
        let _: queenside::format::Fault = queenside::format::Fault::AmbiguousSize(_0);
    }
}
fn fields_format_Fault_Ambiguous(it: queenside::format::Fault) {
    if let queenside::format::Fault::Ambiguous { 0: _0, .. } = it {
        let _: &&'static str = &_0;
        let _: queenside::format::Fault = queenside::format::Fault::Ambiguous(_0);
    }
}
fn fields_format_Fault_AmbiguousFormat(it: queenside::format::Fault) {
    if let queenside::format::Fault::AmbiguousFormat { 0: _0, 1: _1, .. } = it {
        let _: &&'static str = &_0;
        let _: &[queenside::format::InputFormat; 2] = &_1;
        let _: queenside::format::Fault = queenside::format::Fault::AmbiguousFormat(_0, _1);
    }
}
fn fields_format_Fault_Undecodable(it: queenside::format::Fault) {
    if let queenside::format::Fault::Undecodable { .. } = it {
        let _: queenside::format::Fault = queenside::format::Fault::Undecodable;
    }
}
fn fields_format_Fault_TooLarge(it: queenside::format::Fault) {
    if let queenside::format::Fault::TooLarge { what: _what, limit: _limit, .. } = it {
        let _: &&'static str = &_what;
        let _: &usize = &_limit;
    }
}
fn fields_format_Fault_Diagonals(it: queenside::format::Fault) {
    if let queenside::format::Fault::Diagonals { wanted: _wanted, listed: _listed, .. } = it {
        let _: &usize = &_wanted;
        let _: &usize = &_listed;
    }
}
implements!(queenside::Error: std::convert::From<queenside::format::Fault>);
implements!(queenside::format::Fault: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn format_Fault_code<'this>(this: &'this queenside::format::Fault) -> &'static str {
    queenside::format::Fault::code(this)
}

fn fields_format_Findings(it: queenside::format::Findings<u8>) {
    if let queenside::format::Findings {
        count: _count,
        is_exact: _is_exact,
        examples: _examples,
        ..
    } = it
    {
        let _: &u128 = &_count;
        let _: &bool = &_is_exact;
        let _: &std::vec::Vec<u8> = &_examples;
    }
}
implements!(queenside::format::Findings<u8>: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_format_Format_Columns(it: queenside::format::Format) {
    if let queenside::format::Format::Columns { .. } = it {
        let _: queenside::format::Format = queenside::format::Format::Columns;
    }
}
fn fields_format_Format_Grid(it: queenside::format::Format) {
    if let queenside::format::Format::Grid { .. } = it {
        let _: queenside::format::Format = queenside::format::Format::Grid;
    }
}
fn fields_format_Format_Matrix(it: queenside::format::Format) {
    if let queenside::format::Format::Matrix { .. } = it {
        let _: queenside::format::Format = queenside::format::Format::Matrix;
    }
}
fn fields_format_Format_Board(it: queenside::format::Format) {
    if let queenside::format::Format::Board { .. } = it {
        let _: queenside::format::Format = queenside::format::Format::Board;
    }
}
fn fields_format_Format_Chess(it: queenside::format::Format) {
    if let queenside::format::Format::Chess { .. } = it {
        let _: queenside::format::Format = queenside::format::Format::Chess;
    }
}
fn fields_format_Format_Jsonl(it: queenside::format::Format) {
    if let queenside::format::Format::Jsonl { .. } = it {
        let _: queenside::format::Format = queenside::format::Format::Jsonl;
    }
}
fn fields_format_Format_Leetcode(it: queenside::format::Format) {
    if let queenside::format::Format::Leetcode { .. } = it {
        let _: queenside::format::Format = queenside::format::Format::Leetcode;
    }
}
const _: () = assert!(queenside::format::Format::Columns as isize == 0);
const _: () = assert!(queenside::format::Format::Grid as isize == 1);
const _: () = assert!(queenside::format::Format::Matrix as isize == 2);
const _: () = assert!(queenside::format::Format::Board as isize == 3);
const _: () = assert!(queenside::format::Format::Chess as isize == 4);
const _: () = assert!(queenside::format::Format::Jsonl as isize == 5);
const _: () = assert!(queenside::format::Format::Leetcode as isize == 6);
implements!(queenside::format::Format: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
implements!(queenside::format::Style: std::convert::From<queenside::format::Format>);
const _: &'static [queenside::format::Format] = queenside::format::Format::ALL;
fn format_Format_name(this: queenside::format::Format) -> &'static str {
    queenside::format::Format::name(this)
}

fn fields_format_InputFormat_Columns(it: queenside::format::InputFormat) {
    if let queenside::format::InputFormat::Columns { .. } = it {
        let _: queenside::format::InputFormat = queenside::format::InputFormat::Columns;
    }
}
fn fields_format_InputFormat_Numbered(it: queenside::format::InputFormat) {
    if let queenside::format::InputFormat::Numbered { .. } = it {
        let _: queenside::format::InputFormat = queenside::format::InputFormat::Numbered;
    }
}
fn fields_format_InputFormat_Table(it: queenside::format::InputFormat) {
    if let queenside::format::InputFormat::Table { .. } = it {
        let _: queenside::format::InputFormat = queenside::format::InputFormat::Table;
    }
}
fn fields_format_InputFormat_Packed(it: queenside::format::InputFormat) {
    if let queenside::format::InputFormat::Packed { .. } = it {
        let _: queenside::format::InputFormat = queenside::format::InputFormat::Packed;
    }
}
fn fields_format_InputFormat_Grid(it: queenside::format::InputFormat) {
    if let queenside::format::InputFormat::Grid { .. } = it {
        let _: queenside::format::InputFormat = queenside::format::InputFormat::Grid;
    }
}
fn fields_format_InputFormat_Squares(it: queenside::format::InputFormat) {
    if let queenside::format::InputFormat::Squares { .. } = it {
        let _: queenside::format::InputFormat = queenside::format::InputFormat::Squares;
    }
}
fn fields_format_InputFormat_Sat(it: queenside::format::InputFormat) {
    if let queenside::format::InputFormat::Sat { .. } = it {
        let _: queenside::format::InputFormat = queenside::format::InputFormat::Sat;
    }
}
const _: () = assert!(queenside::format::InputFormat::Columns as isize == 0);
const _: () = assert!(queenside::format::InputFormat::Numbered as isize == 1);
const _: () = assert!(queenside::format::InputFormat::Table as isize == 2);
const _: () = assert!(queenside::format::InputFormat::Packed as isize == 3);
const _: () = assert!(queenside::format::InputFormat::Grid as isize == 4);
const _: () = assert!(queenside::format::InputFormat::Squares as isize == 5);
const _: () = assert!(queenside::format::InputFormat::Sat as isize == 6);
implements!(queenside::format::InputFormat: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
const _: &'static [queenside::format::InputFormat] = queenside::format::InputFormat::ALL;
fn format_InputFormat_name(this: queenside::format::InputFormat) -> &'static str {
    queenside::format::InputFormat::name(this)
}

fn fields_format_Placement(it: queenside::format::Placement) {
    if let queenside::format::Placement { line: _line, columns: _columns, .. } = it {
        let _: &usize = &_line;
        let _: &queenside::Result<std::vec::Vec<u32>, queenside::Violation> = &_columns;
    }
}
implements!(queenside::format::Placement: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: Option<queenside::format::ReadOptions> = None;
implements!(queenside::format::ReadOptions: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn format_ReadOptions_base(
    this: queenside::format::ReadOptions,
    base: queenside::format::Base,
) -> queenside::format::ReadOptions {
    queenside::format::ReadOptions::base(this, base)
}
fn format_ReadOptions_diagonals(
    this: queenside::format::ReadOptions,
    count: usize,
) -> queenside::format::ReadOptions {
    queenside::format::ReadOptions::diagonals(this, count)
}
fn format_ReadOptions_encoding(
    this: queenside::format::ReadOptions,
    encoding: queenside::format::Encoding,
) -> queenside::format::ReadOptions {
    queenside::format::ReadOptions::encoding(this, encoding)
}
fn format_ReadOptions_format(
    this: queenside::format::ReadOptions,
    format: queenside::format::InputFormat,
) -> queenside::format::ReadOptions {
    queenside::format::ReadOptions::format(this, format)
}
fn format_ReadOptions_keep_fixed_base(
    this: queenside::format::ReadOptions,
) -> queenside::format::ReadOptions {
    queenside::format::ReadOptions::keep_fixed_base(this)
}
fn format_ReadOptions_new() -> queenside::format::ReadOptions {
    queenside::format::ReadOptions::new()
}
fn format_ReadOptions_size(
    this: queenside::format::ReadOptions,
    size: usize,
) -> queenside::format::ReadOptions {
    queenside::format::ReadOptions::size(this, size)
}
fn format_ReadOptions_variant(
    this: queenside::format::ReadOptions,
    variant: queenside::Variant,
) -> queenside::format::ReadOptions {
    queenside::format::ReadOptions::variant(this, variant)
}

fn fields_format_Report(it: queenside::format::Report) {
    if let queenside::format::Report {
        size: _size,
        width: _width,
        format: _format,
        listed: _listed,
        stated_total: _stated_total,
        total_is: _total_is,
        second_total: _second_total,
        prose_lines: _prose_lines,
        undecoded_line: _undecoded_line,
        base: _base,
        has_both_bases: _has_both_bases,
        invalid: _invalid,
        repeated: _repeated,
        missing: _missing,
        missing_columns: _missing_columns,
        invalid_numbers: _invalid_numbers,
        invalid_queens: _invalid_queens,
        repeated_numbers: _repeated_numbers,
        ..
    } = it
    {
        let _: &usize = &_size;
        let _: &usize = &_width;
        let _: &queenside::format::InputFormat = &_format;
        let _: &u128 = &_listed;
        let _: &std::option::Option<u128> = &_stated_total;
        let _: &std::option::Option<queenside::format::Total> = &_total_is;
        let _: &std::option::Option<u128> = &_second_total;
        let _: &usize = &_prose_lines;
        let _: &std::option::Option<usize> = &_undecoded_line;
        let _: &queenside::format::Base = &_base;
        let _: &bool = &_has_both_bases;
        let _: &queenside::format::Findings<(usize, queenside::Violation)> = &_invalid;
        let _: &queenside::format::Findings<(usize, usize)> = &_repeated;
        let _: &queenside::format::Findings<queenside::Solution> = &_missing;
        let _: &std::vec::Vec<std::vec::Vec<std::option::Option<u32>>> = &_missing_columns;
        let _: &std::vec::Vec<u128> = &_invalid_numbers;
        let _: &std::vec::Vec<std::vec::Vec<queenside::Square>> = &_invalid_queens;
        let _: &std::vec::Vec<(u128, u128)> = &_repeated_numbers;
    }
}
implements!(queenside::format::Report: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn format_Report_first_wrong_board<'this>(
    this: &'this queenside::format::Report,
) -> std::option::Option<std::string::String> {
    queenside::format::Report::first_wrong_board(this)
}
fn format_Report_hints<'this>(
    this: &'this queenside::format::Report,
) -> std::vec::Vec<std::string::String> {
    queenside::format::Report::hints(this)
}
fn format_Report_is_valid<'this>(this: &'this queenside::format::Report) -> bool {
    queenside::format::Report::is_valid(this)
}
fn format_Report_shared_fault<'this>(
    this: &'this queenside::format::Report,
) -> std::option::Option<queenside::format::SharedFault> {
    queenside::format::Report::shared_fault(this)
}
fn format_Report_summary<'this>(this: &'this queenside::format::Report) -> std::string::String {
    queenside::format::Report::summary(this)
}
fn format_Report_total_fault<'this>(
    this: &'this queenside::format::Report,
) -> std::option::Option<std::string::String> {
    queenside::format::Report::total_fault(this)
}
fn format_Report_wrong_total<'this>(
    this: &'this queenside::format::Report,
) -> std::option::Option<u128> {
    queenside::format::Report::wrong_total(this)
}

fn fields_format_SharedFault_Rows(it: queenside::format::SharedFault) {
    if let queenside::format::SharedFault::Rows { .. } = it {
        let _: queenside::format::SharedFault = queenside::format::SharedFault::Rows;
    }
}
fn fields_format_SharedFault_Columns(it: queenside::format::SharedFault) {
    if let queenside::format::SharedFault::Columns { .. } = it {
        let _: queenside::format::SharedFault = queenside::format::SharedFault::Columns;
    }
}
fn fields_format_SharedFault_Falling(it: queenside::format::SharedFault) {
    if let queenside::format::SharedFault::Falling { .. } = it {
        let _: queenside::format::SharedFault = queenside::format::SharedFault::Falling;
    }
}
fn fields_format_SharedFault_Rising(it: queenside::format::SharedFault) {
    if let queenside::format::SharedFault::Rising { .. } = it {
        let _: queenside::format::SharedFault = queenside::format::SharedFault::Rising;
    }
}
fn fields_format_SharedFault_Diagonals(it: queenside::format::SharedFault) {
    if let queenside::format::SharedFault::Diagonals { .. } = it {
        let _: queenside::format::SharedFault = queenside::format::SharedFault::Diagonals;
    }
}
fn fields_format_SharedFault_Conditions(it: queenside::format::SharedFault) {
    if let queenside::format::SharedFault::Conditions { .. } = it {
        let _: queenside::format::SharedFault = queenside::format::SharedFault::Conditions;
    }
}
fn fields_format_SharedFault_Leaps(it: queenside::format::SharedFault) {
    if let queenside::format::SharedFault::Leaps { .. } = it {
        let _: queenside::format::SharedFault = queenside::format::SharedFault::Leaps;
    }
}
fn fields_format_SharedFault_Number(it: queenside::format::SharedFault) {
    if let queenside::format::SharedFault::Number { .. } = it {
        let _: queenside::format::SharedFault = queenside::format::SharedFault::Number;
    }
}
const _: () = assert!(queenside::format::SharedFault::Rows as isize == 0);
const _: () = assert!(queenside::format::SharedFault::Columns as isize == 1);
const _: () = assert!(queenside::format::SharedFault::Falling as isize == 2);
const _: () = assert!(queenside::format::SharedFault::Rising as isize == 3);
const _: () = assert!(queenside::format::SharedFault::Diagonals as isize == 4);
const _: () = assert!(queenside::format::SharedFault::Conditions as isize == 5);
const _: () = assert!(queenside::format::SharedFault::Leaps as isize == 6);
const _: () = assert!(queenside::format::SharedFault::Number as isize == 7);
implements!(queenside::format::SharedFault: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn format_SharedFault_name(this: queenside::format::SharedFault) -> &'static str {
    queenside::format::SharedFault::name(this)
}

const _: Option<queenside::format::SolutionFile<'static>> = None;
implements!(queenside::format::SolutionFile<'static>: std::fmt::Debug + std::marker::Unpin);
fn format_SolutionFile_format<'this, 'a>(
    this: &'this queenside::format::SolutionFile<'a>,
) -> queenside::format::InputFormat {
    queenside::format::SolutionFile::format(this)
}
fn format_SolutionFile_into_placements<'a>(
    this: queenside::format::SolutionFile<'a>,
) -> queenside::Result<std::vec::Vec<queenside::format::Placement>> {
    queenside::format::SolutionFile::into_placements(this)
}
fn format_SolutionFile_open<'a>(
    input: impl std::io::Read + 'a,
    options: &queenside::format::ReadOptions,
) -> queenside::Result<queenside::format::SolutionFile<'a>> {
    queenside::format::SolutionFile::open(input, options)
}
fn format_SolutionFile_size<'this, 'a>(this: &'this queenside::format::SolutionFile<'a>) -> usize {
    queenside::format::SolutionFile::size(this)
}
fn format_SolutionFile_verify(
    this: queenside::format::SolutionFile<'_>,
    board: &queenside::Board,
) -> queenside::Result<queenside::format::Report> {
    queenside::format::SolutionFile::verify(this, board)
}
fn format_SolutionFile_verify_all(
    this: queenside::format::SolutionFile<'_>,
    board: &queenside::Board,
    options: &queenside::Options,
) -> queenside::Result<queenside::format::Report> {
    queenside::format::SolutionFile::verify_all(this, board, options)
}
fn format_SolutionFile_verify_all_variant(
    this: queenside::format::SolutionFile<'_>,
    board: &queenside::VariantBoard,
    options: &queenside::Options,
) -> queenside::Result<queenside::format::Report> {
    queenside::format::SolutionFile::verify_all_variant(this, board, options)
}
fn format_SolutionFile_verify_variant(
    this: queenside::format::SolutionFile<'_>,
    board: &queenside::VariantBoard,
    options: &queenside::Options,
) -> queenside::Result<queenside::format::Report> {
    queenside::format::SolutionFile::verify_variant(this, board, options)
}
fn format_SolutionFile_verify_with(
    this: queenside::format::SolutionFile<'_>,
    board: &queenside::Board,
    options: &queenside::Options,
) -> queenside::Result<queenside::format::Report> {
    queenside::format::SolutionFile::verify_with(this, board, options)
}

const _: Option<queenside::format::Style> = None;
implements!(queenside::format::Style: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::From<queenside::format::Format> + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn format_Style_base(
    this: queenside::format::Style,
    base: queenside::format::Base,
) -> queenside::format::Style {
    queenside::format::Style::base(this, base)
}
fn format_Style_colour(this: queenside::format::Style, colour: bool) -> queenside::format::Style {
    queenside::format::Style::colour(this, colour)
}
fn format_Style_new(format: queenside::format::Format) -> queenside::format::Style {
    queenside::format::Style::new(format)
}

fn fields_format_Total_Listed(it: queenside::format::Total) {
    if let queenside::format::Total::Listed { .. } = it {
        let _: queenside::format::Total = queenside::format::Total::Listed;
    }
}
fn fields_format_Total_Count(it: queenside::format::Total) {
    if let queenside::format::Total::Count { .. } = it {
        let _: queenside::format::Total = queenside::format::Total::Count;
    }
}
fn fields_format_Total_Unique(it: queenside::format::Total) {
    if let queenside::format::Total::Unique { .. } = it {
        let _: queenside::format::Total = queenside::format::Total::Unique;
    }
}
const _: () = assert!(queenside::format::Total::Listed as isize == 0);
const _: () = assert!(queenside::format::Total::Count as isize == 1);
const _: () = assert!(queenside::format::Total::Unique as isize == 2);
implements!(queenside::format::Total: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn format_Total_name(this: queenside::format::Total) -> &'static str {
    queenside::format::Total::name(this)
}

const _: &str = queenside::format::classic::PROMPT;

fn format_classic_write_columns(
    board: &queenside::Board,
    options: &queenside::Options,
    out: impl std::io::Write,
) -> queenside::Result<u128> {
    queenside::format::classic::write_columns(board, options, out)
}

fn format_classic_write_matrices(
    board: &queenside::Board,
    options: &queenside::Options,
    out: impl std::io::Write,
) -> queenside::Result<u128> {
    queenside::format::classic::write_matrices(board, options, out)
}

fn format_classic_write_matrix(
    number: u128,
    columns: &[u32],
    out: impl std::io::Write,
) -> queenside::Result<()> {
    queenside::format::classic::write_matrix(number, columns, out)
}

fn format_narrow(character: char) -> char {
    queenside::format::narrow(character)
}

fn format_read_board(
    input: impl std::io::Read,
    options: &queenside::format::ReadOptions,
) -> queenside::Result<queenside::Board> {
    queenside::format::read_board(input, options)
}

fn format_read_square(
    text: &str,
    size: usize,
    base: queenside::format::Base,
) -> queenside::Result<queenside::Square> {
    queenside::format::read_square(text, size, base)
}

fn format_read_variant_board(
    input: impl std::io::Read,
    options: &queenside::format::ReadOptions,
) -> queenside::Result<queenside::VariantBoard> {
    queenside::format::read_variant_board(input, options)
}

fn format_write_dimacs(
    board: &queenside::Board,
    base: queenside::format::Base,
    out: impl std::io::Write,
) -> queenside::Result<()> {
    queenside::format::write_dimacs(board, base, out)
}

fn format_write_solution(
    columns: impl std::iter::IntoIterator<Item = u32, IntoIter: std::iter::ExactSizeIterator>,
    style: queenside::format::Style,
    out: impl std::io::Write,
) -> queenside::Result<()> {
    queenside::format::write_solution(columns, style, out)
}

fn fields_job_Audit(it: queenside::job::Audit) {
    if let queenside::job::Audit {
        checked: _checked, wrong: _wrong, not_saved: _not_saved, ..
    } = it
    {
        let _: &usize = &_checked;
        let _: &std::vec::Vec<queenside::job::WrongRecord> = &_wrong;
        let _: &std::option::Option<std::string::String> = &_not_saved;
    }
}
implements!(queenside::job::Audit: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_job_Check(it: queenside::job::Check) {
    if let queenside::job::Check {
        name: _name,
        cut: _cut,
        passed: _passed,
        finding: _finding,
        ..
    } = it
    {
        let _: &&'static str = &_name;
        let _: &std::option::Option<queenside::CutKind> = &_cut;
        let _: &std::option::Option<bool> = &_passed;
        let _: &std::string::String = &_finding;
    }
}
implements!(queenside::job::Check: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_job_CutReport(it: queenside::job::CutReport) {
    if let queenside::job::CutReport {
        cut: _cut,
        status: _status,
        by_black_queens: _by_black_queens,
        first_record: _first_record,
        versions: _versions,
        backends: _backends,
        fraction_audited: _fraction_audited,
        auditors: _auditors,
        damaged: _damaged,
        disputed: _disputed,
        ..
    } = it
    {
        let _: &queenside::CutKind = &_cut;
        let _: &queenside::job::Status = &_status;
        let _: &std::vec::Vec<std::option::Option<u128>> = &_by_black_queens;
        let _: &std::option::Option<std::time::SystemTime> = &_first_record;
        let _: &std::vec::Vec<std::string::String> = &_versions;
        let _: &std::vec::Vec<std::string::String> = &_backends;
        let _: &f64 = &_fraction_audited;
        let _: &std::vec::Vec<std::string::String> = &_auditors;
        let _: &std::vec::Vec<queenside::job::Origin> = &_damaged;
        let _: &std::vec::Vec<queenside::job::Origin> = &_disputed;
    }
}
implements!(queenside::job::CutReport: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_job_Flaw_NoManifest(it: queenside::job::Flaw) {
    if let queenside::job::Flaw::NoManifest { .. } = it {
        let _: queenside::job::Flaw = queenside::job::Flaw::NoManifest;
    }
}
fn fields_job_Flaw_DamagedManifest(it: queenside::job::Flaw) {
    if let queenside::job::Flaw::DamagedManifest { line: _line, .. } = it {
        let _: &usize = &_line;
    }
}
fn fields_job_Flaw_NewerFormat(it: queenside::job::Flaw) {
    if let queenside::job::Flaw::NewerFormat { 0: _0, .. } = it {
        let _: &u64 = &_0;
        let _: queenside::job::Flaw = queenside::job::Flaw::NewerFormat(_0);
    }
}
fn fields_job_Flaw_UnknownCut(it: queenside::job::Flaw) {
    if let queenside::job::Flaw::UnknownCut { 0: _0, .. } = it {
        let _: &std::string::String = &_0;
        let _: queenside::job::Flaw = queenside::job::Flaw::UnknownCut(_0);
    }
}
fn fields_job_Flaw_OtherBoard(it: queenside::job::Flaw) {
    if let queenside::job::Flaw::OtherBoard { 0: _0, .. } = it {
        let _: &usize = &_0;
        let _: queenside::job::Flaw = queenside::job::Flaw::OtherBoard(_0);
    }
}
fn fields_job_Flaw_OtherCut(it: queenside::job::Flaw) {
    if let queenside::job::Flaw::OtherCut { 0: _0, .. } = it {
        let _: &&'static str = &_0;
        let _: queenside::job::Flaw = queenside::job::Flaw::OtherCut(_0);
    }
}
fn fields_job_Flaw_WrongTotal(it: queenside::job::Flaw) {
    if let queenside::job::Flaw::WrongTotal { 0: _0, .. } = it {
        let _: &u128 = &_0;
        let _: queenside::job::Flaw = queenside::job::Flaw::WrongTotal(_0);
    }
}
fn fields_job_Flaw_Disagreement(it: queenside::job::Flaw) {
    if let queenside::job::Flaw::Disagreement { 0: _0, .. } = it {
        let _: &std::vec::Vec<queenside::job::Origin> = &_0;
        let _: queenside::job::Flaw = queenside::job::Flaw::Disagreement(_0);
    }
}
implements!(queenside::job::Flaw: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: Option<queenside::job::Job> = None;
implements!(queenside::job::Job: std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn job_Job_audit<'this>(
    this: &'this queenside::job::Job,
    sample: usize,
    seed: u64,
    options: &queenside::Options,
) -> queenside::Result<queenside::job::Audit> {
    queenside::job::Job::audit(this, sample, seed, options)
}
fn job_Job_status<'this>(
    this: &'this queenside::job::Job,
) -> queenside::Result<queenside::job::Status> {
    queenside::job::Job::status(this)
}
fn job_Job_unfinished<'this>(
    this: &'this queenside::job::Job,
    parts: u64,
) -> queenside::Result<std::vec::Vec<u64>> {
    queenside::job::Job::unfinished(this, parts)
}
fn job_Job_board<'this>(this: &'this queenside::job::Job) -> &'this queenside::Board {
    queenside::job::Job::board(this)
}
fn job_Job_board_in(
    folder: impl std::convert::AsRef<std::path::Path>,
) -> queenside::Result<queenside::Board> {
    queenside::job::Job::board_in(folder)
}
fn job_Job_count(
    this: queenside::job::Job,
    shard: queenside::Shard,
    options: &queenside::Options,
) -> queenside::Result<u128> {
    queenside::job::Job::count(this, shard, options)
}
fn job_Job_create(
    folder: impl std::convert::AsRef<std::path::Path>,
    board: &queenside::Board,
    cut: queenside::CutKind,
) -> queenside::Result<()> {
    queenside::job::Job::create(folder, board, cut)
}
fn job_Job_cut<'this>(this: &'this queenside::job::Job) -> queenside::CutKind {
    queenside::job::Job::cut(this)
}
fn job_Job_damaged<'this>(this: &'this queenside::job::Job) -> &'this [queenside::job::Origin] {
    queenside::job::Job::damaged(this)
}
fn job_Job_open(
    folder: impl std::convert::AsRef<std::path::Path>,
) -> queenside::Result<queenside::job::Job> {
    queenside::job::Job::open(folder)
}
fn job_Job_open_with(
    folder: impl std::convert::AsRef<std::path::Path>,
    others: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<std::path::Path>>,
) -> queenside::Result<queenside::job::Job> {
    queenside::job::Job::open_with(folder, others)
}
fn job_Job_start(
    folder: impl std::convert::AsRef<std::path::Path>,
    board: &queenside::Board,
) -> queenside::Result<queenside::job::Job> {
    queenside::job::Job::start(folder, board)
}

fn fields_job_Origin(it: queenside::job::Origin) {
    if let queenside::job::Origin { path: _path, line: _line, .. } = it {
        let _: &std::path::PathBuf = &_path;
        let _: &usize = &_line;
    }
}
implements!(queenside::job::Origin: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_job_Report(it: queenside::job::Report) {
    if let queenside::job::Report { board: _board, cuts: _cuts, checks: _checks, .. } = it {
        let _: &queenside::Board = &_board;
        let _: &std::vec::Vec<queenside::job::CutReport> = &_cuts;
        let _: &std::vec::Vec<queenside::job::Check> = &_checks;
    }
}
implements!(queenside::job::Report: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn job_Report_count<'this>(this: &'this queenside::job::Report) -> std::option::Option<u128> {
    queenside::job::Report::count(this)
}
fn job_Report_has_failed<'this>(this: &'this queenside::job::Report) -> bool {
    queenside::job::Report::has_failed(this)
}
fn job_Report_open(
    folder: impl std::convert::AsRef<std::path::Path>,
    others: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<std::path::Path>>,
) -> queenside::Result<queenside::job::Report> {
    queenside::job::Report::open(folder, others)
}

fn fields_job_Status(it: queenside::job::Status) {
    if let queenside::job::Status {
        count: _count,
        units: _units,
        units_done: _units_done,
        fraction_done: _fraction_done,
        cpu_time: _cpu_time,
        rate: _rate,
        time_left: _time_left,
        last_record: _last_record,
        shards: _shards,
        ..
    } = it
    {
        let _: &std::option::Option<u128> = &_count;
        let _: &u64 = &_units;
        let _: &u64 = &_units_done;
        let _: &f64 = &_fraction_done;
        let _: &std::time::Duration = &_cpu_time;
        let _: &std::option::Option<f64> = &_rate;
        let _: &std::option::Option<std::time::Duration> = &_time_left;
        let _: &std::option::Option<std::time::SystemTime> = &_last_record;
        let _: &std::option::Option<u64> = &_shards;
    }
}
implements!(queenside::job::Status: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: Option<queenside::job::Task> = None;
implements!(queenside::job::Task: std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn job_Task_board<'this>(this: &'this queenside::job::Task) -> &'this queenside::Board {
    queenside::job::Task::board(this)
}
fn job_Task_count(
    this: queenside::job::Task,
    options: &queenside::Options,
) -> queenside::Result<u128> {
    queenside::job::Task::count(this, options)
}
fn job_Task_cut<'this>(this: &'this queenside::job::Task) -> queenside::CutKind {
    queenside::job::Task::cut(this)
}
fn job_Task_damaged<'this>(this: &'this queenside::job::Task) -> &'this [queenside::job::Origin] {
    queenside::job::Task::damaged(this)
}
fn job_Task_open(
    folder: impl std::convert::AsRef<std::path::Path>,
    shard: queenside::Shard,
) -> queenside::Result<queenside::job::Task> {
    queenside::job::Task::open(folder, shard)
}

fn fields_job_WrongRecord(it: queenside::job::WrongRecord) {
    if let queenside::job::WrongRecord {
        origin: _origin,
        recorded: _recorded,
        recomputed: _recomputed,
        ..
    } = it
    {
        let _: &queenside::job::Origin = &_origin;
        let _: &u128 = &_recorded;
        let _: &u128 = &_recomputed;
    }
}
implements!(queenside::job::WrongRecord: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

const _: usize = queenside::limits::APPROXIMATE;

const _: usize = queenside::limits::BOARD;

const _: usize = queenside::limits::CHESS;

const _: usize = queenside::limits::CONDITIONS;

const _: usize = queenside::limits::COUNT;

const _: usize = queenside::limits::EXPORT;

const _: usize = queenside::limits::HEATMAP;

const _: usize = queenside::limits::LIST;

const _: usize = queenside::limits::PICTURE;

const _: usize = queenside::limits::PICTURE_SQUARES;

const _: usize = queenside::limits::PUZZLE;

const _: usize = queenside::limits::RANDOM;

const _: usize = queenside::limits::TRACE;

const _: usize = queenside::limits::VARIANT_SEARCH;

const _: usize = queenside::limits::VERIFY;

fn self_test(
    options: &queenside::Options,
) -> queenside::Result<std::option::Option<queenside::Mismatch>> {
    queenside::self_test(options)
}

fn solutions(size: usize) -> queenside::Result<queenside::Solutions> {
    queenside::solutions(size)
}

fn solve(n: usize) -> queenside::Result<std::option::Option<queenside::Solution>> {
    queenside::solve(n)
}

fn fields_trace_Counters(it: queenside::trace::Counters) {
    if let queenside::trace::Counters {
        tries: _tries,
        placements: _placements,
        comparisons: _comparisons,
        solutions: _solutions,
        ..
    } = it
    {
        let _: &u64 = &_tries;
        let _: &u64 = &_placements;
        let _: &u64 = &_comparisons;
        let _: &u64 = &_solutions;
    }
}
implements!(queenside::trace::Counters: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_trace_Event_Try(it: queenside::trace::Event) {
    if let queenside::trace::Event::Try { 0: _0, .. } = it {
        let _: &queenside::Square = &_0;
        let _: queenside::trace::Event = queenside::trace::Event::Try(_0);
    }
}
fn fields_trace_Event_Conflict(it: queenside::trace::Event) {
    if let queenside::trace::Event::Conflict {
        square: _square, queen: _queen, line: _line, ..
    } = it
    {
        let _: &queenside::Square = &_square;
        let _: &queenside::Square = &_queen;
        let _: &queenside::Line = &_line;
        let _: queenside::trace::Event =
            queenside::trace::Event::Conflict { square: _square, queen: _queen, line: _line };
    }
}
fn fields_trace_Event_Blocked(it: queenside::trace::Event) {
    if let queenside::trace::Event::Blocked { 0: _0, .. } = it {
        let _: &queenside::Square = &_0;
        let _: queenside::trace::Event = queenside::trace::Event::Blocked(_0);
    }
}
fn fields_trace_Event_Place(it: queenside::trace::Event) {
    if let queenside::trace::Event::Place { 0: _0, .. } = it {
        let _: &queenside::Square = &_0;
        let _: queenside::trace::Event = queenside::trace::Event::Place(_0);
    }
}
fn fields_trace_Event_Backtrack(it: queenside::trace::Event) {
    if let queenside::trace::Event::Backtrack { 0: _0, .. } = it {
        let _: &queenside::Square = &_0;
        let _: queenside::trace::Event = queenside::trace::Event::Backtrack(_0);
    }
}
fn fields_trace_Event_Solution(it: queenside::trace::Event) {
    if let queenside::trace::Event::Solution { .. } = it {
        let _: queenside::trace::Event = queenside::trace::Event::Solution;
    }
}
implements!(queenside::trace::Event: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn trace_Event_name(this: queenside::trace::Event) -> &'static str {
    queenside::trace::Event::name(this)
}
fn trace_Event_square(this: queenside::trace::Event) -> std::option::Option<queenside::Square> {
    queenside::trace::Event::square(this)
}

const _: Option<queenside::trace::History<u8>> = None;
implements!(queenside::trace::History<u8>: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn trace_History_back<'this, T: std::iter::Iterator + std::clone::Clone>(
    this: &'this mut queenside::trace::History<T>,
) {
    queenside::trace::History::back(this)
}
fn trace_History_forward<'this, T: std::iter::Iterator + std::clone::Clone>(
    this: &'this mut queenside::trace::History<T>,
) -> std::option::Option<<T as std::iter::Iterator>::Item> {
    queenside::trace::History::forward(this)
}
fn trace_History_new<T: std::iter::Iterator + std::clone::Clone>(
    start: T,
) -> queenside::trace::History<T> {
    queenside::trace::History::new(start)
}
fn trace_History_now<'this, T: std::iter::Iterator + std::clone::Clone>(
    this: &'this queenside::trace::History<T>,
) -> &'this T {
    queenside::trace::History::now(this)
}
fn trace_History_steps<'this, T: std::iter::Iterator + std::clone::Clone>(
    this: &'this queenside::trace::History<T>,
) -> u64 {
    queenside::trace::History::steps(this)
}

fn fields_trace_Masks(it: queenside::trace::Masks) {
    if let queenside::trace::Masks {
        down: _down, left: _left, right: _right, safe: _safe, ..
    } = it
    {
        let _: &u64 = &_down;
        let _: &u64 = &_left;
        let _: &u64 = &_right;
        let _: &u64 = &_safe;
    }
}
implements!(queenside::trace::Masks: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);

fn fields_trace_Method_Brute(it: queenside::trace::Method) {
    if let queenside::trace::Method::Brute { .. } = it {
        let _: queenside::trace::Method = queenside::trace::Method::Brute;
    }
}
fn fields_trace_Method_Permutation(it: queenside::trace::Method) {
    if let queenside::trace::Method::Permutation { .. } = it {
        let _: queenside::trace::Method = queenside::trace::Method::Permutation;
    }
}
fn fields_trace_Method_Check(it: queenside::trace::Method) {
    if let queenside::trace::Method::Check { .. } = it {
        let _: queenside::trace::Method = queenside::trace::Method::Check;
    }
}
fn fields_trace_Method_Bitmask(it: queenside::trace::Method) {
    if let queenside::trace::Method::Bitmask { .. } = it {
        let _: queenside::trace::Method = queenside::trace::Method::Bitmask;
    }
}
const _: () = assert!(queenside::trace::Method::Brute as isize == 0);
const _: () = assert!(queenside::trace::Method::Permutation as isize == 1);
const _: () = assert!(queenside::trace::Method::Check as isize == 2);
const _: () = assert!(queenside::trace::Method::Bitmask as isize == 3);
implements!(queenside::trace::Method: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = queenside::Error>);
const _: &'static [queenside::trace::Method] = queenside::trace::Method::ALL;
fn trace_Method_name(this: queenside::trace::Method) -> &'static str {
    queenside::trace::Method::name(this)
}
fn trace_Method_pseudocode(this: queenside::trace::Method) -> &'static [&'static str] {
    queenside::trace::Method::pseudocode(this)
}

const _: Option<queenside::trace::Trace> = None;
implements!(queenside::trace::Trace: std::clone::Clone + std::fmt::Debug + std::iter::FusedIterator + std::iter::Iterator<Item = queenside::trace::Event> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe);
fn trace_Trace_columns<'this>(this: &'this queenside::trace::Trace) -> &'this [u32] {
    queenside::trace::Trace::columns(this)
}
fn trace_Trace_counters<'this>(this: &'this queenside::trace::Trace) -> queenside::trace::Counters {
    queenside::trace::Trace::counters(this)
}
fn trace_Trace_line<'this>(this: &'this queenside::trace::Trace) -> usize {
    queenside::trace::Trace::line(this)
}
fn trace_Trace_masks<'this>(
    this: &'this queenside::trace::Trace,
    row: usize,
) -> std::option::Option<queenside::trace::Masks> {
    queenside::trace::Trace::masks(this, row)
}
fn trace_Trace_method<'this>(this: &'this queenside::trace::Trace) -> queenside::trace::Method {
    queenside::trace::Trace::method(this)
}
