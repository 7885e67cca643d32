//! Elections: who knows what, how that tells on a ballot, and who then governs.

mod careers;
mod petitions;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use kinstead_sim::politics::{Election, Politician, Source};
use kinstead_sim::{Command, Decree, Department, MindFact, Origin, PersonId, Seq, Span, World};
use kinstead_stories::{
    Consequences, FoundStories, Newspaper, TermReview, describe_ballot, entry_text, export_jsonl,
};
use kinstead_tests::laws;
use kinstead_tests::play::*;

/// A town ten weeks before its first election, whose mayor has answered every petition.
static EVE: LazyLock<World> = LazyLock::new(|| {
    let mut world = without_incidents(town(2, 700));
    assert!(decree(&mut world, Decree::Stand));
    while world.election_day() - world.now() > Span::DAY * 70 {
        heed_the_town(&mut world);
        world.advance(Span::DAY * 10);
    }
    world
});

/// The same town after its vote, with the acts by which three homes and a workplace were razed first.
static WRONGED: LazyLock<(World, Vec<Seq>)> = LazyLock::new(|| {
    let mut world = EVE.clone();
    let homes =
        world.map().buildings().iter().filter(|(id, _)| world.residents_of(*id).count() > 8);
    let work = world.businesses().open().max_by_key(|(id, _)| world.workforce().staff(*id).count());
    let tiles = homes
        .take(3)
        .map(|(_, it)| it.tile)
        .chain(work.map(|(_, it)| world.map()[it.building].tile));
    let acts = Vec::from_iter(tiles)
        .into_iter()
        .map(|at| world.execute(&Command::Bulldoze { at }).unwrap());
    let acts = acts.collect();
    (voted(world), acts)
});

fn voted(mut world: World) -> World {
    world.advance(world.election_day() - world.now());
    world
}

fn last(world: &World) -> &Election {
    world.politics().elections.last().unwrap()
}

/// The percentage of those who voted, and that pass a test, who voted against the player.
fn against(world: &World, is_counted: impl Fn(PersonId) -> bool) -> f32 {
    let ballots =
        Vec::from_iter(last(world).ballots().filter(|it| is_counted(world.log()[*it].people[0])));
    assert!(ballots.len() >= 8, "only {} of them voted", ballots.len());
    100.0 * ballots.iter().filter(|it| kind_of(world, **it) != "voted_for_you").count() as f32
        / ballots.len() as f32
}

fn victims(world: &World, acts: &[Seq]) -> BTreeSet<PersonId> {
    let found = world.log().since(acts[0]).filter_map(|(seq, _)| world.attribute(seq));
    found
        .filter(|it| acts.contains(&it.act) && !it.matter.is_good)
        .flat_map(|it| it.people)
        .collect()
}

#[test]
fn those_who_lost_a_home_or_a_job_by_the_mayor_and_their_kin_vote_against_and_their_ballots_lead_back_to_it()
 {
    let (world, acts) = &*WRONGED;
    let victims = victims(world, acts);
    let people = world.people();
    let nearest = BTreeSet::from_iter(victims.iter().flat_map(|it| {
        let parents = [people[*it].mother, people[*it].father].into_iter().flatten();
        let siblings = parents.clone().flat_map(|it| people.children(it));
        siblings.chain(people.children(*it)).copied().chain(parents).chain(people.spouse(*it))
    }));
    let is_kin = |it| !victims.contains(&it) && nearest.contains(&it);
    let others = against(world, |it| !victims.contains(&it) && !is_kin(it));
    let [own, kin] = [against(world, |it| victims.contains(&it)), against(world, is_kin)];
    assert!(own > others + 25.0 && kin > others + 10.0, "{own}, {kin} and {others}");
    assert!(own > against(&voted(EVE.clone()), |it| victims.contains(&it)) + 25.0);

    let followed =
        BTreeSet::from_iter(Consequences::of(world, acts).entries.into_iter().map(|(seq, _)| seq));
    let theirs = Vec::from_iter(
        last(world).ballots().filter(|it| victims.contains(&world.log()[*it].people[0])),
    );
    let traced = Vec::from_iter(theirs.iter().filter(|it| followed.contains(it)));
    assert!(traced.len() * 2 > theirs.len(), "{} of {}", traced.len(), theirs.len());
    assert!(
        traced
            .iter()
            .any(|it| describe_ballot(world, **it).to_string().contains("because you had cost"))
    );
    assert_eq!(laws::check(world, acts[0]), Ok(()));
}

#[test]
fn nobody_cites_what_they_neither_lived_nor_were_told_nor_read() {
    let (world, acts) = &*WRONGED;
    let harms = BTreeSet::from_iter(
        world
            .log()
            .since(acts[0])
            .map(|(seq, _)| seq)
            .filter(|it| world.attribute(*it).is_some_and(|it| acts.contains(&it.act))),
    );
    let paper = Newspaper::of(
        world,
        &STORY_CONTENT,
        &FoundStories::find(world, &STORY_CONTENT),
        world.log()[acts[0]].minute.date().year,
    );
    let printed = BTreeSet::from_iter(
        paper.town_hall.iter().flatten().flat_map(|it| it.cited_entries.clone()),
    );
    let (mut ways, mut unaware) = (BTreeSet::new(), 0);
    for ballot in last(world).ballots().map(|it| &world.log()[it]) {
        let voter = ballot.people[0];
        let reasons = ballot.deliberation().into_iter().flat_map(|it| &it.reasons);
        let is_of_a_vote = |key| {
            matches!(
                world.content().minds.consideration(key).unwrap().fact(),
                Some(MindFact::Vote(_))
            )
        };
        let cited = reasons.filter(|it| is_of_a_vote(it.consideration)).flat_map(|it| &it.cites);
        let cited = Vec::from_iter(cited.filter(|it| harms.contains(it)));
        unaware += usize::from(cited.is_empty());
        for harm in cited {
            let (people, since) = (&world.log()[*harm].people, world.log()[*harm].minute);
            let has_met = |teller: &PersonId| {
                let mut met = world.feelings(*teller).chain(
                    world
                        .feelings(voter)
                        .map(|(it, feeling)| (if it == *teller { voter } else { it }, feeling)),
                );
                world.households().live_together(*teller, voter)
                    || met.any(|(it, feeling)| {
                        it == voter && i64::from(feeling.last_met) > since.count(Span::DAY)
                    })
            };
            let was_told = world
                .opinions()
                .of(voter)
                .iter()
                .any(|it| it.entry == *harm && it.source == Source::Told);
            ways.insert(match () {
                () if people.contains(&voter) => "lived",
                () if was_told && people.iter().any(has_met) => "told",
                // Whoever told them has since left, or dropped out of mind.
                () if was_told => "told long ago",
                () if printed.contains(harm) && world.reads_the_paper(voter) => "read",
                () => panic!("{voter:?} could not know of {harm:?}"),
            });
        }
    }
    assert!(
        ["lived", "told", "read"].iter().all(|it| ways.contains(it)) && unaware > 20,
        "{ways:?}, {unaware}"
    );
}

#[test]
fn nobody_is_told_of_anything_before_they_have_met_whoever_lived_it() {
    let mut world = without_incidents(town(2, 300));
    world.advance(Span(Span::MONTH.0 - 8 * Span::HOUR.0));
    let struck = run_people_down(&mut world, 8);
    end_month(&mut world);
    let told = |world: &World| {
        let hearsay = world.opinions().all().filter(|(_, it)| {
            it.source == Source::Told && kind_of(world, it.entry) == "knocked_down"
        });
        hearsay
            .filter(|(person, _)| {
                !struck.iter().any(|it| world.households().live_together(*it, *person))
            })
            .count()
    };
    assert_eq!(told(&world), 0);
    world.advance(Span::MONTH * 2);
    assert!(told(&world) > 0);
}

#[test]
fn the_review_names_those_whom_razing_hurt_under_what_befell_them() {
    let (world, acts) = &*WRONGED;
    let review = TermReview::of(world).unwrap();
    let named = |what: &str| {
        BTreeSet::from_iter(review.hurt.iter().filter(|it| it.what == what).map(|it| it.person))
    };
    let [homes, jobs] = ["lost their home", "lost their job"].map(named);
    assert!(homes.len() > 24 && jobs.len() > 5);
    assert!(
        victims(world, acts).iter().all(|it| review.hurt.iter().any(|hurt| hurt.person == *it))
    );
    assert!(review.helped.iter().any(|it| it.what == "had a petition granted"));
}

#[test]
fn an_election_comes_out_alike_after_a_save_and_its_tables_add_up() {
    let world = voted(reloaded(&DATA, EVE.clone()));
    assert_eq!(world.hash(), voted(EVE.clone()).hash());
    let folder = tempfile::tempdir().unwrap();
    export_jsonl(&world, folder.path()).unwrap();
    let table = |name: &str| {
        let text = std::fs::read_to_string(folder.path().join(name)).unwrap();
        Vec::from_iter(
            text.lines().map(|it| serde_json::from_str::<serde_json::Value>(it).unwrap()),
        )
    };
    let (election, votes) = (table("elections.jsonl").remove(0), table("votes.jsonl"));
    assert!(
        election["candidates"][0]["person"].is_null()
            && election["candidates"][0]["incumbent"] == true
    );
    for (place, candidate) in election["candidates"].as_array().unwrap().iter().enumerate() {
        assert_eq!(
            candidate["votes"],
            votes
                .iter()
                .filter(|it| it["candidate"] == place && it["election"] == election["seq"])
                .count()
        );
    }
    assert!(
        votes.iter().filter(|it| it["reasons"][0]["text"].is_string()).count() * 10
            > votes.len() * 8
    );
}

#[test]
fn the_last_poll_is_near_the_count() {
    let mut world = EVE.clone();
    world.advance(world.election_day() - Span::HOUR - world.now());
    let polls = world.politics().campaign.clone().unwrap().polls;
    let world = voted(world);
    assert!(polls.len() >= 11);
    let miss = polls.last().unwrap().share_of(Politician::Player)
        - last(&world).share_of(Politician::Player).unwrap();
    assert!(miss.abs() < 15.0, "{miss}");
}

#[test]
fn a_resident_who_wins_keeps_promises_by_name_and_leaves_alone_what_the_player_set() {
    let only = "- { id: more_teachers, wanted: { threshold: 1, for: [has_kin 900, no_kin 900] } }
- { id: mended_roads, wanted: { threshold: 1, for: [has_kin 800, no_kin 800] } }
- { id: more_police, wanted: { threshold: 1, for: [has_kin 700, no_kin 700] } }";
    let rules = "elections: { every_days: 100, campaign_days: 60 }\npetitions: { most_open: 0 }\nmayors: { spends_above_months: 0, retrenches_below_months: 0 }";
    let data = data_with(&[("demands/own.yaml", only), ("politics.yaml", rules)]).unwrap();
    let mut world = without_incidents(found(&data, 3, 500));
    run(&mut world, "fund roads 50");
    let mut world = voted(world);
    world.advance(Span::DAY * 35);
    let mayor = world.politics().mayor.as_ref().unwrap().person;
    assert_eq!(
        [Department::Schools, Department::Roads].map(|it| world.government().funding(it)),
        [125, 50]
    );
    let (act, entry) = entries(&world, "funding_set").last().unwrap();
    assert!(
        entry.origin == Origin::Rule
            && cites(&world, entry, "made_a_promise")
            && world.journal().len() == 2
    );
    assert!(
        entry_text(&world, act, None)
            .to_string()
            .starts_with(&format!("{}, as mayor, set", world.people()[mayor].name))
    );
    assert!(entries(&world, "promise_was_kept").count() > 0);

    // In open play the player can take the chair back at once.
    assert!(decree(&mut world, Decree::Stand) && world.politics().mayor.is_none());
    assert_eq!(laws::check(&world, Seq(0)), Ok(()));
}

#[test]
fn a_mayor_whom_nobody_trusts_is_voted_out_only_by_a_vote() {
    let mut world = stage_scenario(
        1,
        400,
        [
            "{ trust: 0 }, { trust: 0 }, { trust: 0 }, { trust: 0 }",
            "stability: 100",
            "term 700",
            "",
        ],
    );
    run(&mut world, "tax 20");
    advance_until(&mut world, Span::DAY, Span::DAY * 60, |it| it.civic().present_term().is_none());
    let (_, ending) = entries(&world, "mayor_voted_out").next().unwrap();
    assert!(cites(&world, ending, "won_election") && entries(&world, "recall_called").count() == 1);
    assert!(last(&world).share_of(Politician::Player).unwrap() < 30.0);
}
