//! A clone of a town, which shares its memory and must not share its fate.

use super::stage::Stage;
use crate::Sex::{Female, Male};
use crate::{Command, Fork, Span};

#[test]
fn a_snapshot_is_untouched_by_what_the_town_does_next_and_can_do_the_same() {
    let mut stage = Stage::new();
    let [_, husband] = stage.family([(Female, 40), (Male, 41)]);
    let snapshot = stage.world.clone();
    let before = snapshot.hash();
    let play = |stage: &mut Stage| {
        stage.force("died", &[husband]).unwrap();
        stage.world.advance(Span::MONTH);
        stage.hash()
    };
    let after = play(&mut stage);
    assert_eq!(snapshot.hash(), before);
    stage.world.restore(snapshot);
    assert_eq!(play(&mut stage), after);
}

#[test]
fn a_command_copies_no_section_that_it_does_not_change() {
    let mut stage = Stage::new();
    stage.family([(Female, 40), (Male, 41)]);
    let snapshot = stage.world.clone();
    stage.execute(&Command::Tax(9));
    assert!(std::ptr::eq(stage.people(), snapshot.people()));
    assert!(std::ptr::eq(stage.map(), snapshot.map()));
    assert!(!std::ptr::eq(stage.ledger(), snapshot.ledger()));
}

#[test]
fn a_checkpoint_leads_to_the_same_town_before_it_is_packed_and_after() {
    let mut stage = Stage::new();
    stage.family([(Female, 40), (Male, 41)]);
    for span in [Span::DAY, Span::MONTH] {
        stage.world.advance(span);
        let mut branch = stage.world.branch(&Fork::Without(0..0)).unwrap();
        assert!(!branch.advance(Span::YEAR));
        assert_eq!(branch.world.hash(), stage.hash());
    }
}
