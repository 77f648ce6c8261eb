//! Draws a heap from the machine's memory: a row for each node, and an arrow for each pointer.

use itertools::Itertools;

use super::script::State;
use super::svg::{Anchor, BLUE, FAINT, GREEN, INK, MUTED, ORANGE, Svg};
use crate::heap::Allocator;
use crate::heap::word::Tagged;
use crate::ril::Word;

/// The most nodes that are worth drawing.
const MOST: u32 = 20;
const ROW: f64 = 30.0;
const CELL: (f64, f64) = (54.0, 24.0);

pub fn diagram(State { heap, names }: &State) -> Option<String> {
    if heap.design().capacity() > MOST {
        return None;
    }
    let chained = heap.design().allocator() == Allocator::Chained;
    let addresses = heap.addresses().collect_vec();
    let middle = |row: usize| ROW * (row as f64 + 1.3);
    let height = |address: Word| addresses.iter().position(|&it| it == address).map(middle);
    let (left, columns) = if chained { (200.0, 4) } else { (50.0, 3) };
    let right = left + CELL.0 * columns as f64;
    let mut svg = Svg::default();
    let cell = |svg: &mut Svg, (x, y): (f64, f64), used: bool, colour: &str, text: String| {
        let (stroke, fill) = if used { (MUTED, "var(--tint)") } else { (FAINT, "none") };
        svg.cell((x, y - CELL.1 / 2.0), CELL, stroke, fill);
        svg.text((x + CELL.0 / 2.0, y), Anchor::Middle, colour, text);
    };
    let show = |word: Word| if word == 0 { String::new() } else { Tagged::from(word).to_string() };

    for (title, column) in ["count", "head", "tail", "next"].into_iter().zip(0..columns) {
        svg.text((left + CELL.0 * (f64::from(column) + 0.5), 12.0), Anchor::Middle, MUTED, title);
    }
    svg.text((right + 85.0, 12.0), Anchor::Start, MUTED, "held by");
    for (row, &address) in addresses.iter().enumerate() {
        let (node, y) = (heap.node(address), middle(row));
        svg.text((left - 8.0, y), Anchor::End, MUTED, show(address));
        let count = if node.count == 0 { String::new() } else { node.count.to_string() };
        cell(&mut svg, (left, y), node.count > 0, INK, count);
        let fields = [(node.head, BLUE), (node.tail, GREEN), (node.next, ORANGE)];
        for ((word, colour), column) in fields.into_iter().zip(1..columns) {
            let (target, column) = (height(word), f64::from(column));
            let ink = if target.is_some() { colour } else { INK };
            cell(&mut svg, (left + CELL.0 * column, y), node.count > 0, ink, show(word));
            if let Some(to) = target {
                let bend = right + (14.0 + 8.0 * column + (to - y).abs() / 4.0).min(95.0);
                let (from, to) = ((right, y + 3.0 * column - 1.0), (right + 1.0, to - 5.0));
                svg.arrow(from, bend, to, colour, colour == ORANGE);
            }
        }
        let holders =
            names.iter().filter(|&(_, &word)| word == address).map(|(name, _)| name.as_str());
        let free =
            (chained && heap.machine.get("allocateFree") == address).then_some("the free list");
        svg.text((right + 85.0, y), Anchor::Start, INK, holders.chain(free).join(", "));
    }
    if chained {
        svg.text((5.0 + CELL.0 / 2.0, 12.0), Anchor::Middle, MUTED, "buckets");
        for row in 0..addresses.len() {
            let (first, y) = (heap.machine.memory.get(4 * row as Word), middle(row));
            cell(&mut svg, (5.0, y), first != 0, ORANGE, show(first));
            if let Some(to) = height(first) {
                svg.arrow((5.0 + CELL.0, y), 105.0, (left - 46.0, to), ORANGE, true);
            }
        }
    }
    let size = (right + 180.0, middle(addresses.len()) - ROW / 2.0);
    Some(svg.finish(size, "The nodes of the heap, and the pointers between them"))
}
