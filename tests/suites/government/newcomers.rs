//! Who comes to town and who leaves it.

use kinstead_sim::{Command, HomeForm, Span};
use kinstead_stories::{MigrationReport, trace_causes};
use kinstead_tests::play::{build_near_middle, entries, kind_of, run};

use super::{after, settled};

#[test]
fn those_whom_a_tax_drives_out_say_so_and_their_leaving_leads_back_to_it() {
    let world = after("tax 20", 18);
    let report = MigrationReport::of(&world);
    assert_eq!(report.left[0].reason, "The town took so much in tax");
    assert!(report.left[0].people > 30, "{} left", report.left[0].people);
    let (_, moved) = report.left[0].parties[0];
    assert!(trace_causes(&world, moved).iter().any(|it| kind_of(&world, it.seq) == "tax_set"));
    assert_eq!(report.stayed_away[0].0, "The taxes were heavy");
}

#[test]
fn new_homes_fill_only_as_fast_as_the_town_attracts_people() {
    let [welcoming, shunned] = ["tax 4", "tax 18"].map(|line| {
        let mut world = settled();
        run(&mut world, line);
        (0..4).for_each(|_| {
            build_near_middle(&mut world, |at| Command::BuildHome { at, form: HomeForm::Flats })
        });
        world.advance(Span::MONTH * 3);
        assert!(entries(&world, "chose_the_town").all(|(_, it)| it.deliberation().is_some()));
        entries(&world, "arrived").count()
    });
    assert!(welcoming >= 10 && welcoming > 3 * shunned, "{welcoming} and {shunned}");
}
