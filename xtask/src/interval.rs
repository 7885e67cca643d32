//! The 95% interval of a figure that is pooled over towns.
//!
//! Events within a town are not independent: its businesses share their customers and their world
//! prices, and one year is much like the last. So the unit is the town. The interval comes from the
//! jackknife, which asks how far the figure moves when each town in turn is left out.

/// Student's t at 97.5%, for 1 to 10 degrees of freedom.
const STUDENT_T: [f64; 10] =
    [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/// Half the width of the interval, given the figure with each town left out. It needs two towns.
pub(crate) fn margin(leave_one_out: &[f64]) -> f64 {
    let towns = leave_one_out.len() as f64;
    let mean = leave_one_out.iter().sum::<f64>() / towns;
    let squares: f64 = leave_one_out.iter().map(|it| (it - mean) * (it - mean)).sum();
    let standard_error = (squares * (towns - 1.0) / towns).sqrt();
    student_t(leave_one_out.len() - 1) * standard_error
}

/// The mean of one figure from each town, and half the width of its interval.
pub(crate) fn of_mean(towns: &[f64]) -> [f64; 2] {
    let (total, count) = (towns.iter().sum::<f64>(), towns.len() as f64);
    [
        total / count,
        margin(&Vec::from_iter(towns.iter().map(|town| (total - town) / (count - 1.0)))),
    ]
}

/// Beyond the table, the Cornish-Fisher expansion is right to 0.003.
fn student_t(degrees_of_freedom: usize) -> f64 {
    let degrees = degrees_of_freedom as f64;
    let expansion = 1.96 + 2.372 / degrees + 2.823 / (degrees * degrees);
    STUDENT_T.get(degrees_of_freedom - 1).copied().unwrap_or(expansion)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn margin_of_mean(towns: &[f64]) -> f64 {
        of_mean(towns)[1]
    }

    #[test]
    fn the_margin_of_a_mean_is_that_of_students_interval() {
        // The standard deviation is 5.164, so the standard error is 2.582.
        assert!((margin_of_mean(&[34.0, 38.0, 42.0, 46.0]) - 3.182 * 2.582).abs() < 0.001);
        assert!((margin_of_mean(&[10.0, 12.0]) - 12.706).abs() < 0.001);
    }

    #[test]
    fn towns_that_agree_leave_no_margin() {
        assert_eq!(margin_of_mean(&[5.0; 4]), 0.0);
    }

    #[test]
    fn students_t_is_right_beyond_the_table() {
        for (degrees_of_freedom, t) in [(11, 2.201), (20, 2.086), (60, 2.000)] {
            assert!((student_t(degrees_of_freedom) - t).abs() < 0.003);
        }
    }
}
