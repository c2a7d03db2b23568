//! The picture of time against n.

use std::path::Path;

use anyhow::{Context, Result};
use plotters::prelude::*;

// There is no background, and these middle tones show on both white and black.
const INK: RGBColor = RGBColor(0x76, 0x7e, 0x88);
const COLOURS: [RGBColor; 6] = [
    RGBColor(0x2f, 0x81, 0xf7),
    RGBColor(0xd9, 0x6c, 0x0f),
    RGBColor(0x1f, 0x9d, 0x6b),
    RGBColor(0xc6, 0x59, 0xb5),
    RGBColor(0xa8, 0x8a, 0x00),
    RGBColor(0xe5, 0x48, 0x4d),
];

/// The size of a board, and the CPU seconds that it takes to count.
type Point = (i32, f64);

#[derive(Default)]
struct Curve {
    name: String,
    measured: Vec<Point>,
    extrapolated: Vec<Point>,
}

#[derive(Default)]
pub struct Plot {
    curves: Vec<Curve>,
}

impl Plot {
    pub fn add_measured(&mut self, name: &str, size: usize, seconds: f64) {
        insert(&mut self.curve(name).measured, size, seconds);
    }

    pub fn add_extrapolated(&mut self, name: &str, size: usize, seconds: f64) {
        insert(&mut self.curve(name).extrapolated, size, seconds);
    }

    fn curve(&mut self, name: &str) -> &mut Curve {
        let known = self.curves.iter().position(|curve| curve.name == name);
        let index = known.unwrap_or_else(|| {
            self.curves.push(Curve { name: name.to_owned(), ..Curve::default() });
            self.curves.len() - 1
        });
        &mut self.curves[index]
    }

    /// The least and the greatest corner of a frame around all points, in whole powers of ten.
    fn corners(&self) -> Option<[Point; 2]> {
        let points =
            self.curves.iter().flat_map(|curve| curve.measured.iter().chain(&curve.extrapolated));
        let (sizes, powers) = (points.clone().map(|p| p.0), points.map(|p| p.1.log10().floor()));
        Some([
            (sizes.clone().min()? - 1, 10_f64.powf(powers.clone().reduce(f64::min)?)),
            (sizes.max()? + 1, 10_f64.powf(powers.reduce(f64::max)? + 1.0)),
        ])
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let [least, most] = self.corners().context("there is nothing to plot")?;
        let font = ("sans-serif", 17).into_font().color(&INK);
        let page = SVGBackend::new(path, (760, 480)).into_drawing_area();
        let mut chart = ChartBuilder::on(&page)
            .margin(14)
            .x_label_area_size(48)
            .y_label_area_size(76)
            .build_cartesian_2d(least.0..most.0, (least.1..most.1).log_scale())?;
        chart
            .configure_mesh()
            .x_desc("n")
            .x_labels(32)
            .y_desc("CPU time on one thread, in seconds")
            .y_labels(16)
            .y_label_formatter(&|&seconds| tick(seconds))
            .label_style(font.clone())
            .axis_style(INK)
            .bold_line_style(INK.mix(0.2))
            .light_line_style(TRANSPARENT)
            .draw()?;

        for (curve, colour) in self.curves.iter().zip(COLOURS.iter().cycle()) {
            let line = colour.stroke_width(2);
            if !curve.measured.is_empty() {
                chart
                    .draw_series(
                        LineSeries::new(curve.measured.clone(), line.filled()).point_size(4),
                    )?
                    .label(&curve.name)
                    .legend(move |(x, y)| Circle::new((x + 10, y), 4, line.filled()));
            }
            if let Some(first) = curve.extrapolated.first() {
                let before = curve.measured.iter().rfind(|point| point.0 < first.0);
                let path = before.into_iter().chain(&curve.extrapolated).copied();
                chart.draw_series(DashedLineSeries::new(path, 4, 6, line))?;
                chart
                    .draw_series(curve.extrapolated.iter().map(|&at| Circle::new(at, 5, line)))?
                    .label(format!("{}, extrapolated from shards", curve.name))
                    .legend(move |(x, y)| Circle::new((x + 10, y), 5, line));
            }
        }
        let corner = SeriesLabelPosition::UpperLeft;
        chart.configure_series_labels().position(corner).label_font(font).draw()?;
        page.present().with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Keeps the points in order of size, and leaves out a time of 0, which a log scale cannot show.
fn insert(points: &mut Vec<Point>, size: usize, seconds: f64) {
    if seconds > 0.0 {
        points.push((size as i32, seconds));
        points.sort_by_key(|point| point.0);
    }
}

/// Labels the powers of ten, and nothing between them.
fn tick(seconds: f64) -> String {
    let power = seconds.log10().round();
    match power as i32 {
        _ if (seconds.log10() - power).abs() > 0.01 => String::new(),
        power @ -3..=3 => format!("{}", 10_f64.powi(power)),
        power => format!("1e{power}"),
    }
}
