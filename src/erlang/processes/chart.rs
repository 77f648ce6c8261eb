//! Draws a run as a message sequence chart: a line down for each process, an arrow for each signal.

use std::collections::VecDeque;
use std::fmt::{self, Display};
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;
use spec_runner::{clipped, escape};

use super::{Event, FIRST, Global, Local, Move, Node, Rule, Signal, Watcher};
use crate::erlang::outcome::Outcome;
use crate::erlang::term::{Pid, Term};

const MOST_ROWS: usize = 300;
const MOST_COLUMNS: usize = 24;
/// The most characters of a label.
const WIDEST: usize = 30;
/// In pixels, as are the next two.
const ROW: usize = 24;
const MARGIN: usize = 34;
const CHARACTER: usize = 7;

/// A chart, which is drawn as it watches. Its text is SVG.
pub struct Chart {
    lines: Vec<Lifeline>,
    arrows: Vec<Arrow>,
    /// A column, a row and a text.
    notes: Vec<(usize, usize, String)>,
    /// The arrows that have not arrived, by sender and receiver.
    flying: FxHashMap<(Pid, Pid), VecDeque<usize>>,
    row: usize,
    is_cut_short: bool,
}

struct Lifeline {
    pid: Pid,
    title: String,
    start: usize,
    end: Option<usize>,
}

struct Arrow {
    /// Columns.
    from: usize,
    to: usize,
    /// Rows.
    sent: usize,
    arrived: Option<usize>,
    label: String,
    style: Style,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Message,
    /// Any other signal.
    Control,
    /// One that had no effect.
    Dropped,
    Spawn,
}

impl Default for Chart {
    fn default() -> Self {
        let (lines, arrows, notes, flying) = Default::default();
        let mut chart = Self { lines, arrows, notes, flying, row: 0, is_cut_short: false };
        chart.column(FIRST);
        chart
    }
}

impl<'p> Watcher<'p> for Chart {
    fn moved(&mut self, step: Move, event: &Event, node: &Node<'p>) -> ControlFlow<()> {
        self.is_cut_short |= self.row >= MOST_ROWS || self.lines.len() > MOST_COLUMNS;
        if !self.is_cut_short {
            self.record(step, event, node);
        }
        ControlFlow::Continue(())
    }
}

impl Chart {
    /// Whether there is more to it than the first process.
    pub fn has_company(&self) -> bool {
        self.lines.len() > 1
    }

    /// The chart as a file of its own.
    pub fn document(&self) -> String {
        let colours = "--bg:#fff;--accent:#8c2f4b;color:#22252b;background:#fff;";
        let open = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" style="{colours}"#);
        self.to_string().replacen(r#"<svg style=""#, &open, 1) + "\n"
    }

    fn column(&mut self, pid: Pid) -> usize {
        self.lines.iter().position(|line| line.pid == pid).unwrap_or_else(|| {
            let title = Term::Pid(pid).to_string();
            self.lines.push(Lifeline { pid, title, start: self.row, end: None });
            self.lines.len() - 1
        })
    }

    fn note(&mut self, column: usize, text: String) {
        self.row += 1;
        self.notes.push((column, self.row, text));
    }

    fn record(&mut self, step: Move, event: &Event, node: &Node) {
        let (agent, here) = (step.agent(), self.column(step.agent()));
        if let Move::Arrives { from, to } = step {
            self.land(from, to, event.rule);
        }
        match (event.rule, event.named.map(Pid)) {
            (Rule::Local(Local::Spawn) | Rule::Global(Global::TimerStart), Some(child)) => {
                self.row += 1;
                let (to, sent, style) = (self.column(child), self.row, Style::Spawn);
                let label = match node.process(child).map(|child| &child.ties) {
                    Some(ties) if !ties.linked.is_empty() => "spawn_link",
                    Some(ties) if !ties.watched.is_empty() => "spawn_monitor",
                    Some(_) => "spawn",
                    None => {
                        self.lines[to].title = "timer".to_owned();
                        "start"
                    }
                };
                let label = label.to_owned();
                self.arrows.push(Arrow { from: here, to, sent, arrived: Some(sent), label, style });
            }
            (Rule::Local(Local::Timeout), _) => self.note(here, "times out".to_owned()),
            (Rule::Local(Local::ExitFlag), _) => {
                let is_trapping = node.process(agent).is_some_and(|it| it.ties.trapping);
                self.note(here, format!("trap_exit {is_trapping}"));
            }
            _ => {}
        }
        for (to, signal) in &event.sent {
            self.row += 1;
            let is_message = matches!(signal, Signal::Message(_) | Signal::Via(..));
            let style = if is_message { Style::Message } else { Style::Control };
            self.flying.entry((agent, *to)).or_default().push_back(self.arrows.len());
            let (to, label) = (self.column(*to), brief(signal));
            self.arrows.push(Arrow { from: here, to, sent: self.row, arrived: None, label, style });
        }
        if let Some(fate) = &event.ended {
            self.note(
                here,
                match fate {
                    Outcome::Exception(class, reason) => {
                        clipped(format_args!("{class} {reason}"), WIDEST)
                    }
                    _ => "returns".to_owned(),
                },
            );
        }
        let has_fired = event.rule == Rule::Global(Global::TimerFire);
        if event.ended.is_some() || has_fired {
            self.lines[here].end = Some(self.row);
        }
    }

    fn land(&mut self, from: Pid, to: Pid, rule: Rule) {
        use Local::{AliasStale, ExitNormal, ExitUnlinked, MonitorStale};
        let Some(index) = self.flying.get_mut(&(from, to)).and_then(VecDeque::pop_front) else {
            return;
        };
        let arrow = &mut self.arrows[index];
        // With nothing in between, the arrow is level.
        self.row += usize::from(arrow.sent != self.row || from == to);
        arrow.arrived = Some(self.row);
        if let Rule::Global(Global::Bounce)
        | Rule::Local(AliasStale | ExitNormal | ExitUnlinked | MonitorStale) = rule
        {
            arrow.style = Style::Dropped;
        }
    }

    /// The distance between two lines, which has room for every label.
    fn gap(&self) -> usize {
        let labels =
            self.arrows.iter().map(|it| &it.label).chain(self.notes.iter().map(|it| &it.2));
        labels.map(|label| label.chars().count() * CHARACTER + 44).fold(110, usize::max)
    }

    fn arrow(&self, f: &mut fmt::Formatter<'_>, arrow: &Arrow, gap: usize) -> fmt::Result {
        let Arrow { from, to, sent, arrived, style, .. } = *arrow;
        let [x1, mut x2] = [from, to].map(|column| (MARGIN + column * gap) as f64);
        let [y1, y2] = [sent, arrived.unwrap_or(sent)].map(|row| y(row) as f64);
        let way = if to >= from { 1.0 } else { -1.0 };
        if style == Style::Spawn {
            x2 -= way * 30.0;
        } else if arrived.is_none() && from != to {
            x2 = x1 + way * (gap as f64 - 24.0);
        }
        let paint = match (style, arrived) {
            (Style::Spawn, _) => r#"stroke-dasharray="4 3""#,
            (Style::Dropped, _) | (_, None) => r#"stroke-dasharray="1.5 3" opacity=".75""#,
            (Style::Control, _) => r#"style="color:var(--accent)""#,
            (Style::Message, _) => "",
        };
        let (path, angle) = match from == to {
            true => (format!("M{x1} {y1}h14V{y2}H{x1}"), 180.0),
            false => (format!("M{x1} {y1}L{x2} {y2}"), (y2 - y1).atan2(x2 - x1).to_degrees()),
        };
        write!(f, r#"<g {paint}><path d="{path}" fill="none" stroke="currentColor"/>"#)?;
        if arrived.is_some() {
            let place = format!("translate({x2} {y2}) rotate({angle:.1})");
            write!(f, r#"<path d="M0 0l-8 -3.5v7z" fill="currentColor" transform="{place}"/>"#)?;
        }
        let (x, y) = if from == to { (x1 + 20.0, y1 + 10.0) } else { (x1 + way * 8.0, y1 - 5.0) };
        text(f, x, y, if to >= from { "start" } else { "end" }, &arrow.label)?;
        f.write_str("</g>")
    }
}

fn y(row: usize) -> usize {
    14 + row * ROW
}

fn text(f: &mut fmt::Formatter<'_>, x: f64, y: f64, anchor: &str, text: &str) -> fmt::Result {
    let halo =
        r#"stroke="var(--bg)" stroke-width="3" stroke-dasharray="none" paint-order="stroke""#;
    let text = escape(text);
    write!(
        f,
        r#"<text x="{x}" y="{y}" text-anchor="{anchor}" fill="currentColor" {halo}>{text}</text>"#
    )
}

impl Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (gap, last) = (self.gap(), self.lines.len() - 1);
        let x = |column: usize| MARGIN + column * gap;
        let own =
            self.arrows.iter().filter(|it| it.from == last && it.to == last).map(|it| &it.label);
        let beside = self.notes.iter().filter(|it| it.0 == last).map(|it| &it.2).chain(own);
        let width =
            x(last) + beside.map(|it| it.chars().count() * CHARACTER + 24).fold(MARGIN, usize::max);
        let bottom = y(self.row) + ROW / 2;
        let height = bottom + if self.is_cut_short { ROW } else { 2 };
        write!(
            f,
            r#"<svg style="max-width:100%;font:11.5px var(--mono-font,monospace)" role="img" aria-label="A message sequence chart" viewBox="0 0 {width} {height}" width="{width}">"#
        )?;
        for (column, Lifeline { title, start, end, .. }) in self.lines.iter().enumerate() {
            let (x, top, end_at) = (x(column), y(*start), end.map_or(bottom, y));
            // A process that has ended still has its links and monitors to tell.
            let sent = self.arrows.iter().filter(|it| it.from == column).map(|it| y(it.sent));
            let (from, to) = (top + 9, sent.fold(end_at, usize::max));
            write!(f, r#"<path d="M{x} {from}V{to}" stroke="currentColor" opacity=".45"/>"#)?;
            let frame = r#"width="60" height="18" rx="4" fill="none" stroke="currentColor""#;
            write!(f, r#"<rect x="{}" y="{}" {frame}/>"#, x - 30, top - 9)?;
            text(f, x as f64, top as f64 + 4.0, "middle", title)?;
            if end.is_some() {
                write!(
                    f,
                    r#"<path d="M{} {end_at}h10" stroke="currentColor" stroke-width="2"/>"#,
                    x - 5
                )?;
            }
        }
        self.arrows.iter().try_for_each(|arrow| self.arrow(f, arrow, gap))?;
        f.write_str(r#"<g font-style="italic">"#)?;
        for (column, row, note) in &self.notes {
            text(f, x(*column) as f64 + 10.0, y(*row) as f64 + 4.0, "start", note)?;
        }
        if self.is_cut_short {
            text(f, 4.0, height as f64 - 6.0, "start", "the run goes on")?;
        }
        f.write_str("</g></svg>")
    }
}

/// A signal in a few words.
pub fn brief(signal: &Signal) -> String {
    clipped(signal, WIDEST)
}
