//! A town's whole family graph as GEDCOM 5.5.1, for genealogy programs.

use std::collections::BTreeMap;
use std::io;

use kinstead_sim::{Minute, Output, PersonId, Place, Seq, Sex, Union, World};

use super::earlier::FAMILY_TREE;
use crate::life::{birth_of, death_of};
use crate::remembrance::calling;
use crate::{Lore, biography, capitalised, paragraph};

/// A line may have 255 characters, and some programs count bytes.
const LONGEST_VALUE: usize = 200;

/// A couple, or a lone parent, in the places of the husband and the wife.
type Parents = [Option<PersonId>; 2];

#[derive(Default)]
struct Family<'a> {
    marriages: Vec<&'a Union>,
    children: Vec<PersonId>,
    wards: Vec<PersonId>,
}

#[derive(Default)]
struct Lines(String);

/// Writes the file whole or not at all. Those who have lived in town have their biography as a note.
pub fn export_gedcom(world: &World, lore: &Lore, file: impl Into<Output>) -> io::Result<()> {
    let file = file.into();
    file.check(FAMILY_TREE)?;
    let families = families(world);
    let mut memberships = vec![Vec::new(); world.people().persons().len()];
    for (number, (parents, family)) in (1..).zip(&families) {
        let children = family.children.iter().map(|child| (child, "FAMC"));
        for (member, tag) in children.chain(parents.iter().flatten().map(|it| (it, "FAMS"))) {
            memberships[member.0 as usize].push((tag, number, false));
        }
        for ward in &family.wards {
            memberships[ward.0 as usize].push(("FAMC", number, true));
        }
    }
    let mut lines = Lines::default();
    lines.header(world);
    for (person, memberships) in world.people().persons().ids().zip(memberships) {
        lines.individual(world, lore, person);
        for (tag, number, is_fostered) in memberships {
            lines.raw(1, &format!("{tag} @F{number}@"));
            if is_fostered {
                lines.raw(2, "PEDI foster");
            }
        }
    }
    (1..)
        .zip(&families)
        .for_each(|(number, (parents, family))| lines.family(number, *parents, family));
    lines.raw(0, "TRLR");
    file.write(FAMILY_TREE, lines.0.as_bytes())
}

/// In order of their first wedding, or with none their first child, since readers take the order of
/// someone's families for the order of their marriages.
fn families(world: &World) -> Vec<(Parents, Family<'_>)> {
    let (people, mut families) = (world.people(), BTreeMap::<Parents, Family>::new());
    // The format has only a husband and a wife, so two men or two women take a place each.
    let places = |mut couple: [PersonId; 2]| {
        couple.sort_by_key(|it| (people[*it].sex == Sex::Female, *it));
        couple.map(Some)
    };
    for (_, union) in people.unions().iter().filter(|(_, union)| union.is_marriage()) {
        families.entry(places(union.partners)).or_default().marriages.push(union);
    }
    for (id, person) in people.persons().iter() {
        let parents = match [person.father, person.mother] {
            [None, None] => continue,
            [Some(father), Some(mother)] => places([father, mother]),
            lone => lone,
        };
        families.entry(parents).or_default().children.push(id);
    }
    for ward in people.persons().ids() {
        let guardians = people.guardians(ward);
        for guardian in guardians.iter().copied() {
            let mut spouses = people.unions_of(guardian).filter(|it| it.is_marriage());
            let couple = spouses.find(|it| guardians.contains(&it.other(guardian)));
            let alone = people[guardian].sex.choose([None, Some(guardian)], [Some(guardian), None]);
            let wards = &mut families
                .entry(couple.map_or(alone, |it| places(it.partners)))
                .or_default()
                .wards;
            if !wards.contains(&ward) {
                wards.push(ward);
            }
        }
    }
    let mut families = Vec::from_iter(families);
    for (_, family) in &mut families {
        family.children.sort_by_key(|child| people[*child].born);
    }
    families.sort_by_key(|(_, family)| {
        let wedding = family.marriages.first().and_then(|union| union.married);
        wedding.or(family
            .children
            .iter()
            .chain(&family.wards)
            .next()
            .map(|child| people[*child].born))
    });
    families
}

impl Lines {
    fn header(&mut self, world: &World) {
        self.0.push('\u{feff}');
        self.raw(0, "HEAD");
        self.raw(1, "SOUR KINSTEAD");
        self.raw(2, concat!("VERS ", env!("CARGO_PKG_VERSION")));
        self.raw(2, "NAME Kinstead");
        self.raw(1, "SUBM @U1@");
        self.raw(1, "GEDC");
        self.raw(2, "VERS 5.5.1");
        self.raw(2, "FORM LINEAGE-LINKED");
        self.raw(1, "CHAR UTF-8");
        self.raw(0, "@U1@ SUBM");
        self.text(1, "NAME", world.name());
    }

    fn individual(&mut self, world: &World, lore: &Lore, id: PersonId) {
        let (person, log) = (&world.people()[id], world.log());
        self.raw(0, &format!("@I{}@ INDI", id.0));
        // Neither mark can be escaped: a comma parts two names, and on the NAME line slashes
        // enclose the surname.
        let names = [&person.name.given, &person.name.family].map(|it| without_commas(it));
        let [given, family] = names.each_ref().map(|it| it.replace('/', "\u{2215}"));
        self.text(1, "NAME", &format!("{given} /{family}/"));
        for (tag, name) in ["GIVN", "SURN"].into_iter().zip(names).filter(|(_, it)| !it.is_empty())
        {
            self.text(2, tag, &name);
        }
        self.raw(1, person.sex.choose("SEX F", "SEX M"));

        let town = |entry: Option<Seq>| {
            let place = log[entry?].place?;
            Some(world.place_name(world.far_town(place).unwrap_or(Place::Town)))
        };
        self.event("BIRT", person.born, town(birth_of(world, id)).as_deref());
        if let Some(died) = person.died {
            self.event("DEAT", died, town(death_of(world, id)).as_deref());
        }
        if let Some((_, title)) = calling(world, id) {
            self.text(1, "OCCU", &capitalised(&title));
        }
        if world.households().stay(id).is_some() {
            let chapters = biography(world, lore, id);
            let paragraphs = chapters.iter().flat_map(|it| &it.paragraphs).map(|it| paragraph(it));
            self.note(paragraphs);
        }
    }

    fn family(&mut self, number: usize, parents: Parents, family: &Family) {
        self.raw(0, &format!("@F{number}@ FAM"));
        let children =
            family.children.iter().chain(&family.wards).map(|child| ("CHIL", Some(*child)));
        for (tag, member) in ["HUSB", "WIFE"].into_iter().zip(parents).chain(children) {
            member.into_iter().for_each(|it| self.raw(1, &format!("{tag} @I{}@", it.0)));
        }
        for union in &family.marriages {
            self.event("MARR", union.since(), None);
            if let Some((ended, _)) = union.ended.filter(|_| union.is_parted()) {
                self.event("DIV", ended, None);
            }
        }
    }

    /// Every month in town has thirty days, so the end of February is moved back to the 28th.
    fn event(&mut self, tag: &str, minute: Minute, place: Option<&str>) {
        let date = minute.date();
        let day = if date.month == 1 { date.day.min(28) } else { date.day };
        self.raw(1, tag);
        self.raw(2, &format!("DATE {day} {} {}", date.month_name()[..3].to_uppercase(), date.year));
        place.iter().for_each(|place| self.text(2, "PLAC", place));
    }

    fn note(&mut self, paragraphs: impl Iterator<Item = String>) {
        for (place, paragraph) in paragraphs.enumerate() {
            let (mut rest, (mut level, mut tag)) =
                (paragraph.as_str(), if place == 0 { (1, "NOTE") } else { (2, "CONT") });
            while !rest.is_empty() {
                let (line, after) = rest.split_at(line_end(rest));
                self.text(level, tag, line);
                (rest, level, tag) = (after, 2, "CONC");
            }
        }
    }

    /// A value that is text, whatever is in it.
    fn text(&mut self, level: u8, tag: &str, value: &str) {
        let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        self.raw(level, &format!("{tag} {}", value.replace(is_break, " ").replace('@', "@@")));
    }

    fn raw(&mut self, level: u8, line: &str) {
        self.0 += &format!("{level} {line}\r\n");
    }
}

/// "Smith, Jr." is "Smith Jr.".
fn without_commas(name: &str) -> String {
    Vec::from_iter(name.split(',').map(str::trim).filter(|it| !it.is_empty())).join(" ")
}

/// Where to break a long value: inside a word, since readers may drop a space at either end of a line.
fn line_end(text: &str) -> usize {
    let (mut written, mut end, mut before) = (0, None, ' ');
    for (at, next) in text.char_indices() {
        if before != ' ' && next != ' ' {
            end = Some(at);
        }
        written += next.len_utf8() + usize::from(next == '@');
        if written > LONGEST_VALUE {
            return end.unwrap_or(at);
        }
        before = next;
    }
    text.len()
}
