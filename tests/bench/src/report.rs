//! Results, as Markdown.

use crate::statistics::Sorted;

/// A heading, and how to get the figure from one run.
pub(crate) type Column<T> = (&'static str, fn(&T) -> f64);

/// The runs of each case, in the order in which the cases first came.
pub(crate) struct Runs<T>(Vec<(String, Vec<T>)>);

impl<T> Runs<T> {
    pub(crate) fn new() -> Runs<T> {
        Runs(Vec::new())
    }

    pub(crate) fn add(&mut self, case: &str, run: T) {
        match self.0.iter_mut().find(|(name, _)| name == case) {
            Some((_, runs)) => runs.push(run),
            None => self.0.push((case.into(), vec![run])),
        }
    }

    pub(crate) fn median(&self, case: &str, (_, value): Column<T>) -> Option<f64> {
        let (_, runs) = self.0.iter().find(|(name, _)| name == case)?;
        Some(runs.iter().map(value).collect::<Sorted>().median())
    }

    /// Of the medians, if both cases were run.
    pub(crate) fn ratio(&self, case: &str, other: &str, column: Column<T>) -> Option<f64> {
        Some(self.median(case, column)? / self.median(other, column)?)
    }

    pub(crate) fn print(&self, title: &str, columns: &[Column<T>]) {
        print_head(title, columns.iter().map(|&(heading, _)| heading));
        for (case, runs) in &self.0 {
            let cell =
                |&(_, value): &Column<T>| runs.iter().map(value).collect::<Sorted>().to_string();
            println!("| {case} | {} |", Vec::from_iter(columns.iter().map(cell)).join(" | "));
        }
    }
}

fn print_head<'a>(title: &str, headings: impl IntoIterator<Item = &'a str>) {
    let headings = Vec::from_iter(headings);
    println!("\n### {title}\n\n| | {} |", headings.join(" | "));
    println!("|---|{}", "--:|".repeat(headings.len()));
}

/// Comparisons within one command, which alone carry over to another machine.
#[derive(Default)]
pub(crate) struct Ratios(Vec<String>);

impl Ratios {
    /// A ratio that was not measured is left out.
    pub(crate) fn add(&mut self, what: &str, ratio: Option<f64>) {
        self.0.extend(ratio.map(|ratio| format!("| {what} | {ratio:.2}× |")));
    }

    pub(crate) fn print(&self) {
        if !self.0.is_empty() {
            print_head("Ratios", ["Of medians"]);
            println!("{}", self.0.join("\n"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_is_of_medians_and_needs_both_cases() {
        let mut runs = Runs::new();
        for (case, run) in [("a", 6.0), ("b", 4.0), ("a", 90.0), ("a", 5.0)] {
            runs.add(case, run);
        }
        assert_eq!(runs.ratio("a", "b", ("", |run| *run)), Some(1.5));
        assert_eq!(runs.ratio("a", "c", ("", |run| *run)), None);
    }
}
