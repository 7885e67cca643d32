//! Bringing a save of format 1 up to format 2.
//!
//! An upgrade turns the whole of one format's save into the whole of the next one's, with the
//! content at hand. A later format adds a step after this one, and leaves this one alone.

mod daily_life;
mod economy;
mod interiors;
mod journal;
pub(super) mod log;
mod vehicles;

use kinstead_foundation::Key;
use kinstead_persistence::{ContainerReader, FormatError, Section};
use kinstead_records::{Persist, v1, v2};
use serde::de::DeserializeOwned;

use kinstead_content::Content;

/// Format 1's checkpoints are not read: they were taken under rules that no later version has.
pub(super) fn read_v1(reader: &ContainerReader) -> Result<v1::Save, FormatError> {
    fn section<R: DeserializeOwned>(
        reader: &ContainerReader,
        name: &'static str,
    ) -> Result<R, FormatError> {
        reader.get(&Section::new(name, 1))
    }

    Ok(v1::Save {
        town: section(reader, "town")?,
        people: section(reader, "people")?,
        elsewhere: section(reader, "elsewhere")?,
        households: section(reader, "households")?,
        states: section(reader, "states")?,
        ties: section(reader, "ties")?,
        days: section(reader, "days")?,
        interiors: section(reader, "interiors")?,
        log: section(reader, "log")?,
        map: section(reader, "map")?,
        businesses: section(reader, "businesses")?,
        workforce: section(reader, "workforce")?,
        records: section(reader, "records")?,
        schools: section(reader, "schools")?,
        students: section(reader, "students")?,
        ledger: section(reader, "ledger")?,
        markets: section(reader, "markets")?,
        arrears: section(reader, "arrears")?,
        signs: section(reader, "signs")?,
        census: section(reader, "census")?,
        civic: section(reader, "civic")?,
        journal: section(reader, "journal")?,
        bookmarks: section(reader, "bookmarks")?,
    })
}

pub(super) fn v1_to_v2(old: v1::Save, content: &Content) -> v2::Save {
    v2::Save {
        identity: identity(&old),
        // Format 1 did not say which rules it was played under, only that they were not these.
        rules: vec![v2::RulePeriod { since: v2::Minute(0), rules: v2::Key(0), mod_name: None }],
        // Nor did it list its counters. They follow from its actions, which keep their order.
        counters: content.daily.counters.to_record(),
        journal: old.journal.into_iter().map(journal::act).collect(),
        checkpoints: Vec::new(),
        state: v2::State {
            days: daily_life::days(old.days),
            ledger: economy::ledger(old.ledger, old.town.now),
            markets: economy::markets(old.markets),
            civic: civic(old.civic),
            held_estates: Vec::new(),
            // With no deeds, everyone goes on renting from a landlord outside the town.
            deeds: Default::default(),
            home_market: Default::default(),
            loans: Default::default(),
            wills: Default::default(),
            fortunes: Default::default(),
            dynasty: Default::default(),
            government: Default::default(),
            politics: Default::default(),
            opinions: Default::default(),
            waiting_list: Default::default(),
            reputation: Default::default(),
            minds: v2::Minds {
                played: old.bookmarks.played.as_ref().map(|it| v2::PersonId(it.0)),
                ..Default::default()
            },
            states: vehicles::with_vehicles(
                old.states,
                (&old.town, &old.people, &old.households),
                content,
            ),
            town: log::town(old.town),
            people: old.people,
            elsewhere: old.elsewhere,
            households: old.households,
            ties: old.ties,
            interiors: interiors::interiors(old.interiors),
            log: log::log(old.log),
            map: old.map,
            businesses: v2::Businesses { all: old.businesses.all, operations: Vec::new() },
            workforce: economy::workforce(old.workforce),
            records: old.records,
            schools: old.schools,
            students: old.students,
            arrears: old.arrears,
            signs: old.signs,
            census: old.census,
        },
        // Three lessons now follow what were the last, for whoever has yet to finish those.
        bookmarks: v2::Bookmarks {
            lessons_left: old.bookmarks.lessons_left.min(4)
                + 3 * u8::from(old.bookmarks.lessons_left > 0),
            ..old.bookmarks
        },
    }
}

/// A file gets the same one whenever it is opened. Two attempts at one seed get different ones,
/// since they differ in their acts or in how far they have got.
fn identity(old: &v1::Save) -> v2::Identity {
    let moment = Key(old.town.seed.0).with(old.town.now.0).and(Key::of(&old.town.name));
    let money = Key(old.log.entries.len() as u64)
        .with(old.ledger.treasury.balance.0)
        .with(old.ledger.outside.balance.0);
    let play = old.journal.iter().fold(money, |so_far, act| so_far.with(act.minute.0));
    let id = u128::from(moment.0) << 64 | u128::from(play.0);
    v2::Identity { id, autosave_set: 1, ancestors: Vec::new() }
}

/// No fine was run up, and no tax withheld, before the end of a month in format 1.
fn civic(old: v1::Civic) -> v2::Civic {
    let v1::TownBooks { dues, inspections, loans } = old.books;
    v2::Civic {
        books: v2::TownBooks {
            dues,
            tolls: v2::Cents(0),
            inspections,
            fine: v2::Cents(0),
            tax_withheld: 0.0,
            loans,
        },
        network: old.network,
        districts: old.districts,
        incidents: old.incidents,
        open: old.open,
        relapses: old.relapses,
        felt: old.felt,
        known: old.known,
        gauges: old.gauges,
        pending: old.pending,
        readings: old.readings,
        troubled: old.troubled,
        settings: old.settings,
        term: old.term,
        experience: Vec::new(),
        blazes: Default::default(),
        noted_sites: Vec::new(),
        local_headlines: Default::default(),
    }
}
