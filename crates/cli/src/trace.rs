//! The record of where every vehicle was, as lines of JSON.

use std::io::{self, Write};

use kinstead_sim::{FileKind, Mover};
use serde_json::{Value, json};

pub(crate) const TRACE: FileKind = FileKind {
    called: "a trace",
    head: 32,
    recognise: &|head| {
        let step = head.strip_prefix(br#"{"step":"#).unwrap_or_default();
        let digits = step.iter().take_while(|byte| byte.is_ascii_digit()).count();
        step[digits..].starts_with(br#","vehicles":["#)
    },
};

pub(crate) struct Trace<'a> {
    file: &'a mut dyn Write,
    written: usize,
    most_mebibytes: usize,
}

impl<'a> Trace<'a> {
    pub(crate) fn new(file: &'a mut dyn Write, most_mebibytes: usize) -> Self {
        Self { file, written: 0, most_mebibytes }
    }

    /// Writes one line, or fails if that line would bring the file to its size limit.
    pub(crate) fn record(&mut self, step: u32, vehicles: &[Mover]) -> io::Result<()> {
        let rows = Vec::from_iter(vehicles.iter().map(vehicle_json));
        let line = format!("{}\n", json!({ "step": step, "vehicles": rows }));
        self.written += line.len();
        if self.written >= self.most_mebibytes << 20 {
            return Err(io::Error::other(format!(
                "the trace would be over {} MiB; ask for fewer --seconds",
                self.most_mebibytes
            )));
        }
        self.file.write_all(line.as_bytes())
    }
}

fn vehicle_json(it: &Mover) -> Value {
    let [x, y, heading, length, width, speed] = [
        it.position.x,
        it.position.y,
        it.heading.to_angle(),
        it.vehicle.footprint().x,
        it.vehicle.footprint().y,
        it.speed,
    ]
    .map(|figure| (f64::from(figure) * 1000.0).round() / 1000.0);
    json!({ "id": it.plate, "x": x, "y": y, "heading": heading, "length": length, "width": width, "speed": speed })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trace_stops_at_the_last_whole_line_within_its_limit_and_names_the_limit() {
        let line = "{\"step\":3,\"vehicles\":[]}\n";
        let limit = 1 << 20;
        let mut file = Vec::new();
        let mut trace = Trace::new(&mut file, 1);
        for _ in 0..limit / line.len() {
            trace.record(3, &[]).unwrap();
        }
        let refusal = trace.record(3, &[]).unwrap_err().to_string();
        assert!(refusal.contains("over 1 MiB"), "{refusal}");
        assert!(file == line.repeat(limit / line.len()).as_bytes());
    }
}
