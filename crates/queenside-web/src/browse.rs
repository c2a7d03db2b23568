//! All the solutions of a small board, by their classes.

use queenside::{Result, Solution};
use serde_json::{Value, json};

/// Each class has its least solution first, and then its other images by their number in
/// [`Solution::images`].
pub fn classes(n: usize) -> Result<Value> {
    let all = queenside::solutions(n)?.map(|solution| solution.images());
    let least = all.filter(|images| images.iter().all(|image| images[0] <= *image));
    Ok(least.map(|images| members(&images)).collect())
}

fn members(images: &[Solution]) -> Value {
    let distinct = images.iter().enumerate().filter(|&(at, image)| !images[..at].contains(image));
    distinct.map(|(at, image)| json!({ "image": at, "columns": image.columns() })).collect()
}
