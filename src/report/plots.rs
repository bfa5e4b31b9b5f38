//! Coverage and findings over a campaign's time, as SVG.

use std::time::Duration;

use anyhow::Result;
use indicatif::HumanCount;
use itertools::Itertools;
use plotters::prelude::*;

use super::campaign::CampaignReport;
use super::timeline::Timeline;
use crate::store::Run;

const SIZE: (u32, u32) = (560, 210);
/// They stand out on a light page and on a dark one.
const INK: RGBColor = RGBColor(128, 134, 144);
/// `page.css` has them in the same order, for the legend.
const LINES: [RGBColor; 4] =
    [RGBColor(47, 129, 247), RGBColor(219, 109, 40), RGBColor(63, 160, 80), RGBColor(163, 113, 247)];
/// The y axis goes at least this far, so that an empty plot has a scale.
const MIN_HEIGHT: u64 = 4;

type Line = Vec<(Duration, u64)>;

/// The runs of each build, in the order in which the builds were first used.
fn by_build(campaign: &CampaignReport) -> Vec<Vec<&Run>> {
    let builds = campaign.runs.iter().into_group_map_by(|run| &run.llvm.stamp).into_values();
    builds.sorted_by_key(|runs| runs[0].started).collect()
}

/// What each line of the coverage stands for, with the number of its colour.
pub fn legend(campaign: &CampaignReport) -> Vec<(String, usize)> {
    let label = |runs: &Vec<&Run>| {
        let day = humantime::format_rfc3339_seconds(runs[0].started).to_string();
        format!("{}, from {}", runs[0].llvm.name(), day.split('T').next().unwrap_or_default())
    };
    by_build(campaign).iter().map(label).zip((0..LINES.len()).cycle()).collect()
}

/// A line for each build, of the most edges so far. A hunt that resumes counts from zero while it replays the corpus.
pub fn coverage(campaign: &CampaignReport) -> Result<String> {
    let timeline = Timeline::of(&campaign.runs);
    let mut lines = Vec::new();
    for runs in by_build(campaign) {
        let samples = runs.iter().flat_map(|run| run.samples.iter().map(|sample| (run.time_of(*sample), sample.edges)));
        let mut line = vec![(timeline.at(runs[0].started), 0)];
        let mut most_edges = 0;
        for (time, edges) in samples.sorted() {
            most_edges = most_edges.max(edges);
            line.push((timeline.at(time), most_edges as u64));
        }
        lines.push(line);
    }
    draw(&lines, timeline.length())
}

/// A line that steps up at each finding.
pub fn findings(campaign: &CampaignReport) -> Result<String> {
    let timeline = Timeline::of(&campaign.runs);
    let mut line = vec![(Duration::ZERO, 0)];
    let mut count = 0;
    for time in campaign.findings.iter().map(|entry| timeline.at(entry.found)).sorted() {
        line.extend([(time, count), (time, count + 1)]);
        count += 1;
    }
    line.push((timeline.length(), count));
    draw(&[line], timeline.length())
}

fn draw(lines: &[Line], length: Duration) -> Result<String> {
    let (unit, unit_seconds) = match length.as_secs() {
        ..180 => ("s", 1.0),
        180..10_800 => ("min", 60.0),
        _ => ("h", 3600.0),
    };
    let x = |time: Duration| time.as_secs_f64() / unit_seconds;
    let highest = lines.iter().flatten().map(|&(_, y)| y).max().unwrap_or(0).clamp(MIN_HEIGHT, u32::MAX.into());
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
    let mut frame = ChartBuilder::on(&area);
    frame.margin(8).margin_right(24).x_label_area_size(22).y_label_area_size(56);
    let mut chart = frame.build_cartesian_2d(0.0..x(length).max(1.0), 0..highest + highest / 20)?;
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
        .x_label_formatter(&|x| format!("{} {unit}", (x * 10.0).round() / 10.0))
        .y_label_formatter(&|y| HumanCount(*y).to_string())
        .draw()?;
    for (line, colour) in lines.iter().zip(LINES.iter().cycle()) {
        chart.draw_series(LineSeries::new(line.iter().map(|&(time, y)| (x(time), y)), colour.stroke_width(2)))?;
    }
    area.present()?;
    drop((chart, area));
    Ok(svg)
}
