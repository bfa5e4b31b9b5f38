//! Coverage and findings over a campaign's time, as SVG.

use std::time::Duration;

use anyhow::Result;
use indicatif::HumanCount;
use itertools::Itertools;
use plotters::prelude::*;

use super::Morning;
use super::timeline::Timeline;

const SIZE: (u32, u32) = (560, 210);
/// They stand out on a light page and on a dark one.
const INK: RGBColor = RGBColor(128, 134, 144);
const LINE: RGBColor = RGBColor(47, 129, 247);

type Line = Vec<(Duration, u64)>;

/// A line for each build. A hunt that resumes has its edges back within moments, so no line goes down.
pub fn coverage(morning: &Morning) -> Result<String> {
    let timeline = Timeline::of(&morning.runs);
    let builds = morning.runs.iter().into_group_map_by(|it| &it.llvm.stamp).into_values();
    let lines = builds.map(|runs| {
        let samples = runs.iter().flat_map(|run| run.samples.iter().map(|it| (run.time_of(*it), it.edges as u64)));
        let highest = samples.sorted().scan(0, |most, (time, edges)| {
            *most = edges.max(*most);
            Some((timeline.at(time), *most))
        });
        [(timeline.at(runs[0].started), 0)].into_iter().chain(highest).collect()
    });
    draw(&lines.sorted().collect_vec(), timeline.length())
}

pub fn findings(morning: &Morning) -> Result<String> {
    let timeline = Timeline::of(&morning.runs);
    let times = morning.findings.iter().map(|it| timeline.at(it.found)).sorted();
    let steps = times.zip(0..).flat_map(|(time, before)| [(time, before), (time, before + 1)]);
    let end = (timeline.length(), morning.findings.len() as u64);
    draw(&[[(Duration::ZERO, 0)].into_iter().chain(steps).chain([end]).collect()], timeline.length())
}

fn draw(lines: &[Line], length: Duration) -> Result<String> {
    let (unit, seconds) = match length.as_secs() {
        ..180 => ("s", 1.0),
        180..10_800 => ("min", 60.0),
        _ => ("h", 3600.0),
    };
    let (x, mut svg) = (|time: Duration| time.as_secs_f64() / seconds, String::new());
    let most = lines.iter().flatten().map(|it| it.1).fold(4, Ord::max).min(u32::MAX.into());
    let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
    let mut frame = ChartBuilder::on(&area);
    frame.margin(8).margin_right(24).x_label_area_size(22).y_label_area_size(56);
    let mut chart = frame.build_cartesian_2d(0.0..x(length).max(1.0), 0..most + most / 20)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(1)
        .light_line_style(TRANSPARENT)
        .bold_line_style(INK.mix(0.2))
        .axis_style(INK)
        .label_style(("sans-serif", 15).into_font().color(&INK))
        .x_labels(8)
        .y_labels(6)
        .x_label_formatter(&|it| format!("{} {unit}", (it * 10.0).round() / 10.0))
        .y_label_formatter(&|it| HumanCount(*it).to_string())
        .draw()?;
    for line in lines {
        chart.draw_series(LineSeries::new(line.iter().map(|&(time, y)| (x(time), y)), LINE.stroke_width(2)))?;
    }
    area.present()?;
    drop((chart, area));
    Ok(svg)
}
