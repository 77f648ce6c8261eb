//! Just enough SVG for the figures. Colours are the theme's variables, so they suit every theme.

use std::fmt::{Display, Write};

pub const INK: &str = "currentColor";
pub const MUTED: &str = "var(--muted)";
pub const FAINT: &str = "var(--line)";
pub const BLUE: &str = "var(--t-variable)";
pub const GREEN: &str = "var(--t-atom)";
pub const ORANGE: &str = "var(--t-number)";

pub type Point = (f64, f64);

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Default)]
pub struct Svg(String);

impl Svg {
    /// Text that is centred on the point's height.
    pub fn text(&mut self, (x, y): Point, anchor: Anchor, colour: &str, text: impl Display) {
        let text = text.to_string().replace('&', "&amp;").replace('<', "&lt;");
        let _ = write!(
            self.0,
            r#"<text x="{x:.1}" y="{y:.1}" dy=".35em" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
        );
    }

    pub fn cell(&mut self, (x, y): Point, (width, height): Point, stroke: &str, fill: &str) {
        let _ = write!(
            self.0,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" stroke="{stroke}" fill="{fill}"/>"#
        );
    }

    #[cfg(feature = "cli")]
    pub fn dot(&mut self, (x, y): Point, colour: &str) {
        let _ = write!(self.0, r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.2" fill="{colour}"/>"#);
    }

    #[cfg(feature = "cli")]
    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, colour: &str) {
        let points: String = points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
        let _ = write!(
            self.0,
            r#"<polyline points="{points}" stroke="{colour}" stroke-width="1.3" fill="none"/>"#
        );
    }

    /// An arrow that leaves level, and arrives level from the side where the curve's `bend` is.
    pub fn arrow(&mut self, (x0, y0): Point, bend: f64, (x, y): Point, colour: &str, dashed: bool) {
        let back = if bend > x { x + 7.0 } else { x - 7.0 };
        let dashes = if dashed { "4 3" } else { "none" };
        let _ = write!(
            self.0,
            r#"<path d="M{x0} {y0}C{bend} {y0} {bend} {y} {back} {y}" stroke="{colour}" stroke-width="1.3" stroke-dasharray="{dashes}" fill="none"/><path d="M{x} {y}L{back} {}v7z" fill="{colour}"/>"#,
            y - 3.5
        );
    }

    pub fn finish(self, (width, height): Point, description: &str) -> String {
        format!(
            r#"<svg role="img" aria-label="{description}" viewBox="0 0 {width} {height}" width="{width}" style="max-width:100%;font:13px var(--label-font)">{}</svg>"#,
            self.0
        )
    }
}
